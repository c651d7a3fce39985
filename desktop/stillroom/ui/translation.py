"""The language of the interface. Source strings are English, and say `%n card(s)`."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from stillroom.core.bundled import bundled

SYSTEM = "system"
ENGLISH = "en"
LANGUAGES = (ENGLISH, "zh_CN")


class Translation:
    """Installs a language on the application. A widget keeps the words that it was made with."""

    def __init__(self, application: QCoreApplication) -> None:
        self.language: str | None = None
        self._application = application
        self._translators: list[QTranslator] = []

    def install(self, choice: str) -> bool:
        """Takes `system` or one of `LANGUAGES`. Says whether the language changed."""
        system = QLocale.system()
        language = best_language(system.uiLanguages()) if choice == SYSTEM else choice
        if language == self.language:
            return False
        self.remove()
        self.language = language
        # The person's region keeps its way with numbers and dates, unless the words would clash.
        is_fallback = choice == SYSTEM and language == ENGLISH
        keeps_region = is_fallback or _writing(system.name()) == _writing(language)
        QLocale.setDefault(system if keeps_region else QLocale(language))
        # Qt asks the last one first.
        self._translators = [EnglishPlurals(), *_catalogues(language)]
        for translator in self._translators:
            self._application.installTranslator(translator)
        return True

    def remove(self) -> None:
        while self._translators:
            self._application.removeTranslator(self._translators.pop())
        QLocale.setDefault(QLocale.system())
        self.language = None


def best_language(wanted: Iterable[str]) -> str:
    """The first of a person's languages that the interface is written in, in the same script."""
    ours = {_writing(language): language for language in LANGUAGES}
    # Qt follows `zh-TW` with a bare `zh`, which would stand for the simplified script.
    exact = (_writing(name) for name in wanted if "-" in name)
    return next((ours[each] for each in exact if each in ours), ENGLISH)


def _writing(name: str) -> tuple[QLocale.Language, QLocale.Script]:
    locale = QLocale(name)
    return locale.language(), locale.script()


def _catalogues(language: str) -> list[QTranslator]:
    if language == ENGLISH:
        return []
    folders = {
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        "stillroom": str(bundled("resources/translations")),
    }
    catalogues = []
    for name, folder in folders.items():
        catalogue = QTranslator()
        if catalogue.load(f"{name}_{language}", folder):
            catalogues.append(catalogue)
    return catalogues


class EnglishPlurals(QTranslator):
    """Words a count that no catalogue has."""

    def isEmpty(self) -> bool:
        return False

    def translate(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1
    ) -> str | None:
        if n < 0:
            return None
        return source.replace("(s)", "" if n == 1 else "s")
