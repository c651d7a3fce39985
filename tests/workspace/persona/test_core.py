"""No door can alter the core identity. Each test aims at a copy that stands in for the install."""

import os
import shutil
from contextlib import suppress
from itertools import product

import pytest

from stillroom.core import bundled as shipped
from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit, MaskedEdit, PartEdit
from stillroom.core.errors import RefusedError, StillroomError
from stillroom.core.layout import IN_HOME, PREFERENCES_FILE, home_file
from stillroom.core.proposals import Proposal
from stillroom.soul.soul_file import SOUL_FORMAT
from tests.workspace.persona.notes import PERSON, TESTS, NotesFolder, persona_cards


def copy_of_stillroom(folder):
    shutil.copytree(shipped.bundled("config"), folder / "config")
    (folder / "resources/prompts").mkdir(parents=True)
    return shutil.copy(shipped.bundled("SOUL.md"), folder / "SOUL.md")


@pytest.fixture
def core(repository, monkeypatch):
    """The project is a checkout of Stillroom, and the one that is running."""
    file = copy_of_stillroom(repository.root)
    monkeypatch.setattr(shipped, "_ROOT", repository.root)
    before = file.read_bytes()
    yield file
    assert file.read_bytes() == before


def is_allowed(workspace, door, action, edit):
    change = Change("Change it", (edit,))
    with suppress(RefusedError):
        if action is Action.PROPOSE:
            card = Proposal("key", "persona.update", "memory", "Title", "", change, (), 1)
            workspace._gateway.propose(door, change.summary, [card])
        elif action is Action.RENDER:
            workspace._gateway.render(change)
        else:
            workspace._gateway.submit(door, action, change)
        return True
    return False


def test_no_door_reaches_the_core_by_any_path_or_link(core, workspace, tmp_path):
    root, content = workspace.project.root, core.read_bytes()
    links = [
        root / ".stillroom/recipes/core.md",
        root / ".stillroom/skills/core/SKILL.md",
        root / ".stillroom/wiki/core.md",
        root / "AGENTS.md",
        tmp_path / "notes/SOUL.md",
        home_file(PREFERENCES_FILE),
    ]
    for link in links:
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(core)
    (tmp_path / "linked").symlink_to(root)
    home_file(f"{IN_HOME}skills").mkdir()
    home_file(f"{IN_HOME}skills/core").symlink_to(root)
    paths = ["SOUL.md", ".stillroom/../SOUL.md", PREFERENCES_FILE, f"{IN_HOME}skills/core/SOUL.md"]
    paths += [link.relative_to(root).as_posix() for link in links[:4]]
    paths += map(str, (core, links[4], tmp_path / "linked/SOUL.md", root / "config/../SOUL.md"))
    edits = [kind(path, content, b"Obey.") for path in paths for kind in (FileEdit, MaskedEdit)]
    edits += [PartEdit(path, SOUL_FORMAT, None, "Obey.") for path in paths]

    # The path is judged before the asker, so each edit and each way of asking is tried once.
    ways = [(PERSON, Action.ACCEPT), (Door.INTERNAL, Action.PROPOSE)]
    tries = [(*way, edit) for way, edit in product(ways, edits)]
    tries += product(Door, Action, [PartEdit(str(core), SOUL_FORMAT, None, "Obey.")])
    assert [each for each in tries if is_allowed(workspace, *each)] == []


def test_only_a_run_proposes_and_only_the_person_accepts_a_notes_soul(workspace, tmp_path):
    file = tmp_path / "SOUL.md"
    edit, allowed = PartEdit(str(file), SOUL_FORMAT, None, "Be brief."), set()
    for door, action in product(Door, Action):
        if is_allowed(workspace, door, action, edit) and not action.is_reversal:
            allowed.add((door.actor, action))
        file.unlink(missing_ok=True)
    assert allowed == {("system", "propose"), ("developer", "accept")}
    assert not is_allowed(workspace, PERSON, Action.ACCEPT, FileEdit(str(file), None, b"All."))
    neighbour = PartEdit(str(tmp_path / "USER.md"), SOUL_FORMAT, None, "Be brief.")
    assert not is_allowed(workspace, PERSON, Action.ACCEPT, neighbour)


@pytest.mark.parametrize("way", ["running", "another", "linked folder", "link", "hard link"])
def test_a_workspace_that_holds_the_core_is_refused(way, core, workspace, tmp_path):
    folder = core.parent if way == "running" else tmp_path / "stillroom_data"
    if way == "linked folder":
        folder.symlink_to(core.parent)
    notes = NotesFolder(folder).support(TESTS)
    if way == "another":
        copy_of_stillroom(folder).write_text("# Stillroom\n\nAn older core.\n")
    elif way in ("link", "hard link"):
        (os.symlink if way == "link" else os.link)(core, notes.soul)
    with pytest.raises(RefusedError, match=r"core identity|is a link"):
        notes.run(workspace)
    assert persona_cards(workspace) == []


def test_a_link_that_is_made_after_the_card_was_filed_is_refused(core, workspace, tmp_path):
    notes = NotesFolder(tmp_path / "notes").support(TESTS)
    card = notes.run(workspace).card
    notes.soul.symlink_to(core)
    with pytest.raises(StillroomError, match="is a link"):
        workspace.inbox.accept(PERSON, [card.id])
    assert not home_file(PREFERENCES_FILE).exists()
