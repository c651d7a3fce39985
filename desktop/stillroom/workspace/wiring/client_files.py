"""What the Gateway knows of the IDEs' files, loaded only when a Change edits one."""

from collections.abc import Callable

from stillroom.core.change import Change, FileEdit, PartEdit
from stillroom.core.parts import ClientFiles, PartFormat


class DeferredClientFiles:
    def __init__(self, load: Callable[[], ClientFiles]) -> None:
        self._load = load

    def resource_of(self, edit: FileEdit | PartEdit, change: Change) -> str | None:
        return self._load().resource_of(edit, change)


class DeferredPartFormats(dict[str, PartFormat]):
    def __missing__(self, name: str) -> PartFormat:
        from stillroom.delivery.formats import part_formats

        return self.setdefault(name, part_formats()[name])
