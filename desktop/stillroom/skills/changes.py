"""What a person must know before accepting a change to a skill, whoever proposes it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from stillroom.core.change import Edit, FileEdit
from stillroom.core.diffs import status_of
from stillroom.core.errors import FormatError
from stillroom.core.formats.front_matter import normal_key, read_document
from stillroom.core.layout import is_in_home
from stillroom.core.redaction import redact
from stillroom.skills.skill import SKILL_FILE, split_path

MUCH = 0.3

# Rewording one sentence of a very short skill drops a large share, and yet not much.
_FEW_WORDS = 6
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")
# Keys by which a client runs commands, or lets an agent run them unasked.
_POWERS = ("allowed-tools", "hooks")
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


def secrets_to_commit(edits: Iterable[Edit]) -> list[str]:
    """For edits that may bring a global skill's files into the project."""
    written = (edit for edit in edits if isinstance(edit, FileEdit) and not is_in_home(edit.path))
    return [
        f"{split_path(edit.path)[1]} seems to hold a secret. Look before you commit it."
        for edit in written
        if redact(text := _text(edit.after)) != text
    ]


def drops_much(before: str, after: str) -> bool:
    share = dropped_share(before, after)
    return share >= MUCH and (share == 1 or share * _words(before).total() >= _FEW_WORDS)


def dropped_share(before: str, after: str) -> float:
    """Counts words, so that moving or rewrapping text drops nothing and new text hides nothing."""
    words = _words(before)
    return (words - _words(after)).total() / words.total() if words else 0.0


def _words(text: str) -> Counter[str]:
    return Counter(_WORD.findall(_parts(text)[1].casefold()))


def _is_script(within: str, edit: FileEdit) -> bool:
    path = PurePosixPath(within.lower())
    has_shebang = any(side and side.startswith(b"#!") for side in (edit.before, edit.after))
    return has_shebang or path.parts[0] in ("scripts", "bin") or path.suffix in _SCRIPT_SUFFIXES


def _new_powers(before: str, after: str) -> Iterator[str]:
    old, new = _parts(before)[0], _parts(after)[0]
    for key in _POWERS:
        if new.get(normal_key(key)) not in (None, old.get(normal_key(key))):
            yield f"Sets `{key}`, by which a client may run commands without asking."
    if set(_INLINE_COMMAND.findall(after)) - set(_INLINE_COMMAND.findall(before)):
        yield "Adds a `!` command, which Claude Code runs as it loads the skill."


def _parts(text: str) -> tuple[Mapping[str, object], str]:
    """The front matter and the body. A file that cannot be read so is all body."""
    try:
        document = read_document(text)
    except FormatError:
        return {}, text
    return document.values, document.body


def _text(content: bytes | None) -> str:
    return (content or b"").decode("utf-8-sig", "replace").replace("\r\n", "\n")
