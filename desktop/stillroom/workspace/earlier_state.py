"""Offering a clone the personal state of an earlier one, from this machine or another.

After `adopt` or `leave` the project has another state folder, and must be opened again.
"""

from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING

from stillroom.core.actors import Actor, Door
from stillroom.core.errors import NotFoundError, RefusedError, StillroomError
from stillroom.core.project import Project
from stillroom.core.project_id import is_id, is_still_there
from stillroom.core.project_note import ProjectNote, all_notes, read_note, revise_note, state_folder
from stillroom.core.records import MEMORIES
from stillroom.core.state import has_state, open_state
from stillroom.core.storage.errors import StorageError
from stillroom.workspace.watching import announce_replacement
from stillroom.workspace.wiring.storage import StorageServices
from stillroom.workspace.workspace import Workspace

if TYPE_CHECKING:
    from stillroom.workspace.carrying import Carried


@dataclass(frozen=True)
class Offer:
    id: str
    # Where it was last seen, which may be on another machine.
    root: str
    last_used: str
    memories: int
    operations: int
    # Its clone is still there, and the two would share it as work trees do.
    is_in_use: bool


def offers(project: Project, *, of_any_project: bool = False) -> list[Offer]:
    """The states that hold something and that seem to be this project's, the last used first."""
    notes = all_notes()
    if _is_shared(project, notes):
        return []
    own = notes.pop(project.clone_id, ProjectNote())
    found = (
        _offer(state, notes)
        for state, note in notes.items()
        if is_id(state) and not note.adopted
        if of_any_project or (state not in own.declined and _is_earlier(state, notes, own))
    )
    return sorted(filter(None, found), key=lambda offer: offer.last_used, reverse=True)


def adopt(project: Project, offer_id: str, door: Door) -> "Carried":
    """Uses that state from now on, and copies into it what this clone has gathered."""
    if _is_shared(project, all_notes()):
        raise RefusedError(
            "This project's state has been adopted already.",
            "First run `stillroom adopt --undo` in the clone that adopted.",
        )
    offer, clone = _named(project, offer_id), project.clone_id
    if not offer.is_in_use:
        revise_note(offer.id, heir=clone)
    copied_to = sorted({*read_note(clone).copied_to, offer.id})
    # From here on, the next open finishes it after a crash.
    revise_note(clone, adopted=offer.id, carrying=door, copied_to=copied_to)
    try:
        with closing(StorageServices(project.root)) as earlier:
            carried = earlier.carrying.carry(door)
    except BaseException:
        _return_to_own_state(clone, offer.id)
        raise
    announce_replacement(project.state_folder)
    return carried


def leave(project: Project, door: Door) -> None:
    """Goes back to the clone's own state. What was done since stays in the earlier one."""
    if not project.has_adopted:
        raise NotFoundError(
            "This clone has adopted no earlier state.",
            "`stillroom adopt --all` lists what it could adopt.",
        )
    if operation := read_note(project.clone_id).carried_by:
        with Workspace(project.root) as earlier:
            try:
                earlier.history.revert(door, operation)
            except StorageError:
                raise
            except StillroomError:
                # The copies have been undone or changed since, and stay as they are.
                pass
    _return_to_own_state(project.clone_id, project.id)


def decline(project: Project, offer_id: str) -> None:
    """It is not offered here again, but can still be adopted by its id."""
    declined = {*read_note(project.clone_id).declined, _named(project, offer_id).id}
    revise_note(project.clone_id, declined=sorted(declined))


def _return_to_own_state(clone: str, earlier: str) -> None:
    if read_note(earlier).heir == clone:
        revise_note(earlier, heir="")
    revise_note(clone, adopted="", carrying="", carried_by=0)
    announce_replacement(state_folder(earlier))


def _named(project: Project, offer_id: str) -> Offer:
    for offer in offers(project, of_any_project=True):
        if offer.id == offer_id:
            return offer
    raise NotFoundError(
        f"There is no earlier state {offer_id}.", "`stillroom adopt --all` lists them."
    )


def _is_shared(project: Project, notes: dict[str, ProjectNote]) -> bool:
    return project.has_adopted or any(note.adopted == project.id for note in notes.values())


def _is_earlier(state: str, notes: dict[str, ProjectNote], own: ProjectNote) -> bool:
    note = notes[state]
    if note.root_commits and own.root_commits:
        is_related = not set(note.root_commits).isdisjoint(own.root_commits)
        return is_related and (note.first_seen < own.first_seen or not _is_in_use(state, notes))
    # A name is weak evidence, so it counts only once the other folder is gone.
    # Windows paths take either separator, and the note may come from any system.
    has_same_name = PureWindowsPath(note.root).name == PureWindowsPath(own.root).name
    return has_same_name and not _is_in_use(state, notes)


def _is_in_use(state: str, notes: dict[str, ProjectNote]) -> bool:
    return is_still_there(notes[state].heir or state)


def _offer(state: str, notes: dict[str, ProjectNote]) -> Offer | None:
    """None if nobody did anything there, or if this release cannot read it."""
    if not has_state(state_folder(state)):
        return None
    with suppress(StillroomError), closing(open_state(state_folder(state))) as database:
        [(operations, last_used)] = database.run(
            "SELECT count(*), max(at) FROM operations WHERE actor != ?", Actor.SYSTEM
        )
        memories = database.value(
            "SELECT count(*) FROM records WHERE collection = ? AND value IS NOT NULL "
            "AND value ->> 'is_forgotten' IS NULL",
            MEMORIES,
        )
        root = notes.get(notes[state].heir, notes[state]).root
        if operations:
            return Offer(state, root, last_used, memories, operations, _is_in_use(state, notes))
    return None
