"""One setting: its value, where that comes from, and the way back to the default."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from stillroom.core.actors import Door
from stillroom.core.settings.catalogue import Setting, Source
from stillroom.core.settings.in_force import InForce
from stillroom.core.settings.kinds import Flag, Line, OneOf
from stillroom.ui.pages.settings.section import Field
from stillroom.ui.pages.settings.wording import SettingWording, number_in, number_text
from stillroom.ui.session import Session
from stillroom.ui.setting_choices import SettingChoices
from stillroom.ui.theme.metrics import LARGE
from stillroom.ui.widgets.buttons import IconButton
from stillroom.ui.widgets.labels import Label, dotted
from stillroom.ui.widgets.layouts import column, row
from stillroom.ui.widgets.segments import Segments

_NUMBER_WIDTH, _LINE_WIDTH = 120, 260


class SettingRow(QWidget):
    def __init__(self, session: Session, setting: Setting[Any]) -> None:
        super().__init__()
        self._session, self._setting = session, setting
        self._in_force: InForce | None = None
        self._wording = SettingWording(self)
        name, self._meaning = self._wording.name_and_meaning(setting)
        self._remark = Label(self._meaning, "small", wrap=True)
        files = {
            Source.USER.value: self.tr("For me"),
            Source.PROJECT.value: self.tr("For this project"),
        }
        self._file = Segments(self.tr("{name}: whose setting").format(name=name), files)
        self._file.set_value(setting.set_by[0])
        self._file.chosen.connect(self._draw)
        control, self._show_value = self._control(name)
        label = self.tr("Reset {name}").format(name=name)
        self._reset = IconButton(label, "arrow-counter-clockwise", partial(self._save, None))

        words = column(Label(name, "strong"), self._remark, gap=0)
        self.setLayout(row(words, row(self._file, control, self._reset), gap=LARGE, grow=words))
        self._file.setVisible(len(setting.set_by) > 1)
        policy = self._reset.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._reset.setSizePolicy(policy)
        self._reset.hide()

    def show_in_force(self, in_force: InForce) -> None:
        if self._in_force is None:
            self._file.set_value(in_force.sources_of(self._setting)[-1])
        self._in_force = in_force
        self._draw()

    def _control(self, name: str) -> tuple[QWidget, Callable[[Any], None]]:
        """With the function that shows a value in it."""
        kind = self._setting.kind
        if isinstance(kind, OneOf | Flag):
            on_and_off = {"True": self.tr("On"), "False": self.tr("Off")}
            is_flag = isinstance(kind, Flag)
            choices = Segments(
                name, on_and_off if is_flag else SettingChoices(self).of(self._setting)
            )
            choices.chosen.connect(self._save)
            return choices, lambda value: choices.set_value(str(value))
        field = Field(name)
        if isinstance(kind, Line):
            field.setFixedWidth(_LINE_WIDTH)
            field.setPlaceholderText(self.tr("Automatic"))
            field.committed.connect(lambda text: self._save(text or None))
            return field, field.show_saved
        field.setFixedWidth(_NUMBER_WIDTH)
        field.setAlignment(Qt.AlignmentFlag.AlignRight)
        field.committed.connect(self._save_number)
        return field, lambda number: field.show_saved(number_text(number))

    def _draw(self) -> None:
        if in_force := self._in_force:
            source = Source(self._file.value)
            self._show_value(in_force.value_at(self._setting, source))
            origin = self._wording.origin(self._setting, in_force)
            self._remark.setText(dotted(self._meaning, origin))
            self._reset.setVisible(source in in_force.sources_of(self._setting))

    def _save_number(self, text: str) -> None:
        """What is no number is passed on, to be refused in the words that every door uses."""
        number = number_in(text)
        self._save((text or None) if number is None else number)

    def _save(self, value: object) -> None:
        """None takes the setting out of the file."""
        key, source = self._setting.key, Source(self._file.value)
        self._session.perform(
            lambda workspace: (
                workspace.configuring.unset(Door.WINDOW, key, source)
                if value is None
                else workspace.configuring.set(Door.WINDOW, key, value, source)
            )
        )
