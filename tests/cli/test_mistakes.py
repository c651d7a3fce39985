"""Whatever a person gets wrong, the answer says what to do next."""

import shlex

import pytest

from stillroom.core.errors import RefusedError
from stillroom.core.layout import stillroom_home
from stillroom.workspace.cards.naming import full_id
from tests.samples import STACKLEVEL_RECIPE

# A command, and words that its next step must hold.
MISTAKES = {
    "paths": {
        "guard ../other/x.py": "-C DIR",
        "guard nope.py": "relative to that folder",
        "guard --changed shop/orders.py": "stillroom guard shop/orders.py --changed",
        "guard --changed nope": "fetch",
        "memory import nope.json": "JSON Lines",
        "memory import shop": "stillroom memory export",
        "widget import nope": "widget.json",
        "widget import empty": "widget.json",
        "widget verify empty": "widget.json",
        "model install empty": "ONNX",
    },
    "names": {
        "baseline nope": "stillroom recipes",
        "rules --off nope": "stillroom rules",
        "rules --off stacklevel": "stillroom retire stacklevel",
        "widget export nope out": "stillroom widget list",
        "widget remove nope": "stillroom widget list",
        "tool run nope": "stillroom proposals",
        "tool remove nope": "stillroom proposals",
        "accept nope": "stillroom proposals",
        "reject nope": "stillroom proposals",
        "later nope": "stillroom proposals",
        "show nope": "stillroom proposals",
        "explain nope": "stillroom provider add",
        "retire nope": "stillroom recipes",
        "skill move nope global": "stillroom skills",
        "map nope": "stillroom map",
        "soul versions 9": "stillroom soul versions",
    },
    "history": {
        "undo": "stillroom history",
        "redo": "stillroom history",
        "undo 999": "stillroom history",
        "undo --to 0": "stillroom history",
        "history 999": "stillroom history",
        "adopt --undo": "stillroom adopt --all",
    },
    "values": {
        "soul add ''": "sentence",
        "ask ' '": "Say what",
        "settings set appearance pink": "stillroom settings unset appearance",
        "settings set appearance dark --project": "--project",
        "provider add foo": "--kind",
        "provider add 'f o' --kind openai": "another name",
        "provider add foo --kind openai --url notaurl": "https://",
        "provider caps --per-run -1": "caps.tokens_per_run",
        "provider use default nope": "stillroom provider list",
        "provider use default nope/model": "stillroom provider add",
        "provider use default none --automatic": "--automatic",
        "provider key nope": "stillroom provider add",
        "provider test nope": "stillroom provider add",
        "provider remove nope": "stillroom provider add",
    },
    "usage": {
        "frobnicate": "`stillroom --help`",
        "show": "`stillroom show --help`",
        "skill": "`stillroom skill --help`",
        "memory list --limit many": "`stillroom memory list --help`",
        "memory list --limit": "`stillroom memory list --help`",
        "accept x --all": "`stillroom accept --help`",
        "scan .": "-C DIR",
        "shop": "-C DIR",
    },
}


@pytest.mark.parametrize("kind", MISTAKES)
def test_a_mistake_exits_2_and_names_the_next_step(cli, sample, kind):
    sample.write(".stillroom/recipes/stacklevel.md", STACKLEVEL_RECIPE)
    (sample.root / "empty").mkdir()
    for line, advice in MISTAKES[kind].items():
        failure = cli("--json", *shlex.split(line), expect=2)
        assert failure["error"].splitlines() == [failure["error"]], line
        assert advice in failure["next_step"], line


def test_a_path_from_the_root_is_corrected_for_the_current_folder(cli, sample, monkeypatch):
    monkeypatch.chdir(sample.root / "shop")
    assert "Did you mean orders.py?" in cli("guard", "shop/orders.py", expect=2).err


def test_a_branch_may_have_the_name_of_a_folder(cli, sample):
    sample.git("branch", "shop")
    cli("guard", "--changed", "shop")


def test_the_start_of_an_id_names_a_card_and_then_its_recipe(cli):
    cli("scan")
    card = next(each for each in cli("proposals", "--json") if "stacklevel" in each["title"])
    start = card["id"][:4]
    assert "no open card" in cli("show", start[:3], expect=2).err
    assert cli("show", start, "--json")["id"] == card["id"]
    cli("later", start)
    cli("reject", start)
    assert "rejected already" in cli("show", start, expect=2).err
    cli("undo")
    cli("accept", start, card["id"])
    [recipe] = cli("recipes", "--json")
    assert f"(active, health {recipe['health']['score']})" in cli("recipes").out
    for name in (start, card["id"]):
        assert cli("show", name, "--json")["id"] == recipe["id"]
    assert "stillroom undo" in cli("accept", start, "--json", expect=2)["next_step"]


def test_the_start_of_several_ids_is_refused():
    card_ids = ["abcd111111", "abcd222222"]
    assert full_id("ABCD1", card_ids) == "abcd111111"
    with pytest.raises(RefusedError, match="abcd111111, abcd222222"):
        full_id("abcd", card_ids)


@pytest.mark.parametrize(("kept", "cause"), [(0, "not a database"), (5000, "malformed")])
def test_export_says_how_a_store_is_damaged(cli, kept, cause):
    cli("memory", "add", "We deploy on Tuesdays.")
    [store] = stillroom_home().glob("projects/*/state.db")
    store.write_bytes(store.read_bytes()[:kept] + b"garbage" * 20)
    assert cause in cli("export", "--json", expect=2)["error"]
