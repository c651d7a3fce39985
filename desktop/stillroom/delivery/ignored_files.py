"""The rendered files that git ignores, and that so never reach a teammate or CI."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.git import run_git
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.path_guard import real_path
from stillroom.delivery.clients import Client
from stillroom.delivery.plan import Plan

_MOST_NAMED = 3


@dataclass(frozen=True)
class IgnoredFiles:
    paths: tuple[str, ...]
    readers: tuple[Client, ...]
    mend = "Narrow the ignore rule, which `git check-ignore -v FILE` shows, or use `git add -f`."

    @property
    def cause(self) -> str:
        rest = self.paths[_MOST_NAMED:]
        files = ", ".join(self.paths[:_MOST_NAMED]) + (f" and {len(rest)} more" if rest else "")
        readers = " and ".join(client.name for client in self.readers)
        return (
            f"Git ignores {files}. In a clone `stillroom deliver --check` fails, and that text "
            f"does not reach {readers}."
        )


def ignored_files(plan: Plan, clients: Sequence[Client]) -> IgnoredFiles | None:
    """Of the files that these clients read. Without the settings, a clone expects none."""
    files = {client.id: plan.files_read_by(client) for client in clients}
    ignored = _ignored(plan.root, {SETTINGS_FILE}.union(*files.values()))
    if not ignored or SETTINGS_FILE in ignored:
        return None
    readers = tuple(client for client in clients if files[client.id] & ignored)
    return IgnoredFiles(tuple(sorted(ignored, key=lambda path: (len(path), path))), readers)


def _ignored(root: Path, paths: set[str]) -> set[str]:
    # Git refuses a path that leads through a link.
    real = {path: os.fsencode(found) for path in paths if (found := real_path(root, path))}
    answer = run_git(root, "check-ignore", "--stdin", "-z", stdin=b"\0".join(real.values()))
    listed = set(answer.stdout.split(b"\0"))
    return {path for path in real if real[path] in listed}
