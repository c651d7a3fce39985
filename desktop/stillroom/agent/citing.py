"""Citations in a model's answer: real ones are kept as `[id]`, and invented ones are dropped."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

_KIND = r"(?i:recipe|memory|skill): ?"
_MARK = re.compile(
    # Code is passed over, and is taken to go on while it is still open.
    rf"```.*?(?:```|\Z)|`(?!\[{_KIND})[^`\n]*`?"
    rf"|(?P<space> ?)(?P<tick>`?)\[(?P<labelled>{_KIND}[^\]\n]{{1,300}})\](?P=tick)"
    # Models also leave the label out. That is a citation if it is real, or looks like an id.
    r"|(?P<gap> )\[(?P<bare>\w[\w.-]*)\](?![(\[])",
    re.DOTALL,
)
_LOOKS_LIKE_AN_ID = re.compile(r"[a-z]{2,}(-[a-z0-9]+)+|[0-9a-f]{8,}")
# What the next characters may yet turn into a mark, or into none.
_UNDECIDED = re.compile(r"[ `]*(?:\[[^\]\n]{0,310}\]?)?\Z")


@dataclass(frozen=True)
class Citation:
    id: str
    kind: Literal["recipe", "skill", "memory"]
    title: str


class CitedText:
    """Takes an answer piece by piece, and passes on only what has been verified."""

    def __init__(
        self, look_up: Callable[[str], Citation | None], on_text: Callable[[str], None]
    ) -> None:
        self._look_up = cache(look_up)
        self._on_text = on_text
        self._written = ""
        self._cited: dict[str, Citation] = {}
        self.text = ""

    @property
    def citations(self) -> tuple[Citation, ...]:
        return tuple(self._cited.values())

    def add(self, piece: str) -> None:
        self._written += piece
        end = len(self._written)
        # Marks may follow one another, and holding one back leaves the one before at the end.
        while (undecided := _UNDECIDED.search(self._written, max(0, end - 400), end)) and undecided[
            0
        ]:
            end = undecided.start()
        self._pass_on(self._written[:end])

    def finish(self) -> None:
        self._pass_on(self._written)

    def _pass_on(self, written: str) -> None:
        verified = _MARK.sub(self._verified, written).strip()
        if new := verified[len(self.text) :]:
            self.text += new
            self._on_text(new)

    def _verified(self, mark: re.Match[str]) -> str:
        if not (inside := mark["labelled"] or mark["bare"]):
            return mark[0]
        ids = [re.sub(f"^{_KIND}", "", each.strip()) for each in re.split("[,;]", inside)]
        real = [citation for citation in map(self._look_up, ids) if citation]
        self._cited |= {citation.id: citation for citation in real}
        if real:
            return (mark["space"] or mark["gap"] or "") + " ".join(f"[{c.id}]" for c in real)
        return "" if mark["labelled"] or _LOOKS_LIKE_AN_ID.fullmatch(inside) else mark[0]
