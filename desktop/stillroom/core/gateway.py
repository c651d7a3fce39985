"""The one write path: validate, authorise, apply, journal, audit, signal."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress

from stillroom.core import record_resources
from stillroom.core.actors import Action, Door
from stillroom.core.applier import Applier
from stillroom.core.audit import AuditLog
from stillroom.core.bundled import bundled
from stillroom.core.change import Change, Edit, FileEdit, RecordEdit
from stillroom.core.clock import Clock, system_clock
from stillroom.core.constitution import Constitution
from stillroom.core.erasure import Erasure, erase_records, erase_state
from stillroom.core.errors import RefusedError, StillroomError
from stillroom.core.journal import Journal, Operation
from stillroom.core.known_files import KnownFiles
from stillroom.core.layout import PREFERENCES_FILE, resource_at
from stillroom.core.locks import holding, write_lock
from stillroom.core.merge import Merger, fit
from stillroom.core.parts import ClientFiles, PartFormat
from stillroom.core.path_guard import PathGuard
from stillroom.core.project import Project
from stillroom.core.proposals import Proposal, ProposalWriter
from stillroom.core.records import MEMORIES, Records
from stillroom.core.shared_edits import is_shared
from stillroom.core.signals import Changed, SignalBus
from stillroom.core.state import global_state_file, open_global_state, open_state
from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import StorageError

# Given a path and its new content, raises `StillroomError` if that is not fit to be saved.
Validator = Callable[[str, bytes], None]


class Gateway:
    def __init__(
        self,
        project: Project,
        database: Database,
        signals: SignalBus,
        client_files: ClientFiles,
        part_formats: Mapping[str, PartFormat],
        validators: Mapping[str, Validator],
        clock: Clock = system_clock,
        mergers: Mapping[str, Merger] | None = None,
    ) -> None:
        self.project = project
        self.journal = Journal(database, project, clock)
        self.audit = AuditLog(database, clock)
        self.known_files = KnownFiles(database, project.worktree)
        self._database = database
        self._signals = signals
        self._validators = validators
        self._mergers = mergers or {}
        self._constitution = Constitution(bundled("config/constitution.yaml"))
        self._path_guard = PathGuard(project.root, client_files)
        self._proposals = ProposalWriter(database)
        self._records = Records(database)
        self._applier = Applier(project, database, part_formats, self._mergers)
        self.recover()

    def exclusive(self) -> AbstractContextManager[None]:
        """The write lock, for a caller that must decide and write in one step."""
        return self._applier.exclusive()

    def recover(self) -> None:
        """Rolls back a Change that a crash cut short, or waits for one that is under way."""
        self._applier.recover()

    def require_fit(self, change: Change) -> None:
        """Raises `ConflictError` if the Change could not be applied now."""
        self._fit(change)

    def submit(
        self, door: Door, action: Action, change: Change, reverses: Sequence[int] = ()
    ) -> Operation:
        """Applies a Change as one operation, merged with any edits made since it was built."""
        with self._exclusive_for(change), self.auditing_refusal(door, action, change.summary):
            if action in (Action.PROPOSE, Action.RENDER):
                raise RefusedError(f"To {action} is no operation, and applies nothing here.")
            resources = self._authorise(door, action, change)
            edits = self._fit(change)
            # A reversal restores what was there, however broken, and may find it done already.
            if not action.is_reversal:
                self._validate(edits)
            with self._applier.applying(edits):
                applied = Change(change.summary, edits)
                operation = self.journal.append(door, action, applied, reverses)
                self.known_files.learn(edits)
                self.audit.add(door, action, change.summary)
        self._signals.emit(Changed(resources))
        return operation

    def render(self, change: Change) -> None:
        """Writes derived files. That is audited, but is no operation, and so no undo step."""
        door, action = Door.INTERNAL, Action.RENDER
        with self._exclusive_for(change), self.auditing_refusal(door, action, change.summary):
            resources = self._authorise(door, action, change)
            with self._applier.applying(self._fit(change)):
                self.audit.add(door, action, change.summary)
        self._signals.emit(Changed(resources))

    def propose(
        self, door: Door, summary: str, cards: Sequence[Proposal], withdrawn: Sequence[str] = ()
    ) -> None:
        """Files or refreshes cards, and withdraws others. No card's Change is applied."""
        with self.exclusive(), self.auditing_refusal(door, Action.PROPOSE, summary):
            for card in cards:
                self._authorise(door, Action.PROPOSE, card.change)
                self._validate(card.change.edits)
            with self._database.transaction():
                self._proposals.put(cards)
                self._proposals.remove(withdrawn)
                self.audit.add(door, Action.PROPOSE, summary)
        self._signals.emit(Changed(frozenset({"proposal"})))

    def authorise_purge(self, door: Door, summary: str) -> None:
        """A purge also erases logs and caches, and so asks before it starts on those."""
        with self.auditing_refusal(door, Action.PURGE, summary):
            removal = RecordEdit(MEMORIES, "*", {}, None)
            self._constitution.authorise(door.actor, Action.PURGE, removal, "memory")

    def purge(self, door: Door, summary: str, erasures: Sequence[Erasure]) -> None:
        """Erases from the records and the past of some projects, of which this is the last.

        That is audited, but is no operation: nothing can take it back.
        """
        self.authorise_purge(door, summary)
        *elsewhere, here = erasures
        # One lock at a time, so that purges in two projects never wait for each other.
        for erasure in elsewhere:
            folder = erasure.state_folder
            with holding(write_lock(folder)), closing(open_state(folder)) as state:
                erase_state(state, erasure)
        with self._applier.exclusive_everywhere(), self._database.transaction():
            erase_state(self._database, here)
            self.audit.add(door, Action.PURGE, summary)
            # The records go last: until then, a purge that was cut short can learn the words again.
            self._applier.erase_in_home(PREFERENCES_FILE, here.remains_of)
            if global_state_file().exists():
                with closing(open_global_state()) as shared:
                    erase_records(shared, here)
        self._signals.emit(Changed(frozenset({"memory", "proposal", "persona"})))

    def observe(self, action: Action, change: Change) -> None:
        """Journals what has already happened to our files. Writes none of them."""
        with self.exclusive(), self._database.transaction():
            self.journal.append(Door.OUTSIDE, action, change)
            self.known_files.learn(change.edits)
        self._signals.emit(Changed(frozenset(filter(None, map(resource_at, change.paths)))))

    @contextmanager
    def auditing_refusal(self, door: Door, action: Action, summary: str) -> Iterator[None]:
        """Audits a request that is refused in this block."""
        try:
            yield
        except StillroomError as error:
            # A disk that cannot take the entry must not hide why the request failed.
            with suppress(StorageError):
                self.audit.add(door, action, summary, refusal=error.cause)
            raise

    def _exclusive_for(self, change: Change) -> AbstractContextManager[None]:
        if any(map(is_shared, change.edits)):
            return self._applier.exclusive_everywhere()
        return self.exclusive()

    def _fit(self, change: Change) -> tuple[Edit, ...]:
        return fit(change.edits, self._applier.read, self._mergers)

    def _authorise(self, door: Door, action: Action, change: Change) -> frozenset[str]:
        resources = set()
        for edit in change.edits:
            if isinstance(edit, RecordEdit):
                resource = record_resources.resource_of(edit, self._records)
            else:
                resource = self._path_guard.resource_of(edit, change)
            self._constitution.authorise(door.actor, action, edit, resource)
            resources.add(resource)
        return frozenset(resources)

    def _validate(self, edits: Sequence[Edit]) -> None:
        if not edits:
            raise RefusedError("That would change nothing.")
        for edit in edits:
            if isinstance(edit, FileEdit) and edit.after is not None:
                validate = self._validators.get(resource_at(edit.path) or "")
                if validate:
                    validate(edit.path, edit.after)
