"""Erasing memories for good, from everywhere in Stillroom's home."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from stillroom.core.actors import Action, Door
from stillroom.core.errors import NotFoundError
from stillroom.core.file_errors import explaining_disk_failures
from stillroom.core.gateway import Gateway
from stillroom.core.locks import holding, write_lock
from stillroom.core.project import Project
from stillroom.core.state import STATE_FILE, global_state_file, state_folders
from stillroom.core.storage.errors import StorageError
from stillroom.core.text import counted
from stillroom.core.unfinished import unfinished_purge
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.memory.purge_persona import PersonaPurge
from stillroom.workspace.memory.purge_plan import Past, Plan, plans_for
from stillroom.workspace.memory.purge_traces import (
    compact,
    copies_out_of_reach,
    databases_of,
    erase_caches,
    erase_logs,
)
from stillroom.workspace.operator import Outcome
from stillroom.workspace.search.searching import Searching

_OUT_OF_REACH = (
    "Exports, your own backups and your IDE's transcripts are not Stillroom's to erase, "
    "and may still hold the text."
)
_MOST_NAMED = 10


class Purging:
    def __init__(
        self, project: Project, gateway: Gateway, library: Library, searching: Searching
    ) -> None:
        self._project = project
        self._gateway = gateway
        self._library = library
        self._searching = searching
        self._unfinished = unfinished_purge(project)
        self._lock = write_lock(project.state_folder, "purge")

    def purge(self, door: Door, memory_ids: Sequence[str]) -> Outcome:
        """Is no operation, and cannot be undone. The warnings say where the text still is.

        Takes any id that the project ever had, so a purge that was cut short can be run again.
        """
        memory_ids = list(dict.fromkeys(memory_ids))
        if not memory_ids:
            return Outcome(None)
        self._gateway.authorise_purge(door, _summary(memory_ids))
        with holding(self._lock):
            self.finish_interrupted()
            return self._purge(door, memory_ids)

    def finish_interrupted(self) -> None:
        """A purge cannot be taken back, so one that was cut short is carried to its end."""
        # If the lock is taken, that purge is alive, and will finish by itself.
        with suppress(TimeoutError), self._lock.acquire(timeout=0):
            if note := self._unfinished.note():
                with suppress(NotFoundError):
                    self._purge(Door(note["door"]), note["memories"])
            self._unfinished.end()

    def _purge(self, door: Door, memory_ids: Sequence[str]) -> Outcome:
        summary = _summary(memory_ids)
        # Looking at the shelf notes the Recipes that were deleted by hand.
        self._library.shelf()
        with self._gateway.auditing_refusal(door, Action.PURGE, summary):
            plans = plans_for(self._past_with(memory_ids), memory_ids)
        self._unfinished.begin({"door": door, "memories": memory_ids})
        try:
            with explaining_disk_failures():
                outcome = self._erase(door, f"{summary}: {', '.join(memory_ids)}", plans)
        except StorageError as error:
            raise StorageError(
                f"The purge is not finished. {error.cause}",
                f"{error.next_step} It goes on when this project is next opened.",
            ) from error
        self._unfinished.end()
        return outcome

    def _erase(self, door: Door, summary: str, plans: Sequence[Plan]) -> Outcome:
        persona = PersonaPurge(plans)
        notices = persona.notices()

        # Before, since only the records know the words; and after, for calls that were under way.
        for plan in plans:
            erase_logs(plan)
        persona.erase_runs()
        self._gateway.purge(door, summary, persona.erasures)
        persona.erase_runs()
        self._searching.erase()
        for plan in plans:
            erase_logs(plan)
            erase_caches(plan)
        warnings = (*self._compact(plans), *notices, *self._what_stays(plans))
        return Outcome(None, warnings=(*warnings, *copies_out_of_reach(), _OUT_OF_REACH))

    def _past_with(self, memory_ids: Sequence[str]) -> Past:
        past = Past(self._project.state_folder)
        for memory_id in memory_ids:
            if memory_id not in past.ever_held:
                raise NotFoundError(
                    f"There is no memory {memory_id.encode(errors='replace').decode()}.",
                    "Nothing was erased. `stillroom memory list --all` lists them.",
                )
        return past

    def _compact(self, plans: Sequence[Plan]) -> Iterator[str]:
        files = [global_state_file(), *(file for plan in plans for file in databases_of(plan))]
        # Any project's journal may have held it in a version of the persona.
        files += (each / STATE_FILE for each in state_folders(self._project.state_folder.parent))
        for file in dict.fromkeys(files):
            if file.exists() and not compact(file):
                yield (
                    f"Another program is reading {file}, so its log may still hold the text. "
                    "Close that program, and purge the same ids again."
                )

    def _what_stays(self, plans: Sequence[Plan]) -> Iterator[str]:
        here, shelf = plans[-1], self._library.shelf()
        for skill in (*shelf.skills, *shelf.shadowed):
            if here.wordings.are_quoted_in(skill.body):
                yield (
                    f"The skill {skill.path} says it too. That file is yours, so it stays, with "
                    "its copies in the clients' folders, its versions and git."
                )
        quoting = {
            recipe.path
            for recipe in shelf.recipes
            if here.wordings.are_quoted_in("\n".join((recipe.title, recipe.do, recipe.body)))
        }
        for plan in plans:
            where = "" if plan is here else " in another project"
            for path in sorted(plan.recipes | quoting if plan is here else plan.recipes):
                yield (
                    f"The Recipe {path}{where} says it too. That file is yours, so it stays, with "
                    "its copies in rule files, History and git."
                )
            twins = [key for key, text in plan.staying.items() if plan.wordings.are_quoted_in(text)]
            if twins:
                named = ", ".join(twins[:_MOST_NAMED]) + ", …" * (len(twins) > _MOST_NAMED)
                yield f"Other memories{where} hold the same words, and stay: {named}."


def _summary(memory_ids: Sequence[str]) -> str:
    return f"Purge {counted(len(memory_ids), 'memory', 'memories')}"
