"""The cards for what a scan imported, given what the person has decided already."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from stillroom.checks.check import parse_check
from stillroom.core.change import Change, FileEdit
from stillroom.core.errors import FormatError
from stillroom.core.layout import SKILLS_FOLDER
from stillroom.core.proposals import Evidence, Proposal, Support, card_id
from stillroom.core.text import decode, encode
from stillroom.guard.report import Finding
from stillroom.importing.drafts import Imported, RecipeDraft, SkillDraft
from stillroom.recipes.recipe import Recipe
from stillroom.recipes.writing import revised_text
from stillroom.workspace.cards.new_recipes import NewRecipes
from stillroom.workspace.knowledge.files import parse_file, validate_file
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.knowledge.shelf import Problem, Shelf

ORIGIN = "imported"

# A rule that no longer reaches an agent, or reaches it in old words, is worth an early look.
_UPDATE_SCORE = 0.7
_PERSONAL = "Personal file: "


class ImportedCards:
    """Use under the Gateway's lock."""

    def __init__(
        self,
        knowledge: Knowledge,
        shelf: Shelf,
        filed: Sequence[Proposal],
        decided: Mapping[str, str],
        new_recipes: NewRecipes,
        findings: Sequence[Finding],
    ) -> None:
        """`findings` are what Guard reports for the accepted Recipes."""
        self._flagged = {(f.rule, f.path, f.line) for f in findings if f.state == "violation"}
        self._knowledge = knowledge
        self._shelf = shelf
        self._decided = decided
        self._new_recipes = new_recipes
        self._filed = {proposal.id: proposal for proposal in filed if proposal.origin == ORIGIN}
        self.problems: list[Problem] = []

    def cards(self, imported: Imported, supports: Mapping[str, Support]) -> list[Proposal]:
        """`supports` is by each draft's first key."""
        cards = [
            *self._recipe_cards(imported, supports),
            *filter(None, map(self._skill_card, imported.skills)),
        ]
        return [card for card in cards if not self._is_accepted(card.id) and self._is_valid(card)]

    def _recipe_cards(
        self, imported: Imported, supports: Mapping[str, Support]
    ) -> Iterator[Proposal]:
        kept = {recipe.card: recipe for recipe in self._shelf.recipes if recipe.imported}
        present = {card_id(key) for draft in imported.recipes for key in draft.keys}
        # A heading may be reworded, or a file moved. Its text then still tells which card it was.
        moved = {_text_digest(p): card for card, p in self._filed.items() if card not in present}
        moved |= {recipe.imported: card for card, recipe in kept.items() if card not in present}
        for draft in imported.recipes:
            ids = [*map(card_id, draft.keys), moved.get(draft.recipe.imported, "")]
            support = supports.get(draft.keys[0])
            for recipe in [kept.pop(card) for card in ids if card in kept]:
                yield from self._following(recipe, draft, support)
            if not any(map(self._is_accepted, ids)):
                # A rejected card is refreshed under its own key, so that the rejection holds.
                ids.sort(key=lambda card: card not in self._decided)
                key = next((self._filed[i].key for i in ids if i in self._filed), draft.keys[0])
                change = self._new_recipes.change(key, draft.recipe)
                yield _card(draft, key, "recipe.add", draft.recipe.title, change, support)

        unread = {each.path for each in imported.unread}
        for recipe in kept.values():
            if recipe.read_by and unread.isdisjoint(source.path for source in recipe.sources):
                yield from self._unread_by(recipe, recipe.read_by)

    def _following(
        self, recipe: Recipe, draft: RecipeDraft, support: Support | None
    ) -> Iterator[Proposal]:
        """The card, if any, that brings an accepted Recipe in line with its original."""
        new = draft.recipe
        if new.imported == recipe.imported:
            yield from self._unread_by(recipe, sorted({*recipe.read_by} - {*new.read_by}))
        elif recipe.is_active:
            after = replace(new, title=recipe.title, priority=recipe.priority, card=recipe.card)
            if revision := self._revision(recipe, after):
                draft = replace(
                    draft,
                    reason=f"Its original has changed. {draft.reason}",
                    score=max(draft.score, _UPDATE_SCORE),
                )
                key = f"{ORIGIN}:update:{recipe.card}:{new.imported}"
                title = f'Update "{recipe.title}"'
                support = support and self._without_flagged(support, recipe)
                yield _card(draft, key, "recipe.update", title, revision, support)

    def _without_flagged(self, support: Support, recipe: Recipe) -> Support:
        """Accepting baselines a card's exceptions, and must not excuse what fails already."""
        new = (e for e in support.exceptions if (recipe.id, e.path, e.line) not in self._flagged)
        return replace(support, exceptions=tuple(new))

    def _unread_by(self, recipe: Recipe, clients: Sequence[str]) -> Iterator[Proposal]:
        """Without this, a rule whose original is deleted would never reach those clients again."""
        if not clients or not recipe.is_active:
            return
        after = replace(recipe, read_by=tuple(c for c in recipe.read_by if c not in clients))
        if revision := self._revision(recipe, after):
            yield Proposal(
                key=f"{ORIGIN}:deliver:{recipe.card}:{','.join(clients)}",
                kind="recipe.update",
                origin=ORIGIN,
                title=f'Deliver "{recipe.title}" in place of its original',
                reason=f"The original is gone for {', '.join(clients)}, whose rule files leave "
                "this Recipe out. If the rule no longer holds, retire the Recipe instead.",
                change=revision,
                evidence=(Evidence(recipe.path, 1, recipe.title),),
                score=_UPDATE_SCORE,
            )

    def _revision(self, recipe: Recipe, after: Recipe) -> Change | None:
        before = self._knowledge.content_of(recipe.path)
        try:
            content = encode(revised_text(decode(before), recipe, after), like=before)
        except FormatError as error:
            self.problems.append(Problem(recipe.path, error.line, str(error)))
            return None
        return Change(f'Change "{recipe.title}"', (FileEdit(recipe.path, before, content),))

    def _skill_card(self, draft: SkillDraft) -> Proposal | None:
        folder = f"{SKILLS_FOLDER}/{draft.name}/"
        on_shelf = [skill.path for skill in self._shelf.skills]
        on_shelf += [problem.path for problem in self._shelf.problems]
        is_kept = any(path.startswith(folder) for path in on_shelf)
        if is_kept or not self._decided.keys().isdisjoint(map(card_id, draft.keys)):
            return None
        key = next((key for key in draft.keys if card_id(key) in self._filed), draft.keys[0])
        edits = tuple(FileEdit(folder + path, None, data) for path, data in draft.files.items())
        return _card(draft, key, "skill.add", draft.name, Change(f'Add "{draft.name}"', edits))

    def _is_accepted(self, card: str) -> bool:
        return self._decided.get(card) == "accepted"

    def _is_valid(self, card: Proposal) -> bool:
        """The Gateway would refuse the whole scan for one card that cannot be read back."""
        edit = card.change.edits[0]
        assert isinstance(edit, FileEdit)
        try:
            validate_file(edit.path, edit.after or b"")
        except FormatError as error:
            place = card.evidence[0]
            self.problems.append(Problem(place.path, place.line, f"Not imported. {error}"))
            return False
        return True


def is_personal(proposal: Proposal) -> bool:
    """Whether a card comes from a file that is not meant for git."""
    return proposal.origin == ORIGIN and proposal.title.startswith(_PERSONAL)


def _card(
    draft: RecipeDraft | SkillDraft,
    key: str,
    kind: str,
    title: str,
    change: Change,
    support: Support | None = None,
) -> Proposal:
    title = _PERSONAL + title if draft.is_personal else title
    card = Proposal(
        key, kind, ORIGIN, title, draft.reason, change, draft.evidence, draft.score, support
    )
    # Rewording a rejected rule asks nothing new, but a change to what it enforces does.
    checks = draft.recipe.checks if isinstance(draft, RecipeDraft) else ()
    meanings = sorted(parse_check(check).fingerprint for check in checks)
    return replace(card, grounds=" ".join(meanings))


def _text_digest(proposal: Proposal) -> str | None:
    """Of the text that a card would add as a Recipe."""
    edit = proposal.change.edits[0]
    if proposal.kind != "recipe.add" or not isinstance(edit, FileEdit):
        return None
    recipe = parse_file(edit.path, edit.after or b"")
    return recipe.imported if isinstance(recipe, Recipe) else None
