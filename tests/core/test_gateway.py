import logging
from contextlib import closing

import pytest

from stillroom.core.actors import Action, Actor, Door
from stillroom.core.bundled import bundled
from stillroom.core.change import Change, FileEdit, PartEdit, RecordEdit
from stillroom.core.constitution import Constitution
from stillroom.core.errors import ConflictError, RefusedError, StillroomError
from stillroom.core.gateway import Gateway
from stillroom.core.project import find_project
from stillroom.core.records import REJECTED, Records
from stillroom.core.signals import Changed, SignalBus
from stillroom.core.state import open_state
from stillroom.delivery.delivery import Delivery
from stillroom.delivery.formats import JSON_SERVER, part_formats
from tests.samples import PERSON

RECIPE = ".stillroom/recipes/a.md"
MACHINES = [actor for actor in Actor if actor is not Actor.DEVELOPER]


@pytest.fixture
def signals():
    return SignalBus()


@pytest.fixture
def gateway(repository, signals):
    project = find_project(repository.root)
    with closing(open_state(project.state_folder)) as state:
        delivery = Delivery(project.root, Records(state), project.worktree)
        yield Gateway(project, state, signals, delivery, part_formats(), {})


def change(*edits):
    return Change("A change", edits)


def test_an_operation_is_applied_journalled_audited_and_signalled(gateway, repository, signals):
    repository.commit()
    heard = []
    signals.subscribe(Changed, heard.append)
    edit = FileEdit(RECIPE, None, b"# A\n")

    operation = gateway.submit(PERSON, Action.WRITE, change(edit))

    assert repository.read(RECIPE) == "# A\n"
    assert (operation.actor, operation.door, operation.branch) == ("developer", "terminal", "main")
    assert operation.head == repository.git("rev-parse", "HEAD").strip()
    assert gateway.journal.edits(operation) == (edit,)
    assert [(entry.action, entry.refusal) for entry in gateway.audit.latest(5)] == [("write", None)]
    assert heard == [Changed(frozenset({"recipe"}))]


def test_a_failing_listener_is_logged_and_stops_no_other(signals, caplog):
    heard = []
    signals.subscribe(Changed, lambda signal: 1 / 0)
    signals.subscribe(Changed, heard.append)
    with caplog.at_level(logging.ERROR):
        signals.emit(Changed(frozenset()))
    assert len(heard) == 1
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("door", [Door.MCP, Door.INTERNAL])
@pytest.mark.parametrize("action", [a for a in Action if a is not Action.PROPOSE])
@pytest.mark.parametrize("after", [b"# Overwritten\n", None])
def test_a_machine_changes_no_recipe_by_any_action(gateway, repository, door, action, after):
    repository.write(RECIPE, "# Mine\n")
    with pytest.raises(RefusedError):
        gateway.submit(door, action, change(FileEdit(RECIPE, b"# Mine\n", after)))
    assert repository.read(RECIPE) == "# Mine\n"
    assert gateway.journal.operations() == []
    assert gateway.audit.latest(1)[0].refusal


def test_a_machine_cannot_apply_a_change_by_calling_it_a_proposal(gateway, repository):
    with pytest.raises(RefusedError):
        gateway.submit(Door.MCP, Action.PROPOSE, change(FileEdit(RECIPE, None, b"# A\n")))
    assert repository.snapshot() == {}


def test_rendering_cannot_reach_a_recipe(gateway, repository):
    with pytest.raises(RefusedError, match="only the person publishes"):
        gateway.render(change(FileEdit(RECIPE, None, b"# A\n")))


@pytest.mark.parametrize("actor", MACHINES)
@pytest.mark.parametrize(
    ("after", "rule"), [(None, "Only the person can delete"), (b"new", "only the person publishes")]
)
def test_hard_rules_hold_even_if_the_lists_allow_everything(tmp_path, actor, after, rule):
    generous = bundled("config/constitution.yaml").read_text()
    generous = generous.replace("    propose: [", "    write: [recipe]\n    propose: [")
    (tmp_path / "constitution.yaml").write_text(generous)
    constitution = Constitution(tmp_path / "constitution.yaml")
    with pytest.raises(RefusedError, match=rule):
        constitution.authorise(actor, Action.WRITE, FileEdit(RECIPE, b"old", after), "recipe")


@pytest.mark.parametrize(
    ("action", "edit"),
    [
        (Action.WRITE, FileEdit(RECIPE, None, b"")),
        (Action.WRITE, FileEdit(RECIPE, None, b" \n\n")),
        (Action.REJECT, RecordEdit(REJECTED, "card", None, {})),
    ],
)
def test_nothing_empty_is_created(gateway, action, edit):
    with pytest.raises(RefusedError, match="Nothing empty"):
        gateway.submit(PERSON, action, change(edit))


@pytest.mark.parametrize(
    "path",
    [
        "SOUL.md",
        "src/app.py",
        ".git/hooks/pre-commit",
        "/tmp/elsewhere.md",
        ".stillroom/recipes/../../README.md",
        ".stillroom/recipes/run.sh",
        ".stillroom/recipes/..\\..\\README.md",
        ".claude/rules/stillroom.md",
    ],
)
def test_the_path_guard_refuses_what_is_not_ours_or_connected(gateway, repository, path):
    with pytest.raises(RefusedError):
        gateway.submit(PERSON, Action.WRITE, change(FileEdit(path, None, b"text")))
    assert repository.snapshot() == {}


@pytest.mark.parametrize(
    "edit",
    [
        PartEdit("~/.claude.json", JSON_SERVER, None, "{}"),
        PartEdit("~/.config/devin/mcp_config.json", JSON_SERVER, None, "{}"),
        FileEdit("~/.cline/data/settings/cline_mcp_settings.json", None, b"{}"),
    ],
)
def test_the_home_folder_is_closed_but_for_a_connected_clients_entry(workspace, gateway, edit):
    workspace.connections.connect(PERSON, ["claude", "cline"])
    with pytest.raises(RefusedError, match="neither Stillroom's file"):
        gateway.submit(PERSON, Action.CONNECT, change(edit))


def test_the_entry_of_a_client_that_is_not_connected_is_refused(gateway):
    with pytest.raises(RefusedError, match="connected client"):
        gateway.submit(
            PERSON, Action.CONNECT, change(PartEdit(".mcp.json", JSON_SERVER, None, "{}"))
        )


@pytest.mark.parametrize("link", [".stillroom", ".stillroom/recipes", RECIPE])
@pytest.mark.parametrize("inside", [True, False])
def test_the_path_guard_follows_links(gateway, repository, tmp_path, link, inside):
    elsewhere = (repository.root if inside else tmp_path) / "elsewhere"
    elsewhere.mkdir()
    (repository.root / link).parent.mkdir(parents=True, exist_ok=True)
    (repository.root / link).symlink_to(elsewhere / "a.md" if link == RECIPE else elsewhere)
    with pytest.raises(RefusedError, match="link"):
        gateway.submit(PERSON, Action.WRITE, change(FileEdit(RECIPE, None, b"# A\n")))
    assert list(elsewhere.iterdir()) == []


def test_one_conflict_stops_every_edit(gateway, repository):
    repository.write(".stillroom/recipes/b.md", "# Theirs\n")
    before = repository.snapshot()
    edits = FileEdit(RECIPE, None, b"# A\n"), FileEdit(".stillroom/recipes/b.md", None, b"# B\n")
    with pytest.raises(ConflictError, match=r"b\.md exists already"):
        gateway.submit(PERSON, Action.WRITE, change(*edits))
    assert repository.snapshot() == before


def test_a_write_that_fails_takes_back_the_earlier_ones(gateway, repository):
    repository.write(".stillroom/skills/s/.SKILL.md.stillroom-draft/blocker", "x")
    before = repository.snapshot()
    edits = FileEdit(RECIPE, None, b"# A\n"), FileEdit(".stillroom/skills/s/SKILL.md", None, b"S")
    with pytest.raises(StillroomError, match=r"Cannot change .*SKILL\.md"):
        gateway.submit(PERSON, Action.WRITE, change(*edits))
    assert repository.snapshot() == before
    assert gateway.journal.operations() == []
    gateway.submit(PERSON, Action.WRITE, change(edits[0]))


def test_a_file_keeps_its_permissions(gateway, repository):
    file = repository.write(RECIPE, "# A\n")
    file.chmod(0o600)
    gateway.submit(PERSON, Action.WRITE, change(FileEdit(RECIPE, b"# A\n", b"# B\n")))
    assert file.stat().st_mode & 0o777 == 0o600
