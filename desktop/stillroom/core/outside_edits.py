"""Noticing what an editor, an agent or git has done to our files, so that History shows it."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from stillroom.core.actors import Action
from stillroom.core.change import Change, Edit, FileEdit
from stillroom.core.diffs import status_of
from stillroom.core.errors import StillroomError
from stillroom.core.gateway import Gateway
from stillroom.core.git import ask_git
from stillroom.core.layout import OUR_FOLDER, is_in_home
from stillroom.core.project import Project

_MOST_NAMED = 3


class OutsideEdits:
    def __init__(self, gateway: Gateway, project: Project) -> None:
        self._gateway = gateway
        self._project = project

    def settle(self) -> None:
        """Call before reading the files, so that half an operation is never seen."""
        self._gateway.recover()

    def notice(self, digests: Mapping[str, str], read: Callable[[str], bytes | None]) -> None:
        """Journals how today's files, given by their digests, differ from those last known."""
        known = self._gateway.known_files
        known_digests = known.digests()
        suspects = sorted({path for path, _ in known_digests.items() ^ digests.items()})
        if not suspects:
            return
        # The difference may be another process's operation, caught half way. The lock settles it.
        with self._gateway.exclusive():
            edits = []
            for path in suspects:
                try:
                    edit = FileEdit(path, known.content(path), read(path))
                except StillroomError:
                    # An unreadable file is reported as broken, and compared once it can be read.
                    continue
                if edit.before != edit.after:
                    edits.append(edit)
            if here := [edit for edit in edits if not is_in_home(edit.path)]:
                self._observe(*self._cause(here), here)
            # No checkout changes a global skill.
            if in_home := [edit for edit in edits if is_in_home(edit.path)]:
                self._observe(Action.OUTSIDE_EDIT, "Outside edit", in_home)

    def _observe(self, action: Action, cause: str, edits: Sequence[FileEdit]) -> None:
        self._gateway.observe(action, Change(f"{cause}: {_describe(edits)}", tuple(edits)))

    def _cause(self, edits: Sequence[FileEdit]) -> tuple[Action, str]:
        latest = self._gateway.journal.latest_here()
        now = self._project.checkout()
        if latest and latest.branch != now.branch and self._match_head(edits):
            return Action.CHECKOUT, f"Switch to {now.branch or (now.head or '')[:10]}"
        return Action.OUTSIDE_EDIT, "Outside edit"

    def _match_head(self, edits: Sequence[FileEdit]) -> bool:
        status = ask_git(
            self._project.root, "status", "-z", "--no-renames", "-uall", "--", OUR_FOLDER
        )
        uncommitted = {entry[len("XY ") :] for entry in (status or "").split("\0")}
        return uncommitted.isdisjoint(edit.path for edit in edits)


def renames_in(edits: Iterable[Edit]) -> dict[str, str]:
    """Old path to new, for each file that vanished while the same content appeared elsewhere."""
    files = [edit for edit in edits if isinstance(edit, FileEdit)]
    added = {edit.after: edit.path for edit in files if edit.before is None}
    return {
        edit.path: added.pop(edit.before)
        for edit in files
        if edit.after is None and edit.before in added
    }


def _describe(edits: Sequence[FileEdit]) -> str:
    renames = renames_in(edits)
    moved = {*renames, *renames.values()}
    happenings = [f"renamed {_short(old)} to {_short(new)}" for old, new in renames.items()]
    happenings += [f"{status_of(e)} {_short(e.path)}" for e in edits if e.path not in moved]
    unnamed = len(happenings) - _MOST_NAMED
    return ", ".join(happenings[:_MOST_NAMED]) + (f" and {unnamed} more" if unnamed > 0 else "")


def _short(path: str) -> str:
    return path.removeprefix(f"{OUR_FOLDER}/")
