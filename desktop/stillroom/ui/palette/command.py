"""One line of the palette, and which lines a query finds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Command:
    title: str
    run: Callable[[], object]
    glyph: str
    # Where it belongs, such as the page whose action it is.
    note: str = ""
    keys: str = ""
    # More words that find it, which are not shown.
    aliases: str = ""


def matching(commands: Iterable[Command], query: str) -> list[Command]:
    """Those that hold each word of the query. A title that starts with it comes first."""
    words = query.casefold().split()

    def distance(command: Command) -> tuple[bool, ...]:
        title = command.title.casefold()
        return (
            title.split() != words,
            not title.startswith(" ".join(words)),
            not all(word in title for word in words),
        )

    return sorted((command for command in commands if _holds(command, words)), key=distance)


def _holds(command: Command, words: Iterable[str]) -> bool:
    text = f" {command.title} {command.note} {command.aliases}".casefold()
    # Chinese has no spaces, so there a word may start anywhere.
    return all((f" {word}" if word.isascii() else word) in text for word in words)
