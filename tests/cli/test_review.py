import json

import pytest

from stillroom.cli.main import run
from stillroom.workspace.health.drifting import Drifting


@pytest.fixture
def answer(repository, capsys):
    def run_command(*arguments):
        code = run(["-C", str(repository.root), *arguments, "--json"])
        return code, json.loads(capsys.readouterr().out)

    return run_command


@pytest.fixture
def file(repository, answer):
    cited = repository.write("setup.sh", "make install\n")
    repository.write(".stillroom/recipes/note.md", "---\ntitle: Note\nsources: [setup.sh]\n---\n")
    assert answer("review")[0] == 0
    return cited


def test_review_scan_and_proposals_all_catch_up(answer, file):
    moved = file.rename(file.with_name("install.sh"))
    assert [card["kind"] for card in answer("proposals")[1]] == ["recipe.update"]
    assert answer("review")[0] == 1
    moved.rename(file)
    summary = answer("scan")[1]
    assert (summary["withdrawn"], summary["evolving"]) == (1, 0)


def test_a_card_whose_cause_has_gone_is_not_accepted(answer, file):
    file.unlink()
    [card] = answer("proposals")[1]
    file.write_text("make install\n")
    code, refusal = answer("accept", card["id"])
    assert code == 2
    assert "withdrawn itself" in refusal["error"]


def test_accept_all_leaves_a_card_that_nobody_could_have_seen(answer, file):
    file.unlink()
    outcome = answer("accept", "--all")[1]
    assert outcome["operation"] is None
    assert "only just now" in outcome["warnings"][0]
    assert answer("accept", "--all")[1]["paths"] == [".stillroom/recipes/note.md"]


@pytest.mark.parametrize("command", ["proposals", "recipes", "show note", "accept --all"])
def test_a_failed_review_only_warns(repository, file, monkeypatch, capsys, command):
    def fail(drifting, progress):
        raise OSError("the disk is full")

    monkeypatch.setattr(Drifting, "review", fail)
    assert run(["-C", str(repository.root), *command.split()]) == 0
    assert "not rechecked: the disk is full" in capsys.readouterr().err
