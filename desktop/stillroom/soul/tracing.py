"""From an axiom down to its quoted lines, and from a line back up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from stillroom.core.errors import NotFoundError
from stillroom.soul.beliefs import Axiom, Signal, Tension


@dataclass(frozen=True)
class Trace:
    # Each holds only the principles and signals that are above or below what was asked for.
    axioms: tuple[Axiom, ...]
    # Those that touch these axioms, or in which the line that was asked for is a denial.
    tensions: tuple[Tension, ...]


def trace(target: str, axioms: Sequence[Axiom], tensions: Iterable[Tension] = ()) -> Trace:
    """`target` is the id of an axiom, a principle or a signal, or `path:line`, or a path."""
    target = target.strip().removeprefix("./")
    found = tuple(filter(None, (_narrowed(axiom, target) for axiom in axioms)))
    ids = {axiom.id for axiom in found}
    touching = tuple(
        tension
        for tension in tensions
        if ids & {tension.axiom, tension.rival}
        or any(_is_named(signal, target) for signal in tension.denials)
    )
    if not (found or touching):
        raise NotFoundError(
            f"No axiom, principle, signal or quoted line is called {target}.",
            "`stillroom soul audit --list` shows the ids.",
        )
    return Trace(found, touching)


def _narrowed(axiom: Axiom, target: str) -> Axiom | None:
    if axiom.id == target:
        return axiom
    principles = []
    for principle in axiom.principles:
        if principle.id == target:
            principles.append(principle)
        elif signals := tuple(each for each in principle.signals if _is_named(each, target)):
            principles.append(replace(principle, signals=signals))
    return replace(axiom, principles=tuple(principles)) if principles else None


def _is_named(signal: Signal, target: str) -> bool:
    lines = range(signal.line, signal.line + signal.quote.count("\n") + 1)
    return target in (signal.id, signal.path, *(f"{signal.path}:{line}" for line in lines))
