"""`memory import` and `memory export`."""

import json

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import FormatError, RefusedError
from tests.repository import Repository

PERSON = Door.TERMINAL
CLEAN = (
    '{"id": "a", "text": "不要用 npm", "at": "2023-05-08T13:56:00", "conversation": "c"}\n'
    '{"id": 2, "text": "不要用 npm", "at": "2023-05-31T23:00:00-07:00", "conversation": "c"}\n'
)


@pytest.fixture
def load(workspace, tmp_path):
    def load(content):
        if isinstance(content, list):
            content = "\n".join(map(json.dumps, content))
        file = tmp_path / "lines.jsonl"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return workspace.memories.transfer.import_file(PERSON, file)

    return load


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \t\n\n").rstrip(),
        CLEAN.encode("utf-16"),
    ],
)
def test_every_line_is_kept_under_its_id_however_the_file_was_saved(workspace, load, content):
    load(content)
    assert [(m.id, m.text, m.at[:10], m.position) for m in workspace.memory_store.many("a2")] == [
        ("a", "不要用 npm", "2023-05-08", 0),
        ("2", "不要用 npm", "2023-05-31", 1),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "x", ', "not JSON"),
        ("[1]", "not a JSON object"),
        ('{"text": "Hi"}', 'no "id"'),
        ('{"id": "x", "text": " "}', 'no "text"'),
        ('{"id": "x", "text": 5}', "must be text"),
        ('{"id": "a", "text": "Hi"}', "on line 1 too"),
        ('{"id": "x", "text": "Hi", "at": "01/02/2024"}', "ISO 8601"),
        ('{"id": "x", "text": "Hi", "kind": "rule"}', "fact or preference"),
        ('{"id": "x", "text": "Hi", "sightings": [1]}', "not a JSON object"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_imported(workspace, load, line, cause):
    with pytest.raises(FormatError, match=rf"lines\.jsonl:3: .*{cause}"):
        load(CLEAN + line)
    assert workspace.memory_store.all() == []


def test_a_second_import_changes_only_what_differs_and_loses_nothing(workspace, load):
    load([{"id": "a", "text": "One"}, {"id": "b", "text": "Two"}])
    workspace.memories.editing.forget(PERSON, ["a"])
    assert load([{"id": "a", "text": "One"}]).outcome.operation is None

    again = load(
        [{"id": "a", "text": "One"}, {"id": "b", "text": "Deux"}, {"id": "c", "text": "3"}]
    )
    assert (again.added, again.known, again.replaced) == (1, 1, 1)
    assert workspace.memory_store.get("a").state == "forgotten"
    assert [old.text for old in workspace.memories.browsing.detail("b").supersedes] == ["Two"]
    workspace.history.undo(PERSON)
    assert sorted(memory.text for memory in workspace.memory_store.all()) == ["One", "Two"]


def test_three_imported_conversations_promote_a_remark_but_not_small_talk(workspace, load):
    for conversation in "abc":
        texts = ["Thanks, take care!", "Use pnpm for installs"]
        load([{"id": conversation + t, "text": t, "conversation": conversation} for t in texts])
    [card] = workspace.inbox.cards()
    assert (card.proposal.kind, card.proposal.title) == ("memory.promote", "Use pnpm for installs")


def test_history_shows_only_the_start_of_a_large_import(workspace, load):
    outcome = load([{"id": number, "text": f"Line {number}"} for number in range(2500)]).outcome
    diffs = workspace.history.diffs(outcome.operation)
    assert (len(diffs), diffs[-1].path) == (21, "and 2,480 more in memory")
    workspace.history.undo(PERSON)
    assert workspace.memory_store.all() == []


def test_an_export_is_restored_whole_on_another_machine(
    workspace, open_workspace, tmp_path, monkeypatch
):
    memories = workspace.memories
    texts = [
        "Use npm",
        "Use pnpm",
        "Be brief",
        "CI is <b>slow</b>\n# really",
        "An old line\u2028here",
    ]
    ids = [memories.remember(PERSON, text, "decision").memory.id for text in texts]
    memories.remember(Door.MCP, "Always use pnpm", conversation="a")
    ids.append(memories.remember(Door.MCP, "The docs use Sphinx", conversation="a").memory.id)
    memories.editing.make_global(PERSON, ids[2:3])
    memories.editing.pin(PERSON, ids[3:4])
    memories.editing.forget(PERSON, ids[4:5])
    workspace.usage.recalled(ids[:2], "Codex")
    workspace.usage.helped(ids[1:2], "a")
    workspace.usage.edited(ids[3:4], "a")
    details = list(map(memories.browsing.detail, ids))
    memories.transfer.export(tmp_path / "out")
    assert r"- CI is \<b\>slow\</b\> # really" in (tmp_path / "out/memories.md").read_text()

    monkeypatch.setenv("STILLROOM_HOME", str(tmp_path / "another home"))
    other = open_workspace(Repository.create(tmp_path / "other").root).memories
    for _ in range(2):
        other.transfer.import_file(PERSON, tmp_path / "out")
        assert list(map(other.browsing.detail, ids)) == details


def test_an_export_overwrites_only_an_earlier_export(workspace, tmp_path):
    for _ in range(2):
        workspace.memories.transfer.export(tmp_path / "out")
    (tmp_path / "memories.md").write_text("Mine")
    with pytest.raises(RefusedError, match="no earlier export"):
        workspace.memories.transfer.export(tmp_path)
