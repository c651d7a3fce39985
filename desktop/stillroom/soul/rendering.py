"""Two renderings of the same preferences: a notation, and prose within a budget."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stillroom.core.errors import RefusedError
from stillroom.core.text import counted, one_line
from stillroom.delivery.budgets import tokens_in
from stillroom.search.terms import is_cjk
from stillroom.soul.beliefs import Axiom, Status
from stillroom.soul.cache import StageCache
from stillroom.soul.core import loosened_promise
from stillroom.soul.notation import shorthand
from stillroom.soul.prose import prose_lines
from stillroom.soul.thinker import Thinker

NOTATION_BUDGET = 100
PROSE_BUDGET = 500
# Room for one short preference, and for saying that there are more.
LEAST_BUDGET = 20

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Renderings:
    notation: str
    # A Markdown list, with one line for each preference.
    prose: str
    notation_tokens: int
    prose_tokens: int
    # The preferences that the prose has no room for.
    left_out: tuple[str, ...]
    left_out_of_notation: tuple[str, ...] = ()


def render(
    axioms: Sequence[Axiom],
    own: Sequence[str],
    budget: int = PROSE_BUDGET,
    thinker: Thinker | None = None,
    cache: StageCache | None = None,
) -> Renderings:
    """The person's `own` preferences come first, in their words. A blocked axiom never shows."""
    if budget < LEAST_BUDGET:
        raise RefusedError(
            f"A budget of {counted(budget, 'token')} has no room for a persona.",
            f"Give at least {LEAST_BUDGET}.",
        )
    promoted = [axiom.text for axiom in axioms if axiom.status is Status.PROMOTED]
    texts = _allowed([*own, *promoted])
    in_chinese = sum(any(map(is_cjk, text)) for text in texts) * 2 > len(texts)

    def as_prose(lines: Sequence[str], more: int) -> str:
        listed = "\n".join(f"- {line}" for line in lines)
        return f"{listed}\n\n{_no_room_for(more, in_chinese) if more else ''}".strip()

    lines = _fitting({text: text for text in texts}, as_prose, budget)
    if thinker:
        theirs = set(_allowed(own))
        worded = prose_lines([text for text in lines if text not in theirs], budget, thinker, cache)
        for text, line in worded.items():
            # Better wording never costs another preference its place.
            trial = {**lines, text: line}
            if tokens_in(as_prose(list(trial.values()), len(texts) - len(lines))) <= budget:
                lines = trial
    marks = _fitting({text: shorthand(text) for text in texts}, _as_notation, NOTATION_BUDGET)
    prose = as_prose(list(lines.values()), len(texts) - len(lines))
    notation = _as_notation(list(marks.values()), len(texts) - len(marks))
    return Renderings(
        notation,
        prose,
        tokens_in(notation),
        tokens_in(prose),
        left_out=tuple(text for text in texts if text not in lines),
        left_out_of_notation=tuple(text for text in texts if text not in marks),
    )


def _allowed(texts: Sequence[str]) -> list[str]:
    """Each once, on one line. The file that they come from can be edited by hand."""
    lines = dict.fromkeys(one_line(_CONTROL.sub(" ", text)) for text in texts)
    return [line for line in lines if line and not loosened_promise(line)]


def _fitting(
    wordings: dict[str, str], joined: Callable[[Sequence[str], int], str], budget: int
) -> dict[str, str]:
    """The earliest that fit, each whole: half a preference can mean its opposite."""
    if tokens_in(joined(list(wordings.values()), 0)) <= budget:
        return wordings
    kept: dict[str, str] = {}
    for text, wording in wordings.items():
        if tokens_in(joined([*kept.values(), wording], len(wordings) - len(kept) - 1)) <= budget:
            kept[text] = wording
    return kept


def _as_notation(marks: Sequence[str], more: int) -> str:
    return " | ".join([*marks, f"…+{more}"] if more else marks)


def _no_room_for(more: int, in_chinese: bool) -> str:
    if in_chinese:
        return f"（另有 {more} 条偏好未列出。）"
    return f"({counted(more, 'more preference')} did not fit.)"
