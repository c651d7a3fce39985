"""Pygments' tokens, in the palette's inks."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from pygments.token import Token, is_token_subtype

from stillroom.source.languages import language_of
from stillroom.ui.lexers import lexer_for
from stillroom.ui.theme.colours import colours

# The first that fits a token wins.
_INKS = (
    (Token.Comment, "muted"),
    (Token.Keyword, "accent"),
    (Token.Operator.Word, "accent"),
    (Token.Name.Tag, "accent"),
    (Token.String, "good"),
    (Token.Number, "warning"),
    (Token.Name.Decorator, "warning"),
    (Token.Name.Function, "name"),
    (Token.Name.Class, "name"),
    (Token.Name.Builtin, "name"),
    (Token.Name.Exception, "name"),
)
# Highlighting runs on the UI thread, so more than this is shown plain.
_MOST_CHARACTERS = 20_000


def language_at(path: str) -> str:
    language = language_of(path)
    return language.name if language else PurePosixPath(path).suffix.removeprefix(".")


def coloured(code: str, language: str) -> Iterator[tuple[str, str]]:
    """The code in pieces, each with its colour."""
    palette = colours()
    if not language or len(code) > _MOST_CHARACTERS:
        yield code, palette.text
        return
    for token, text in lexer_for(language).get_tokens(code):
        ink = next((ink for kind, ink in _INKS if is_token_subtype(token, kind)), "text")
        yield text, getattr(palette, ink)
