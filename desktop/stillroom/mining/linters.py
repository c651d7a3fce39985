"""Which rules the project's own linters enforce, so that no card says the same again.

Configuration is only read, never run. What cannot be read enforces nothing.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from stillroom.core.errors import StillroomError
from stillroom.source.tree import SourceTree

# For each tool whose rules are turned on by naming them, the files that can do so.
_NAMING_FILES = {
    "eslint": ("eslint.config.*", ".eslintrc*", "biome.json*", ".oxlintrc.json", "package.json"),
    "isort": ("pyproject.toml", "ruff.toml", ".ruff.toml", ".isort.cfg", "setup.cfg"),
    "golangci": (".golangci.*",),
    "clippy": ("Cargo.toml", "lib.rs", "main.rs"),
    "swiftlint": (".swiftlint.y*ml",),
    "dart": ("analysis_options.yaml",),
    "header": ("pom.xml", "build.gradle*", ".editorconfig", ".swiftformat", ".licenserc*"),
}
_COMMENT = re.compile(r"^\s*(//|#(?![!\[])).*$", re.MULTILINE)
_TURNED_OFF = re.compile(r"""["']?\s*[:=]\s*\[?\s*["']?(off|0|false|allow)\b""")
# golangci-lint's `disable:` list, SwiftLint's `disabled_rules:`, and Rust's `allow(…)`.
_DISABLED = re.compile(
    r"^[ \t]*disable(d_rules)?:.*(\n[ \t]*(-.*)?$)*|allow\([^)]*\)", re.MULTILINE
)
# Rules for a whole repository are configured near its top.
_MAX_DEPTH = 1


class Linters:
    def __init__(self, tree: SourceTree, paths: Sequence[str]) -> None:
        self._tree = tree
        self._paths = [path for path in paths if path.count("/") <= _MAX_DEPTH]
        self._settings: dict[str, str] = {}

    def enforces(self, rule: str) -> bool:
        """`rule` is a tool and one of its rules, such as `ruff B904` or `eslint no-console`."""
        tool, _, name = rule.partition(" ")
        if tool == "ruff":
            chosen, ignored = (_closest(name, codes) for codes in self._ruff_codes)
            return chosen > ignored
        if tool not in self._settings:
            text = "\n".join(self._texts(*_NAMING_FILES[tool]))
            self._settings[tool] = _DISABLED.sub("", _COMMENT.sub("", text))
        text = self._settings[tool]
        mentions = re.finditer(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text)
        return any(not _TURNED_OFF.match(text, mention.end()) for mention in mentions)

    @cached_property
    def _ruff_codes(self) -> tuple[list[str], list[str]]:
        """The codes that are selected, and those that are ignored."""
        tables: list[dict[str, Any]] = []
        for name in ("ruff.toml", ".ruff.toml", "pyproject.toml"):
            with suppress(tomllib.TOMLDecodeError, AttributeError, StillroomError):
                table = tomllib.loads("\n".join(self._tree.lines(name)))
                table = table.get("tool", {}).get("ruff", {}) if name[0] == "p" else table
                tables += [table, dict(table.get("lint", {}).items())]

        def codes(key: str) -> list[str]:
            values = (table.get(name) for table in tables for name in (key, f"extend-{key}"))
            return [str(code) for value in values if isinstance(value, list) for code in value]

        return codes("select"), codes("ignore")

    def _texts(self, *patterns: str) -> Iterator[str]:
        for path in self._paths:
            if any(fnmatchcase(path.rpartition("/")[2], pattern) for pattern in patterns):
                with suppress(StillroomError):
                    yield "\n".join(self._tree.lines(path))


def _closest(code: str, selectors: list[str]) -> int:
    """How specific the best selector of a code is, since ruff lets that one decide. 0 for none."""
    letters = code.rstrip("0123456789")
    lengths = [
        1 if selector == "ALL" else 1 + len(selector)
        for selector in selectors
        if selector == "ALL"
        or (code.startswith(selector) and selector.rstrip("0123456789") == letters)
    ]
    return max(lengths, default=0)
