"""What to do about Recipes that are superseded, contradicted or redundant."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from stillroom.core.proposals import Evidence
from stillroom.evolution.reach import Reach
from stillroom.evolution.relations import Relations
from stillroom.evolution.triggers import Trigger
from stillroom.recipes.recipe import RELATIONS, Recipe

# Of two Recipes, the one with the greater rank is kept.
Rank = Callable[[Recipe], Any]


@dataclass(frozen=True)
class Remedy:
    """A card before it has a Change. `key` names it among those of its trigger."""

    trigger: Trigger
    key: str
    kind: str
    title: str
    reason: str
    # Each Recipe as it is, and as it would be.
    revisions: tuple[tuple[Recipe, Recipe], ...]
    # The ids of those whose health suffers.
    ailing: tuple[str, ...]
    # The Recipes that it speaks of, and places in the code.
    cites: tuple[Recipe, ...]
    places: tuple[Evidence, ...] = ()
    # What a rejection rests on. By default, what the cited Recipes say.
    grounds: str = ""


def retired(recipe: Recipe) -> Recipe:
    return replace(recipe, state="deprecated")


def remedies_among(relations: Relations, reach: Reach, rank: Rank) -> list[Remedy]:
    """A Recipe that one card would retire gets no second card of these."""
    remedies = list(_supersessions(relations))
    leaving = retired_by(remedies)
    for pair in relations.contradictions:
        loser, winner = sorted(pair, key=rank)
        if leaving.isdisjoint((loser.id, winner.id)):
            remedies.append(_settlement(loser, winner, reach))
            leaving |= retired_by(remedies[-1:])
    remedies += _merges(relations, rank, leaving)
    leaving = retired_by(remedies)
    return remedies + list(_repointings(relations, leaving))


def retired_by(remedies: Sequence[Remedy]) -> set[str]:
    return {after.id for each in remedies for _, after in each.revisions if not after.is_active}


def _supersessions(relations: Relations) -> Iterator[Remedy]:
    for old in {old.id: old for _, old in relations.declared("replaces")}.values():
        if old.is_active and (new := relations.successor(old)):
            yield Remedy(
                trigger=Trigger.SUPERSEDED,
                key=f"{old.id}:{new.id}",
                kind="recipe.supersede",
                title=f'Retire "{old.title}" for "{new.title}"',
                reason=f'"{new.title}" replaces "{old.title}", and agents are still given both.',
                revisions=((old, retired(old)),),
                ailing=(old.id,),
                cites=(old, new),
            )


def _settlement(loser: Recipe, winner: Recipe, reach: Reach) -> Remedy:
    """A rule for a part of the project is an exception, which the general one should spare."""
    reason = f'"{loser.title}" and "{winner.title}" ask for opposite things of the same files.'
    remedy = Remedy(
        trigger=Trigger.CONTRADICTED,
        key=":".join(sorted((loser.id, winner.id))),
        kind="recipe.supersede",
        title=f'Replace "{loser.title}" with "{winner.title}"',
        reason=f"{reason} To keep the first instead, retire the second.",
        revisions=((loser, retired(loser)), (winner, _replacing(winner, [loser]))),
        ailing=(loser.id,),
        cites=(loser, winner),
    )
    for general, special in ((loser, winner), (winner, loser)):
        if _is_exception(special, general, reach):
            spared = (f"!{pattern}" for pattern in special.applies_to)
            narrowed = replace(general, applies_to=(*general.applies_to, *spared))
            return replace(
                remedy,
                kind="recipe.narrow",
                title=f'Keep "{general.title}" out of {", ".join(special.applies_to)}',
                reason=f'{reason} "{special.title}" is the more specific.',
                revisions=((general, narrowed),),
                ailing=(general.id,),
            )
    return remedy


def _is_exception(special: Recipe, general: Recipe, reach: Reach) -> bool:
    patterns = special.applies_to
    if not patterns or patterns == general.applies_to or any(p.startswith("!") for p in patterns):
        return False
    spared = reach.files(replace(special, checks=()))
    reached = reach.files(general)
    return reach.files(special) <= reached and bool(reached - spared)


def _merges(relations: Relations, rank: Rank, leaving: set[str]) -> Iterator[Remedy]:
    spares: dict[str, list[Recipe]] = defaultdict(list)
    kept_by_id: dict[str, Recipe] = {}
    gone = set(leaving)
    for spare, kept in sorted(relations.redundancies, key=lambda p: rank(p[1]), reverse=True):
        if gone.isdisjoint((spare.id, kept.id)) and spare.id not in kept_by_id:
            gone.add(spare.id)
            kept_by_id[kept.id] = kept
            spares[kept.id].append(spare)
    for kept in kept_by_id.values():
        others = spares[kept.id]
        # Twins often have one title, and then only their files tell them apart.
        names = " and ".join(
            each.path.rpartition("/")[2] if each.title == kept.title else f'"{each.title}"'
            for each in others
        )
        how = "checks" if all(each.checks for each in others) else "says"
        yield Remedy(
            trigger=Trigger.REDUNDANT,
            key=":".join(sorted(each.id for each in (kept, *others))),
            kind="recipe.merge",
            title=f'Merge {names} into "{kept.title}"',
            reason=f'"{kept.title}" already {how} the same as {names}.',
            revisions=((kept, _merged(kept, others)), *((each, retired(each)) for each in others)),
            ailing=tuple(each.id for each in others),
            cites=(kept, *others),
        )


def _merged(kept: Recipe, others: Sequence[Recipe]) -> Recipe:
    """`kept`, with whatever the others hold and it lacks."""
    everyone = (kept, *others)
    ids = {each.id for each in everyone}
    fields: dict[str, Any] = {
        name: next(filter(None, (getattr(each, name) for each in everyone)), "")
        for name in ("do", "dont")
    }
    for name in RELATIONS:
        named = (other for each in everyone for other in getattr(each, name) if other not in ids)
        fields[name] = tuple(dict.fromkeys(named))
    body = kept.body
    for each in others:
        text = each.body.removeprefix(f"# {each.title}").strip()
        if text not in body:
            body = f"{body}\n\n{text}".strip()
    merged = replace(
        kept,
        sources=tuple(dict.fromkeys(source for each in everyone for source in each.sources)),
        priority=max(each.priority for each in everyone),
        # A client is spared it only if it reads every part of it elsewhere.
        read_by=tuple(name for name in kept.read_by if all(name in r.read_by for r in others)),
        body=body,
        **fields,
    )
    return _replacing(merged, others)


def _replacing(recipe: Recipe, others: Sequence[Recipe]) -> Recipe:
    ids = (*recipe.replaces, *(each.id for each in others))
    return replace(recipe, replaces=tuple(dict.fromkeys(ids)))


def _repointings(relations: Relations, leaving: set[str]) -> Iterator[Remedy]:
    """For a Recipe that depends on a retired one."""
    stranded = {
        recipe.id: recipe
        for recipe, needed in relations.declared("depends_on")
        if recipe.is_active and not needed.is_active and recipe.id not in leaving
    }
    for recipe in stranded.values():
        needs, lost = [], []
        for name in recipe.depends_on:
            needed = relations.named(name)
            if needed is None or needed.is_active:
                needs.append(name)
                continue
            lost.append(needed)
            if (successor := relations.successor(needed)) and successor is not recipe:
                needs.append(successor.id)
        names = " and ".join(f'the retired "{each.title}"' for each in lost)
        yield Remedy(
            trigger=Trigger.SUPERSEDED,
            key=":".join([recipe.id, "needs", *(each.id for each in lost)]),
            kind="recipe.update",
            title=f'Update what "{recipe.title}" depends on',
            reason=f'"{recipe.title}" depends on {names}. See whether it still holds.',
            revisions=((recipe, replace(recipe, depends_on=tuple(dict.fromkeys(needs)))),),
            ailing=(),
            cites=(recipe, *lost),
        )
