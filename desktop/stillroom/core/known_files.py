"""The content that the journal last knew for each Recipe and skill in a work tree."""

from collections.abc import Iterable
from hashlib import blake2b

from stillroom.core.change import Edit, FileEdit
from stillroom.core.layout import resource_at
from stillroom.core.storage.database import Database


def digest_of(content: bytes) -> str:
    return blake2b(content, digest_size=16).hexdigest()


class KnownFiles:
    """Lasting rather than cached: an outside edit is the difference from what is kept here."""

    def __init__(self, database: Database, worktree: str) -> None:
        self._database = database
        self._worktree = worktree

    def digests(self) -> dict[str, str]:
        return self._database.pairs(
            "SELECT path, digest FROM known_files WHERE worktree = ?", self._worktree
        )

    def content(self, path: str) -> bytes | None:
        content: bytes | None = self._database.value(
            "SELECT content FROM known_files WHERE worktree = ? AND path = ?", self._worktree, path
        )
        return content

    def learn(self, edits: Iterable[Edit]) -> None:
        for edit in edits:
            if not isinstance(edit, FileEdit) or resource_at(edit.path) not in ("recipe", "skill"):
                continue
            key = (self._worktree, edit.path)
            if edit.after is None:
                self._database.run("DELETE FROM known_files WHERE worktree = ? AND path = ?", *key)
            else:
                self._database.run(
                    "REPLACE INTO known_files VALUES (?, ?, ?, ?)",
                    *key,
                    digest_of(edit.after),
                    edit.after,
                )
