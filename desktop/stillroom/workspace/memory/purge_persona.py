"""What a purge takes from the persona. Every project's journal may hold a version of it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from stillroom.core.change import Edit, FileEdit, PartEdit
from stillroom.core.errors import StillroomError
from stillroom.core.identity import is_notes_soul
from stillroom.core.layout import PREFERENCES_FILE
from stillroom.core.proposals import Proposal
from stillroom.core.state import state_folders
from stillroom.core.text import counted
from stillroom.memory.wordings import Wordings
from stillroom.soul.bar import FEWEST_SUPPORTS, judge, supports_in
from stillroom.soul.beliefs import Axiom, Principle, Signal, Status
from stillroom.soul.distillation import Distillation
from stillroom.soul.preferences import Kind, Preference
from stillroom.soul.zone_changes import rendered
from stillroom.soul.zone_file import dump_zone, load_zone, zone_content
from stillroom.workspace.memory.purge_plan import Plan
from stillroom.workspace.persona.kind import is_persona_card
from stillroom.workspace.persona.runs import MEMORY, PROSE, Runs

BeliefT = TypeVar("BeliefT", Axiom, Preference)


class PurgedBeliefs:
    """A belief loses the memory's signals. It goes too if its own words came from the memory."""

    def __init__(self, memory_ids: Collection[str], wordings: Wordings) -> None:
        any_id = "|".join(map(re.escape, memory_ids))
        self._address = re.compile(f"memory:(?:{any_id})(?:[#@].*)?", re.DOTALL)
        self.wordings = wordings

    def takes(self, path: str, *words: str) -> bool:
        return bool(self._address.fullmatch(path)) or any(map(self.wordings.are_quoted_in, words))

    def zone(self, content: bytes | None) -> bytes | None:
        try:
            zone = load_zone(content)
        except StillroomError:
            text = (content or b"").decode(errors="surrogateescape")
            return self.wordings.scrubbed(text).encode(errors="surrogateescape")
        kept = _still_supported(self._beliefs(zone.preferences), zone.preferences)
        if kept == zone.preferences and not self.wordings.are_quoted_in(zone.prose):
            return content
        return dump_zone(rendered(replace(zone, preferences=kept)))

    def distillation(self, found: Distillation) -> Distillation:
        axioms = tuple(map(_judged_again, self._beliefs(found.axioms)))
        ids = {axiom.id for axiom in axioms}
        tensions = (
            replace(each, denials=denials, rival=each.rival if each.rival in ids else "")
            for each in found.tensions
            if each.axiom in ids and (denials := self._signals(each.denials))
        )
        remains = replace(
            found,
            axioms=axioms,
            tensions=tuple(tensions),
            stated=tuple(each for each in found.stated if self._principle(each) == each),
            problems=tuple(map(self.wordings.scrubbed, found.problems)),
        )
        if remains == found:
            return found
        counts = replace(found.counts, promoted=len(remains.promoted), blocked=len(remains.blocked))
        return replace(remains, counts=counts, fingerprint="")

    def _beliefs(self, beliefs: Sequence[BeliefT]) -> tuple[BeliefT, ...]:
        kept = []
        for belief in beliefs:
            principles = tuple(filter(None, map(self._principle, belief.principles)))
            if principles == belief.principles:
                is_gone = self.wordings.are_quoted_in(belief.text)
            else:
                is_gone = not principles or self.wordings.show_in(belief.text)
            if not is_gone:
                kept.append(replace(belief, principles=principles))
        return tuple(kept)

    def _principle(self, principle: Principle) -> Principle | None:
        signals = self._signals(principle.signals)
        if signals == principle.signals and not self.wordings.are_quoted_in(principle.text):
            return principle
        return Principle(principle.id, signals[0].statement, signals) if signals else None

    def _signals(self, signals: Sequence[Signal]) -> tuple[Signal, ...]:
        return tuple(
            each for each in signals if not self.takes(each.path, each.quote, each.statement)
        )


def _still_supported(
    remains: Sequence[Preference], before: Sequence[Preference]
) -> tuple[Preference, ...]:
    """No withdrawal could be shown later, since the support that would be missed is erased."""

    def is_supported(preference: Preference) -> bool:
        if preference.kind is Kind.STATED:
            return supports_in(preference.signals) >= FEWEST_SUPPORTS
        return judge(preference.signals).status is Status.PROMOTED

    def with_reason(preference: Preference) -> Preference:
        if preference in before or preference.kind is not Kind.DISTILLED:
            return preference
        return replace(preference, reason=judge(preference.signals).reason)

    return tuple(with_reason(each) for each in remains if each in before or is_supported(each))


def _judged_again(axiom: Axiom) -> Axiom:
    """Losing a support unblocks nothing, whatever else the axiom was blocked for."""
    if axiom.status is Status.BLOCKED:
        return axiom
    verdict = judge(axiom.signals)
    return replace(axiom, status=verdict.status, reason=verdict.reason, remedy=verdict.remedy)


@dataclass(frozen=True)
class PersonaErasure:
    """The `Erasure` of one project. One that never held the memory has no `plan`."""

    state_folder: Path
    beliefs: PurgedBeliefs
    plan: Plan | None

    @property
    def ids(self) -> Collection[str]:
        return self.plan.ids if self.plan else ()

    def remains_of(self, edit: Edit) -> Edit | None:
        if isinstance(edit, FileEdit) and edit.path == PREFERENCES_FILE:
            before, after = map(self.beliefs.zone, (edit.before, edit.after))
            return replace(edit, before=before, after=after)
        if isinstance(edit, PartEdit) and is_notes_soul(edit.path):
            # That file is the person's, and stays as it is.
            return None if self.beliefs.takes("", edit.before or "", edit.after or "") else edit
        return self.plan.remains_of(edit) if self.plan else edit

    def takes_card(self, card: Proposal) -> bool:
        if not is_persona_card(card):
            return self.plan is not None and self.plan.takes_card(card)
        is_quoted = any(self.beliefs.takes(place.path, place.code) for place in card.evidence)
        return is_quoted or any(self.remains_of(edit) != edit for edit in card.change.edits)

    def scrubbed(self, text: str) -> str:
        return self.plan.scrubbed(text) if self.plan else text


class PersonaPurge:
    def __init__(self, plans: Sequence[Plan]) -> None:
        here = plans[-1]
        memory_ids = {each for plan in plans for each in plan.memory_ids}
        self._beliefs = PurgedBeliefs(memory_ids, here.wordings)
        by_folder = {plan.state_folder: plan for plan in plans}
        states = state_folders(here.state_folder.parent)
        others = [folder for folder in states if folder not in by_folder]
        self.erasures = [
            PersonaErasure(folder, self._beliefs, by_folder.get(folder))
            for folder in (*others, *by_folder)
        ]

    def notices(self) -> list[str]:
        """Ask before the purge."""
        content = zone_content()
        try:
            before, after = load_zone(content), load_zone(self._beliefs.zone(content))
        except StillroomError:
            return []
        kept = {each.place for each in after.preferences}
        gone = [each for each in before.preferences if each.place not in kept]
        folders = sorted({each.share.name for each in gone if each.share and each.share.is_notes})
        lost = f"Your persona lost {counted(len(gone), 'preference')} that rested on those words."
        stay = (
            f"The notes in {folder} say it too. They are yours, and stay." for folder in folders
        )
        return [lost, *stay] if gone else []

    def erase_runs(self) -> None:
        """A cache holds a model's rewordings, which cannot be told by their words."""
        runs = Runs()
        for key in (MEMORY.key, PROSE):
            runs.clear_cache(key)
        for key in runs.shares():
            if (run := runs.of(key)) is None:
                runs.discard(key)
            elif (remains := self._beliefs.distillation(run.distillation)) != run.distillation:
                runs.keep(replace(run, distillation=remains), as_latest=False)
                runs.clear_cache(key)
