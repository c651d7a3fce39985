"""The edits that an agent's tool call made, as far as its payload tells."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path

from stillroom.bridge.hooks.payload import Payload
from stillroom.workspace.sessions.agent_edits import AgentEdit, Replacement

_FILE_TOOLS = ("", "Edit", "MultiEdit", "Write", "StrReplace", "write_file", "replace")
_PATCH_TOOLS = ("apply_patch", "ApplyPatch")

_ADD, _UPDATE, _DELETE = "*** Add File: ", "*** Update File: ", "*** Delete File: "
_MOVE = "*** Move to: "


def edits_in(payload: Payload, folder: Path) -> list[AgentEdit]:
    """None for a tool that only reads, or that failed. Relative paths start from `folder`."""
    tool = payload.text("tool_name")
    given, response = payload.part("tool_input"), payload.part("tool_response")
    if tool not in (*_FILE_TOOLS, *_PATCH_TOOLS) or response.fields.get("error"):
        return []
    if path := given.text("file_path", "path"):
        return [AgentEdit(folder / path, _original(response), _replacements(given))]
    return _patch_edits(given.text("command", "patch") or payload.text("tool_input"), folder)


def _original(response: Payload) -> str | None:
    """Claude Code and Gemini CLI send the file as it was. Empty may also mean "left out"."""
    display = response.part("returnDisplay")
    return response.text("originalFile") or display.text("originalContent") or None


def _replacements(given: Payload) -> tuple[Replacement, ...]:
    replacements = []
    for step in given.parts("edits") or [given]:
        old, new = step.optional_text("old_string"), step.optional_text("new_string")
        if old is None or new is None:
            return ()
        everywhere = step.fields.get("replace_all") or step.fields.get("allow_multiple")
        replacements.append(Replacement(old, new, bool(everywhere)))
    return tuple(replacements)


def _patch_edits(patch: str, folder: Path) -> list[AgentEdit]:
    sections: list[list[str]] = []
    for line in patch.replace("\r\n", "\n").split("\n"):
        if line.startswith((_ADD, _UPDATE, _DELETE)):
            sections.append([line])
        elif line.startswith("*** End Patch"):
            break
        elif sections:
            sections[-1].append(line)
    return [_patch_edit(heading, lines, folder) for heading, *lines in sections]


def _patch_edit(heading: str, lines: list[str], folder: Path) -> AgentEdit:
    edit = AgentEdit(folder / heading.partition(": ")[2].strip())
    if not heading.startswith(_UPDATE):
        return edit
    if lines and lines[0].startswith(_MOVE):
        edit = AgentEdit(folder / lines[0].removeprefix(_MOVE).strip(), moved_from=edit.file)
    runs = groupby(lines, key=lambda line: line.startswith(("@@", "***")))
    hunks = [list(run) for is_marker, run in runs if not is_marker]
    return replace(edit, replacements=tuple(map(_hunk_replacement, hunks)))


def _hunk_replacement(hunk: list[str]) -> Replacement:
    def side(without: str) -> str:
        return "".join(f"{line[1:]}\n" for line in hunk if not line.startswith(without))

    return Replacement(side(without="+"), side(without="-"))
