"""Commands for checking code, and for excusing what cannot be mended today."""

import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from stillroom.cli import completers
from stillroom.cli.invocation import Invocation, command, dim, plain, warn
from stillroom.cli.paths import refuse_path_as_reference, require_existing
from stillroom.cli.progress import terminal_progress

if TYPE_CHECKING:
    from stillroom.guard.review import Review

_STDIN = "-"


@command("guard")
@click.argument("paths", metavar="[PATH]...", nargs=-1, shell_complete=completers.path)
@click.option("--staged", is_flag=True, help="Check what the next commit would hold.")
@click.option(
    "--changed",
    metavar="[REF]",
    is_flag=False,
    flag_value="HEAD",
    help="Check the files changed since this branch left REF (by default, HEAD).",
)
@click.option("--stdin-filename", metavar="PATH", help="Check standard input, as if saved here.")
@click.option("--fix", is_flag=True, help="First apply the checks' fixes, as one operation.")
@click.option(
    "--format", "form", type=click.Choice(["text", "json", "sarif", "github"]), default="text"
)
@click.option("--strict", is_flag=True, help="Exit 1 on an uncertain finding too.")
@click.option("--no-baseline", is_flag=True, help="Report known violations too.")
@click.option("--no-builtin", is_flag=True, help="Leave out the built-in rules.")
@click.option("--no-cache", is_flag=True, help="Read every file afresh.")
def guard(invocation: Invocation, form: str, strict: bool, **given: Any) -> int:
    """Check code against the Recipes. Exits 1 on a violation that is not in the baseline."""
    if invocation.wants_json and form in ("sarif", "github"):
        raise click.UsageError(f"Give either --json or --format {form}.")
    invocation.wants_json |= form == "json"
    review = _review(invocation, **given)
    _print(invocation, review, form)
    return 1 if review.violations or (strict and review.findings) else 0


def _review(
    invocation: Invocation,
    paths: tuple[str, ...],
    staged: bool,
    changed: str | None,
    stdin_filename: str | None,
    fix: bool,
    no_baseline: bool,
    no_builtin: bool,
    no_cache: bool,
) -> "Review":
    from stillroom.workspace.guard.checking import Options, Selection

    options = Options(builtin=not no_builtin, baseline=not no_baseline, cache=not no_cache)
    if stdin_filename or _STDIN in paths:
        if not stdin_filename or set(paths) - {_STDIN} or staged or changed or fix:
            raise click.UsageError("To check standard input, give --stdin-filename PATH alone.")
        code = sys.stdin.buffer.read().decode(errors="surrogateescape")
        path = invocation.relative(stdin_filename)
        return invocation.workspace.checking.check_code(code, path, options)
    if staged and (changed or fix):
        raise click.UsageError("--staged goes with neither --changed nor --fix.")

    if changed:
        refuse_path_as_reference(invocation, changed)
    elif not staged:
        require_existing(invocation, paths)
    workspace = invocation.workspace
    selection = Selection(tuple(map(invocation.relative, paths)), staged, changed)
    with terminal_progress() as progress:
        if fix:
            outcome = workspace.fixing.fix(invocation.door, selection, options, progress)
            for line in (*outcome.warnings, *invocation.outcome_lines(outcome, "Nothing to fix.")):
                warn(click.unstyle(line))
        review = workspace.checking.check_files(selection, options, progress)
    workspace.activity.ring()
    return review


def _print(invocation: Invocation, review: "Review", form: str) -> None:
    from stillroom.guard.formats import github_annotation, sarif
    from stillroom.guard.summaries import guard_json, guard_summary

    if invocation.wants_json:
        invocation.answer(guard_json(review), ())
    elif form == "sarif":
        click.echo(json.dumps(sarif(review), indent=2))
    else:
        lines = map(plain, map(github_annotation, review.findings))
        listed = lines if form == "github" else _text_lines(review)
        click.echo("\n".join([*listed, plain(guard_summary(review))]))


def _text_lines(review: "Review") -> Iterator[str]:
    from stillroom.guard.formats import finding_line

    for finding in review.findings:
        yield plain(finding_line(finding))
        if finding.code:
            yield dim(f"    {finding.code}")
    if any(finding.fix for finding in review.findings):
        yield dim("`stillroom guard --fix` mends some of these.")


@command("baseline")
@click.argument("rule_ids", metavar="[RULE]...", nargs=-1, shell_complete=completers.recipe)
def baseline(invocation: Invocation, rule_ids: tuple[str, ...]) -> None:
    """Accept today's violations as known, so that only new ones fail."""
    with terminal_progress() as progress:
        outcome = invocation.workspace.excusing.write_baseline(invocation.door, rule_ids, progress)
    invocation.report(outcome, if_nothing="The baseline is up to date.")


@command("rules")
@click.option("--off", "to_turn_off", metavar="ID", help="Turn a rule off in this project.")
@click.option("--on", "to_turn_on", metavar="ID", help="Turn it on again.")
def rules(invocation: Invocation, to_turn_off: str | None, to_turn_on: str | None) -> None:
    """List the built-in rules, or turn one off."""
    excusing = invocation.workspace.excusing
    if to_turn_off and to_turn_on:
        raise click.UsageError("Give either --off or --on.")
    if rule_id := to_turn_off or to_turn_on:
        outcome = excusing.switch_builtin(invocation.door, rule_id, on=bool(to_turn_on))
        invocation.report(outcome, if_nothing="It is so already.")
        return
    switches = excusing.builtin_switches()
    data = [{"id": rule.id, "title": rule.title, "do": rule.do, "on": on} for rule, on in switches]
    lines = [f"{'on ' if on else 'off'}  {rule.id}  {dim(rule.title)}" for rule, on in switches]
    invocation.answer(data, lines)


@command("editor-task")
def editor_task(invocation: Invocation) -> None:
    """Print a tasks.json that runs Guard in VS Code or Cursor."""
    from stillroom.core.children import own_command
    from stillroom.guard import formats

    click.echo(json.dumps(formats.editor_task(own_command("guard")), indent=2))


COMMANDS = (guard, baseline, rules, editor_task)
