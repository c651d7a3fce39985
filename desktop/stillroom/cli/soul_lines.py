"""The persona's parts as lines for a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import click

from stillroom.cli.invocation import bold, dim, plain
from stillroom.core.text import counted, one_line

if TYPE_CHECKING:
    from stillroom.soul.beliefs import Axiom, Signal, Tension
    from stillroom.soul.preferences import Preference
    from stillroom.workspace.persona.views import Run, Withdrawal

_STATED = "Yours: said three times, which is enough for a preference, though not for an axiom"
_KINDS = {"distilled": "distilled", "stated": "yours: said three times", "written": "yours"}


def named(belief_id: str, text: str, indent: int = 2) -> str:
    return f"{' ' * indent}{click.style(plain(belief_id), fg='cyan')}  {plain(one_line(text))}"


def section(heading: str, lines: Iterable[str]) -> list[str]:
    """Nothing, if there are no lines."""
    body = list(lines)
    return ["", bold(heading), *body] if body else []


def indented(text: str) -> list[str]:
    return [plain(f"  {line}".rstrip()) for line in text.splitlines()]


def run_lines(run: "Run") -> Iterator[str]:
    """What was read, how, and how far it shrank."""
    counts = run.counts
    steps = [counted(counts[f"{noun}s"], noun) for noun in ("source", "signal", "principle")]
    yield plain(f"{run.method} The model was {run.model}." if run.model else run.method)
    yield " → ".join([*steps, _axiom_counts(run)])
    if run.prose_tokens:
        yield (
            f"{run.source_tokens:,} tokens of sources → "
            f"{run.prose_tokens:,} of prose{_ratio(run.source_tokens, run.prose_tokens)}, "
            f"{run.notation_tokens:,} in notation{_ratio(run.source_tokens, run.notation_tokens)}"
        )


def belief_lines(run: "Run", most_blocked: int | None = None) -> Iterator[str]:
    yield from section("Promoted", _axioms_lines(run.promoted))
    stated = (named(principle.id, principle.text) for principle in run.stated)
    yield from section(_STATED, stated)
    yours = {principle.id for principle in run.stated}
    blocked = [axiom for axiom in run.blocked if most_blocked is None or axiom.id not in yours]
    yield from section("Blocked", _axioms_lines(blocked[:most_blocked]))
    if more := len(blocked) - len(blocked[:most_blocked]):
        yield dim(f"  and {more:,} more: `stillroom soul audit --list`")
    yield from section("Tensions", tension_lines(run.tensions, run.axioms))


def tree_lines(axiom: "Axiom") -> Iterator[str]:
    yield f"{named(axiom.id, axiom.text, 0)}  {dim(f'({axiom.status})')}"
    yield from _verdict(axiom, 2)
    for principle in axiom.principles:
        yield named(principle.id, principle.text)
        for signal in principle.signals:
            yield from _signal_lines(signal)


def tension_lines(tensions: Iterable["Tension"], axioms: Sequence["Axiom"]) -> Iterator[str]:
    texts = {axiom.id: axiom.text for axiom in axioms}
    for tension in tensions:
        yield named(tension.axiom, texts.get(tension.axiom, "")).rstrip()
        if tension.rival:
            yield dim(f"    is at odds with {tension.rival}  {texts.get(tension.rival, '')}")
        for signal in tension.denials:
            yield from _signal_lines(signal)


def preference_line(preference: "Preference") -> str:
    return f"{named(preference.id, preference.text)}  {dim(f'({_KINDS[preference.kind]})')}"


def withdrawal_lines(withdrawals: Iterable["Withdrawal"]) -> list[str]:
    lines = []
    for each in withdrawals:
        lines.append(named(each.preference.id, each.preference.text))
        lines.append(dim(f"    {each.signal.path}:{each.signal.line}  {each.why}"))
    return section("Support that has been withdrawn", lines)


def _axiom_counts(run: "Run") -> str:
    """Each stated belief is also a blocked axiom."""
    counts = [f"{counted(len(run.promoted), 'axiom')} promoted"]
    if (blocked := len(run.blocked) - len(run.stated)) or not run.stated:
        counts.append(f"{blocked} blocked")
    if run.stated:
        counts.append(f"{len(run.stated)} blocked as an axiom but offered in your own words")
    return ", ".join(counts)


def _axioms_lines(axioms: Iterable["Axiom"]) -> Iterator[str]:
    for axiom in axioms:
        yield named(axiom.id, axiom.text)
        yield from _verdict(axiom, 4)


def _verdict(axiom: "Axiom", indent: int) -> list[str]:
    return [dim(" " * indent + text) for text in (axiom.reason, axiom.remedy) if text]


def _signal_lines(signal: "Signal") -> Iterator[str]:
    facts = [signal.provenance.value, signal.stance.value]
    facts += [signal.origin] if signal.origin != signal.path else []
    yield f"{named(signal.id, f'{signal.path}:{signal.line}', 4)}  {dim(' · '.join(facts))}"
    yield plain(f'      "{one_line(signal.quote)}"')


def _ratio(before: int, after: int) -> str:
    return f" ({before / after:,.1f}:1)" if after else ""
