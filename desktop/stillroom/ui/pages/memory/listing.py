"""The timeline of memories. It reads more as the person nears its end."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal

from stillroom.memory.memory import Memory, moment
from stillroom.ui.pages.memory.wording import KIND_GLYPHS, MemoryWording
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.theme.colours import Tone
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.workspace.memory.browsing import Filter
from stillroom.workspace.memory.timeline import MemoryTimeline, Stretch
from stillroom.workspace.workspace import Workspace

_STEP = 200


class MemoryList(RowList[Memory]):
    # `stretch` is new.
    loaded = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__("", lambda memory: memory.id, self._row)
        self.setAccessibleName(self.tr("Memories"))
        self.setUniformItemSizes(False)
        self.setSelectionMode(RowList.SelectionMode.ExtendedSelection)
        self.stretch: Stretch | None = None
        self._session = session
        self._wording = MemoryWording(self)
        self._timeline = MemoryTimeline()
        self._wanted = Filter()
        self._length = _STEP
        self._requests = 0
        self._starts_at_the_top = False
        # To be selected once they are listed: a new memory, or those that an undo may bring back.
        self._awaited: set[str] = set()
        # The ids of those that start a day.
        self._headings: set[str] = set()
        self.verticalScrollBar().valueChanged.connect(self._extend)

    def has_heading(self, item: Memory) -> bool:
        return item.id in self._headings

    def show_only(self, wanted: Filter) -> None:
        self._wanted, self._length, self._starts_at_the_top = wanted, _STEP, True
        self._awaited = set()
        self.reload()

    def seek(self, memory_id: str) -> None:
        self._awaited = {memory_id}
        self.reload()

    def drop(self, memories: Sequence[Memory]) -> None:
        """Takes them off ahead of the workspace, so that the next key acts on the next memory."""
        self._requests += 1
        self._awaited = {memory.id for memory in memories}
        self._list([memory for memory in self.items if memory.id not in self._awaited], ())

    def reload(self) -> None:
        self._requests += 1
        number, wanted, length = self._requests, self._wanted, self._length
        kept = [] if self._starts_at_the_top else [memory.id for memory in self.selected]
        also = {*self._awaited, *kept}

        def read(workspace: Workspace) -> Stretch | None:
            # A request that a later key press has overtaken is skipped.
            if number != self._requests:
                return None
            return self._timeline.stretch(workspace, wanted, length, also)

        def show(stretch: Stretch | None) -> None:
            if stretch and number == self._requests:
                self._show(stretch)

        self._session.read(read, show)

    def _show(self, stretch: Stretch) -> None:
        ids = [memory.id for memory in stretch.memories]
        arrived = self._awaited.intersection(ids)
        top = ids[:1] if self._starts_at_the_top else []
        self._awaited -= arrived
        self._starts_at_the_top = False
        self.stretch = stretch
        self._list(stretch.memories, arrived or top)
        self.loaded.emit()

    def _list(self, memories: Sequence[Memory], select: Collection[str]) -> None:
        # Results are in order of rank, so that days would come and go.
        dated = () if self.stretch and self.stretch.status else memories
        firsts = {moment(each.at).astimezone().date(): each.id for each in reversed(dated)}
        self._headings = set(firsts.values())
        self.set_items(memories, select=select)

    def _extend(self, position: int) -> None:
        is_near_the_end = position >= self.verticalScrollBar().maximum() - self.height()
        has_more = self.stretch and self._length <= len(self.items) < self.stretch.passing
        if is_near_the_end and has_more and not self._is_replacing:
            self._length += _STEP
            self.reload()

    def _row(self, memory: Memory) -> Row:
        assert self.stretch
        wording = self._wording
        has = {
            memory.state: not memory.is_active,
            "stale": memory.is_active and memory.id in self.stretch.stale,
            "unreviewed": memory.is_active and memory.is_unreviewed,
            "global": memory.is_global,
        }
        tone: Tone = "warning" if has["stale"] else "accent" if memory.is_pinned else "muted"
        when = wording.moment(memory.at) if self.stretch.status else wording.time(memory.at)
        return Row(
            memory.text,
            dotted(wording.kind(memory.kind), when, retold(memory.source)),
            "push-pin-fill" if memory.is_pinned else KIND_GLYPHS[memory.kind],
            tone,
            note=dotted(*(wording.standing(name) for name in has if has[name])),
            dimmed=not memory.is_active,
            description=wording.standing("pinned") if memory.is_pinned else "",
            heading=wording.day(memory.at) if self.has_heading(memory) else "",
        )
