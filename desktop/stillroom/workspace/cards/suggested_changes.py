"""The Change that a suggestion asks for: something new, or a revision of what is there."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from stillroom.checks.check import parse_check
from stillroom.core.change import Change, FileEdit
from stillroom.core.errors import RefusedError
from stillroom.core.formats.front_matter import read_document
from stillroom.core.known_files import digest_of
from stillroom.core.proposals import Proposal
from stillroom.core.text import decode, encode
from stillroom.evolution.likeness import look_at_the_same, nearest
from stillroom.evolution.states import State, moved
from stillroom.recipes.recipe import Recipe, Source
from stillroom.recipes.writing import revised_text
from stillroom.skills.format import revised_skill_text, skill_text
from stillroom.skills.skill import Skill, require_valid_name
from stillroom.workspace.cards.new_recipes import NewRecipes
from stillroom.workspace.cards.suggestion import Suggestion
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.knowledge.shelf import Entry

KEY_PREFIX = "agent"

_OWN_FRONT_MATTER = re.compile(r"\ufeff?---\s*\n(?:.+\n)*?(?:name|description):")


@dataclass(frozen=True)
class SuggestedChange:
    kind: str
    key: str
    title: str
    change: Change
    revises: Entry | None = None
    # Set if it was offered as new, and is so like `revises` that it became an update.
    likeness: float | None = None


class SuggestedChanges:
    def __init__(self, knowledge: Knowledge, filed: Sequence[Proposal]) -> None:
        self._knowledge = knowledge
        self._shelf = knowledge.shelf()
        self._filed = filed

    def of(self, suggestion: Suggestion, sources: tuple[Source, ...]) -> SuggestedChange:
        if suggestion.retire:
            recipe = self._shelf.recipe(suggestion.target)
            retired = replace(recipe, state=State.DEPRECATED.value)
            return self._revision("recipe.retire", f'Retire "{recipe.title}"', recipe, retired)
        if suggestion.target:
            return self._update(
                suggestion, self._shelf.entry(self._shelf.id_for(suggestion.target))
            )
        if suggestion.kind == "skill":
            return self._new_skill(suggestion)
        return self._new_recipe(suggestion, sources)

    def _new_skill(self, suggestion: Suggestion) -> SuggestedChange:
        name = suggestion.title
        if namesake := self._namesake(name):
            raise _exists_already(namesake)
        require_valid_name(name)
        skill = _amended_skill(Skill(name, "", ""), suggestion)
        if not skill.body:
            raise RefusedError("A skill needs a `body` with its instructions.")
        change = Change(f'Add "{name}"', (FileEdit(skill.path, None, encode(skill_text(skill))),))
        return SuggestedChange("skill.add", f"{KEY_PREFIX}:skill:{name}", name, change)

    def _new_recipe(self, suggestion: Suggestion, sources: tuple[Source, ...]) -> SuggestedChange:
        if not (suggestion.do or suggestion.dont or suggestion.body or suggestion.reason):
            raise RefusedError("A Recipe needs more than a title.", "Give `do`, `dont` or `body`.")
        title = suggestion.title
        recipe = Recipe(title=title, kind=suggestion.kind, sources=sources, body=suggestion.reason)
        recipe = _amended(recipe, suggestion)
        if near := nearest(recipe, self._shelf.active_recipes):
            twin, likeness = near
            merged = _taking_in(twin, suggestion, sources)
            update = self._revision("recipe.update", f'Update "{twin.title}"', twin, merged)
            return replace(update, likeness=likeness)
        if namesake := self._namesake(title):
            raise _exists_already(namesake)
        key = f"{KEY_PREFIX}:recipe:{title.casefold()}"
        others = (card for card in self._filed if card.key != key)
        change = NewRecipes(self._shelf, others).change(key, recipe)
        return SuggestedChange("recipe.add", key, title, change)

    def _update(self, suggestion: Suggestion, entry: Entry) -> SuggestedChange:
        if isinstance(entry, Recipe):
            amended = _amended(entry, suggestion)
            return self._revision("recipe.update", suggestion.title, entry, amended)
        before = self._knowledge.content_of(entry.path)
        text = revised_skill_text(decode(before), _amended_skill(entry, suggestion))
        return _rewriting("skill.update", suggestion.title, entry, before, text)

    def _revision(self, kind: str, title: str, recipe: Recipe, revised: Recipe) -> SuggestedChange:
        moved(recipe.id, State(recipe.state), State.EVOLVING)
        before = self._knowledge.content_of(recipe.path)
        text = revised_text(decode(before), recipe, revised)
        return _rewriting(kind, title, recipe, before, text)

    def _namesake(self, title: str) -> Entry | None:
        same = (e for e in self._shelf.entries if e.title.casefold() == title.casefold())
        return next(same, None)


def _rewriting(kind: str, title: str, entry: Entry, before: bytes, text: str) -> SuggestedChange:
    after = encode(text, like=before)
    if after == before:
        raise RefusedError(f"That would not change {entry.id}, which says so already.")
    key = f"{KEY_PREFIX}:{kind}:{entry.id}:{digest_of(after)}"
    change = Change(f'Change "{entry.title}"', (FileEdit(entry.path, before, after),))
    return SuggestedChange(kind, key, title, change, entry)


def _exists_already(entry: Entry) -> RefusedError:
    if not entry.is_active:
        return RefusedError(f'"{entry.title}" exists already, and the person has retired it.')
    return RefusedError(
        f'"{entry.title}" exists already.', f"To change it, pass target={entry.id}."
    )


def _amended(recipe: Recipe, suggestion: Suggestion) -> Recipe:
    names = ("when", "do", "dont", "body", "applies_to", "checks")
    given = {name: getattr(suggestion, name) for name in names if getattr(suggestion, name)}
    return replace(recipe, **given)


def _amended_skill(skill: Skill, suggestion: Suggestion) -> Skill:
    """Agents also give a whole `SKILL.md` as the body, and fill in `do` and `dont`."""
    description, body = suggestion.when, suggestion.body
    if _OWN_FRONT_MATTER.match(body):
        document = read_document(body)
        description, body = description or document.text("description"), document.body.strip()
    parts = (body or skill.body, suggestion.do, suggestion.dont and f"Don't: {suggestion.dont}")
    return Skill(skill.name, description or skill.description, "\n\n".join(filter(None, parts)))


def _taking_in(recipe: Recipe, suggestion: Suggestion, sources: tuple[Source, ...]) -> Recipe:
    """The author had not read `recipe`, so its body, reach and other checks are only added to."""
    offered = [parse_check(check) for check in suggestion.checks]
    held = [(check, parse_check(check)) for check in recipe.checks]
    checks = recipe.checks
    if not {new.fingerprint for new in offered} <= {old.fingerprint for _, old in held}:
        kept = (data for data, old in held if not any(look_at_the_same(old, n) for n in offered))
        checks = (*kept, *suggestion.checks)
    body = recipe.body
    if suggestion.body not in body:
        body = f"{body.rstrip()}\n\n{suggestion.body}".lstrip()
    cited = {source.path for source in recipe.sources}
    patterns = dict.fromkeys((*recipe.applies_to, *suggestion.applies_to))
    return replace(
        _amended(recipe, suggestion),
        body=body,
        checks=checks,
        applies_to=tuple(patterns) if recipe.applies_to else (),
        sources=(*recipe.sources, *(source for source in sources if source.path not in cited)),
    )
