import io
import sys

import pytest

from tests.agent.loopback import call, say
from tests.agent.scripts import CARD, FINDING, card, check, last_said, report
from tests.samples import STACKLEVEL_RECIPE


@pytest.mark.parametrize(
    "arguments",
    [("scan", "--ai"), ("ask", "why?"), ("ask", "make me a widget"), ("explain", "x"),
     ("write-check", "x")],
)  # fmt: skip
def test_with_no_provider_nothing_is_done(cli, arguments):
    failure = cli(*arguments, "--json", expect=2)
    assert "needs a model" in failure["error"]
    assert "Settings" in failure["next_step"]
    assert cli("proposals", "--json") == []


def test_a_deep_scan_reports_its_cards_which_can_then_get_a_check(cli, loopback):
    loopback.script(report(FINDING), card(), report(FINDING), card(), check())
    printed = cli("scan", "--ai").out
    assert "local/small studied 6 of 6 modules, for 30 tokens: 1 finding, 1 card." in printed
    summary = cli("scan", "--ai", "--json")
    [filed] = summary["ai"]["cards"]
    assert (summary["files"], filed["title"]) == (6, CARD["title"])
    assert summary["open"] == len(cli("proposals", "--json"))
    assert "(with a new check)" in cli("write-check", filed["id"]).out


def test_an_answer_reads_the_same_streamed_piped_and_as_json(cli, sample, loopback, monkeypatch):
    sample.write(".stillroom/recipes/warn.md", STACKLEVEL_RECIPE)
    loopback.otherwise = say("It names the caller [recipe:warn].\x1b[2J")
    title = "Pass stacklevel to warnings.warn"
    assert cli("explain", "warn", "--json")["citations"] == [
        {"id": "warn", "kind": "recipe", "title": title}
    ]
    expected = f"It names the caller [warn].\ufffd[2J\n\n[warn] {title}\n"
    assert cli("ask", "why", "stacklevel?").out == expected
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert cli("ask", "why?").out.replace("\x1b[2m", "").replace("\x1b[0m", "") == expected


@pytest.mark.parametrize(("typed", "code"), [("n\n", 0), ("", 2)])
def test_on_a_terminal_the_person_is_asked(cli, sample, loopback, monkeypatch, typed, code):
    sample.write("Makefile", "test:\n\ttouch ran\n")
    loopback.script(call("run_command", command="make test"), say("I could not run them."))
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    for stream in (sys.stdin, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert "asks to run `make test`" in cli("ask", "Do the tests pass?", expect=code).err
    assert not (sample.root / "ran").exists()


def test_with_no_terminal_a_command_is_declined_unasked(cli, sample, loopback):
    sample.write("Makefile", "test:\n\ttouch ran\n")
    loopback.script(call("run_command", command="make test"), say("I could not run them."))
    assert "`make test`. That was declined" in cli("ask", "Do the tests pass?").err
    assert "declined" in last_said(loopback.requests[1])
    assert not (sample.root / "ran").exists()
