"""Commands for skills."""

from pathlib import Path
from typing import IO, TYPE_CHECKING

import click

from stillroom.cli.invocation import Invocation, command, dim, plain, shared_options, warn

if TYPE_CHECKING:
    from stillroom.core.proposals import Proposal
    from stillroom.skills.skill import Skill


@command("skills")
def skills(invocation: Invocation) -> None:
    """List the project's skills, and your global ones."""
    shelf = invocation.workspace.knowledge.shelf()
    invocation.mention_faults()
    listed = sorted((*shelf.skills, *shelf.shadowed), key=lambda skill: skill.name)
    fields = ("id", "title", "description", "path", "is_global", "is_shadowed")
    data = [{name: getattr(skill, name) for name in fields} for skill in listed]
    lines = [f"{skill.id}{_place(skill)}  {dim(skill.description)}" for skill in listed]
    invocation.answer(data, lines or [dim("No skills yet. They live in .stillroom/skills/.")])


@command("write")
@click.argument("file", type=click.File("rb"))
@click.option("--global", "is_global", is_flag=True, help="For all your projects.")
def write(invocation: Invocation, file: IO[bytes], is_global: bool) -> None:
    """Save FILE, or - for stdin, as the SKILL.md of the skill that it names."""
    from stillroom.core.text import decode

    text = decode(file.read())
    invocation.report(invocation.workspace.skills.write(invocation.door, text, is_global=is_global))


@command("validate")
@click.argument("skill_id", metavar="[SKILL | FOLDER | FILE]", required=False)
def validate(invocation: Invocation, skill_id: str | None) -> int:
    """Hold skills to the Agent Skills specification. Exit 1 on an error."""
    from dataclasses import asdict

    from stillroom.skills.skill import SKILL_FILE

    use_cases = invocation.workspace.skills
    path = (invocation.folder or Path()) / (skill_id or "")
    if path.suffix and path.name != SKILL_FILE and path.is_file():
        findings = use_cases.validate_draft(path)
    elif skill_id and ("/" in skill_id or skill_id in (".", SKILL_FILE)):
        findings = use_cases.validate_folder(path.parent if path.name == SKILL_FILE else path)
    else:
        findings = use_cases.validate(skill_id)
    is_valid = not any(finding.is_error for finding in findings)
    data = {"ok": is_valid, "findings": [asdict(finding) for finding in findings]}
    invocation.answer(data, [plain(str(each)) for each in findings] or ["Nothing is wrong."])
    return 0 if is_valid else 1


@command("move")
@click.argument("skill_id", metavar="SKILL")
@click.argument("place", type=click.Choice(["global", "project"]))
def move(invocation: Invocation, skill_id: str, place: str) -> None:
    """Move a skill, with its side files, to your global folder or into the project."""
    use_cases = invocation.workspace.skills
    invocation.report(use_cases.move(invocation.door, skill_id, to_global=place == "global"))


@command("versions")
@click.argument("skill_id", metavar="SKILL")
@click.argument("number", metavar="[VERSION]", type=int, required=False)
def versions(invocation: Invocation, skill_id: str, number: int | None) -> None:
    """List a skill's versions, or show what restoring one would change."""
    from dataclasses import asdict

    from stillroom.cli.diffs import diff_lines

    if number is not None:
        diffs = invocation.workspace.skill_versions.changes(skill_id, number)
        for caution in invocation.workspace.skill_versions.cautions(skill_id, number):
            warn(caution)
        lines = list(diff_lines(diffs)) or ["The skill is like that now."]
        invocation.answer([asdict(diff) for diff in diffs], lines)
        return
    found = invocation.workspace.skill_versions.of(skill_id)
    lines = [
        f"{each.number:>3}  {dim(each.at[:16].replace('T', ' '))}  {plain(each.summary)}"
        + (dim("  (current)") if each.is_current else "")
        for each in found
    ]
    invocation.answer([{**asdict(each), "files": sorted(each.files)} for each in found], lines)


@command("restore")
@click.argument("skill_id", metavar="SKILL")
@click.argument("number", metavar="VERSION", type=int)
def restore(invocation: Invocation, skill_id: str, number: int) -> None:
    """Bring back a version of a skill, with its side files."""
    invocation.report(
        invocation.workspace.skill_versions.restore(invocation.door, skill_id, number)
    )


@command("merge")
@click.argument("card_id", metavar="[CARD]", required=False)
@click.option("--notes", is_flag=True, help="Turn a merged card back into notes.")
@click.option(
    "--automatic/--no-automatic",
    default=None,
    help="From now on, merge each new correction without being asked.",
)
def merge(invocation: Invocation, card_id: str | None, notes: bool, automatic: bool | None) -> None:
    """Have the model work a card's corrections into the skill's text. You still decide the card."""
    learning = invocation.workspace.skill_learning
    if automatic is not None and not card_id and not notes:
        invocation.report(learning.set_automatic(invocation.door, automatic))
    elif card_id and automatic is None:
        _show(invocation, learning.as_notes(card_id) if notes else learning.merge(card_id))
    else:
        raise click.UsageError("Give either a CARD, or --automatic or --no-automatic alone.")


@click.group("skill", commands=[write, validate, move, versions, restore, merge])
@shared_options
def skill() -> None:
    """Write, validate, move and restore skills. SKILL is a name or an id."""


def _place(skill: "Skill") -> str:
    if skill.is_shadowed:
        return " (global, shadowed by the project's)"
    return " (global)" if skill.is_global else ""


def _show(invocation: Invocation, proposal: "Proposal") -> None:
    from stillroom.cli.knowledge import show_card

    [card] = [
        each for each in invocation.workspace.inbox.cards() if each.proposal.id == proposal.id
    ]
    show_card(invocation, card)
    if not invocation.wants_json:
        warn(f"The card's id is now {proposal.id}.")


COMMANDS = (skills, skill)
