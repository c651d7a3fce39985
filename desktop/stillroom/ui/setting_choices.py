"""The labels of the values that a setting offers, for the menus and the Settings page."""

from typing import Any

from PySide6.QtCore import QObject

from stillroom.core.settings.catalogue import APPEARANCE, LANGUAGE, Setting


class SettingChoices(QObject):
    def of(self, setting: Setting[Any]) -> dict[str, str]:
        return {
            APPEARANCE: {
                "system": self.tr("Follow the system"),
                "light": self.tr("Light"),
                "dark": self.tr("Dark"),
            },
            # Each language names itself, for someone who cannot read the one in use.
            LANGUAGE: {"system": self.tr("System language"), "en": "English", "zh_CN": "简体中文"},
        }[setting]
