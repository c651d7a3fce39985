import pytest

from tests.program import stillroom, stillroom_json
from tests.samples import STACKLEVEL_RECIPE, VIOLATING_CODE, VIOLATION_LINE

RECIPE = ".stillroom/recipes/stacklevel.md"


def stacklevel_card(cli):
    return next(card for card in cli("proposals", "--json") if "stacklevel" in card["title"])


def test_the_json_shapes_that_scripts_rely_on(cli, sample):
    assert cli("scan", "--json")["new"] >= 1
    card = stacklevel_card(cli)
    assert (card["kind"], card["origin"]) == ("recipe.add", "mined")
    assert card["evidence"][0].keys() >= {"path", "line"}

    cli("accept", card["id"])
    [recipe] = cli("--json", "recipes")
    assert (recipe["title"], recipe["state"]) == (card["title"], "active")
    assert cli("show", recipe["id"]).out == sample.read(recipe["path"])
    [result] = cli("search", "stacklevel", "--json")["results"]
    assert (result["id"], result["title"], result["score"]) == (recipe["id"], card["title"], 1)
    [operation] = cli("history", "--json")
    assert (operation["id"], operation["actor"], operation["door"]) == (1, "developer", "script")
    assert cli("guard", "--json")["rules"][0].items() >= {"sites": 12, "violations": 0}.items()


def test_what_a_person_reads(cli):
    assert "No cards are waiting" in cli("proposals").out
    assert "Read 6 files" in cli("scan").out
    card = stacklevel_card(cli)["id"]
    assert "12 of 12 calls, in 6 files" in cli("proposals").out
    assert "+checks:" in cli("show", card).out
    assert cli("later", card).out.startswith("Postpone")
    assert cli("reject", card).out.startswith("Reject")
    assert cli("undo").out.startswith("Undo: Reject")
    assert cli("redo").out.startswith("Redo: Reject")
    assert "rejected already" in cli("accept", card, expect=2).err
    cli("undo", "--to", 0)
    cli("accept", "--all", "--origin", "mined")
    assert "+checks:" in cli("history", cli("history", "--json")[0]["id"]).out
    assert "Accept" in cli("audit", "--limit", 1).out


def test_guard_takes_paths_from_the_current_folder_and_exits_1(cli, sample, monkeypatch):
    sample.write(RECIPE, STACKLEVEL_RECIPE)
    sample.write("shop/legacy.py", VIOLATING_CODE)
    monkeypatch.chdir(sample.root / "shop")
    cli("guard", "orders.py")
    [finding] = cli("guard", "legacy.py", "--no-cache", "--json", expect=1)["findings"]
    assert (finding["rule"], finding["state"]) == ("stacklevel", "violation")
    assert (finding["path"], finding["line"]) == ("shop/legacy.py", VIOLATION_LINE)
    assert "missing.py" in cli("guard", "missing.py", expect=2).err
    cli("retire", "stacklevel")
    cli("guard", "..")


def test_deliver_reports_and_mends_drift(cli, sample):
    sample.write(RECIPE, STACKLEVEL_RECIPE)
    cli("connect", "agents")
    cli("deliver", "--check")
    sample.write(".stillroom/recipes/pulled.md", "# Pulled from a teammate")
    assert cli("deliver", "--check", "--json", expect=1)["drift"] == ["AGENTS.md"]
    assert "stillroom deliver" in cli("recipes").err
    assert "Pulled" not in sample.read("AGENTS.md")
    cli("deliver")
    assert "Pulled" in sample.read("AGENTS.md")
    assert len([op for op in cli("history", "--json") if op["actor"] == "developer"]) == 1


@pytest.mark.parametrize("command", ["recipes", "skills", "index", "scan"])
def test_a_broken_file_is_named_on_stderr(cli, sample, command):
    sample.write(RECIPE, "---\ntitle: A\nkind: law\n---\n")
    assert f"{RECIPE}:3: `kind` cannot be `law`" in cli(command).err


def test_a_conflict_is_printed(cli, sample):
    sample.write(RECIPE, "---\nstate: active\n---\nText\n")
    cli("retire", "stacklevel")
    sample.write(RECIPE, "---\nstate: Active # mine\n---\nText\n")
    assert "<<<<<<< the file today\nstate: Active # mine" in cli("undo", expect=2).err


@pytest.mark.parametrize(
    "arguments",
    [
        ["undo"],
        ["redo"],
        ["undo", "7"],
        ["accept"],
        ["accept", "x", "--all"],
        ["show", "nothing"],
        ["connect", "emacs"],
        ["disconnect"],
        ["-C", "nowhere", "recipes"],
        ["frobnicate"],
    ],
)
def test_what_cannot_be_done_exits_2_with_one_json_value(cli, arguments):
    assert cli(*arguments, "--json", expect=2)["error"]


def test_a_repository_cannot_steer_the_terminal(cli, sample):
    sample.write(RECIPE, "# Title \x1b]0;owned\x07\n")
    for arguments in (["recipes"], ["show", "stacklevel"], ["search", "title"]):
        assert "\x1b" not in cli(*arguments).out


def test_the_real_program_takes_a_project_from_elsewhere(sample, tmp_path, monkeypatch):
    sample.write(RECIPE, STACKLEVEL_RECIPE)
    for arguments in (["-C", sample.root, "recipes"], ["recipes", "-C", sample.root / "shop"]):
        assert stillroom_json(tmp_path, *arguments)[0]["path"] == RECIPE
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert "no display" in stillroom(sample.root, expect=2).stderr


def test_an_operation_lists_the_rule_files_that_follow_it(cli, sample):
    assert "  AGENTS.md" in cli("connect", "agents").out.splitlines()
    assert cli("disconnect", "agents", "--json")["rendered"] == ["AGENTS.md"]
