"""The card or Recipe that the person points the built-in agent at."""

from dataclasses import dataclass

from stillroom.core.change import FileEdit
from stillroom.core.errors import RefusedError
from stillroom.core.proposals import Proposal
from stillroom.core.text import decode
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.cards.inbox import Card, Inbox
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.knowledge.shelf import Entry


@dataclass(frozen=True)
class Subject:
    """`entry` is what is accepted, or what `card` would write. Some cards write none."""

    id: str
    text: str
    entry: Entry | None
    card: Proposal | None = None

    @property
    def places(self) -> list[tuple[str, int]]:
        if self.card:
            return [(each.path, each.line) for each in self.card.evidence]
        sources = self.entry.sources if isinstance(self.entry, Recipe) else ()
        return [(source.path, source.line or 1) for source in sources]

    def recipe_to_check(self) -> Recipe:
        """Raises unless a check can be added to it."""
        is_one_file = not self.card or len(self.card.change.paths) == 1
        if not (isinstance(self.entry, Recipe) and self.entry.is_active and is_one_file):
            raise RefusedError(
                f"{self.id} cannot have a check.",
                "Name a Recipe in force, or a card that adds or updates one.",
            )
        return self.entry


def find_subject(subject_id: str, inbox: Inbox, knowledge: Knowledge) -> Subject:
    found = inbox.card_or_entry(subject_id)
    if isinstance(found, Card):
        return _of_card(found.proposal, inbox)
    entry, text = knowledge.read(found.id)
    return Subject(entry.id, f"## The Recipe [recipe:{entry.id}]\n{text}", entry)


def _of_card(card: Proposal, inbox: Inbox) -> Subject:
    lines = [f"## A card of the kind {card.kind}: {card.title}", card.reason]
    if card.support:
        lines.append(f"{card.support.follows} of {card.support.sites} places follow its check.")
    for edit in card.change.edits:
        if isinstance(edit, FileEdit) and edit.path.endswith(".md"):
            lines += [f"{edit.path} says today:", decode(edit.before)] if edit.before else []
            lines += [f"It would write {edit.path}:", decode(edit.after)] if edit.after else []
    return Subject(card.id, "\n".join(filter(None, lines)), inbox.preview(card).entry, card)
