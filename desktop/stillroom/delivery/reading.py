"""Reading the clients' files, which may have come with a clone."""

from pathlib import Path

from stillroom.core.change import PartEdit
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.path_guard import HOME_PREFIX, locate, real_path
from stillroom.delivery.formats import part_formats

MAX_BYTES = 4 * 1024 * 1024


def read_file(root: Path, path: str) -> bytes | None:
    file = locate(root, path)
    if not path.startswith(HOME_PREFIX) and real_path(root, path) is None:
        raise RefusedError(
            f"{path} leads out of the project, through a link.",
            "Replace the link with a real file or folder.",
        )
    try:
        if not file.exists():
            return None
        if not file.is_file() or file.stat().st_size > MAX_BYTES:
            raise RefusedError(
                f"{path} is not a file of at most {MAX_BYTES // 1024**2} MiB.",
                "Move it away and try again.",
            )
        return file.read_bytes()
    except OSError as error:
        raise RefusedError(
            f"{path} cannot be read: {error.strerror}.", "Check its permissions."
        ) from error


def read_part(root: Path, path: str, format_name: str) -> str | None:
    content = read_file(root, path)
    try:
        return None if content is None else part_formats()[format_name].read(content)
    except FormatError as error:
        raise error.located_in(path) from error


def require_room(root: Path, edit: PartEdit) -> None:
    """Raises now what applying the edit would, so that a preview tells the truth."""
    try:
        part_formats()[edit.format].splice(read_file(root, edit.path), edit.after, {})
    except FormatError as error:
        raise error.located_in(edit.path) from error
