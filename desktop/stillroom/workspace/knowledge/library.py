"""Recipes and skills as parsed, in a cache that is held to the files before every answer."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from stillroom.core.errors import FormatError
from stillroom.core.known_files import digest_of
from stillroom.core.layout import resource_at
from stillroom.core.outside_edits import OutsideEdits
from stillroom.core.project import Project
from stillroom.core.storage.cache import Cache, surviving_damage
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import Skill
from stillroom.workspace.knowledge.files import is_side_file, parse_file, read_tracked, signatures
from stillroom.workspace.knowledge.shelf import Entry, Problem, Shelf, shelved

if TYPE_CHECKING:
    from stillroom.workspace.knowledge.shelf_watch import ShelfWatch

# So few files take under a millisecond to look at, and a look is never late, as an event can be.
_FEW_FILES = 100

_MISNAMED = (
    "The file's name holds an invisible character, an unusual space, or bytes that are not text. "
    "Rename it."
)

# Raise the number whenever the schema changes, or the way that a file is read.
_INDEX_FILE = "library-6.db"
_SCHEMA = """
    CREATE TABLE files (
        path TEXT PRIMARY KEY,
        signature TEXT,
        digest TEXT NOT NULL,
        entry TEXT,
        problem TEXT
    );
"""


class _Look(NamedTuple):
    """A shelf, and the files that it was read from."""

    signatures: dict[str, str | None]
    digests: dict[str, str]
    shelf: Shelf


class Library:
    def __init__(self, project: Project, outside_edits: OutsideEdits) -> None:
        self._root = project.root
        self._outside_edits = outside_edits
        self._database = Cache(project.cache_folder / _INDEX_FILE, _SCHEMA)
        self._lock = threading.Lock()
        self._known: _Look | None = None
        # What each file was read as, and its digest then.
        self._loaded: dict[str, tuple[str, Entry | Problem | None]] = {}
        self._held = threading.local()
        self._may_watch = False
        self._watch: ShelfWatch | None = None
        self._watched: Shelf | None = None
        self._renewal = object()

    def shelf(self) -> Shelf:
        """What the files hold right now. Any outside edit is journalled on the way."""
        if held := getattr(self._held, "shelf", None):
            return cast(Shelf, held)
        return surviving_damage(self._current_shelf)

    @contextmanager
    def one_look(self) -> Iterator[Shelf]:
        """Within it, this thread is given one shelf, so it must write no Recipe or skill."""
        outer = getattr(self._held, "shelf", None)
        self._held.shelf = shelf = self.shelf()
        try:
            yield shelf
        finally:
            self._held.shelf = outer

    def watch(self) -> None:
        """For a process that will ask often: lets `watched_shelf` rely on file events."""
        self._may_watch = True

    def watched_shelf(self) -> Shelf:
        """As `shelf`, but may be a moment behind a file that is being edited in place."""
        with self._lock:
            if self._watch and self._watched and self._watch.is_quiet():
                return self._watched
            self._watched, renewal = None, object()
            self._renewal = renewal
            files = self._known.signatures if self._known else {}
            if self._may_watch and not self._watch and len(files) > _FEW_FILES:
                from stillroom.workspace.knowledge.shelf_watch import ShelfWatch

                self._watch = ShelfWatch(self._root)
            if self._watch:
                self._watch.renew(files)
        shelf = self.shelf()
        with self._lock:
            # The watch vouches only for the files that it was told of, and for its latest renewal.
            if (
                renewal is self._renewal
                and self._known
                and self._known.signatures.keys() == files.keys()
            ):
                self._watched = shelf
        return shelf

    def close(self) -> None:
        if self._watch:
            self._watch.close()
        self._database.close()

    def _current_shelf(self) -> Shelf:
        self._outside_edits.settle()
        with self._lock:
            found = signatures(self._root)
            known = self._known
            if known and self._still_holds(known, found):
                self._known = known._replace(signatures=found)
                return known.shelf
            # SQLite takes only valid text, which a file's name need not be.
            misnamed = [path for path in found if not path.isprintable()]
            self._update_index({path: found[path] for path in found.keys() - misnamed})
            digests = self._column("digest")
            shelf = self._load_shelf(digests, misnamed)
        # Outside our lock: this waits for the Gateway's, whose holder may ask for a shelf.
        self._outside_edits.notice(digests, partial(read_tracked, self._root))
        # Only now, or that holder could write over an outside edit that is not journalled yet.
        self._known = _Look(found, digests, shelf)
        return shelf

    def _still_holds(self, known: _Look, found: dict[str, str | None]) -> bool:
        """Only a file whose signature is new, or is not to be trusted yet, is read for it."""
        if known.signatures.keys() != found.keys():
            return False
        for path, signature in found.items():
            if signature is None or signature != known.signatures[path]:
                try:
                    content = read_tracked(self._root, path)
                except FormatError:
                    return False
                if content is None or digest_of(content) != known.digests.get(path):
                    return False
        return True

    def _column(self, name: str) -> dict[str, Any]:
        sql = f"SELECT json_group_object(path, {name} ORDER BY path) FROM files"
        return cast(dict[str, Any], json.loads(self._database.value(sql)))

    def _update_index(self, found: dict[str, str | None]) -> None:
        indexed = self._column("signature")
        stale = [
            path
            for path in found.keys() | indexed.keys()
            if found.get(path) is None or found[path] != indexed.get(path)
        ]
        if stale:
            with self._database.transaction():
                for path in sorted(stale):
                    self._index(path, found.get(path))

    def _index(self, path: str, signature: str | None) -> None:
        digest = ""
        outcome: Entry | Problem | None
        try:
            content = read_tracked(self._root, path)
            if content is None:
                self._database.run("DELETE FROM files WHERE path = ?", path)
                return
            digest = digest_of(content)
            if self._database.run(
                "UPDATE files SET signature = ? WHERE path = ? AND digest = ? RETURNING 1",
                signature,
                path,
                digest,
            ):
                return
            outcome = None if is_side_file(path) else parse_file(path, content)
        except FormatError as error:
            outcome = None if is_side_file(path) else Problem(path, error.line, str(error))

        # Of a side file only the digest is kept, by which an outside edit is noticed.
        stored = json.dumps(asdict(outcome)) if outcome else None
        columns = (None, stored) if isinstance(outcome, Problem) else (stored, None)
        self._database.run(
            "REPLACE INTO files VALUES (?, ?, ?, ?, ?)", path, signature, digest, *columns
        )

    def _load_shelf(self, digests: dict[str, str], misnamed: list[str]) -> Shelf:
        self._load(digests)
        recipes: dict[str, Recipe] = {}
        skills = []
        problems = [Problem(ascii(path), 1, _MISNAMED) for path in misnamed]
        for path, (_, outcome) in self._loaded.items():
            if isinstance(outcome, Recipe):
                first = recipes.setdefault(outcome.id, outcome)
                if first is not outcome:
                    message = f"The id {outcome.id} is taken by {first.path}. Rename one file."
                    problems.append(Problem(path, 1, message))
            elif isinstance(outcome, Skill):
                skills.append(outcome)
            elif outcome:
                problems.append(outcome)
        return shelved(recipes.values(), skills, problems)

    def _load(self, digests: dict[str, str]) -> None:
        """A file that could not be read has no digest, and its problem may be another by now."""
        known = self._loaded
        stale = [
            path
            for path, digest in digests.items()
            if not (digest and path in known and known[path][0] == digest)
        ]
        rows = self._database.run(
            "SELECT path, digest, entry, problem FROM files "
            "WHERE path IN (SELECT value FROM json_each(?))",
            json.dumps(stale),
        )
        with self._database.decoding():
            known.update((path, (digest, _outcome(path, *texts))) for path, digest, *texts in rows)
        self._loaded = {path: known[path] for path in digests if path in known}


def _outcome(path: str, entry: str | None, problem: str | None) -> Entry | Problem | None:
    if problem:
        return Problem(**json.loads(problem))
    if entry is None:
        return None
    fields = json.loads(entry)
    return Skill(**fields) if resource_at(path) == "skill" else Recipe.from_dict(fields)
