"""English plurals. Source strings say `%n card(s)`, as Qt's translation tools expect."""

from PySide6.QtCore import QTranslator


class EnglishPlurals(QTranslator):
    """Install it first: Qt asks the translators that are installed later before it."""

    def isEmpty(self) -> bool:
        return False

    def translate(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1
    ) -> str | None:
        if n < 0:
            return None
        return source.replace("(s)", "" if n == 1 else "s")
