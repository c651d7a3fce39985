"""Paths as they are typed: relative to the current folder, or to `-C DIR`."""

import os
from collections.abc import Iterable

from stillroom.cli.invocation import Invocation
from stillroom.core.errors import NotFoundError


def require_existing(invocation: Invocation, paths: Iterable[str]) -> None:
    root, base = invocation.workspace.project.root, invocation.base
    for path in paths:
        if os.path.lexists(root / invocation.relative(path)):
            continue
        next_step = "Give a path relative to that folder."
        if os.path.lexists(root / path):
            next_step += f" Did you mean {os.path.relpath(root / path, base)}?"
        raise NotFoundError(f"{path} does not exist in {base}.", next_step)


def refuse_path_as_reference(invocation: Invocation, reference: str) -> None:
    """`--changed` takes the word after it for its REF."""
    from stillroom.guard.git_changes import commit_named

    root = invocation.workspace.project.root
    if os.path.lexists(invocation.base / reference) and not commit_named(root, reference):
        raise NotFoundError(
            f"{reference} is a path, and --changed takes a commit or a branch.",
            f"Put the path first: `stillroom guard {reference} --changed`.",
        )
