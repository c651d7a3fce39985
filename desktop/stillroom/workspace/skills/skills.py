"""Validating a skill, writing one from a file, and moving one to or from the global folder."""

import os
from dataclasses import replace
from pathlib import Path

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit
from stillroom.core.errors import FormatError, NotFoundError, RefusedError, StillroomError
from stillroom.core.formats.front_matter import read_document
from stillroom.core.text import decode
from stillroom.skills.changes import secrets_to_commit
from stillroom.skills.side_files import side_files
from stillroom.skills.skill import (
    SKILL_FILE,
    Skill,
    folder_for,
    places_of,
    require_valid_name,
    split_path,
)
from stillroom.skills.validation import Finding, validate
from stillroom.workspace.knowledge.drafts import Draft
from stillroom.workspace.knowledge.files import file_at, read_file, read_tracked
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.operator import Operator, Outcome
from stillroom.workspace.skills.learning import SkillLearning

_MOST_NAMED = 5


class Skills:
    def __init__(
        self, root: Path, knowledge: Knowledge, operator: Operator, learning: SkillLearning
    ) -> None:
        self._root = root
        self._knowledge = knowledge
        self._operator = operator
        self._learning = learning

    def side_files(self, skill_id: str) -> list[str]:
        return side_files(file_at(self._root, self._knowledge.shelf().skill(skill_id).folder))

    def validate(self, skill_id: str | None = None) -> list[Finding]:
        """With no id, every skill, the broken and the shadowed ones too."""
        shelf = self._knowledge.shelf()
        paths = [skill.path for skill in (*shelf.skills, *shelf.shadowed)]
        paths += [problem.path for problem in shelf.problems]
        paths = [path for path in sorted(paths) if split_path(path)[1] == SKILL_FILE]
        if skill_id is not None:
            name, folders = places_of(skill_id)
            named = (f"{folder}/{SKILL_FILE}" for folder in folders)
            if not (paths := [path for path in named if path in paths][:1]):
                raise NotFoundError(f"There is no skill {name}.", "`stillroom skills` lists them.")
        return [finding for path in paths for finding in _findings(self._root, path)]

    def validate_folder(self, folder: Path) -> list[Finding]:
        """A skill anywhere, such as one that was just downloaded."""
        folder = folder.resolve()
        found = _findings(folder.parent, f"{folder.name}/{SKILL_FILE}")
        return [replace(finding, path=str(folder / SKILL_FILE)) for finding in found]

    def validate_draft(self, file: Path) -> list[Finding]:
        """A file that `write` would save under the name that it gives, whatever folder it is in."""
        try:
            text = decode(file.read_bytes())
            name = read_document(text).text("name")
        except FormatError as error:
            return [Finding(str(file), error.line, str(error), is_error=True)]
        found = validate(f"{name}/{SKILL_FILE}", text, file.parent)
        return [replace(finding, path=str(file)) for finding in found]

    def write(self, door: Door, text: str, *, is_global: bool) -> Outcome:
        """Saves the text of a `SKILL.md` under the name that it gives, over any that is there."""
        document = read_document(text)
        require_valid_name(document.text("name"), document.line_of("name"))
        path = f"{folder_for(document.text('name'), is_global=is_global)}/{SKILL_FILE}"
        outcome = self._knowledge.overwrite(door, Draft("skill", text, path))
        notices = [str(finding) for finding in _findings(self._root, path)]
        if any(skill.name == document.text("name") for skill in self._knowledge.shelf().shadowed):
            notices.append("Here, the project's skill of that name wins over the global one.")
        return outcome.with_warnings(*notices)

    def move(self, door: Door, skill_id: str, *, to_global: bool) -> Outcome:
        """One operation, with the side files. A card that waits for the skill follows it."""
        skill = self._knowledge.shelf().skill(skill_id)
        moved = replace(skill, is_global=to_global, is_shadowed=False)
        outcome = self._operator.submit(door, Action.WRITE, lambda _: self._moving(skill, moved))
        notices = [*self._left_behind(skill), *self._consequences(moved)]
        try:
            self._learning.learn(Door.INTERNAL, moved, (), moved_from=skill.path)
        except StillroomError as error:
            notices.append(f"Its card did not follow it. {error}")
        return outcome.with_warnings(*notices)

    def _moving(self, skill: Skill, moved: Skill) -> Change:
        place = "the global folder" if moved.is_global else "the project"
        source = file_at(self._root, skill.folder)
        if skill.is_global == moved.is_global:
            raise RefusedError(
                f"The skill {skill.name} is in {place} already.",
                "`stillroom skills` shows where each one is.",
            )
        if os.path.lexists(file_at(self._root, moved.path)):
            raise RefusedError(
                f"There is a skill {skill.name} in {place} already.",
                "Rename or remove one of them.",
            )
        if source.is_symlink() or (source / SKILL_FILE).is_symlink():
            raise RefusedError(f"The skill {skill.name} is a link.", "Move the link by hand.")
        names = [SKILL_FILE, *side_files(source)]
        contents = {name: read_tracked(self._root, f"{skill.folder}/{name}") for name in names}
        # The Gateway creates nothing empty.
        files = {name: data for name, data in contents.items() if data and data.strip()}
        edits = [FileEdit(f"{moved.folder}/{name}", None, data) for name, data in files.items()]
        edits += [FileEdit(f"{skill.folder}/{name}", data, None) for name, data in files.items()]
        return Change(f'Move "{skill.name}" to {place}', tuple(edits))

    def _left_behind(self, skill: Skill) -> list[str]:
        folder = file_at(self._root, skill.folder)
        left = sorted(str(f.relative_to(folder)) for f in folder.rglob("*") if not f.is_dir())
        named = ", ".join(left[:_MOST_NAMED]) + (", …" if len(left) > _MOST_NAMED else "")
        return [f"Left in {folder}, as hidden, empty, linked or large: {named}."] if left else []

    def _consequences(self, moved: Skill) -> list[str]:
        if moved.is_global:
            return ["Your team loses the skill once you commit this."]
        names = [SKILL_FILE, *side_files(file_at(self._root, moved.folder))]
        paths = (f"{moved.folder}/{name}" for name in names)
        return secrets_to_commit(
            FileEdit(path, None, read_tracked(self._root, path)) for path in paths
        )


def _findings(root: Path, path: str) -> list[Finding]:
    try:
        content = read_file(root, path)
        if content is None:
            raise FormatError(f"There is no {SKILL_FILE}.")
        return validate(path, decode(content), file_at(root, path).parent)
    except FormatError as error:
        return [Finding(path, error.line, str(error), is_error=True)]
