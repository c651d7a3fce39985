import json

import pytest

from stillroom.cli.main import run
from tests.memory.transcripts.chats import claude_session, use_default_homes


@pytest.fixture
def history(repository, capsys, monkeypatch):
    use_default_homes(monkeypatch)

    def call(*arguments, expect=0):
        assert run(["-C", str(repository.root), "memory", "history", *arguments]) == expect
        return capsys.readouterr().out

    return call


def test_with_no_sessions_it_says_where_it_looked(history, private_home):
    assert str(private_home / ".codex") in history()


def test_only_the_flag_imports(history, repository):
    claude_session(repository.root, "one", "no, use pnpm", "never use var", {"type": "new-kind"})
    assert "2 messages in 1 session, and 0 memory files. Skipped 1 unknown line." in history()
    kept, skipped = json.loads(history("--json"))["remarks"]
    history("--skip", skipped["id"], expect=2)
    answer = json.loads(history("--import", "--skip", skipped["id"], "--json"))
    assert answer["remarks"] == [kept]
    assert answer["operation"]["summary"] == "Import 1 remark from past chats"
    assert "Nothing new to import." in history("--import")
