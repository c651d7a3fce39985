"""The project's code as plain text, to ask what a name in a written rule stands for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from stillroom.core.errors import FormatError
from stillroom.core.globs import matches_any
from stillroom.importing.finding import Files
from stillroom.source.languages import language_of
from stillroom.source.screening import MAX_FILE_BYTES, skip_by_name

# How each language imports a module, which stands for `{}`.
_SCRIPT_IMPORT = r"""(?:from|import|require)\s*\(?\s*["'](?:node:)?{}["'/]"""
_IMPORTS = {
    "python": r"^\s*(?:import (?:[\w.]+, ?)*|from ){}(?:[\s.,]|$)",
    "javascript": _SCRIPT_IMPORT,
    "typescript": _SCRIPT_IMPORT,
    "go": r'^(?:import)?\s+(?:\w+ )?"{}"$',
    "rust": r"^\s*(?:pub )?use {}(?:::|;)",
    "java": r"^import (?:static )?{}[.;]",
    "kotlin": r"^import {}\b",
    "swift": r"^import {}$",
    "csharp": r"^using {}[.;]",
}


class Code:
    """Reads nothing until it is asked something."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._texts: dict[str, str] = {}

    def languages(self, scope: Sequence[str] = ()) -> list[str]:
        """The most used first."""
        counts = Counter(name for path, name in self._sources.items() if matches_any(path, scope))
        return sorted(counts, key=lambda name: (-counts[name], name))

    def importing(self, module: str) -> set[str]:
        """The languages in which some file imports the module."""
        return {
            language
            for language, text in self._holding(module)
            if language in _IMPORTS
            and re.search(_IMPORTS[language].replace("{}", re.escape(module)), text, re.MULTILINE)
        }

    def matching(self, word: str, pattern: str) -> set[str]:
        """The languages in which some file matches the pattern, where `{}` stands for the word."""
        wanted = re.compile(pattern.replace("{}", re.escape(word)))
        return {language for language, text in self._holding(word) if wanted.search(text)}

    def mentions(self, word: str) -> bool:
        return any(self._holding(word))

    def text(self, path: str) -> str:
        if path not in self._texts:
            try:
                content = self._files.read(path, MAX_FILE_BYTES)
            except FormatError:
                # Guard does not read such a file either.
                content = b""
            self._texts[path] = content.decode(errors="replace").replace("\r\n", "\n")
        return self._texts[path]

    def _holding(self, word: str) -> Iterator[tuple[str, str]]:
        for path, language in self._sources.items():
            if word in (text := self.text(path)):
                yield language, text

    @cached_property
    def _sources(self) -> dict[str, str]:
        return {
            path: language.name
            for path in self._files.listing
            if (language := language_of(path)) and not skip_by_name(path)
        }
