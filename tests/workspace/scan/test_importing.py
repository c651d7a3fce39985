from dataclasses import replace

import pytest

from stillroom.core.actors import Door

MONEY = "## Money\n\nKeep money in whole cents.\n\n"
DATES = "## Dates\n\nStore every date in UTC.\n\n"
SKILL = "---\nname: release\ndescription: Cut a release\n---\nRun `run.sh`.\n"


@pytest.fixture
def scan(repository, workspace):
    """Writes these files, scans, and gives the open cards by title."""

    def run(files=()):
        for path, content in dict(files).items():
            repository.write(path, content)
        workspace.scanning.scan()
        return {card.proposal.title: card.proposal for card in workspace.inbox.cards()}

    return run


def accept_all(workspace):
    assert workspace.inbox.accept_all(Door.TERMINAL).warnings == ()


def test_a_rescan_updates_open_cards_and_withdraws_those_whose_text_is_gone(scan):
    before = scan({"AGENTS.md": MONEY + DATES})
    after = scan({"AGENTS.md": "\n\n" + MONEY.replace("whole cents", "integers")})

    [(title, card)] = after.items()
    assert title == "Money: Keep money in integers"
    assert card.id == before["Money: Keep money in whole cents"].id
    assert (card.kind, card.origin, card.evidence[0].line) == ("recipe.add", "imported", 3)


def test_decisions_outlive_a_new_heading_a_move_and_a_copy(scan, workspace, repository):
    dates, money = sorted(scan({"CLAUDE.md": MONEY + DATES}).values(), key=lambda c: c.title)
    workspace.inbox.accept(Door.TERMINAL, [money.id])
    workspace.inbox.reject(Door.TERMINAL, [dates.id])

    assert scan({"AGENTS.md": MONEY + DATES}) == {}
    (repository.root / "CLAUDE.md").unlink()
    moved = {".claude/rules/a.md": (DATES + MONEY).replace("## ", "## On ")}
    assert list(scan({**moved, "AGENTS.md": "Pin every dependency."})) == ["Pin every dependency"]


def test_a_teammate_is_not_asked_again(scan, workspace, repository, open_workspace, tmp_path):
    scan({"AGENTS.md": MONEY, ".claude/skills/release/SKILL.md": SKILL})
    accept_all(workspace)
    repository.commit()
    repository.git("clone", ".", tmp_path / "clone")

    assert open_workspace(tmp_path / "clone").scanning.scan().open == 0


def test_a_changed_original_offers_to_update_its_recipe(scan, workspace):
    scan({"AGENTS.md": MONEY})
    accept_all(workspace)

    [card] = scan({"AGENTS.md": MONEY + "Round last.\n"}).values()
    assert card.kind == "recipe.update"
    accept_all(workspace)
    [recipe] = workspace.knowledge.shelf().recipes
    assert recipe.body.endswith("Round last.")
    assert scan() == {}


def test_a_rule_goes_only_to_clients_that_lack_its_original(scan, workspace, repository):
    scan({"CLAUDE.md": MONEY, "AGENTS.md": DATES})
    accept_all(workspace)
    workspace.connections.connect(Door.TERMINAL, ["claude", "cursor", "agents"])

    def delivered(path):
        text = repository.read(path).partition("stillroom")[2]
        return [word for word in ("cents", "UTC") if word in text]

    assert delivered(".claude/rules/stillroom.md") == ["UTC"]
    assert delivered("AGENTS.md") == ["cents"]
    assert not (repository.root / ".cursor/rules").exists()
    # Our own output is never imported.
    assert scan() == {}

    (repository.root / "CLAUDE.md").unlink()
    assert workspace.rendering.drift() == []
    assert [card.kind for card in scan().values()] == ["recipe.update"]
    accept_all(workspace)
    assert delivered(".claude/rules/stillroom.md") == ["cents", "UTC"]
    assert scan() == {}


def test_a_cards_numbers_are_guards(scan, workspace, repository):
    code = {"a.py": "import httpx\n", "b.py": "import httpx\nimport requests\n"}
    [card] = scan({**code, "AGENTS.md": "Use `httpx`, not `requests`."}).values()

    assert (card.support.follows, card.support.sites) == (2, 3)
    assert [(place.path, place.line) for place in card.support.exceptions] == [("b.py", 2)]
    accept_all(workspace)
    repository.write("c.py", "import requests\n")
    [finding] = workspace.checking.check_files().findings
    assert (finding.path, finding.message) == ("c.py", "Use `httpx`, not `requests`")


def test_a_skill_is_accepted_with_its_side_files_and_undone(scan, workspace, repository):
    files = {"SKILL.md": SKILL, "run.sh": "make\n", "notes/a.md": "Notes.", "a.png": b"\xff\0"}
    [card] = scan({f".claude/skills/release/{p}": c for p, c in files.items()}).values()
    before = repository.snapshot()
    accept_all(workspace)

    assert card.kind == "skill.add"
    assert (repository.root / ".stillroom/skills/release/a.png").read_bytes() == b"\xff\0"
    assert [skill.name for skill in workspace.knowledge.shelf().skills] == ["release"]
    assert scan() == {}
    workspace.history.undo(Door.TERMINAL)
    assert repository.snapshot() == before
    assert list(scan()) == ["release"]


def test_side_files_follow_a_skill_that_is_renamed_on_accepting(scan, workspace, repository):
    folder = ".claude/skills/release"
    [card] = scan({f"{folder}/SKILL.md": SKILL, f"{folder}/run.sh": "make\n"}).values()
    draft = workspace.inbox.draft(card)
    renamed = replace(draft, text=draft.text.replace("name: release", "name: ship"))
    workspace.inbox.accept_edited(Door.TERMINAL, card.id, renamed)

    assert repository.read(".stillroom/skills/ship/run.sh") == "make\n"
    assert scan() == {}


def test_the_summary_names_personal_and_unreadable_files(workspace, repository):
    repository.write("CLAUDE.local.md", MONEY)
    repository.write("AGENTS.md", b"Caf\xe9")

    summary = workspace.scanning.scan()
    assert summary.personal == ("CLAUDE.local.md",)
    assert list(map(str, summary.problems)) == [
        "AGENTS.md:1: The file is not UTF-8 text. Save it as UTF-8."
    ]
    [card] = workspace.inbox.cards()
    assert card.proposal.title.startswith("Personal file: Money")


def test_a_habit_that_a_written_rule_forbids_is_offered_only_once_that_is_rejected(scan, workspace):
    code = "import os.path\n\n" + "".join(f"a{n} = os.path.join('a', 'b')\n" for n in range(4))
    before = scan({f"shop/part{n}.py": code for n in range(10)})
    [habit] = [title for title in before if "pathlib" in title]

    cards = scan({"AGENTS.md": "Use `pathlib`, not `os.path`."})
    assert habit not in cards
    workspace.inbox.reject(Door.TERMINAL, [cards["Use `pathlib`, not `os.path`"].id])
    assert habit in scan()


def test_an_update_excuses_only_what_it_newly_flags(scan, workspace):
    rule = "## Bans\n\n- Never use `requests`.\n"
    scan({"AGENTS.md": rule, "old.py": "import requests\n"})
    accept_all(workspace)

    scan({"AGENTS.md": rule + "- Never use `eval`.\n", "new.py": "import requests\neval(a)\n"})
    accept_all(workspace)
    assert [(f.path, f.line) for f in workspace.checking.check_files().findings] == [("new.py", 1)]
