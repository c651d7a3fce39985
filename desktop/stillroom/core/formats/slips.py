"""What merges, web pages and keyboards leave in a file, and a parser's own message hides."""

import re

from stillroom.core.errors import FormatError

# No-break, figure, narrow and full-width spaces.
ODD_SPACES = "\u00a0\u2007\u202f\u3000"

# `=======` alone underlines a heading. The others count even in a code fence, as git knows none.
_MARKER = re.compile(r"^(?:<{7}|\|{7}|>{7})(?: |\r?$)", re.MULTILINE)
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"?')
_SLIPS = (
    (r"^\s*```", "a code fence", "Remove the lines of backticks."),
    (f"[{ODD_SPACES}]", "a no-break or full-width space", "Type a plain space in its place."),
    ("[“”]", "curly quotes", 'Type plain ones: ".'),
    ("[：，＝]", "full-width punctuation", "Type it with an English keyboard."),
)


def refuse_conflict_markers(text: str, first_line: int = 1) -> None:
    if marker := _MARKER.search(text):
        raise FormatError(
            "The file holds a merge conflict.",
            "Resolve it, and remove the markers. If they are an example, indent them.",
            line=first_line + text.count("\n", 0, marker.start()),
        )


def refuse_slips(text: str, line: int) -> None:
    """For JSON or TOML that failed to parse at this line: raises the likely cause, if one shows."""
    refuse_conflict_markers(text)
    written = _QUOTED.sub("", "".join(text.split("\n")[line - 1 : line]))
    for pattern, slip, next_step in _SLIPS:
        if re.search(pattern, written):
            raise FormatError(f"This line holds {slip}.", next_step, line=line)
