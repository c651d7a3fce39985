"""A model's wording for the groups that pass the bar."""

from collections.abc import Sequence

from stillroom.core.progress import Progress
from stillroom.core.text import one_line
from stillroom.soul.batches import ask_in_batches
from stillroom.soul.cache import StageCache, key_of
from stillroom.soul.claims import claim_of
from stillroom.soul.core import loosened_promise
from stillroom.soul.grouping import Group
from stillroom.soul.likeness import agree
from stillroom.soul.thinker import Thinker

_MOST_CHARACTERS = 200


def worded(
    groups: Sequence[Group], cache: StageCache, thinker: Thinker, progress: Progress, force: bool
) -> dict[Group, str]:
    """Leaves out a group that has one wording, or whose new one says something else."""
    statements = {group: sorted({saying.text for saying in group.leading}) for group in groups}
    keys = {
        group: key_of("wording", thinker.name, texts)
        for group, texts in statements.items()
        if len(texts) > 1
    }
    ask_in_batches(
        {key: statements[group] for group, key in keys.items() if force or cache.get(key) is None},
        lambda texts: sum(map(len, texts)),
        thinker.word,
        cache=cache,
        concurrency=thinker.concurrency,
        stage="Wording axioms",
        progress=progress,
    )
    texts = {group: one_line(cache.get(key) or "") for group, key in keys.items()}
    return {group: text for group, text in texts.items() if _is_faithful(text, group)}


def _is_faithful(text: str, group: Group) -> bool:
    if not text or len(text) > _MOST_CHARACTERS or loosened_promise(text):
        return False
    is_echo = sum(saying.text in text for saying in group.leading) > 1
    claim = claim_of(text)
    return not is_echo and any(agree(claim, saying.claim) for saying in group.leading)
