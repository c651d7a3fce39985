"""Undo, redo, reverting one operation, and going back to a point. Each is an operation too."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from stillroom.core.actors import Action, Actor, Door
from stillroom.core.change import Change, Edit, FileEdit, RecordEdit, inverse, subject_of
from stillroom.core.errors import ConflictError, NotFoundError, RefusedError
from stillroom.core.gateway import Gateway
from stillroom.core.git import ask_git
from stillroom.core.identity import is_notes_soul
from stillroom.core.journal import Operation, with_undone_marked
from stillroom.core.layout import is_in_home
from stillroom.core.outside_edits import renames_in
from stillroom.core.project import Project

OPERATIONS_LISTED = "History lists the operations, as does `stillroom history`."


class Reversals:
    """Call these inside `Gateway.exclusive`, so that the journal holds still."""

    def __init__(self, gateway: Gateway, project: Project) -> None:
        self._gateway = gateway
        self._journal = gateway.journal
        self._project = project

    def next_undo(self, operations: Sequence[Operation]) -> Operation | None:
        """The person's last operation in this work tree that still stands."""
        steps = (
            operation
            for operation in self._standing_by_the_person(operations)
            if operation.action not in (Action.UNDO, Action.REDO)
        )
        return next(steps, None)

    def next_redo(self, operations: Sequence[Operation]) -> Operation | None:
        """The person's last step back, unless they have done something new since."""
        for operation in self._standing_by_the_person(operations):
            if operation.action is not Action.REDO:
                return operation if operation.action.is_reversal else None
        return None

    def undo(self, door: Door) -> Operation:
        operations = self._journal.operations()
        target = self.next_undo(operations)
        if target is None:
            raise NotFoundError("There is nothing left to undo.", OPERATIONS_LISTED)
        return self._reverse(door, Action.UNDO, target, operations)

    def redo(self, door: Door) -> Operation:
        operations = self._journal.operations()
        target = self.next_redo(operations)
        if target is None:
            raise NotFoundError(
                "There is nothing to redo.", f"Redo follows an undo. {OPERATIONS_LISTED}"
            )
        return self._reverse(door, Action.REDO, target, operations)

    def revert(self, door: Door, operation_id: int) -> Operation:
        """Takes back one operation, and leaves the later ones."""
        operations = self._journal.operations()
        target = find_operation(operations, operation_id)
        if target.undone:
            raise RefusedError(f"Operation {target.id} has been undone already.", OPERATIONS_LISTED)
        if target.action is Action.CHECKOUT:
            raise RefusedError(f"Operation {target.id} was a checkout.", "Switch back with git.")
        # Naming the step that undo or redo would take is no different from taking it.
        if target == self.next_undo(operations):
            return self._reverse(door, Action.UNDO, target, operations)
        if target == self.next_redo(operations):
            return self._reverse(door, Action.REDO, target, operations)
        pretended = replace(
            target, id=operations[0].id + 1, action=Action.REVERT, reverses=(target.id,)
        )
        if _standing(with_undone_marked([pretended, *operations])) == _standing(operations):
            raise RefusedError(
                f"A later operation has overtaken operation {target.id}.", "Undo that one instead."
            )
        return self._reverse(door, Action.REVERT, target, operations)

    def restore(self, door: Door, operation_id: int) -> Operation:
        """Goes back to just after an operation, or with 0 to the start.

        Outside edits stay, and so does what was done in another work tree or on another branch.
        """
        operations = self._journal.operations()
        point = f"just after operation {operation_id}" if operation_id else "the start"
        if operation_id:
            find_operation(operations, operation_id)
        summary = f"Go back to {point}"
        later = [
            operation
            for operation in reversed(operations)
            if operation.id > operation_id
            and operation.worktree == self._project.worktree
            and not operation.action.is_observation
        ]
        steps: list[list[Edit]] = []
        taken_back, elsewhere = [], {}
        for operation in later:
            try:
                edits = self._edits_for_today(operation, operations)
            except RefusedError as refusal:
                elsewhere[operation.branch or "a detached HEAD"] = refusal
                continue
            taken_back.append(operation.id)
            # A step that was undone cleanly is no step, and so can cause no conflict.
            if steps and edits == _inverses(steps[-1]):
                steps.pop()
            else:
                steps.append(edits)
        edits = _inverses([edit for step in steps for edit in step])
        if not edits:
            unchanged = RefusedError(
                f"Everything is already as it was at {point}.", OPERATIONS_LISTED
            )
            raise next(iter(elsewhere.values()), unchanged)
        if elsewhere:
            summary += f", except on {', '.join(elsewhere)}"
        return self._submit(door, Action.RESTORE, Change(summary, tuple(edits)), taken_back)

    def _standing_by_the_person(self, operations: Sequence[Operation]) -> Iterable[Operation]:
        return (
            operation
            for operation in operations
            if operation.actor is Actor.DEVELOPER
            and operation.worktree == self._project.worktree
            and not operation.undone
        )

    def _reverse(
        self, door: Door, action: Action, target: Operation, operations: Sequence[Operation]
    ) -> Operation:
        summary = _summary_of_reversing(target, operations)
        with self._gateway.auditing_refusal(door, action, summary):
            edits = _inverses(self._edits_for_today(target, operations))
        return self._submit(door, action, Change(summary, tuple(edits)), [target.id])

    def _submit(
        self, door: Door, action: Action, change: Change, reverses: Sequence[int]
    ) -> Operation:
        """Submits a reversal. A conflict names the later operation that stands in its way."""
        try:
            return self._gateway.submit(door, action, change, reverses)
        except ConflictError as conflict:
            for later in _standing(self._journal.operations()).values():
                if (
                    later.id > min(reverses)
                    and later.id not in reverses
                    and later.worktree == self._project.worktree
                    and conflict.subject in map(subject_of, self._journal.edits(later))
                ):
                    conflict.next_step += (
                        f" To go on, first undo operation {later.id} ({later.summary})."
                    )
                    break
            raise

    def _edits_for_today(self, target: Operation, operations: Sequence[Operation]) -> list[Edit]:
        """An operation's edits, at the paths that its files have been renamed to since."""
        edits = list(self._journal.edits(target))
        if not any(map(_is_on_a_branch, edits)):
            return edits
        self._require_same_place(target)
        for operation in reversed(operations):
            if (
                operation.id > target.id
                and operation.action is Action.OUTSIDE_EDIT
                and operation.worktree == target.worktree
                and not operation.undone
            ):
                renames = renames_in(self._journal.edits(operation))
                edits = [_renamed(edit, renames) for edit in edits]
        return edits

    def _require_same_place(self, target: Operation) -> None:
        made = f"Operation {target.id} ({target.summary}) was made"
        if target.worktree != self._project.worktree:
            on_branch = f", on the branch {target.branch}" if target.branch else ""
            raise RefusedError(f"{made} in another work tree{on_branch}.", "Undo it there.")
        now = self._project.checkout()
        if target.branch and target.branch != now.branch:
            # A branch that was renamed, or merged and deleted, cannot be switched back to.
            if self._git_says_yes("show-ref", "--verify", f"refs/heads/{target.branch}"):
                raise RefusedError(
                    f"{made} on the branch {target.branch}.", "Switch to that branch to undo it."
                )
        elif (
            target.head
            and not target.branch
            and not self._git_says_yes("merge-base", "--is-ancestor", target.head, "HEAD")
        ):
            raise RefusedError(
                f"{made} on a detached HEAD at {target.head[:10]}.",
                "Check that commit out to undo it.",
            )

    def _git_says_yes(self, *question: str) -> bool:
        return ask_git(self._project.root, *question) is not None


def find_operation(operations: Iterable[Operation], operation_id: int) -> Operation:
    for operation in operations:
        if operation.id == operation_id:
            return operation
    raise NotFoundError(f"There is no operation {operation_id}.", OPERATIONS_LISTED)


def _standing(operations: Iterable[Operation]) -> dict[int, Operation]:
    """The operations whose own edits are in force. Reversals only switch these on and off."""
    return {op.id: op for op in operations if not op.undone and not op.action.is_reversal}


def _is_on_a_branch(edit: Edit) -> bool:
    return not (isinstance(edit, RecordEdit) or is_in_home(edit.path) or is_notes_soul(edit.path))


def _inverses(edits: Sequence[Edit]) -> list[Edit]:
    return [inverse(edit) for edit in reversed(edits)]


def _renamed(edit: Edit, renames: dict[str, str]) -> Edit:
    if isinstance(edit, FileEdit) and edit.path in renames:
        return replace(edit, path=renames[edit.path])
    return edit


def _summary_of_reversing(target: Operation, operations: Sequence[Operation]) -> str:
    """Names the first operation of a chain of undos and redos, rather than nesting them."""
    takes_back = True
    while target.action in (Action.UNDO, Action.REDO, Action.REVERT):
        target = find_operation(operations, target.reverses[0])
        takes_back = not takes_back
    return f"{'Undo' if takes_back else 'Redo'}: {target.summary}"
