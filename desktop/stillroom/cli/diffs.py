"""Diffs, in colour."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

from stillroom.cli.invocation import bold, plain

if TYPE_CHECKING:
    from stillroom.core.diffs import FileDiff

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def diff_lines(diffs: Iterable["FileDiff"]) -> Iterator[str]:
    for diff in diffs:
        yield ""
        yield bold(f"{diff.path} ({diff.status})")
        for line in diff.text.splitlines():
            yield click.style(plain(line), fg=_COLOURS.get(line[:1]))
