"""Which paths hold rules or skills, and which folder each speaks for."""

import re
from enum import Enum
from typing import NamedTuple

from stillroom.source.screening import skip_by_name


class Format(Enum):
    # Loaded whole, and about the project or one folder of it.
    INSTRUCTIONS = "instructions"
    # One of several files in a folder, each with its own topic and perhaps its own paths.
    RULE = "rule"
    # Written for people. Only some of its sections are conventions.
    GUIDE = "guide"
    ALEMBIC = "alembic"
    SKILL = "skill"


class Place(NamedTuple):
    """`folder` is empty for the whole project, and otherwise ends in a slash."""

    format: Format
    folder: str


_SKILL_HOMES = "agents|agent|claude|cline|codex|cursor|devin|gemini|github|qoder|trae|windsurf"
_RULE_HOMES = "agents|agent|claude|cursor|devin|qoder|trae|windsurf"
_FOLDER = r"(?P<folder>(?:[^/]+/)*?)"
_ALEMBIC = r"(?:Alembic|AutoSnippet)"
_MARKDOWN = r"\.(?i:mdc?)"

# The first that matches decides.
_PATTERNS = tuple(
    (format_, re.compile(pattern))
    for format_, pattern in (
        (Format.SKILL, rf"{_FOLDER}(?:\.(?:{_SKILL_HOMES})|{_ALEMBIC})/skills/.+/(?i:SKILL\.md)"),
        (None, rf"{_FOLDER}\.(?:{_SKILL_HOMES})/(?:skills|agents|commands|worktrees)/.+"),
        (None, rf"{_FOLDER}\.clinerules/(?:hooks|workflows)/.+"),
        (Format.RULE, rf"{_FOLDER}\.(?:{_RULE_HOMES})/rules/.+{_MARKDOWN}"),
        (Format.RULE, rf"{_FOLDER}\.clinerules/.+\.(?i:md|txt)"),
        (Format.RULE, rf"{_FOLDER}\.github/instructions/.+\.instructions{_MARKDOWN}"),
        (Format.INSTRUCTIONS, rf"{_FOLDER}\.github/(?i:copilot-instructions\.md)"),
        (Format.INSTRUCTIONS, rf"{_FOLDER}\.(?:cursor|windsurf|cline)rules"),
        (
            Format.INSTRUCTIONS,
            rf"{_FOLDER}(?:\.claude/|\.gemini/)?(?:AGENTS|CLAUDE|GEMINI)"
            r"(?:\.local|\.override)?\.(?i:md)",
        ),
        # Further down, `agents.md` is more often a page of the documentation.
        (Format.INSTRUCTIONS, r"(?i:(?:agents|claude|gemini)(?:\.local|\.override)?\.md)"),
        (Format.GUIDE, r"(?:\.github/|docs?/)?(?i:contributing(?:\.(?:md|markdown|rst|txt))?)"),
        (Format.GUIDE, rf"(?!docs?/){_FOLDER}CONTRIBUTING\.(?:md|rst)"),
        (
            Format.ALEMBIC,
            rf"{_ALEMBIC}/(?:recipes|candidates)/(?:.+/)?(?!_|README\.)[^/]+\.(?i:md)",
        ),
    )
)
_ENDINGS = (".md", ".mdc", "rules", ".txt", ".rst", ".markdown", "contributing")
_HINT = re.compile(r"(?i)agents|claude|gemini|contributing|rules|skill|instructions|recipes|candid")
_TEST_DATA = re.compile(r"(?:^|/)(?:_*fixtures_*|testdata|test[-_]data|__snapshots__)/")

# Where to look beside the listing, which lacks what git ignores and what lies behind a link.
USUAL_FILES = (
    "AGENTS.md", "AGENTS.override.md", "AGENTS.local.md", "CLAUDE.md", "CLAUDE.local.md",
    "GEMINI.md", ".claude/CLAUDE.md", ".cursorrules", ".windsurfrules", ".clinerules",
    ".github/copilot-instructions.md",
)  # fmt: skip
USUAL_FOLDERS = (
    *(f".{home}/rules" for home in _RULE_HOMES.split("|")),
    *(f".{home}/skills" for home in _SKILL_HOMES.split("|")),
    ".clinerules", ".github/instructions", "Alembic/recipes", "Alembic/candidates",
    "Alembic/skills", "AutoSnippet/recipes",
)  # fmt: skip


def place_of(path: str) -> Place | None:
    if not path.lower().endswith(_ENDINGS) or not _HINT.search(path):
        return None
    for format_, pattern in _PATTERNS:
        if match := pattern.fullmatch(path):
            folder = match.groupdict().get("folder", "")
            is_foreign = skip_by_name(f"{folder}file") or _TEST_DATA.search(folder)
            return None if format_ is None or is_foreign else Place(format_, folder)
    return None


def is_document(path: str) -> bool:
    """Whether a link or an `@import` may lead here. A key or an `.env` must never be brought in."""
    return path.lower().endswith(_ENDINGS) and not {".git", ".stillroom"} & set(path.split("/"))
