"""A check to start from, for each layer."""

import re
from textwrap import indent

TEMPLATES = {
    "facts": """\
- each: call
  language: python
  tests: skip
  where: {name: print}
  passes: log.info("done")
  fails: print("done")
""",
    "text": """\
- each: text
  language: python
  matches: '\\b(TODO|FIXME)\\b'
  in: comments
  passes: "# Done."
  fails: "# TODO: finish"
""",
    "query": """\
- each: node
  language: python
  query: (global_statement) @match
  passes: total = 0
  fails: global total
""",
    "cross_file": """\
- each: dependency
  paths: [src]
  where: {to: tests}
""",
}

_LIST_ITEM = re.compile(r"^( *)- ", re.MULTILINE)


def with_template(text: str, layer: str) -> str:
    """The text of a `checks:` entry, with one more check at its end."""
    item = _LIST_ITEM.search(text)
    start = text.rstrip() or "checks:"
    return f"{start}\n{indent(TEMPLATES[layer], item[1] if item else '  ')}"
