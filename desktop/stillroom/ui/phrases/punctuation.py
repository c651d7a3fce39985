"""Joins words in the way of the person's language."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication


def listed(names: Iterable[str]) -> str:
    return QCoreApplication.translate("Punctuation", ", ", "between names").join(names)


def clauses(parts: Iterable[str]) -> str:
    return QCoreApplication.translate("Punctuation", ", ", "between clauses").join(parts)


def sentence(words: str) -> str:
    return QCoreApplication.translate("Punctuation", "{sentence}.").format(sentence=words)
