"""Guard inside an agent's loop: the violations that one edit has added, or one whole turn."""

import os
import stat
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

from stillroom import __version__
from stillroom.core.git import ask_git
from stillroom.core.known_files import digest_of
from stillroom.core.project import Project
from stillroom.core.settings.of_project import rules_off
from stillroom.guard import git_changes
from stillroom.guard.marks import Mark, mark_of, unmatched
from stillroom.guard.report import Finding
from stillroom.guard.review import Review
from stillroom.source.languages import language_of
from stillroom.source.listing import list_files
from stillroom.source.screening import MAX_FILE_BYTES
from stillroom.source.tree import split_lines
from stillroom.workspace.guard.checking import Checking, Options, Selection
from stillroom.workspace.sessions.agent_edits import AgentEdit
from stillroom.workspace.sessions.agent_sessions import AgentSession, Sighting

# A client gives a hook only seconds.
MAX_FILES = 300


@dataclass
class _Look:
    """What Guard says of some files. `violations` holds those that nothing excuses."""

    sightings: dict[str, Sighting]
    violations: list[tuple[Finding, Mark]] = field(default_factory=list)
    baselined: list[Mark] = field(default_factory=list)

    def added_to(self, earlier: Sequence[Mark]) -> list[Finding]:
        # A baselined violation must not also excuse a new copy of itself.
        earlier = [earlier[index] for index in unmatched(earlier, self.baselined)]
        marks = [mark for _, mark in self.violations]
        return [self.violations[index][0] for index in unmatched(marks, earlier)]


class NewViolations:
    """Make one for each firing. It checks the earlier code only if today's has a violation."""

    def __init__(self, project: Project, checking: Checking, session: AgentSession) -> None:
        self._root = project.root
        self._has_git = project.git_folder is not None
        self._checking = checking
        self._session = session

    def path_of(self, file: Path) -> str | None:
        """None for a file outside the project."""
        real = Path(os.path.realpath(file))
        return real.relative_to(self._root).as_posix() if self._root in real.parents else None

    def of_edits(self, edits: Sequence[AgentEdit]) -> list[Finding]:
        by_path = {path: edit for edit in edits if (path := self.path_of(edit.file))}
        contents = self._read(by_path)
        look = self._look_at_disk(contents)
        added = []
        if look.violations:
            told, untold = {}, []
            for path, edit in by_path.items():
                source = self.path_of(edit.moved_from or edit.file) or path
                before = edit.content_before(contents[path]) if path in contents else None
                if before is None:
                    untold.append(source)
                else:
                    told[source] = before
            seen = self._session.sightings("latest", untold)
            added = look.added_to(self._marks_in(told) + self._marks_then(untold, seen, "HEAD"))
        self._session.add_sightings("latest", look.sightings)
        return added

    def begin_turn(self) -> None:
        """What is in the work tree now is not the agent's doing."""
        head = ask_git(self._root, "rev-parse", "-q", "--verify", "HEAD") if self._has_git else None
        look = self._look_at_disk(self._read(self._changed_since(head or "")))
        self._session.begin_turn(head or "", look.sightings)

    def of_turn(self) -> list[Finding]:
        """Since `begin_turn`, or else since the last commit."""
        began_at = self._session.state("commit")
        if not self._has_git and began_at is None:
            return []
        base = git_changes.before_own_commits(self._root, began_at) if self._has_git else ""
        changed = self._changed_since(base)
        contents = self._read(changed)
        look = self._look_at_disk(contents)
        if not look.violations:
            return []
        seen = self._session.sightings("turn")
        # Their code may have moved into the others.
        gone = [path for path in {*changed, *seen} if not os.path.lexists(self._root / path)]
        return look.added_to(self._marks_then([*contents, *sorted(gone)[:MAX_FILES]], seen, base))

    def _changed_since(self, commit: str) -> list[str]:
        return git_changes.differing_paths(self._root, commit) if commit else list_files(self._root)

    def _read(self, paths: Iterable[str]) -> dict[str, bytes]:
        """The files that Guard can check. Of too many, the code that was changed last."""
        ranks = {}
        for path in paths:
            with suppress(OSError):
                status = (self._root / path).lstat()
                if stat.S_ISREG(status.st_mode) and status.st_size <= MAX_FILE_BYTES:
                    ranks[path] = (language_of(path) is not None, status.st_ctime_ns)
        contents = {}
        for path in sorted(ranks, key=ranks.__getitem__, reverse=True)[:MAX_FILES]:
            with suppress(OSError):
                contents[path] = (self._root / path).read_bytes()
        return contents

    def _marks_then(
        self, paths: Collection[str], seen: Mapping[str, Sighting], commit: str
    ) -> list[Mark]:
        """As the files were seen, or else as they were committed."""
        noted = [mark for path in paths if path in seen for mark in seen[path].marks]
        # A sighting knows nothing of a Recipe that was accepted after it.
        unknown = [p for p in paths if p not in seen or seen[p].rules != self._rules_digest]
        if not (unknown and commit and self._has_git):
            return noted
        committed = self._marks_in(git_changes.contents_at(self._root, commit, unknown))
        return list((Counter(noted) | Counter(committed)).elements())

    def _marks_in(self, contents: Mapping[str, bytes]) -> list[Mark]:
        recalled = {p: self._session.recall(self._key(p, each)) for p, each in contents.items()}
        sightings = [sighting for sighting in recalled.values() if sighting]
        if unread := {path: contents[path] for path in contents if not recalled[path]}:
            review = self._checking.check_contents(list(unread), unread)
            sightings += self._look(review, unread).sightings.values()
        return [mark for sighting in sightings for mark in sighting.marks]

    def _look_at_disk(self, contents: Mapping[str, bytes]) -> _Look:
        if not contents:
            return _Look({})
        return self._look(self._checking.check_files(Selection(tuple(contents))), contents)

    def _look(self, review: Review, contents: Mapping[str, bytes]) -> _Look:
        lines = cache(lambda path: split_lines(contents[path]))
        look = _Look({path: Sighting(self._rules_digest, []) for path in contents})
        for index, finding in enumerate(chain(review.baselined, review.findings)):
            if finding.path not in contents:
                continue
            mark = mark_of(finding, lines(finding.path))
            # Doubts count too: to mend a syntax error is not to add what it hid.
            look.sightings[finding.path].marks.append(mark)
            if index < len(review.baselined):
                look.baselined.append(mark)
            elif finding.state == "violation":
                look.violations.append((finding, mark))
        self._session.memorise({self._key(p, contents[p]): look.sightings[p] for p in contents})
        return look

    def _key(self, path: str, content: bytes) -> str:
        return digest_of(f"{self._rules_digest} {path!a} ".encode() + content)

    @cached_property
    def _rules_digest(self) -> str:
        recipes = self._checking.rules(Options(builtin=False))
        checks = [(each.id, each.applies_to, each.checks) for each in recipes if each.checks]
        builtin = (__version__, sorted(rules_off(self._root)))
        return digest_of(ascii([builtin, checks]).encode())
