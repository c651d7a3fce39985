"""The name that a person knows an IDE by."""

from collections.abc import Mapping


def ide_name(reported: str, names: Mapping[str, str]) -> str:
    """`reported` is one of the ids in `names`, or what an MCP client calls itself.

    That is usually its name with some decoration: `claude-code`, `cursor-vscode`.
    """
    if reported in names:
        return names[reported]
    matches = (name for name in names.values() if _letters(reported).startswith(_letters(name)))
    return next(matches, reported)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
