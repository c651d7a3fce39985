"""What the person can do to the selected memories, as buttons, a menu and keys."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame

from stillroom.core.actors import Door
from stillroom.memory.memory import Memory
from stillroom.ui.pages.memory.wording import MemoryWording
from stillroom.ui.pages.page import footer
from stillroom.ui.session import Session
from stillroom.ui.widgets.buttons import Button, MenuButton
from stillroom.ui.widgets.layouts import column
from stillroom.workspace.memory.editing import MemoryEditing
from stillroom.workspace.operator import Outcome

Verb = Callable[[MemoryEditing, Door, Sequence[str]], Outcome]


class MemoryActions(QFrame):
    edit_wanted = Signal()
    erase_wanted = Signal()
    # The memories, and the state or mark that they are about to lose.
    losing = Signal(object, str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._wording = MemoryWording(self)
        self._memories: Sequence[Memory] = ()

        self._edit = Button(self.tr("Edit"), self.edit_wanted.emit, keys="E")
        self._confirm = Button(self.tr("Confirm"), self._confirm_them, keys="C")
        self._pin = Button("", self._toggle_pin, keys="P")
        self._forget = Button(self.tr("Forget"), self._forget_them, keys="F")
        self._bring_back = Button(self.tr("Bring back"), self._bring_them_back, keys="B")
        self._more = MenuButton(self.tr("More"), role="quiet", glyph="dots-three")
        self._promote = self._entry(self.tr("Promote to a Recipe"), "R", self._promote_it)
        self._move = self._entry("", "G", self._toggle_global)
        self._more.choices.addSeparator()
        self._entry(self.tr("Erase for good…"), "Ctrl+Shift+Del", self.erase_wanted.emit)
        buttons = (self._edit, self._confirm, self._pin, self._forget, self._bring_back)
        self.setLayout(column(footer(*buttons, end=self._more)))
        self.offer_for(())

    def offer_for(self, memories: Sequence[Memory]) -> None:
        self._memories = memories
        are_active = all(memory.is_active for memory in memories)
        self.setEnabled(bool(memories))
        self._edit.setEnabled(len(memories) == 1)
        self._confirm.setVisible(are_active)
        self._pin.setVisible(are_active)
        self._pin.set_label(self.tr("Unpin") if self._are_pinned else self.tr("Pin"))
        self._forget.setVisible(any(memory.state != "forgotten" for memory in memories))
        self._bring_back.setVisible(not are_active)
        self._promote.setEnabled(are_active and len(memories) == 1)
        self._move.setEnabled(are_active or self._are_global)
        self._move.setText(
            self.tr("Move to this project") if self._are_global else self.tr("Move to global")
        )

    @property
    def _are_pinned(self) -> bool:
        return all(memory.is_pinned for memory in self._memories)

    @property
    def _are_global(self) -> bool:
        return all(memory.is_global for memory in self._memories)

    def _entry(self, text: str, keys: str, act: Callable[[], object]) -> QAction:
        action = self._more.choices.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: act())
        # So that its keys work while the menu is closed.
        self.addAction(action)
        return action

    def _confirm_them(self) -> None:
        self._apply(MemoryEditing.confirm, self.tr("Confirmed {}"), "unreviewed")

    def _toggle_pin(self) -> None:
        if self._are_pinned:
            self._apply(MemoryEditing.unpin, self.tr("Unpinned {}"), "pinned")
        else:
            self._apply(MemoryEditing.pin, self.tr("Pinned {}"), "unreviewed")

    def _forget_them(self) -> None:
        self._apply(MemoryEditing.forget, self.tr("Forgot {}"), self._memories[0].state)

    def _bring_them_back(self) -> None:
        self._apply(MemoryEditing.bring_back, self.tr("Brought back {}"), self._memories[0].state)

    def _toggle_global(self) -> None:
        if self._are_global:
            self._apply(MemoryEditing.make_local, self.tr("Moved {} to this project"), "global")
        else:
            message = self.tr("Moved {} to global memory")
            self._apply(MemoryEditing.make_global, message, "unreviewed")

    def _promote_it(self) -> None:
        [memory] = self._memories
        self._session.perform(
            lambda workspace: workspace.memories.editing.promote(Door.WINDOW, memory.id),
            self.tr("Made a Recipe of {}").format(self._wording.subject([memory])),
        )

    def _apply(self, verb: Verb, message: str, lost: str) -> None:
        memories = self._memories
        ids = [memory.id for memory in memories]
        self._session.perform(
            lambda workspace: verb(workspace.memories.editing, Door.WINDOW, ids),
            message.format(self._wording.subject(memories)),
        )
        self.losing.emit(memories, lost)
