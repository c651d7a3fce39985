"""What a person must know before accepting a change to a skill, whoever proposes it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from stillroom.core.change import Edit, FileEdit
from stillroom.core.diffs import status_of
from stillroom.skills.skill import SKILL_FILE, split_path

MUCH = 0.3

# Rewording one sentence of a very short skill drops a large share, and yet not much.
_FEW_WORDS = 6
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
# Keys by which a client runs commands, or lets an agent run them unasked.
_POWERS = re.compile(
    r"^[\"']?(allowed.tools|hooks)[\"']?\s*:(.*(?:\n(?:[ \t-].*)?)*)", re.MULTILINE
)
# Claude Code runs these as it loads a skill.
_INLINE_COMMAND = re.compile(r"(?<!\S)!`[^`\n]+`|^```!\n.*?^```", re.DOTALL | re.MULTILINE)
_SCRIPT_SUFFIXES = frozenset(
    {".sh", ".bash", ".zsh", ".fish", ".ps1", ".bat", ".cmd", ".exe", ".py", ".rb", ".pl", ".php"}
    | {".js", ".mjs", ".cjs", ".ts", ".mts", ".lua", ".go"}
)
_VERBS = {"added": "Adds", "changed": "Changes", "removed": "Removes"}


def cautions(edits: Iterable[Edit]) -> list[str]:
    """Empty for edits that are not to a skill."""
    drops: list[str] = []
    others: list[str] = []
    for edit in edits:
        if not isinstance(edit, FileEdit) or not (within := split_path(edit.path)[1]):
            continue
        if _is_script(within, edit):
            verb = _VERBS[status_of(edit)]
            others.append(f"{verb} the script {within}. Stillroom never runs it, but an agent may.")
            continue
        before, after = _text(edit.before), _text(edit.after)
        if within == SKILL_FILE:
            others += _new_powers(before, after)
        if drops_much(before, after):
            subject = "the skill's text" if within == SKILL_FILE else within
            drops.append(f"Drops {dropped_share(before, after):.0%} of {subject}.")
    return drops + others


def drops_much(before: str, after: str) -> bool:
    share = dropped_share(before, after)
    return share >= MUCH and (share == 1 or share * _words(before).total() >= _FEW_WORDS)


def dropped_share(before: str, after: str) -> float:
    """Counts words, so that moving or rewrapping text drops nothing and new text hides nothing."""
    words = _words(before)
    return (words - _words(after)).total() / words.total() if words else 0.0


def _words(text: str) -> Counter[str]:
    return Counter(_WORD.findall(_FRONT_MATTER.sub("", text).casefold()))


def _is_script(within: str, edit: FileEdit) -> bool:
    path = PurePosixPath(within.lower())
    has_shebang = any(side and side.startswith(b"#!") for side in (edit.before, edit.after))
    return has_shebang or path.parts[0] in ("scripts", "bin") or path.suffix in _SCRIPT_SUFFIXES


def _new_powers(before: str, after: str) -> Iterator[str]:
    for key, _ in sorted(_powers(after) - _powers(before)):
        yield f"Sets `{key}`, by which a client may run commands without asking."
    if set(_INLINE_COMMAND.findall(after)) - set(_INLINE_COMMAND.findall(before)):
        yield "Adds a `!` command, which Claude Code runs as it loads the skill."


def _powers(text: str) -> set[tuple[str, str]]:
    found = _FRONT_MATTER.match(text)
    return {(key, value.strip()) for key, value in _POWERS.findall(found[1] if found else "")}


def _text(content: bytes | None) -> str:
    return (content or b"").decode("utf-8-sig", "replace").replace("\r\n", "\n")
