"""A limit that `tomllib` lacks: its time and memory grow with the square of a key's parts."""

import re

from stillroom.core.errors import FormatError

MAX_KEY_PARTS = 100

_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?<![^\n\ufeff\[{{,])(?:[ \t]*+{_PART}[ \t]*+\.){{{MAX_KEY_PARTS}}}")


def refuse_deep_keys(text: str) -> None:
    if key := _DEEP_KEY.search(text):
        raise FormatError(
            f"A key has more than {MAX_KEY_PARTS} parts.",
            "Correct the file and try again.",
            line=text.count("\n", 0, key.start()) + 1,
        )
