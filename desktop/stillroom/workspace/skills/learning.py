"""Skills that improve: corrections become one card for each skill. Nothing here changes a skill."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from stillroom.agent.cancelling import Cancel
from stillroom.agent.providers.provider import Choice, Job
from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import ConflictError, NotFoundError, RefusedError
from stillroom.core.gateway import Gateway
from stillroom.core.proposals import Proposal, Proposals
from stillroom.core.settings.edits import settings_edit
from stillroom.core.settings.file import USER_FILE
from stillroom.core.text import decode
from stillroom.skills.notes import with_notes
from stillroom.skills.skill import Skill
from stillroom.workspace.assistant.providers import Providers
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.knowledge.files import file_at
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.operator import Operator, Outcome
from stillroom.workspace.skills.cards import (
    Correction,
    after_a_merge,
    card_for,
    corrections_on,
    edit_of,
    is_learned,
    is_merged,
)
from stillroom.workspace.skills.repeats import unheard

MOST_CORRECTIONS = 30

_SETTING = ("skills", "merge_automatically_with")


class SkillLearning:
    def __init__(
        self,
        root: Path,
        gateway: Gateway,
        proposals: Proposals,
        knowledge: Knowledge,
        inbox: Inbox,
        operator: Operator,
        providers: Providers,
        clock: Clock,
    ) -> None:
        self._root = root
        self._gateway = gateway
        self._proposals = proposals
        self._knowledge = knowledge
        self._inbox = inbox
        self._operator = operator
        self._providers = providers
        self._clock = clock

    def learn(
        self, door: Door, skill: Skill, corrections: Iterable[Correction], moved_from: str = ""
    ) -> Proposal | None:
        """Files them as notes, with those that are waiting. None if that makes no new card."""
        with self._gateway.exclusive():
            before = self._knowledge.content_of(skill.path)
            learned = filter(is_learned, self._proposals.all())
            theirs = [card for card in learned if self._is_for(card, skill, before, moved_from)]
            waiting = self._waiting(theirs)
            known = [each.text for card in theirs for each in corrections_on(card)]
            new = unheard(corrections, [skill.body, *known])
            here = [card for card in waiting if edit_of(card).path == skill.path]
            must_follow = waiting and not here
            if not new and not must_follow:
                return None
            held = unheard((c for card in waiting for c in corrections_on(card)), [skill.body])
            if not held and not new:
                return None
            if len(held) + len(new) > MOST_CORRECTIONS and held:
                raise RefusedError(
                    f"The card for the skill {skill.name} is full.", "The person must decide it."
                )
            # What a model has merged is kept, unless the skill has changed under it.
            is_current = len(waiting) == 1 and edit_of(waiting[0]).before == before
            start, added = (edit_of(waiting[0]).after, new) if is_current else (before, held + new)
            text = decode(start or before)
            text = with_notes(text, [each.text for each in added]) if added else text
            card = card_for(skill, held + new, before, text, timestamp(self._clock))
            if is_current and is_merged(waiting[0]):
                card = after_a_merge(card)
            return self._file(door, card, in_place_of=here)

    def cards(self) -> list[Proposal]:
        """The open cards that hold corrections."""
        return [card.proposal for card in self._inbox.cards() if is_learned(card.proposal)]

    def merge(self, card_id: str, cancel: Cancel | None = None) -> Proposal:
        """Calls the model, and files a new card in place of this one. If that fails, it stays."""
        from stillroom.workspace.skills.merging import merged_text

        card, skill, before = self._open(card_id)
        corrections = corrections_on(card)
        with self._providers.open_run(Job.PERSONA, cancel) as run:
            text = merged_text(run, decode(before), [each.text for each in corrections])
        merged = card_for(skill, corrections, before, text, timestamp(self._clock), run.name)
        with self._gateway.exclusive():
            # The card may have been decided, added to or purged while the model wrote.
            if self._open(card_id)[2] != before:
                raise ConflictError(f"The skill {skill.name} was edited meanwhile.", "Try again.")
            return self._file(Door.AGENT, merged, in_place_of=[card])

    def as_notes(self, card_id: str) -> Proposal:
        """Takes a merge back."""
        with self._gateway.exclusive():
            card, skill, before = self._open(card_id)
            corrections = corrections_on(card)
            text = with_notes(decode(before), [each.text for each in corrections])
            notes = card_for(skill, corrections, before, text, timestamp(self._clock))
            return self._file(Door.INTERNAL, notes, in_place_of=[card])

    def is_automatic(self) -> bool:
        """Leave to send is given for one model at one address, and never passes to the next."""
        allowed = self._providers.settings().merges_skills_with
        return bool(allowed) and allowed == _destination(self._providers.model_for(Job.PERSONA))

    def set_automatic(self, door: Door, is_on: bool) -> Outcome:
        from stillroom.agent.providers.failures import no_provider

        choice = self._providers.model_for(Job.PERSONA) if is_on else None
        if is_on and choice is None:
            raise no_provider(Job.PERSONA)
        allowed = _destination(choice)

        def build(shelf: object) -> Change:
            edit = settings_edit(USER_FILE, {_SETTING: allowed})
            summary = f"Merge corrections into skills {'automatically' if is_on else 'on request'}"
            return Change(summary, () if edit.after == edit.before else (edit,))

        outcome = self._operator.submit(door, Action.CONFIGURE, build)
        if choice is None:
            return outcome
        return outcome.with_warnings(
            f"A corrected skill and its corrections will be sent to {choice.provider.url}. "
            "This happens by itself, in every project, when an agent finishes a task too."
        )

    def _open(self, card_id: str) -> tuple[Proposal, Skill, bytes]:
        card = next((card for card in self.cards() if card.id == card_id), None)
        if card is None:
            raise NotFoundError(
                f"There is no open card {card_id} with corrections to a skill.",
                "`stillroom proposals` lists the cards.",
            )
        path, shelf = edit_of(card).path, self._knowledge.shelf()
        skill = next((each for each in (*shelf.skills, *shelf.shadowed) if each.path == path), None)
        if skill is None:
            raise RefusedError(f"{path} cannot be read.", "`stillroom skill validate` says why.")
        return card, skill, self._knowledge.content_of(path)

    def _waiting(self, cards: Sequence[Proposal]) -> list[Proposal]:
        """Includes those that a move has hidden, unless they were accepted before it."""
        done = self._inbox.ever_accepted() - {card.id for card in self.cards()}
        closed = self._inbox.decisions().keys() | done
        return [card for card in cards if card.id not in closed]

    def _is_for(self, card: Proposal, skill: Skill, content: bytes, moved_from: str) -> bool:
        """A move by hand, or an undone one, is told from a deleted namesake by the text."""
        edit = edit_of(card)
        if edit.path in (skill.path, moved_from):
            return True
        return edit.before == content and not file_at(self._root, edit.path).exists()

    def _file(self, door: Door, card: Proposal, in_place_of: Sequence[Proposal]) -> Proposal:
        withdrawn = [each.id for each in in_place_of if each.id != card.id]
        self._gateway.propose(door, f'Propose "{card.title}"', [card], withdrawn)
        return card


def _destination(choice: Choice | None) -> str | None:
    return f"{choice} at {choice.provider.url}" if choice else None
