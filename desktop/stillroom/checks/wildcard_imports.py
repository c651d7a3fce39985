"""After `from requests import *`, a call of `get` may or may not be one of `requests.get`."""

import builtins
import re

from stillroom.checks.check import Check
from stillroom.source.facts import Fact, values_of
from stillroom.source.reading import Reading

# For each kind of fact, the fields that are resolved through a file's imports.
_RESOLVED = {
    "call": ("name",),
    "raise": ("name",),
    "class": ("bases", "decorators"),
    "function": ("decorators",),
    "handler": ("catches",),
}
_NEVER_IMPORTED = {"", "self", "cls", "this", "super", "base"}
_HEAD = re.compile(r"[\w$]*")
_WORD = re.compile(r"\w+")


class WildcardImports:
    """Only a module that the check itself names can matter, which keeps most files quiet."""

    def __init__(self, check: Check) -> None:
        named = [each for each in check.conditions if each.field in _RESOLVED.get(check.each, ())]
        self._fields = {condition.field for condition in named}
        values = " ".join(value for condition in named for value in condition.values)
        self._words = set(_WORD.findall(values))
        self._separator = "::" if "::" in values else "."

    def relevant_modules(self, reading: Reading) -> list[str]:
        if not self._words:
            return []
        return [
            fact["target"]
            for fact in reading.facts.get("import", ())
            if fact.get("form") == "wildcard"
            and not self._words.isdisjoint(_WORD.findall(fact["target"]))
        ]

    def qualify(self, fact: Fact, module: str) -> Fact:
        """The fact as it would be if its unresolved names came from `module`. Empty if none can."""
        written = dict(fact.get("written", {}))
        for field in self._fields:
            names = [f"{module}{self._separator}{name}" for name in self._unresolved(fact, field)]
            if names:
                written[field] = (*written.get(field, ()), *names)
        return {**fact, "written": written} if written != fact.get("written", {}) else {}

    def spells(self, fact: Fact) -> bool:
        """Whether the check holds one of the fact's names, and does not merely allow for it."""
        names = (name for field in self._fields for name in self._unresolved(fact, field))
        return any(_head_of(name) in self._words for name in names)

    def _unresolved(self, fact: Fact, field: str) -> list[str]:
        names = values_of(fact, field)
        if field in fact.get("written", ()):
            # A name that no import resolves is the same in both spellings.
            names = tuple({name for name in names if names.count(name) > 1})
        return [name for name in names if self._may_be_imported(_head_of(name))]

    def _may_be_imported(self, head: str) -> bool:
        if head in _NEVER_IMPORTED:
            return False
        # A module seldom hides a name as common as `print` or `len`, unless the check says so.
        return head in self._words or not hasattr(builtins, head)


def _head_of(name: str) -> str:
    return match.group() if (match := _HEAD.match(name)) else ""
