"""`memory import` and `memory export`."""

import json
from contextlib import closing

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import FormatError, RefusedError
from stillroom.search.index import Index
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
        ('{"id": "x", "content": "Hi"}', 'no "text"'),
        ('{"id": "x", "text": 5}', "must be text"),
        ('{"id": "a", "text": "Hi"}', "on line 1 too"),
        ('{"id": "x", "text": "Hi", "at": "01/02/2024"}', "ISO 8601"),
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


def test_an_export_never_replaces_what_only_another_project_has(
    workspace, open_workspace, load, tmp_path
):
    other = open_workspace(Repository.create(tmp_path / "other").root)
    load([{"id": "a", "text": "One"}])
    workspace.memories.transfer.export(tmp_path / "out")
    before = (tmp_path / "out/memories.jsonl").read_bytes()
    with pytest.raises(RefusedError, match=r"another project.*1 memory that this project lacks"):
        other.memories.transfer.export(tmp_path / "out")
    assert (tmp_path / "out/memories.jsonl").read_bytes() == before

    workspace.memories.editing.edit(PERSON, "a", "Un")
    workspace.memories.transfer.export(tmp_path / "out")
    other.memories.transfer.import_file(PERSON, tmp_path / "out")
    assert other.memories.transfer.export(tmp_path / "out").count == 1


def test_a_newer_export_is_neither_read_nor_replaced(workspace, load, tmp_path):
    load([{"id": "a", "text": "One"}])
    [file, _] = workspace.memories.transfer.export(tmp_path / "out").files
    file.write_text(file.read_text().replace('"stillroom_format": 1', '"stillroom_format": 2'))
    with pytest.raises(FormatError, match="in format 2"):
        workspace.memories.transfer.import_file(PERSON, file)
    with pytest.raises(FormatError, match="in format 2"):
        workspace.memories.transfer.export(file.parent)


@pytest.mark.parametrize("since", ["edited", "forgotten", "moved back"])
def test_an_older_export_changes_nothing_for_other_projects(
    workspace, open_workspace, tmp_path, since
):
    editing = workspace.memories.editing
    ids = [workspace.memories.remember(PERSON, "Be brief").memory.id]
    editing.make_global(PERSON, ids)
    workspace.memories.transfer.export(tmp_path / "out")
    editing.edit(PERSON, ids[0], "Be very brief")
    if since != "edited":
        (editing.forget if since == "forgotten" else editing.make_local)(PERSON, ids)
    before = workspace.memory_store.all()

    other = open_workspace(Repository.create(tmp_path / "other").root)
    imported = other.memories.transfer.import_file(PERSON, tmp_path / "out")
    assert "this project only" in imported.outcome.warnings[0]
    assert other.memories.transfer.import_file(PERSON, tmp_path / "out").outcome.operation is None
    assert [m.text for m in other.memory_store.all() if not m.is_global] == ["Be brief"]
    assert workspace.memory_store.all() == before


def test_lines_as_other_tools_write_them_are_kept(workspace, load):
    imported = load(
        [
            {"id": "a", "text": "One", "kind": "note", "at": "2023-05", "author": "Mel"},
            {"id": "b", "text": "Two", "at": "2023", "author": "assistant", "source": {}},
            {"id": "c", "text": "Three", "at": 1683554160, "state": "open"},
            {"id": "d", "text": ""},
        ]
    )
    assert imported.outcome.warnings == ("Skipped for having no text: d.",)
    assert [(m.kind, m.author, m.at[:10]) for m in workspace.memory_store.many("abcd")] == [
        ("fact", "person", "2023-05-01"),
        ("fact", "agent", "2023-01-01"),
        ("fact", "person", "2023-05-08"),
    ]


def test_an_import_builds_the_index(workspace, tmp_path):
    file = tmp_path / "lines.jsonl"
    file.write_text(CLEAN, encoding="utf-8")
    steps = []
    workspace.memories.transfer.import_file(PERSON, file, lambda *step: steps.append(step))
    assert ("Indexing", 0, 2) in steps
    with closing(Index(workspace.project.cache_folder)) as index:
        assert index.note("revision") == workspace.memory_store.revision()
