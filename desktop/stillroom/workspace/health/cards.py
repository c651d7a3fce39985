"""From a remedy to its card: the diff of each file, and the evidence."""

from dataclasses import replace

from stillroom.core.change import Change, FileEdit
from stillroom.core.known_files import digest_of
from stillroom.core.proposals import Evidence, Proposal
from stillroom.core.redaction import redact
from stillroom.core.text import decode, encode, one_line
from stillroom.evolution.health import Concern, Vitals
from stillroom.evolution.remedies import Remedy, retired
from stillroom.evolution.triggers import Trigger
from stillroom.recipes.recipe import Recipe
from stillroom.recipes.writing import revised_text
from stillroom.workspace.health.drifting import ORIGIN
from stillroom.workspace.knowledge.knowledge import Knowledge

# What misleads agents now comes before what only costs them tokens.
SCORES = {
    Trigger.CONTRADICTED: 0.9,
    Trigger.SUPERSEDED: 0.85,
    Trigger.FALSE_ALARMS: 0.8,
    Trigger.REDUNDANT: 0.55,
    Trigger.GAP: 0.45,
    Trigger.UNUSED: 0.4,
}

_MAX_CODE_CHARACTERS = 200


def key_of(remedy: Remedy) -> str:
    return f"{ORIGIN}:{remedy.trigger}:{remedy.key}"


def card_for(remedy: Remedy, knowledge: Knowledge) -> Proposal:
    edits = []
    for before, after in remedy.revisions:
        content = knowledge.content_of(before.path)
        text = revised_text(decode(content), before, after)
        edits.append(FileEdit(before.path, content, encode(text, like=content)))
    cited = (
        _citation(recipe, decode(knowledge.content_of(recipe.path))) for recipe in remedy.cites
    )
    said = sorted(ascii(_substance(recipe)) for recipe in remedy.cites)
    return Proposal(
        key=key_of(remedy),
        kind=remedy.kind,
        origin=ORIGIN,
        title=remedy.title,
        reason=remedy.reason,
        change=Change(remedy.title, tuple(edits)),
        evidence=(*cited, *remedy.places),
        score=SCORES[remedy.trigger],
        about=tuple(before.id for before, _ in remedy.revisions),
        trigger=remedy.trigger,
        grounds=digest_of(ascii(remedy.grounds or said).encode()),
    )


def retirement_of_unused(recipe: Recipe, concern: Concern, vitals: Vitals) -> Remedy:
    return Remedy(
        trigger=concern.trigger,
        key=recipe.id,
        kind="recipe.retire",
        title=f'Retire "{recipe.title}"',
        reason=f"{concern.reason} It was last written or used on {vitals.idle_since[:10]}.",
        revisions=((recipe, retired(recipe)),),
        ailing=(recipe.id,),
        cites=(recipe,),
        grounds=vitals.idle_since,
    )


def place(path: str, line: int, code: str) -> Evidence:
    return Evidence(path, line, redact(one_line(code))[:_MAX_CODE_CHARACTERS])


def _citation(recipe: Recipe, text: str) -> Evidence:
    """The line of its file that says what to do, or else its title."""
    lines = text.split("\n")
    for said in filter(None, (recipe.do.partition("\n")[0], recipe.title)):
        for number, line in enumerate(lines, 1):
            if said in line:
                return place(recipe.path, number, line)
    return place(recipe.path, 1, recipe.title)


def _substance(recipe: Recipe) -> Recipe:
    """Without what can change while it still says the same."""
    body = "" if recipe.do or recipe.dont or recipe.checks else recipe.body
    return replace(recipe, path="", priority=0, sources=(), related=(), doubts=(), body=body)
