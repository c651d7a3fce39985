"""A model's prose, tied to its axioms line by line."""

from collections.abc import Sequence

from stillroom.core.text import one_line
from stillroom.soul.cache import StageCache, key_of
from stillroom.soul.faithfulness import says_just
from stillroom.soul.thinker import Thinker

_AXIOMS_PER_REQUEST = 12


def prose_lines(
    axioms: Sequence[str], budget: int, thinker: Thinker, cache: StageCache | None
) -> dict[str, str]:
    """For each axiom, the model's line that says exactly as much, or else the axiom itself."""
    keys = {axiom: key_of("prose", thinker.name, axiom) for axiom in axioms}
    lines = {axiom: cache.get(key) for axiom, key in keys.items()} if cache else {}
    wanted = [axiom for axiom in axioms if not lines.get(axiom)]
    for start in range(0, len(wanted), _AXIOMS_PER_REQUEST):
        batch = wanted[start : start + _AXIOMS_PER_REQUEST]
        written = thinker.prose(batch, budget).splitlines()
        offered = [one_line(line).removeprefix("- ") for line in written]
        for axiom in batch:
            lines[axiom] = next((line for line in offered if says_just(line, axiom)), axiom)
        if cache:
            cache.put_all({keys[axiom]: lines[axiom] for axiom in batch})
    return lines
