"""Our entries in the clients' files for all projects, which outlive a deleted project."""

from pathlib import Path

from stillroom.core.durable import replace_durably
from stillroom.core.errors import StillroomError
from stillroom.core.path_guard import locate
from stillroom.delivery.clients import McpConfig, known_clients
from stillroom.delivery.config_parts import ServerPart
from stillroom.delivery.formats import part_formats
from stillroom.delivery.reading import read_file, read_part


class GlobalEntry:
    def __init__(self, path: str) -> None:
        self._part = ServerPart(McpConfig(path))
        self.file = Path(path).expanduser()

    def is_present(self) -> bool:
        return self._text() is not None

    def is_generated(self) -> bool:
        return (text := self._text()) is not None and self._part.is_generated(text)

    def remove(self) -> None:
        """Not through a Gateway, which belongs to a project: there may be none left."""
        path, format_name = self._part.place
        spliced = part_formats()[format_name].splice(read_file(Path.home(), path), None, {})
        file = locate(Path.home(), path)
        try:
            replace_durably(file, spliced.content or b"")
        except OSError as error:
            raise StillroomError(
                f"Cannot write {file}: {error.strerror}.", "Delete the stillroom entry there."
            ) from error

    def _text(self) -> str | None:
        return read_part(Path.home(), *self._part.place)


def global_entries() -> list[GlobalEntry]:
    return [GlobalEntry(path) for client in known_clients().values() for path in client.global_mcp]
