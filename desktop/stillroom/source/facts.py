"""The vocabulary that every language is read into.

A fact is a plain dictionary, because a large project has hundreds of thousands of them and they
cross process and cache boundaries. It holds `line` and the fields of its kind that are not empty.
Two more keys may appear:

- `written`: for a field of names that imports resolve, the spellings in the code where they differ.
- `hidden`: for a field that may hold more than can be seen, what hides it (such as `**kwargs`).
  Under `values KEY`, a keyword's value that is not a constant.

Facts that Guard asks for also say where they are, in offsets into the file's bytes:

- `span`: the start and the end.
- `groups`: the span of each group of a pattern, or capture of a query, by its name.
- `brackets`: where a call's arguments open, where a keyword can be added, and whether that is in
  an object.

A fact with a `doubt` stands for sites that could not be found or judged, and says why.
"""

from enum import Enum
from typing import Any

Fact = dict[str, Any]


class Shape(Enum):
    TEXT = "a text"
    LIST = "a list of texts"
    FLAG = "true or false"
    NUMBER = "a number"


TEXT, LIST, FLAG, NUMBER = Shape

IMPORT_FORMS = ("module", "member", "default", "wildcard", "effect", "reexport")
CONTEXTS = (
    "class", "function", "async", "loop", "try", "handler", "finally", "with", "defer",
    "type_checking", "test",
)  # fmt: skip

# The fields whose values come from a closed set, so that a typing mistake can be refused.
CHOICES = {"form": IMPORT_FORMS, "inside": CONTEXTS}

_PLACE = {"inside": LIST, "function": TEXT, "class": TEXT}
_DEFINITION = {"name": TEXT, "decorators": LIST, "exported": FLAG, "documented": FLAG, **_PLACE}

FIELDS: dict[str, dict[str, Shape]] = {
    "import": {
        "module": TEXT,
        "specifier": TEXT,
        "name": TEXT,
        "target": TEXT,
        "alias": TEXT,
        "form": TEXT,
        "relative": FLAG,
        "type_only": FLAG,
        "dynamic": FLAG,
        "commonjs": FLAG,
        **_PLACE,
    },
    "call": {
        "name": TEXT,
        "method": TEXT,
        "keywords": LIST,
        "values": LIST,
        "arguments": NUMBER,
        "text": TEXT,
        "constructs": FLAG,
        "element": FLAG,
        "awaited": FLAG,
        "beside": LIST,
        **_PLACE,
    },
    "class": {"bases": LIST, "members": LIST, **_DEFINITION},
    "function": {
        "parameters": LIST,
        "optional": LIST,
        "returns": TEXT,
        "async": FLAG,
        "calls": LIST,
        **_DEFINITION,
    },
    "raise": {"name": TEXT, "handling": FLAG, "chained": FLAG, **_PLACE},
    "handler": {"catches": LIST, "empty": FLAG, **_PLACE},
    "file": {"path": TEXT, "header": TEXT, "imports": LIST, "defines": LIST, "annotated": FLAG},
}
# The fields that can be filled only by reading all of a file's calls.
LINKED_FIELDS = ("beside", "calls")


def values_of(fact: Fact, field: str) -> tuple[str, ...]:
    """Every spelling of every value of a text or list field."""
    value = fact.get(field, ())
    values: tuple[str, ...] = (value,) if isinstance(value, str) else value
    if "written" in fact:
        return (*values, *fact["written"].get(field, ()))
    return values


def as_written(fact: Fact, field: str) -> tuple[str, ...]:
    """The values of a text or list field, as the code spells them."""
    value = fact.get("written", {}).get(field) or fact.get(field, ())
    return (value,) if isinstance(value, str) else tuple(value)
