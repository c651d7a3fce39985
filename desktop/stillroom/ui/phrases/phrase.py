"""A pattern for an English sentence, which is also its source text in the catalogue.

`{name}` stands for text that is kept as it is, `{name:d}` for a whole number, and `{name!s}` for
further phrases. `(s)` is an optional plural.
"""

import re
from collections.abc import Callable
from functools import cached_property
from string import Formatter

from PySide6.QtCore import QCoreApplication

# A title may hold whole sentences, so only a field without quotation marks ends with its own.
_ANY = ".+?"
_WITHIN_A_SENTENCE = r"(?:(?!\. ).)+?"


class Phrase:
    def __init__(self, source: str) -> None:
        self.source = source
        self._parts = list(Formatter().parse(source))
        self.words = [piece for words, *_ in self._parts for piece in words.split("(s)")]
        # Most phrases are ruled out by this, and their patterns are never compiled.
        self.clue = max(self.words, key=len)

    def retell(self, text: str, further: Callable[[str], str]) -> tuple[str, str] | None:
        """If the text starts with this phrase: its translation, and the rest of the text."""
        # lupdate gives no context to what is written outside a class.
        translation = QCoreApplication.translate("", self.source)
        if translation == self.source or not (match := self._pattern.match(text)):
            return None
        values: dict[str, str | int] = {}
        for _, name, spec, conversion in self._parts:
            if name:
                value = further(match[name]) if conversion else match[name]
                values[name] = int(value) if spec else value
        return translation.format_map(values), text[match.end() :]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        pattern = ""
        for words, name, spec, conversion in self._parts:
            pattern += "s?".join(map(re.escape, words.split("(s)")))
            if name:
                is_open = conversion or words.endswith('"')
                field = "[0-9]+" if spec else _ANY if is_open else _WITHIN_A_SENTENCE
                pattern += f"(?P<{name}>{field})"
        if self.source.endswith("."):
            return re.compile(f"{pattern}(?= |$)")
        # The summary `Accept {cards}` is not the sentence `Accept one of the two.`
        return re.compile(rf"{pattern}(?<!\.)$")
