"""An edit that an agent has made, and what its file held before."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Replacement(NamedTuple):
    old: str
    new: str
    everywhere: bool = False


@dataclass(frozen=True)
class AgentEdit:
    """Clients tell more or less of an edit: the earlier text, what was replaced, or neither."""

    file: Path
    original: str | None = None
    replacements: tuple[Replacement, ...] = ()
    moved_from: Path | None = None

    def content_before(self, content: bytes) -> bytes | None:
        """Worked back from what the file holds now. None if that cannot be done for sure."""
        if self.original is not None:
            return _encoded(self.original)
        if not self.replacements:
            return None
        content = content.replace(b"\r\n", b"\n")
        for replacement in reversed(self.replacements):
            old, new = _encoded(replacement.old), _encoded(replacement.new)
            places = content.count(new) if new else 0
            if not places or (places > 1 and not replacement.everywhere):
                return None
            content = content.replace(new, old)
        return content


def _encoded(text: str) -> bytes:
    # Tools match text whatever its line endings, and so do the marks of violations.
    return text.encode(errors="replace").replace(b"\r\n", b"\n")
