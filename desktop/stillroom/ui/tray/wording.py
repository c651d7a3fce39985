"""Other people's text, made fit for what the desktop draws."""

from stillroom.core.text import one_line
from stillroom.ui.widgets.labels import without_backticks

_LONGEST = 60
# Some notification servers read links and images in a message, and others would show an escape.
_WITHOUT_TAGS = str.maketrans("<>", "‹›")


def brief(text: str) -> str:
    line = one_line(without_backticks(text))
    return line if len(line) <= _LONGEST else line[: _LONGEST - 1].rstrip() + "…"


def without_tags(text: str) -> str:
    return text.translate(_WITHOUT_TAGS)
