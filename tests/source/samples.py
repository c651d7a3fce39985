"""One program, written in each language. A new language adds its version to `programs/`.

A line's trailing `@name` lets the contract refer to it. Each program must:

- import `net/client` under the alias `web` (`@import`);
- name `web.get` only in a comment and a string otherwise than at `@call` and `@options`;
- define a documented class `Store` on the base `web.Base`, with a member `size` (`@class`);
- define its method `load(key)` (`@function`), which calls `web.get("a")` in a loop (`@call`);
- build `web.Request` with the option `timeout` set to 5 (`@options`);
- handle an error (`@handler`), raising one that keeps it (`@chained`) and one that does not
  (`@unchained`), and have an empty handler (`@empty`).

A module in `programs/` has `SAMPLES`, and `DETAILS`: rows of (path, code, kind, expected fields).
"""

from dataclasses import dataclass, field

# Each row: the kind of fact, the mark of its line, and fields that it must hold.
CONTRACT = {
    "import": ("import", "import", {"module": "{module}", "alias": "web", "form": "module"}),
    "class": ("class", "class", {"name": "Store", "bases": "{module}.Base", "members": "size"}),
    "public": ("class", "class", {"documented": True, "exported": True, "bases": "web.Base"}),
    "function": ("function", "function", {"name": "load", "class": "Store", "parameters": "key"}),
    "call": (
        "call",
        "call",
        {"name": "{module}.get", "method": "get", "arguments": 1, "text": "a"},
    ),
    "place": (
        "call",
        "call",
        {"name": "web.get", "inside": "loop", "function": "load", "class": "Store"},
    ),
    "options": (
        "call",
        "options",
        {"name": "web.Request", "keywords": "timeout", "values": "timeout=5"},
    ),
    "chained": ("raise", "chained", {"handling": True, "chained": True}),
    "unchained": ("raise", "unchained", {"handling": True, "chained": False}),
    "handler": ("handler", "handler", {"empty": False}),
    "empty": ("handler", "empty", {"empty": True}),
}


@dataclass
class Sample:
    path: str
    module: str
    code: str
    # Rows of the contract that the language cannot express, each with the reason.
    lacks: dict[str, str] = field(default_factory=dict)
    # For a row, the fields that the language spells otherwise. None is a field that it cannot have.
    spells: dict[str, dict] = field(default_factory=dict)

    def line(self, mark):
        lines = self.code.splitlines()
        return next(n for n, line in enumerate(lines, 1) if line.endswith(f"@{mark}"))

    def rows(self):
        return [row for row in CONTRACT if row not in self.lacks]

    def kinds(self):
        return sorted({CONTRACT[row][0] for row in self.rows()})

    def expected(self, row):
        fields = CONTRACT[row][2] | self.spells.get(row, {})
        return {
            name: value.format(module=self.module) if isinstance(value, str) else value
            for name, value in fields.items()
            if value is not None
        }
