"""What every command shares: `-C` and `--json`, its workspace, and its output."""

import json
import re
import sys
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from stillroom.core.errors import StillroomError

if TYPE_CHECKING:
    from stillroom.core.actors import Door
    from stillroom.workspace.health.evolving import Review
    from stillroom.workspace.operator import Outcome
    from stillroom.workspace.workspace import Workspace

CommandT = TypeVar("CommandT", bound=Callable[..., Any])

# Text from a repository or an agent must not be able to steer the terminal.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_SENTENCE_END = re.compile(r"\.(?:\s|$)")


class Invocation:
    def __init__(self) -> None:
        self.folder: Path | None = None
        self.wants_json = False
        self.reports_settings_itself = False

    @cached_property
    def workspace(self) -> "Workspace":
        from stillroom.workspace.workspace import Workspace

        workspace = click.get_current_context().with_resource(Workspace(self.folder or Path()))
        self.mention_settings_faults_at_the_end(workspace.project.root)
        return workspace

    @property
    def door(self) -> "Door":
        from stillroom.core.actors import Door

        return Door.TERMINAL if sys.stdin and sys.stdin.isatty() else Door.SCRIPT

    @property
    def base(self) -> Path:
        """The folder that typed paths start from."""
        return (self.folder or Path()).resolve()

    def relative(self, path: str) -> str:
        """A path as the person typed it, made project-relative."""
        return self.workspace.project.relative(path, base=self.base)

    def answer(self, data: object, lines: Iterable[str]) -> None:
        """Prints the answer in the form that was asked for."""
        if self.wants_json:
            click.echo(json.dumps(data, indent=2))
        else:
            for line in lines:
                click.echo(line)

    def catch_up(self) -> "Review":
        """Brings cards and health up to date with the code. If that fails, it only warns."""
        from stillroom.cli.progress import terminal_progress

        with terminal_progress() as progress:
            review = self.workspace.evolving.catch_up(progress)
        for warning in review.warnings:
            warn(warning)
        return review

    def mention_faults(self) -> None:
        """Tells of broken files, doubtful keys, and rule files that are behind."""
        shelf = self.workspace.knowledge.shelf()
        for fault in (*shelf.problems, *shelf.doubts, *self.workspace.rendering.notices()):
            warn(fault)

    def mention_settings_faults_at_the_end(self, root: Path | None) -> None:
        """By then, what the command itself has written counts as the last good value."""

        def mention() -> None:
            from stillroom.workspace.settings.faults import settings_faults

            # One that stops the command is told as its error.
            error = sys.exception()
            told = error.cause if isinstance(error, StillroomError) else None
            for fault in settings_faults(root):
                if fault.cause != told:
                    warn(fault)

        if not self.reports_settings_itself:
            click.get_current_context().call_on_close(mention)

    def report(self, outcome: "Outcome", *, if_nothing: str = "Nothing to do.") -> None:
        """Prints what an operation did."""
        from dataclasses import asdict

        for warning in outcome.warnings:
            warn(warning)
        self.answer(asdict(outcome), self.outcome_lines(outcome, if_nothing))

    @staticmethod
    def outcome_lines(outcome: "Outcome", if_nothing: str) -> list[str]:
        if outcome.operation is None:
            return [if_nothing]
        heading = f"{plain(outcome.operation.summary)} (operation {outcome.operation.id})"
        paths = dict.fromkeys((*outcome.paths, *outcome.rendered))
        return [heading, *(dim(f"  {path}") for path in paths)]


def plain(text: str) -> str:
    return _CONTROL_CHARACTERS.sub("\ufffd", text)


def dim(text: str) -> str:
    return click.style(plain(text), dim=True)


def bold(text: str) -> str:
    return click.style(plain(text), bold=True)


def warn(text: object) -> None:
    click.echo(plain(str(text)), err=True)


def shared_options(command: CommandT) -> CommandT:
    """Both options work before the command's name and after it."""

    def remember(context: click.Context, option: click.Parameter, value: object) -> None:
        if value:
            setattr(context.obj, str(option.name), value)

    folder = click.option(
        "-C",
        "folder",
        metavar="DIR",
        type=click.Path(path_type=Path),
        help="Act on the project that holds DIR.",
        callback=remember,
        expose_value=False,
    )
    as_json = click.option(
        "--json",
        "wants_json",
        is_flag=True,
        help="Print one JSON value.",
        callback=remember,
        expose_value=False,
    )
    return folder(as_json(command))


def command(name: str) -> Callable[[Callable[..., Any]], click.Command]:
    """Declares a command whose function takes the `Invocation` first."""

    def declare(function: Callable[..., Any]) -> click.Command:
        # In a group's list, click would cut this sentence off at the end of the line.
        first_sentence = _SENTENCE_END.split(function.__doc__ or "")[0]
        declared = click.command(name, short_help=" ".join(first_sentence.split()))
        return declared(shared_options(click.pass_obj(function)))

    return declare
