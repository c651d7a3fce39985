"""A quick look at the declarations in code that has C's comments, strings and brackets.

Import facts say what a file asks for. What other files offer is found here, without a parser.
"""

import re

_COMMENT = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
_STRING = r'""".*?(?:"{3,}|\Z)|@"(?:[^"]|"")*+"?|"(?:[^"\\\n]|\\.)*+"?' + r"|'(?:[^'\\\n]|\\.)'"
_NOISE = re.compile(f"({_COMMENT})|{_STRING}", re.DOTALL)
_SCRIPT_STRING = r"'''.*?(?:'''|\Z)|'(?:[^'\\\n]|\\.)*+'"
_HASH_NOISE = re.compile(f"#[^\n]*|{_SCRIPT_STRING}|{_STRING}", re.DOTALL)
_SCRIPT_NOISE = re.compile(
    rf"{_COMMENT}|{_SCRIPT_STRING}|{_STRING}|`(?:[^`\\\n$]|\\.)*+`", re.DOTALL
)
_NOISE_OF = {
    "python": _HASH_NOISE,
    **dict.fromkeys(("javascript", "typescript", "dart"), _SCRIPT_NOISE),
}
_BRACKETS = re.compile(r"([(){}])")
_WORD = re.compile(r"\w+")


def without_comments(text: str) -> str:
    return _NOISE.sub(lambda match: " " if match[1] else match[0], text)


def code_of(text: str) -> str:
    """Without comments and strings."""
    return _NOISE.sub(" ", text)


def lines_of_code(text: str, language: str) -> str:
    """Without comments and strings, but with every line in its place."""
    noise = _NOISE_OF.get(language, _NOISE)
    return noise.sub(lambda match: " " + "\n" * match[0].count("\n"), text)


def words_of(text: str) -> frozenset[str]:
    """Strings count, since they may hold code."""
    return frozenset(_WORD.findall(without_comments(text)))


def top_level(code: str) -> str:
    """The code with its braces and parentheses emptied."""
    kept, depth = [], 0
    for piece in _BRACKETS.split(code):
        if piece in (")", "}"):
            depth = max(depth - 1, 0)
        if depth == 0:
            kept.append(piece)
        if piece in ("(", "{"):
            depth += 1
    return "".join(kept)
