import pytest

from tests.agent.loopback import say

SMALL = "Always keep commits small and focused."
EMOJI = "Never use emoji in commit messages."


@pytest.fixture
def notes(tmp_path):
    files = {
        "USER.md": f"---\nsource: curated\n---\n\n- {SMALL}\n",
        "memory/review.md": f"---\nsource: external\n---\n{SMALL}\n",
        **{f"memory/day-{day}.md": f"# Monday\n\n{SMALL}\n\n{EMOJI}\n" for day in (1, 2, 3)},
    }
    (tmp_path / "notes/memory").mkdir(parents=True)
    for path, text in files.items():
        (tmp_path / "notes" / path).write_text(text)
    return tmp_path / "notes"


def test_a_run_is_audited_traced_and_accepted(cli, notes):
    printed = cli("soul", "synthesize", "--workspace", notes).out
    for words in ("No model was used", "1 axiom promoted, 1 blocked", "tokens of sources →"):
        assert words in printed

    promoted, blocked = cli("soul", "audit", "--json")
    assert (promoted["status"], blocked["status"]) == ("promoted", "blocked")
    assert ("USER.md", 5) in [(place["path"], place["line"]) for place in promoted["evidence"]]
    assert blocked["remedy"] in cli("soul", "audit", "--list").out
    stats = cli("soul", "audit", "--stats", "--json")
    assert stats["provenance"] == {"curated": 1, "external": 1, "self": 6}
    assert "memory/review.md:4" in cli("soul", "audit", promoted["id"]).out
    assert cli("soul", "trace", "memory/day-2.md:5", "--json")["id"] == blocked["id"]

    [card] = cli("proposals", "--json")
    assert card["kind"] == "persona.update"
    assert card["id"] in cli("soul", "status").out
    assert "commits small" in cli("show", card["id"]).out.partition("SOUL.md")[2]
    cli("accept", card["id"])
    assert "commits small" in cli("soul", "show").out
    assert "emoji" not in cli("soul", "show").out

    (notes / "USER.md").unlink()
    assert "USER.md:5" in cli("soul", "status").out.partition("withdrawn")[2]


def test_a_belief_that_is_offered_is_not_called_only_blocked(cli, notes):
    for day in (1, 2, 3):
        (notes / f"memory/day-{day}.md").write_text(
            f"---\nsource: curated\n---\n# Day {day}\n\n{EMOJI}\n"
        )
    printed = cli("soul", "synthesize", "--workspace", notes).out
    assert "1 blocked as an axiom but offered in your own words" in printed
    assert "emoji" in printed.partition("enough for a preference")[2]


def test_a_dry_run_shows_the_diff_and_leaves_nothing(cli, notes):
    assert "\n+- " in cli("soul", "synthesize", "--workspace", notes, "--dry-run").out
    assert cli("soul", "synthesize", "--workspace", notes, "--dry-run", "--json")["card"] is None
    assert cli("proposals", "--json") == cli("soul", "audit", "--json") == []


def test_preferences_are_written_removed_and_restored(cli):
    cli("soul", "add", *SMALL.split())
    [preference] = cli("soul", "show", "--json")["preferences"]
    assert "(yours)" in cli("soul", "show").out
    cli("soul", "remove", preference["id"])
    assert "No preferences yet" in cli("soul", "status").out
    assert [version["number"] for version in cli("soul", "versions", "--json")] == [2, 1]
    assert SMALL in cli("soul", "versions", 2).out
    cli("soul", "restore", 1)
    assert cli("soul", "status", "--json")["preferences"] == [preference]
    assert "What I promise" in cli("soul", "show", "--core").out


def test_ask_gets_the_persona_after_the_core(cli, loopback):
    cli("soul", "add", SMALL)
    loopback.otherwise = say("I do not know.")
    cli("ask", "why?")
    sent = str(loopback.requests[0].body["messages"])
    assert sent.index("What I promise") < sent.index(SMALL)


def test_bad_input_names_its_cause(cli, tmp_path):
    for arguments, cause in (
        (("synthesize", "--workspace", tmp_path / "gone"), "gone"),
        (("synthesize", "--budget", "-1"), "budget"),
        (("audit", "--stats", "--list"), "only one"),
        (("trace", "nope"), "nope"),
        (("remove", "nope"), "nope"),
        (("versions", 9), "no version 9"),
        (("restore", 9), "no version 9"),
    ):
        assert cause in cli("soul", *arguments, "--json", expect=2)["error"]
