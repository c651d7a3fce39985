"""What the page calls each setting, and where its value comes from."""

from typing import Any

from PySide6.QtCore import QLocale, QObject

from stillroom.core.settings import catalogue as settings
from stillroom.core.settings.catalogue import Setting, Source
from stillroom.core.settings.in_force import InForce
from stillroom.ui.widgets.labels import dotted


class SettingWording(QObject):
    def name_and_meaning(self, setting: Setting[Any]) -> tuple[str, str]:
        words: dict[Setting[Any], tuple[str, str]] = {
            settings.APPEARANCE: (self.tr("Theme"), ""),
            settings.LANGUAGE: (self.tr("Language"), ""),
            settings.EDITOR: (
                self.tr("Editor"),
                self.tr("The command that opens a file, such as: myeditor +{line} {file}"),
            ),
            settings.NOTIFICATIONS: (
                self.tr("Notifications"),
                self.tr("Tell of new cards while the window is out of sight"),
            ),
            settings.PRIME_TOKENS: (
                self.tr("Briefing"),
                self.tr("Tokens that an agent is told before a task"),
            ),
            settings.REMINDER_TOKENS: (
                self.tr("Reminders"),
                self.tr("Tokens that a hook may add to a prompt"),
            ),
            settings.ALWAYS_RULES: (
                self.tr("Rules always loaded"),
                self.tr("How many Recipes every session reads in full"),
            ),
            settings.ALWAYS_TOKENS: (
                self.tr("Tokens always loaded"),
                self.tr("The room for those Recipes"),
            ),
            settings.PATH_TOKENS: (
                self.tr("Rules for paths"),
                self.tr("Tokens in each file of rules for particular paths"),
            ),
            settings.TOPIC_TOKENS: (self.tr("Topics"), self.tr("Tokens for their descriptions")),
            settings.SKILL_TOKENS: (self.tr("Skills"), self.tr("Tokens for their descriptions")),
            settings.INDEX_TOKENS: (
                self.tr("Index"),
                self.tr("Tokens for the index of the other Recipes"),
            ),
            settings.WIKI_TOKENS: (self.tr("Wiki"), self.tr("Tokens for the list of its pages")),
            settings.TOKENS_PER_RUN: (
                self.tr("Tokens for a run"),
                self.tr("One answer, or one scan"),
            ),
            settings.TOKENS_PER_DAY: (
                self.tr("Tokens for a day"),
                self.tr("All projects together"),
            ),
            settings.TIMEOUT_SECONDS: (
                self.tr("Timeout"),
                self.tr("Seconds that a model may be silent"),
            ),
            settings.RETRIES: (
                self.tr("Retries"),
                self.tr("After a rate limit or a server’s error"),
            ),
        }
        return words[setting]

    def origin(self, setting: Setting[Any], in_force: InForce) -> str:
        source = {
            Source.DEFAULT: self.tr("Default"),
            Source.USER: self.tr("From your settings"),
            Source.PROJECT: self.tr("From this project’s settings"),
        }[in_force.sources_of(setting)[-1]]
        return dotted(source, self.tr("the last good value") if in_force.is_kept(setting) else "")


def number_text(number: float) -> str:
    shortest = QLocale.FloatingPointPrecisionOption.FloatingPointShortest
    return _locale().toString(float(number), "f", shortest.value)


def number_in(text: str) -> float | None:
    number, is_number = _locale().toDouble(text)
    return number if is_number else None


def _locale() -> QLocale:
    """Long numbers are grouped, even where the locale would not."""
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.DefaultNumberOptions)
    return locale
