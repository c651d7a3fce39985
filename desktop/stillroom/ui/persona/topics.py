"""What the Persona page lists, arranged off the UI thread."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from stillroom.soul.beliefs import Axiom, Principle, Signal, Status
from stillroom.soul.preferences import Kind, Share
from stillroom.workspace.persona_views import Persona, PersonaStatus, Run, Version


class Standing(StrEnum):
    ACCEPTED = "accepted"
    # The last run found it fit, and the person has not accepted it.
    OFFERED = "offered"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class Core:
    text: str


@dataclass(frozen=True)
class Told:
    """The two renderings, and the run that was made last."""

    persona: Persona
    run: Run | None


@dataclass(frozen=True)
class Belief:
    id: str
    text: str
    standing: Standing
    kind: Kind
    reason: str
    principles: tuple[Principle, ...]
    share: Share | None
    remedy: str = ""
    # Why each support no longer counts, by the id of its signal.
    withdrawn: Mapping[str, str] = field(default_factory=dict)
    denials: tuple[Signal, ...] = ()

    @property
    def signals(self) -> list[Signal]:
        return [signal for principle in self.principles for signal in principle.signals]

    @property
    def origins(self) -> set[str]:
        return {signal.origin for signal in self.signals if signal.id not in self.withdrawn}


@dataclass(frozen=True)
class Conflict:
    belief: Belief
    denials: tuple[Signal, ...]
    rival: Belief | None


Topic = Core | Told | Belief | Conflict | Version


@dataclass(frozen=True)
class Topics:
    status: PersonaStatus
    zones: list[Topic]
    blocked: list[Belief]
    conflicts: list[Conflict]


def key_of(topic: Topic) -> object:
    match topic:
        case Belief():
            return topic.share, topic.id
        case Conflict():
            return topic.belief.id, topic.rival.id if topic.rival else ""
        case Version():
            return topic.number
    return type(topic)


def arrange(status: PersonaStatus) -> Topics:
    persona, run = status.persona, status.last_run
    denials: dict[str, tuple[Signal, ...]] = defaultdict(tuple)
    for tension in run.tensions if run else ():
        denials[tension.axiom] += tension.denials
    accepted = list(_accepted(persona, denials))
    zones: list[Topic] = [Core(persona.core), Told(persona, run), *accepted]
    if run is None:
        return Topics(status, zones, [], [])

    found = {axiom.id: _found(axiom, run, denials[axiom.id]) for axiom in run.axioms}
    taken = {belief.id for belief in accepted if belief.share == run.share}
    offered = (*_stated(run), *(found[axiom.id] for axiom in run.promoted))
    zones += [belief for belief in offered if belief.id not in taken]
    conflicts = [
        Conflict(found[tension.axiom], tension.denials, found.get(tension.rival))
        for tension in run.tensions
        if tension.axiom in found
    ]
    return Topics(status, zones, [found[axiom.id] for axiom in run.blocked], conflicts)


def _accepted(persona: Persona, denials: Mapping[str, tuple[Signal, ...]]) -> Iterator[Belief]:
    withdrawn: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for each in persona.withdrawn:
        withdrawn[each.preference.place][each.signal.id] = each.why
    for preference in sorted(persona.preferences, key=lambda each: not each.is_own):
        yield Belief(
            preference.id,
            preference.text,
            Standing.ACCEPTED,
            preference.kind,
            preference.reason,
            preference.principles,
            preference.share,
            withdrawn=withdrawn[preference.place],
            denials=denials.get(preference.id, ()),
        )


def _found(axiom: Axiom, run: Run, denials: tuple[Signal, ...]) -> Belief:
    return Belief(
        axiom.id,
        axiom.text,
        Standing.BLOCKED if axiom.status is Status.BLOCKED else Standing.OFFERED,
        Kind.DISTILLED,
        axiom.reason,
        axiom.principles,
        run.share,
        axiom.remedy,
        denials=denials,
    )


def _stated(run: Run) -> Iterator[Belief]:
    for each in run.stated:
        yield Belief(each.id, each.text, Standing.OFFERED, Kind.STATED, "", (each,), run.share)
