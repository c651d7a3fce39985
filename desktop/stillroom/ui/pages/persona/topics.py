"""What the Persona page lists, arranged off the UI thread."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from stillroom.soul.bar import supports_in
from stillroom.soul.beliefs import Axiom, Principle, Signal, Status
from stillroom.soul.preferences import Kind, Share
from stillroom.workspace.persona.views import Persona, PersonaStatus, Run, Version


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
    def supports(self) -> int:
        return supports_in(signal for signal in self.signals if signal.id not in self.withdrawn)


@dataclass(frozen=True)
class Conflict:
    belief: Belief
    denials: tuple[Signal, ...]
    rival: Belief | None


@dataclass(frozen=True)
class Revision:
    """A version, with the preferences that came and went with it in place of all that it holds."""

    version: Version
    added: tuple[str, ...]
    removed: tuple[str, ...]


Topic = Core | Told | Belief | Conflict | Revision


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
        case Revision():
            return topic.version.number
    return type(topic)


def mentions(topic: Topic, words: str) -> bool:
    """In its text or id, or in a quoted line or its `path:line`, which leads from there back up."""
    match topic:
        case Belief():
            texts, signals = [topic.text, topic.id], topic.signals
        case Conflict():
            texts, signals = [topic.belief.text], [*topic.belief.signals, *topic.denials]
        case Revision():
            texts, signals = [topic.version.summary, topic.version.diff], []
        case _:
            return True
    texts += [f"{signal.path}:{signal.line} {signal.quote}" for signal in signals]
    return words.casefold() in "\n".join(texts).casefold()


def revisions(newest_first: Sequence[Version]) -> list[Revision]:
    texts = [[each.text for each in version.preferences] for version in newest_first]
    return [
        Revision(
            replace(version, preferences=()),
            added=tuple(text for text in now if text not in before),
            removed=tuple(text for text in before if text not in now),
        )
        for version, now, before in zip(newest_first, texts, [*texts[1:], []], strict=False)
    ]


def arrange(status: PersonaStatus) -> Topics:
    persona, run = status.persona, status.last_run
    denials: dict[str, tuple[Signal, ...]] = defaultdict(tuple)
    for tension in run.tensions if run else ():
        denials[tension.axiom] += tension.denials
    accepted = list(_accepted(persona, denials))
    zones: list[Topic] = [Core(persona.core), Told(persona, run), *accepted]
    if run is None:
        return Topics(status, zones, [], [])

    stated = {principle.id for principle in run.stated}
    found = {a.id: _found(a, run, denials[a.id], a.id in stated) for a in run.axioms}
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


def _found(axiom: Axiom, run: Run, denials: tuple[Signal, ...], is_stated: bool) -> Belief:
    return Belief(
        axiom.id,
        axiom.text,
        Standing.BLOCKED if axiom.status is Status.BLOCKED else Standing.OFFERED,
        Kind.STATED if is_stated else Kind.DISTILLED,
        axiom.reason,
        axiom.principles,
        run.share,
        axiom.remedy,
        denials=denials,
    )


def _stated(run: Run) -> Iterator[Belief]:
    for each in run.stated:
        yield Belief(each.id, each.text, Standing.OFFERED, Kind.STATED, "", (each,), run.share)
