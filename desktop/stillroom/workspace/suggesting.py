"""A suggestion from an IDE, verified and filed as a card. Nothing here changes a Recipe."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit
from stillroom.core.errors import RefusedError
from stillroom.core.gateway import Gateway
from stillroom.core.known_files import digest_of
from stillroom.core.project import Project
from stillroom.core.proposals import Proposal, Proposals
from stillroom.core.redaction import redact_all
from stillroom.core.text import decode, encode, one_line
from stillroom.recipes.recipe import Recipe, Source
from stillroom.recipes.writing import revised_text
from stillroom.skills.format import revised_skill_text, skill_text
from stillroom.skills.skill import Skill, require_valid_name
from stillroom.source.tree import SourceTree
from stillroom.workspace.buffers import Buffer, Span
from stillroom.workspace.checking import Checking
from stillroom.workspace.citations import HOW_TO_CITE, verify_citation
from stillroom.workspace.inbox import Inbox
from stillroom.workspace.knowledge import Knowledge
from stillroom.workspace.knowledge_files import parse_file
from stillroom.workspace.new_recipes import NewRecipes
from stillroom.workspace.selections import draft_from

ORIGIN = "agent"
MAX_CHARACTERS = 20_000
MAX_TITLE_CHARACTERS = 200
MAX_SOURCES = 20

# An agent's word ranks below a convention that the code shows strongly, and above a weak one.
_SCORE = 0.6
# The person will look for the card that they have just asked for.
_SELECTION_SCORE = 1.0


@dataclass(frozen=True)
class Suggestion:
    """With a `target`, only the fields that are given change; `title` then titles the card."""

    title: str
    sources: tuple[str, ...]
    reason: str = ""
    kind: str = "rule"
    when: str = ""
    do: str = ""
    dont: str = ""
    body: str = ""
    applies_to: tuple[str, ...] = ()
    checks: tuple[Mapping[str, Any], ...] = ()
    target: str = ""
    retire: bool = False


@dataclass(frozen=True)
class Filed:
    """`is_new` is false if the same card was waiting already."""

    proposal: Proposal
    is_new: bool


class Suggesting:
    def __init__(
        self,
        project: Project,
        tree: SourceTree,
        gateway: Gateway,
        proposals: Proposals,
        knowledge: Knowledge,
        inbox: Inbox,
        checking: Checking,
    ) -> None:
        self._project = project
        self._tree = tree
        self._gateway = gateway
        self._proposals = proposals
        self._knowledge = knowledge
        self._inbox = inbox
        self._checking = checking

    def suggest(self, door: Door, suggestion: Suggestion) -> Filed:
        return self._file(door, lambda: self._proposal(_cleaned(suggestion)))

    def suggest_selection(self, door: Door, buffer: Buffer, selection: Span) -> Filed:
        """Proposes selected code, saved or not, as a pattern to follow."""
        return self._file(door, lambda: self._selection_proposal(buffer, selection))

    def _file(self, door: Door, build: Callable[[], Proposal]) -> Filed:
        with self._gateway.auditing_refusal(door, Action.PROPOSE, "Propose a card"):
            proposal = build()
            if decision := self._inbox.decisions().get(proposal.id):
                raise RefusedError(f'The person has already {decision} "{proposal.title}".')
        with self._gateway.exclusive():
            # A waiting card is never replaced: the person must get what they read.
            for waiting in self._proposals.all():
                if waiting.id == proposal.id:
                    return Filed(waiting, is_new=False)
            self._gateway.propose(door, f'Propose "{proposal.title}"', [proposal])
        return Filed(proposal, is_new=True)

    def _selection_proposal(self, buffer: Buffer, selection: Span) -> Proposal:
        recipe, evidence = draft_from(self._tree, buffer, selection)
        key = f"{ORIGIN}:selection:{buffer.path}:{digest_of(recipe.body.encode())}"
        new_recipes = NewRecipes(self._knowledge.shelf(), self._proposals.all())
        return Proposal(
            key=key,
            kind="recipe.add",
            origin=ORIGIN,
            title=recipe.title,
            reason="This code was selected in an editor, as an example to follow.",
            change=new_recipes.change(key, recipe),
            evidence=(evidence,),
            score=_SELECTION_SCORE,
        )

    def _proposal(self, suggestion: Suggestion) -> Proposal:
        root = f"{self._project.root.as_posix()}/"
        patterns = tuple(pattern.removeprefix(root) for pattern in suggestion.applies_to)
        suggestion = replace(suggestion, applies_to=patterns)
        cited = [verify_citation(text, self._project, self._tree) for text in suggestion.sources]
        sources = tuple(dict.fromkeys(source for source, _ in cited))
        if suggestion.target:
            kind, key, change = self._revision(suggestion)
        else:
            kind, key, change = self._addition(suggestion, sources)

        [edit] = change.edits
        assert isinstance(edit, FileEdit)
        entry = parse_file(edit.path, edit.after or b"")
        support = None
        if isinstance(entry, Recipe) and not suggestion.retire:
            self._checking.verify_examples(entry)
            support = self._checking.support_for(entry)
        return Proposal(
            key=key,
            kind=kind,
            origin=ORIGIN,
            title=f'Retire "{entry.title}"' if suggestion.retire else suggestion.title,
            reason=suggestion.reason,
            change=change,
            evidence=tuple(dict.fromkeys(evidence for _, evidence in cited)),
            score=_SCORE,
            support=support,
        )

    def _addition(
        self, suggestion: Suggestion, sources: tuple[Source, ...]
    ) -> tuple[str, str, Change]:
        """The card's kind, key and Change."""
        shelf = self._knowledge.shelf()
        title = suggestion.title
        for entry in shelf.entries:
            if entry.title.casefold() == title.casefold():
                raise RefusedError(
                    f'"{entry.title}" exists already.', f"To change it, pass target={entry.id}."
                )
        if suggestion.kind == "skill":
            require_valid_name(title)
            if not suggestion.body:
                raise RefusedError("A skill needs a `body` with its instructions.")
            skill = Skill(title, suggestion.when, suggestion.body)
            edit = FileEdit(skill.path, None, encode(skill_text(skill)))
            return "skill.add", f"{ORIGIN}:skill:{title}", Change(f'Add "{title}"', (edit,))

        if not (suggestion.do or suggestion.dont or suggestion.body or suggestion.reason):
            raise RefusedError("A Recipe needs more than a title.", "Give `do`, `dont` or `body`.")
        recipe = Recipe(title=title, kind=suggestion.kind, sources=sources, body=suggestion.reason)
        key = f"{ORIGIN}:recipe:{title.casefold()}"
        new_recipes = NewRecipes(shelf, self._proposals.all())
        return "recipe.add", key, new_recipes.change(key, _amended(recipe, suggestion))

    def _revision(self, suggestion: Suggestion) -> tuple[str, str, Change]:
        shelf = self._knowledge.shelf()
        entry = (shelf.recipe if suggestion.retire else shelf.entry)(suggestion.target)
        before = self._knowledge.content_of(entry.path)
        if isinstance(entry, Skill):
            kind = "skill.update"
            skill = Skill(
                entry.name, suggestion.when or entry.description, suggestion.body or entry.body
            )
            text = revised_skill_text(decode(before), skill)
        elif suggestion.retire:
            kind = "recipe.retire"
            text = revised_text(decode(before), entry, replace(entry, state="deprecated"))
        else:
            kind = "recipe.update"
            text = revised_text(decode(before), entry, _amended(entry, suggestion))
        after = encode(text, like=before)
        if after == before:
            raise RefusedError(f"That would not change {entry.id}.")
        key = f"{ORIGIN}:{kind}:{entry.id}:{digest_of(after)}"
        return kind, key, Change(f'Change "{entry.title}"', (FileEdit(entry.path, before, after),))


def _cleaned(suggestion: Suggestion) -> Suggestion:
    """The suggestion within its limits, and without secrets."""
    fields = asdict(suggestion)
    if len(json.dumps(fields, ensure_ascii=False)) > MAX_CHARACTERS:
        raise RefusedError(f"A proposal may hold {MAX_CHARACTERS} characters.", "Shorten it.")
    fields["title"] = one_line(suggestion.title)
    if not 0 < len(fields["title"]) <= MAX_TITLE_CHARACTERS:
        raise RefusedError(f"A proposal needs a title of up to {MAX_TITLE_CHARACTERS} characters.")
    if not 0 < len(suggestion.sources) <= MAX_SOURCES:
        raise RefusedError(
            f"A proposal must cite code that exists, in 1 to {MAX_SOURCES} `sources`.", HOW_TO_CITE
        )
    if suggestion.retire and not suggestion.target:
        raise RefusedError("A retirement needs the Recipe's id as its `target`.")
    for name, value in redact_all(fields).items():
        fields[name] = tuple(value) if isinstance(value, list) else value
        if isinstance(value, str):
            fields[name] = value.strip()
    return Suggestion(**fields)


def _amended(recipe: Recipe, suggestion: Suggestion) -> Recipe:
    names = ("when", "do", "dont", "body", "applies_to", "checks")
    given = {name: getattr(suggestion, name) for name in names if getattr(suggestion, name)}
    return replace(recipe, **given)
