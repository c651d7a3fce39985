"""Rule files are ours to overwrite, yet people and agents type in them. That text is kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stillroom.core.change import Change, RecordEdit
from stillroom.core.durable import write_durably
from stillroom.core.file_errors import changing
from stillroom.core.git import ask_git
from stillroom.core.known_files import digest_of
from stillroom.core.path_guard import real_path
from stillroom.core.project import Project


class RuleFileCopies:
    """Call these under the Gateway's lock."""

    def __init__(self, project: Project) -> None:
        self._project = project

    def save_hand_edits(self, render: Change) -> list[str]:
        """Copies what the render would overwrite, unless we wrote it or git has it."""
        warnings = []
        for path, before, after in _texts(render):
            if not before or self._mark(path, before).exists() or self._is_committed(path):
                continue
            name = f"{digest_of(before)[:8]}-{Path(path).name}"
            copy = self._project.state_folder / "overwritten" / name
            with changing(copy):
                copy.parent.mkdir(exist_ok=True)
                write_durably(copy, before)
            fate = "and was rendered again" if after else "or copied, and was removed as stale"
            warnings.append(
                f"{path} had been edited by hand, {fate}. Its text is kept in "
                f"{copy}. To make a rule last, write it as a Recipe."
            )
        return warnings

    @contextmanager
    def remembering(self, render: Change) -> Iterator[None]:
        """Marks the new texts first, so that after a crash ours is not taken for a hand edit."""
        texts = list(_texts(render))
        old = {self._mark(path, before) for path, before, _ in texts}
        new = {self._mark(path, after) for path, _, after in texts if after}
        for mark in new:
            with changing(mark):
                mark.parent.mkdir(parents=True, exist_ok=True)
                mark.touch()
        yield
        for mark in old - new:
            with changing(mark):
                mark.unlink(missing_ok=True)

    def _mark(self, path: str, content: bytes) -> Path:
        """A file that exists if this is what we last wrote there."""
        name = digest_of(self._real(path).encode() + content)
        # Not in the cache, since nothing could rebuild it.
        return self._project.state_folder / "rendered" / self._project.worktree / name

    def _is_committed(self, path: str) -> bool:
        return (
            ask_git(self._project.root, "status", "-s", "--ignored", "--", self._real(path)) == ""
        )

    def _real(self, path: str) -> str:
        return real_path(self._project.root, path) or path


def _texts(render: Change) -> Iterator[tuple[str, bytes, bytes]]:
    for edit in render.edits:
        assert not isinstance(edit, RecordEdit)
        yield edit.path, _as_bytes(edit.before), _as_bytes(edit.after)


def _as_bytes(content: bytes | str | None) -> bytes:
    encoded = content.encode(errors="replace") if isinstance(content, str) else content or b""
    return encoded.replace(b"\r\n", b"\n")
