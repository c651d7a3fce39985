import codecs
import os
from pathlib import Path

import pytest

from stillroom.core.errors import CancelledError
from stillroom.core.progress import no_progress
from stillroom.core.project import find_project
from stillroom.memory.transcripts import lines
from stillroom.memory.transcripts.harvest import Counts, harvest
from tests.memory.transcripts.chats import (
    claude_folder,
    claude_line,
    claude_memory,
    claude_session,
    codex_line,
    codex_session,
    use_default_homes,
    write_lines,
)
from tests.repository import Repository


@pytest.fixture
def root(repository, monkeypatch):
    use_default_homes(monkeypatch)
    return repository.root


def read(root, progress=no_progress):
    return harvest(find_project(root), progress)


def texts(root):
    return sorted(sighting.lesson.text for sighting in read(root).sightings)


def test_only_the_person_is_heard_in_claude_code(root):
    rule = "Never use eval."
    refusal = (
        "The user doesn't want to proceed with this tool use. The tool use was rejected. "
        "To tell you how to proceed, the user said:\nno, use uv"
    )
    queued = {"type": "queued_command", "commandMode": "prompt", "prompt": "never use var"}
    claude_session(
        root,
        "one",
        {"type": "summary", "summary": rule},
        "no, use pnpm",
        claude_line(root, [{"type": "text", "text": rule}], type="assistant"),
        claude_line(root, [{"type": "tool_result", "content": rule}]),
        claude_line(root, [{"type": "tool_result", "is_error": True, "content": refusal}]),
        claude_line(root, None, type="attachment", attachment=queued),
        claude_line(root, rule, origin={"kind": "task-notification"}),
        *(claude_line(root, rule, **{flag: True}) for flag in ("isSidechain", "isMeta")),
        claude_line(root, rule, isCompactSummary=True),
    )
    write_lines(claude_folder(root) / "one/subagents/agent-1.jsonl", [claude_line(root, rule)])
    found = read(root)
    assert texts(root) == ["Never use var", "Use pnpm", "Use uv"]
    assert found.counts == Counts(sessions=1, messages=3)
    assert found.sightings[0].source == "Claude Code session one, line 2"
    assert found.sightings[0].at == "2026-03-01T10:00:00+00:00"


def test_only_the_person_is_heard_in_codex(root):
    injected = {"role": "user", "content": [{"type": "input_text", "text": "Never use eval."}]}
    item = {"type": "UserMessage", "content": [{"type": "text", "text": "以后都用 pnpm"}]}
    codex_session(
        root,
        "old",
        codex_line("response_item", injected),
        codex_line("event_msg", {"type": "agent_message", "message": "Never use eval."}),
        "# Context from my IDE setup:\nNever use eval.\n## My request for Codex:\nno, use uv",
    )
    completed = codex_line("event_msg", {"type": "item_completed", "item": item})
    codex_session(root, "new", completed, folder="archived_sessions", ending=".zst")
    codex_session(root, "delegated", "Never use eval.", source={"subagent": "review"})
    assert texts(root) == ["Use uv", "以后都用 pnpm"]


def test_sub_folders_and_work_trees_count_and_other_projects_never(root, repository, tmp_path):
    repository.commit()
    repository.git("worktree", "add", str(tmp_path / "feature"))
    (tmp_path / "link").symlink_to(root)
    ours = {"inner": root / "gone/deep", "tree": tmp_path / "feature", "link": tmp_path / "link"}
    others = {
        "sibling": tmp_path / "project-two",
        "parent": tmp_path,
        "nested": Repository.create(root / "vendor/lib").root,
    }
    for name, folder in (ours | others).items():
        claude_session(folder, name, f"never use {name}")
        codex_session(folder, f"codex-{name}", f"never use {name}")
    claude_session(root, "wanders", "hello", claude_line(others["sibling"], "never use far"))
    assert texts(root) == sorted([f"Never use {name}" for name in ours] * 2)


def test_the_clients_homes_can_be_moved(root, monkeypatch, tmp_path):
    claude_session(root, "one", "never use var")
    codex_session(root, "two", "never use eval")
    for name, variable in ((".claude", "CLAUDE_CONFIG_DIR"), (".codex", "CODEX_HOME")):
        monkeypatch.setenv(variable, str((Path.home() / name).rename(tmp_path / name)))
    assert texts(root) == ["Never use eval", "Never use var"]


def test_unknown_lines_are_counted_and_the_rest_is_read(root, monkeypatch):
    monkeypatch.setattr(lines, "MAX_LINE_BYTES", 1000)
    odd = [{"type": "new-kind"}, {"type": ["user"]}, {"type": "user", "message": 3}]
    file = claude_session(root, "one", "never use var", *odd, "x" * 5000, "never use eval")
    content = file.read_bytes().replace(b"\n", b"\r\n")
    file.write_bytes(codecs.BOM_UTF8 + content + b'\r\n[1]\n\xff\xfe\n{"type": "us')
    found = read(root)
    assert [sighting.line for sighting in found.sightings] == [1, 6]
    assert (found.counts.unknown_lines, found.problems) == (7, [])


def test_a_format_that_gives_no_messages_is_a_problem(root):
    claude_session(root, "one", {"type": "prompt", "cwd": str(root)})
    codex_session(root, "damaged", ending=".zst").write_bytes(b"not compressed")
    unplaced, silent = read(root).problems
    assert "rollout-damaged.jsonl.zst" in unplaced
    assert "0 messages parsed from this project's Claude Code sessions" in silent


def test_memory_files_are_an_agents_notes(root):
    index = "# Memory\n- [Tests](tests.md) — how\n\nBuild:\n- The build needs **Java 21**.\n"
    topic = "\ufeff---\r\ntype: feedback\r\n---\r\nUse a real database.\r\n\r\n**Why:** mocks lie."
    for name, text in (("MEMORY.md", index), ("tests.md", topic)):
        os.utime(claude_memory(root, name, text), (0, 0))
    assert [
        (*each.lesson, each.author, each.place, each.line) for each in read(root).sightings
    ] == [
        ("The build needs Java 21.", "fact", "agent", "MEMORY.md", 5),
        ("Use a real database. Why: mocks lie.", "preference", "agent", "tests.md", 4),
    ]


def test_memory_files_that_could_be_another_projects_are_skipped(root, tmp_path):
    claude_memory(root, "MEMORY.md", "- The build needs Java 21.")
    claude_session(f"{tmp_path}-project", "theirs", "never use var")
    found = read(root)
    assert found.sightings == []
    assert "another project shares" in found.problems[0]


def test_reading_can_be_cancelled_inside_one_long_session(root):
    claude_session(root, "one", *["hello"] * 600)
    stages = []

    def cancel(stage, done, total):
        stages.append(stage)
        if stages.count("Reading sessions") == 2:
            raise CancelledError

    with pytest.raises(CancelledError):
        read(root, cancel)
