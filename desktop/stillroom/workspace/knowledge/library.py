"""Recipes and skills as parsed, in a cache that is held to the files before every answer."""

import json
import threading
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

from stillroom.core.database import open_cache
from stillroom.core.errors import DamagedCacheError, FormatError
from stillroom.core.known_files import digest_of
from stillroom.core.layout import resource_at
from stillroom.core.outside_edits import OutsideEdits
from stillroom.core.project import Project
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import Skill
from stillroom.workspace.knowledge.files import is_side_file, parse_file, read_tracked, signatures
from stillroom.workspace.knowledge.shelf import Entry, Problem, Shelf, shelved

if TYPE_CHECKING:
    from stillroom.workspace.knowledge.shelf_watch import ShelfWatch

# So few files take under a millisecond to look at, and a look is never late, as an event can be.
_FEW_FILES = 100

# Raise the number whenever the schema changes, or the way that a file is read.
_INDEX_FILE = "library-5.db"
_SCHEMA = """
    CREATE TABLE files (
        path TEXT PRIMARY KEY,
        signature TEXT,
        digest TEXT NOT NULL,
        entry TEXT,
        problem TEXT
    );
"""


class Library:
    def __init__(self, project: Project, outside_edits: OutsideEdits) -> None:
        self._root = project.root
        self._outside_edits = outside_edits
        self._database = open_cache(project.cache_folder / _INDEX_FILE, _SCHEMA)
        self._lock = threading.Lock()
        # The last shelf, with the signatures of the files that it was read from.
        self._known: tuple[dict[str, str | None], Shelf] | None = None
        self._may_watch = False
        self._watch: ShelfWatch | None = None
        self._watched: Shelf | None = None
        self._renewal = object()

    def shelf(self) -> Shelf:
        """What the files hold right now. Any outside edit is journalled on the way."""
        try:
            return self._current_shelf()
        except DamagedCacheError:
            return self._current_shelf()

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
            files = self._known[0] if self._known else {}
            if self._may_watch and not self._watch and len(files) > _FEW_FILES:
                from stillroom.workspace.knowledge.shelf_watch import ShelfWatch

                self._watch = ShelfWatch(self._root)
            if self._watch:
                self._watch.renew(files)
        shelf = self.shelf()
        with self._lock:
            # The watch vouches only for the files that it was told of, and for its latest renewal.
            if renewal is self._renewal and self._known and self._known[0].keys() == files.keys():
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
            if known and known[0] == found and None not in found.values():
                return known[1]
            # SQLite takes only valid text, which a file's name need not be.
            misnamed = [path for path in found if not path.isprintable()]
            self._update_index({path: found[path] for path in found.keys() - misnamed})
            shelf = self._load_shelf(misnamed)
            digests = self._database.pairs("SELECT path, digest FROM files")
        # Outside our lock: this waits for the Gateway's, whose holder may ask for a shelf.
        self._outside_edits.notice(digests, partial(read_tracked, self._root))
        # Only now, or that holder could write over an outside edit that is not journalled yet.
        self._known = (found, shelf)
        return shelf

    def _update_index(self, found: dict[str, str | None]) -> None:
        indexed = self._database.pairs("SELECT path, signature FROM files")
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

    def _load_shelf(self, misnamed: list[str]) -> Shelf:
        recipes: dict[str, Recipe] = {}
        skills = []
        problems = [Problem(ascii(path), 1, "The file's name is not text.") for path in misnamed]
        rows = self._database.run(
            "SELECT path, entry, problem FROM files "
            "WHERE coalesce(entry, problem) IS NOT NULL ORDER BY path"
        )
        for path, entry, problem in rows:
            if problem:
                problems.append(Problem(**json.loads(problem)))
            elif resource_at(path) == "skill":
                skills.append(Skill(**json.loads(entry)))
            else:
                recipe = Recipe.from_dict(json.loads(entry))
                first = recipes.setdefault(recipe.id, recipe)
                if first is not recipe:
                    message = f"The id {recipe.id} is taken by {first.path}. Rename one file."
                    problems.append(Problem(path, 1, message))
        return shelved(recipes.values(), skills, problems)
