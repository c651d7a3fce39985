"""Pygments' lexers. One takes a tenth of a second or more to compile, so a thread does that."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

if TYPE_CHECKING:
    from pygments.lexer import Lexer

# The first pause also lets the plain code be painted before the thread starts.
_PAUSE_MILLISECONDS = 60

_compiler = ThreadPoolExecutor(max_workers=1, thread_name_prefix="lexers")
_compiled: set[str] = set()


def lexer_for(language: str) -> Lexer:
    """Waits for it. An unknown language gets the one for plain text."""
    return _compiling(language).result()


def is_compiled(language: str, asker: QObject, ask_again: Callable[[], None]) -> bool:
    """If it is not, `ask_again` is called once it is, unless `asker` has gone by then."""

    def look() -> None:
        if _compiling(language).done():
            _compiled.add(language)
            ask_again()
        else:
            QTimer.singleShot(_PAUSE_MILLISECONDS, asker, look)

    if language not in _compiled:
        QTimer.singleShot(_PAUSE_MILLISECONDS, asker, look)
    return language in _compiled


@cache
def _compiling(language: str) -> Future[Lexer]:
    return _compiler.submit(_compile, language)


def _compile(language: str) -> Lexer:
    from pygments.lexers import get_lexer_by_name
    from pygments.lexers.special import TextLexer
    from pygments.util import ClassNotFound

    try:
        return get_lexer_by_name(language, stripnl=False, ensurenl=False)
    except ClassNotFound:
        return TextLexer(stripnl=False, ensurenl=False)
