"""Listing, reading, writing and retiring Recipes and skills."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit
from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.layout import RECIPES_FOLDER, resource_at
from stillroom.core.text import decode, encode
from stillroom.recipes.recipe import Recipe
from stillroom.skills.side_files import side_files
from stillroom.skills.skill import Skill, require_valid_name
from stillroom.workspace.knowledge.files import file_at, parse_file, read_file
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.knowledge.shelf import Entry, Shelf
from stillroom.workspace.operator import Operator, Outcome

if TYPE_CHECKING:
    from stillroom.workspace.guard.checking import Checking
    from stillroom.workspace.knowledge.drafts import Draft


class Knowledge:
    def __init__(
        self, root: Path, library: Library, operator: Operator, checking: Callable[[], "Checking"]
    ) -> None:
        self._root = root
        self._library = library
        self._operator = operator
        self._checking = checking

    def shelf(self) -> Shelf:
        return self._library.shelf()

    def one_look(self) -> AbstractContextManager[Shelf]:
        """For a run of readings, each of which would look at every file again."""
        return self._library.one_look()

    def ids_for(self, names: Iterable[str]) -> list[str]:
        """An agent whose client loaded a skill knows it only by its name, or its file."""
        shelf = self.shelf()
        return [shelf.id_for(name) for name in names]

    def read(self, entry_id: str) -> tuple[Entry, str]:
        """A Recipe or skill, and the text of its file."""
        entry = self.shelf().entry(*self.ids_for([entry_id]))
        return entry, decode(self.content_of(entry.path))

    def side_folder(self, skill: Skill) -> Path | None:
        """Where an agent finds the files that a skill refers to, if it has any."""
        folder = file_at(self._root, skill.folder)
        return folder if side_files(folder) else None

    def content_of(self, path: str) -> bytes:
        content = read_file(self._root, path)
        if content is None:
            raise NotFoundError(f"{path} is gone.", "Bring the file back, or choose another.")
        return content

    def draft(self, path: str) -> "Draft":
        """Starts editing the file of an entry, or of a problem."""
        from stillroom.workspace.knowledge.drafts import Draft

        content = self.content_of(path)
        return Draft(resource_at(path) or "recipe", decode(content), path, content)

    def save(self, door: Door, draft: "Draft") -> Outcome:
        def build(shelf: Shelf) -> Change:
            edit, entry = self.edit_for(draft, shelf)
            verb = "Write" if edit.before is None else "Edit"
            return Change(f'{verb} "{entry.title}"', () if edit.before == edit.after else (edit,))

        return self._operator.submit(door, Action.WRITE, build).with_warnings(*draft.warnings())

    def overwrite(self, door: Door, draft: "Draft") -> Outcome:
        """Saves a draft over whatever its file holds now: the person's answer to a conflict."""
        return self.save(door, replace(draft, original=read_file(self._root, draft.path)))

    def edit_for(self, draft: "Draft", shelf: Shelf) -> tuple[FileEdit, Entry]:
        """The edit that saves a draft, and what the file will then hold."""
        content = draft.content()
        path = draft.path or _new_path(draft, content, shelf)
        entry = parse_file(path, content)
        if isinstance(entry, Recipe):
            self._checking().verify_examples(entry)
        return FileEdit(path, draft.original, content), entry

    def retire(self, door: Door, recipe_id: str) -> Outcome:
        """Stops delivering and enforcing a Recipe. Its file stays."""
        return self._set_state(door, Action.RETIRE, "Retire", recipe_id, "deprecated")

    def reinstate(self, door: Door, recipe_id: str) -> Outcome:
        return self._set_state(door, Action.WRITE, "Reinstate", recipe_id, "active")

    def _set_state(
        self, door: Door, action: Action, verb: str, recipe_id: str, state: str
    ) -> Outcome:
        from stillroom.core.formats.rewriting import rewrite

        def build(shelf: Shelf) -> Change:
            recipe = shelf.recipe(recipe_id)
            if recipe.state == state:
                raise RefusedError(
                    f'"{recipe.title}" is {state} already.',
                    "`stillroom recipes` shows the state of each.",
                )
            before = self.content_of(recipe.path)
            after = encode(rewrite(decode(before), {"state": state}), like=before)
            return Change(f'{verb} "{recipe.title}"', (FileEdit(recipe.path, before, after),))

        return self._operator.submit(door, action, build)


def _new_path(draft: "Draft", content: bytes, shelf: Shelf) -> str:
    from stillroom.core.formats.front_matter import read_document
    from stillroom.recipes.writing import free_path

    if draft.resource == "recipe":
        title = parse_file(f"{RECIPES_FOLDER}/recipe.md", content).title
        return free_path(title, shelf.taken_ids())
    document = read_document(decode(content))
    require_valid_name(document.text("name"), document.line_of("name"))
    return Skill(document.text("name"), "", "", draft.is_global).path
