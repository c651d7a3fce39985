"""Every state that a skill's folder has been in, replayed from the journal, and the way back."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit
from stillroom.core.diffs import FileDiff, file_diffs
from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.layout import is_in_home
from stillroom.core.project import Project
from stillroom.core.state import open_state, state_folders
from stillroom.core.stored_edits import load_edit
from stillroom.skills.changes import cautions, secrets_to_commit
from stillroom.skills.side_files import side_files
from stillroom.skills.skill import SKILL_FILE, folder_for, places_of
from stillroom.workspace.knowledge.files import file_at, read_tracked
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.knowledge.shelf import Shelf
from stillroom.workspace.operator import Operator, Outcome

_EDITS_UNDER = """
    SELECT id, at, summary, worktree, edit FROM edits JOIN operations ON id = operation
    WHERE is_to_memory = 0 AND instr(edit ->> 'path', ?) = 1 ORDER BY id, edits.rowid
"""

_LISTED = "`stillroom skill versions SKILL` lists its versions."


@dataclass(frozen=True)
class Version:
    """`files` are by their path within the skill. The first version has the number 1."""

    number: int
    at: str
    summary: str
    files: Mapping[str, bytes]
    is_current: bool = False


class _State(NamedTuple):
    """A skill's folder after an operation, which made the skill if it `is_new`."""

    at: str
    summary: str
    files: Mapping[str, bytes]
    is_new: bool


class SkillVersions:
    """A skill is named by its name or its id. One that is broken or deleted has versions too."""

    def __init__(self, project: Project, library: Library, operator: Operator) -> None:
        self._project = project
        self._library = library
        self._operator = operator

    def of(self, skill_id: str) -> list[Version]:
        """The newest first."""
        folder, versions = self._find(skill_id)
        if file_at(self._project.root, f"{folder}/{SKILL_FILE}").exists():
            versions[-1] = replace(versions[-1], is_current=True)
        return versions[::-1]

    def changes(self, skill_id: str, number: int) -> list[FileDiff]:
        """What restoring a version would do."""
        return file_diffs(self._restoring(skill_id, number).edits)

    def cautions(self, skill_id: str, number: int) -> list[str]:
        """What to know of restoring a version, which may come from the global folder."""
        edits = self._restoring(skill_id, number).edits
        return [*cautions(edits), *secrets_to_commit(edits)]

    def restore(self, door: Door, skill_id: str, number: int) -> Outcome:
        """Side files that came later are removed. They stay in their own versions."""

        def build(shelf: Shelf) -> Change:
            change = self._restoring(skill_id, number)
            if not change.edits:
                raise RefusedError(f"The skill is as it was in version {number} already.", _LISTED)
            return change

        warnings = self.cautions(skill_id, number)
        return self._operator.submit(door, Action.WRITE, build).with_warnings(*warnings)

    def _restoring(self, skill_id: str, number: int) -> Change:
        folder, versions = self._find(skill_id)
        name, root = Path(folder).name, self._project.root
        if not 1 <= number <= len(versions):
            raise NotFoundError(
                f"The skill {name} has no version {number}.",
                f"It has 1 to {len(versions)}. {_LISTED}",
            )
        wanted, edits = versions[number - 1].files, []
        for within in dict.fromkeys([SKILL_FILE, *wanted, *side_files(file_at(root, folder))]):
            path = f"{folder}/{within}"
            edit = FileEdit(path, read_tracked(root, path), wanted.get(within))
            # The Gateway creates nothing empty, so an empty file neither comes nor goes.
            if (
                edit.before != edit.after
                and (edit.before or b"").strip() + (edit.after or b"").strip()
            ):
                edits.append(edit)
        return Change(f'Restore version {number} of "{name}"', tuple(edits))

    def _find(self, skill_id: str) -> tuple[str, list[Version]]:
        # Looking at the shelf journals the outside edits made since the last look.
        self._library.shelf()
        name, folders = places_of(skill_id)
        present = [f for f in folders if file_at(self._project.root, f"{f}/{SKILL_FILE}").exists()]
        for folder in (*present, *folders):
            if name.isprintable() and (versions := self._versions(folder)):
                return folder, versions
        raise NotFoundError(
            f"No version of a skill {name} is known.", "`stillroom skills` lists them."
        )

    def _versions(self, folder: str) -> list[Version]:
        """Includes those from the skill's other place, up to when it was moved from there."""
        states = self._states(folder)
        elsewhere = self._states(folder_for(Path(folder).name, is_global=not is_in_home(folder)))
        texts = {state.files[SKILL_FILE] for state in elsewhere}
        arrivals = [each.at for each in states if each.is_new and each.files[SKILL_FILE] in texts]
        earlier = [state for state in elsewhere if state.at <= max(arrivals, default="")]
        versions: list[Version] = []
        for state in sorted([*earlier, *states], key=lambda state: state.at):
            if not versions or versions[-1].files != state.files:
                versions.append(Version(len(versions) + 1, state.at, state.summary, state.files))
        return versions

    def _states(self, folder: str) -> list[_State]:
        """A global skill is edited from any project, so all their journals are read."""
        here = self._project.state_folder
        journals = state_folders(here.parent) if is_in_home(folder) else [here]
        return [state for journal in journals for state in self._replay(journal, folder)]

    def _replay(self, journal: Path, folder: str) -> Iterator[_State]:
        with closing(open_state(journal)) as state:
            rows = state.run(_EDITS_UNDER, f"{folder}/")
        by_worktree: dict[str, dict[str, bytes]] = {}
        for (_, at, summary, worktree), edits in groupby(rows, key=lambda row: row[:-1]):
            if worktree != self._project.worktree and not is_in_home(folder):
                continue
            files = by_worktree.setdefault(worktree, {})
            is_new = SKILL_FILE not in files
            for edit in (load_edit(row[-1]) for row in edits):
                assert isinstance(edit, FileEdit)
                within = edit.path.removeprefix(f"{folder}/")
                if edit.after is None:
                    files.pop(within, None)
                else:
                    files[within] = edit.after
            if SKILL_FILE in files:
                yield _State(at, summary, dict(files), is_new)
