"""TypeScript's grammar reads `<T>(…)` at the start of a line as more of the type above it."""

import re

_TYPE_PARAMETERS = re.compile(rb"[ \t]+(?=<(?:[A-Za-z_]|\s*$))")
_END_OF_A_TYPE = re.compile(rb"""(?:[\w\])}"'`]|(?<!=)>)$""")
_COMMENT_LINES = (b"//", b"/*", b"*")


def separate_signatures(content: bytes) -> bytes:
    """Puts the semicolon that was left out into the indentation of each such line."""
    lines = content.splitlines(keepends=True)
    code_above = b""
    for number, line in enumerate(lines):
        if _TYPE_PARAMETERS.match(line) and _END_OF_A_TYPE.search(code_above[-2:]):
            lines[number] = b";" + line[1:]
        if (code := line.strip()) and not code.startswith(_COMMENT_LINES):
            code_above = code.partition(b" //")[0].rstrip()
    return b"".join(lines)
