"""Commands for the built-in agent."""

import shlex
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from stillroom.cli import completers
from stillroom.cli.invocation import Invocation, command, dim, plain, warn
from stillroom.core.errors import CancelledError, StillroomError

if TYPE_CHECKING:
    from stillroom.agent.cancelling import Cancel
    from stillroom.core.proposals import Proposal
    from stillroom.workspace.assistant.answers import Answer

_Work = Callable[[Callable[[str], None], "Cancel"], "Answer"]


@command("ask")
@click.argument("words", metavar="QUESTION", nargs=-1, required=True)
def ask(invocation: Invocation, words: tuple[str, ...]) -> None:
    """Ask your model about the project, or for a widget."""
    assistant, question = invocation.workspace.assistant, " ".join(words)
    _answer(invocation, lambda show, cancel: assistant.ask(question, (), show, cancel, confirm))


@command("explain")
@click.argument("subject_id", metavar="ID", shell_complete=completers.card_or_recipe)
def explain(invocation: Invocation, subject_id: str) -> None:
    """Have your model explain a card or a Recipe."""
    assistant = invocation.workspace.assistant
    _answer(invocation, lambda show, cancel: assistant.explain(subject_id, show, cancel))


@command("write-check")
@click.argument("subject_id", metavar="ID", shell_complete=completers.card_or_recipe)
def write_check(invocation: Invocation, subject_id: str) -> None:
    """Have your model propose a check for a card or a Recipe."""
    assistant = invocation.workspace.assistant
    _answer(invocation, lambda show, cancel: assistant.write_check(subject_id, cancel))


def confirm(words: tuple[str, ...]) -> bool:
    """With no terminal there is nobody to ask, and so the answer is no."""
    shown = plain(shlex.join(words))
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        warn(f"The agent asked to run `{shown}`. That was declined, since there is no terminal.")
        return False
    click.echo(f"\nThe agent asks to run `{shown}`, which runs this project's code.", err=True)
    # The event loop's handler would put Ctrl+C off until the question has been answered.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return click.confirm("Run it?", err=True)
    except click.Abort as abort:
        raise CancelledError from abort
    finally:
        signal.signal(signal.SIGINT, handler)


def proposal_json(card: "Proposal") -> dict[str, Any]:
    return {"id": card.id, "kind": card.kind, "title": card.title}


def proposal_line(card: "Proposal") -> str:
    return f"{dim(card.id)}  {plain(card.title)}"


def _answer(invocation: Invocation, work: _Work) -> None:
    from dataclasses import asdict

    from stillroom.agent.cancelling import Cancel

    streams = sys.stdout.isatty() and not invocation.wants_json
    shown: list[str] = []

    def show(piece: str) -> None:
        if streams:
            shown.append(piece)
            click.echo(plain(piece), nl=False)

    try:
        answer = work(show, Cancel())
    except StillroomError:
        click.echo("\n" if shown else "", nl=False)
        raise
    lines = ["" if shown else plain(answer.text)]
    if answer.citations:
        lines += ["", *(dim(f"[{each.id}] {each.title}") for each in answer.citations)]
    if answer.cards:
        lines += ["", *map(proposal_line, answer.cards), dim("Read one with `stillroom show ID`.")]
    data = {
        "text": answer.text,
        "citations": list(map(asdict, answer.citations)),
        "cards": list(map(proposal_json, answer.cards)),
        "tokens": answer.tokens,
    }
    invocation.answer(data, lines)


COMMANDS = (ask, explain, write_check)
