"""Reverse Guard: holds a Recipe to the code, and says what should become of it."""

from dataclasses import replace
from functools import cached_property
from itertools import islice

from stillroom.core.progress import Progress
from stillroom.core.proposals import Evidence
from stillroom.evolution.compliance import falling
from stillroom.evolution.deprecations import deprecations
from stillroom.evolution.drift import RETIRE, UPDATE, Checked, Drift, Mend, digest
from stillroom.evolution.drift_code import Code
from stillroom.evolution.drift_store import DriftStore
from stillroom.evolution.fates import Fates
from stillroom.evolution.mending import Mending
from stillroom.evolution.mentions import Mentions
from stillroom.evolution.moves import Moves
from stillroom.evolution.named_places import Modules, places_in
from stillroom.evolution.pasts import Pasts
from stillroom.evolution.respelling import respelled
from stillroom.evolution.tallies import Tallies, Tallying, covers, evaluators_of, totals
from stillroom.evolution.triggers import Trigger
from stillroom.recipes.recipe import Recipe, Source

# The score of a card that changes nothing but examples.
_QUIET = 0.1


class ReverseGuard:
    """Make one for each review. A Recipe gets one card at most, for the gravest thing found."""

    def __init__(self, code: Code, store: DriftStore, progress: Progress) -> None:
        self._code = code
        self._pasts = Pasts(code, store)
        self._moves = Moves(code, self._pasts)
        self._fates = Fates(code, self._pasts, self._moves)
        self._mentions = Mentions(code, self._pasts)
        self.tallying = Tallying(code, progress)

    @cached_property
    def modules(self) -> Modules:
        return Modules(self._code, {*self._code.seen, *self._pasts.vanished()}, self._pasts)

    def check(
        self, recipe: Recipe, tallies: Tallies, at_first: tuple[int, int]
    ) -> tuple[Checked, Mending]:
        """`at_first` counts the places that followed and broke it when it was new."""
        mending = Mending(
            recipe, self._code, self._pasts, self._moves, self._fates, self.modules, self._mentions
        )
        mended, (follows, breaks) = mending.mended, totals(tallies)
        if (mended.checks, mended.applies_to) != (recipe.checks, recipe.applies_to):
            plan = self.tallying.files_for(mended, changed_only=False)
            recounted = self.tallying.count({recipe.id: plan})[recipe.id]
            if totals(recounted)[0] >= follows:
                tallies = recounted
            else:
                # One example changed its name or place, and the rest of the code did not.
                mended = mending.mended = replace(recipe, sources=mended.sources)
        mend = (
            self._retirement(recipe, mending, tallies, at_first[0] > 0)
            or self._deprecation(mended)
            or (None if mending.changes else falling(recipe, at_first, tallies, self._code))
            or self._update(recipe, mending, tallies)
        )
        drifts = (mend.cause,) if mend and not _is_of_examples_only(recipe, mend) else ()
        return Checked(drifts, follows + breaks, follows, mend), mending

    def _retirement(
        self, recipe: Recipe, mending: Mending, tallies: Tallies, was_followed: bool
    ) -> Mend | None:
        lost = mending.lost
        gone = self._losses(lost)
        scope = [each for each in mending.mended.applies_to if not each.startswith("!")]
        places = [list(places_in(each)) for each in scope]
        if scope and all(each and set(each) <= set(mending.lost_places) for each in places):
            trigger, reason = Trigger.DRIFT, f"All that it applies to is gone: {', '.join(scope)}."
        elif not recipe.checks:
            if lost and len(lost) == len(recipe.sources):
                trigger, reason = Trigger.STALE_SOURCES, f"All that it cites is gone. {gone}"
            elif lost := _lost_subjects(mending):
                trigger, reason = Trigger.DRIFT, f"What it speaks of is gone. {self._losses(lost)}"
            else:
                return None
        elif required := self._lost_requirement(mending, tallies, was_followed):
            trigger, reason = Trigger.DRIFT, f"It asks for what is gone. {required}"
        elif not _matches_nothing(recipe, tallies):
            return None
        elif was_followed or self._was_followed(recipe, mending):
            trigger, reason = Trigger.DRIFT, f"Its check matches nothing any more. {gone}".strip()
        else:
            return None
        cause = Drift(trigger, reason, self._evidence(recipe, lost or list(mending.cited)))
        retired = replace(recipe, state="deprecated")
        return Mend(RETIRE, f'Retire "{recipe.title}"', retired, cause, digest(RETIRE), 0.85)

    def _lost_requirement(self, mending: Mending, tallies: Tallies, was_followed: bool) -> str:
        lost = [fate.cited for fate in mending.named if not fate.now]
        is_obeyed = totals(tallies)[0] > 0
        return self._losses(lost) if was_followed and not is_obeyed else ""

    def _was_followed(self, recipe: Recipe, mending: Mending) -> bool:
        """A rule for code that is yet to be written matches nothing either."""
        paths = {fate.cited.path for fate in mending.cited.values()}
        checks = evaluators_of(recipe)
        if any(covers(each, source.path) for each in checks for source in mending.lost):
            return True
        return any(
            self.tallying.followed_in(recipe, path, past.content)
            for path in paths
            if any(covers(each, path) for each in checks)
            for past in islice(self._pasts.of(path), 5)
        )

    def _deprecation(self, recipe: Recipe) -> Mend | None:
        found = next(deprecations(recipe, self._code, self.modules), None)
        if found is None:
            return None
        name, place, successor, home = found
        reason, grounds = f"It recommends {name}, which is deprecated", digest(name, successor)
        if not successor:
            cause = Drift(Trigger.DRIFT, f"{reason}.", (place,))
            retired = replace(recipe, state="deprecated")
            return Mend(RETIRE, f'Retire "{recipe.title}"', retired, cause, grounds, 0.85)
        old_module, new_module = map(self.modules.name_of, (place.path, home))
        spellings = {name: successor, f"{old_module}.{name}": f"{new_module}.{successor}"}
        sources = tuple(
            Source(home, None, successor) if name in each.symbol.split(".") else each
            for each in recipe.sources
        )
        revised = replace(respelled(recipe, spellings), sources=sources)
        if revised == recipe:
            revised = replace(recipe, dont=f"{recipe.dont} Use the deprecated `{name}`.".strip())
        cause = Drift(Trigger.DRIFT, f"{reason} in favour of {successor}.", (place,))
        title = f'Recommend {successor} in "{recipe.title}"'
        return Mend(UPDATE, title, revised, cause, grounds, 0.85)

    def _update(self, recipe: Recipe, mending: Mending, tallies: Tallies) -> Mend | None:
        lost, mended = mending.lost, mending.mended
        kept = [source for source in mended.sources if source not in lost]
        cited = {source.path for source in kept}
        following = (path for path, tally in tallies.items() if tally.follows and path not in cited)
        # The nearest to what was lost is the most likely to show the same thing.
        near = set(lost[0].path.split("/")) if lost else set()
        nearest = sorted(following, key=lambda path: (-len(near & set(path.split("/"))), path))
        fresh = [Source(p, tallies[p].line, tallies[p].symbol) for p in nearest[: len(lost)]]
        revised = replace(mended, sources=(*kept, *fresh))
        if revised == recipe:
            return None
        if lost and fresh and not self._code.has(lost[0].path):
            revised = replace(revised, body=_without_quote(revised.body, lost[0].path))
        reason = " ".join([*mending.changes, self._losses(lost)]).strip()
        places = [*mending.evidence, *(self._code.evidence(s.path, s.line) for s in fresh)]
        evidence = tuple(dict.fromkeys(places)) or self._evidence(recipe, lost)
        title, score = f'Mend "{recipe.title}"', 0.8
        if lost and not recipe.checks:
            reason = f"{reason} See whether what it says still holds."
        if recipe.checks and not mending.changes:
            title, score = f'Renew the examples of "{recipe.title}"', _QUIET
            reason = f"{reason} The rule itself still holds."
        cause = Drift(Trigger.STALE_SOURCES, reason, evidence)
        return Mend(UPDATE, title, revised, cause, digest(reason), score)

    def _losses(self, sources: list[Source]) -> str:
        sentences = (
            f"{each.symbol} is gone from {each.path}."
            if each.symbol and self._code.has(each.path)
            else f"{each.path} is gone."
            for each in sources
        )
        return " ".join(dict.fromkeys(sentences))

    def _evidence(self, recipe: Recipe, sources: list[Source]) -> tuple[Evidence, ...]:
        """What stands on those lines today has nothing to do with it."""
        places = tuple(Evidence(each.path, each.line or 1, "") for each in sources)
        return places or (Evidence(recipe.path, 1, ""),)


def _lost_subjects(mending: Mending) -> list[Source]:
    """All the symbols that its text names, or else all its places, if none of them is left."""
    symbols = [fate for fate in mending.mentioned if fate.cited.symbol]
    subjects = symbols or [*mending.mentioned, *mending.cited.values()]
    is_all_lost = mending.mentioned and not any(fate.now for fate in subjects)
    return [fate.cited for fate in subjects] if is_all_lost else []


def _is_of_examples_only(recipe: Recipe, mend: Mend) -> bool:
    """A rule whose check still holds is no less true for where its examples are."""
    but_for_examples = replace(mend.revised, sources=recipe.sources, body=recipe.body)
    is_stale = mend.cause.trigger is Trigger.STALE_SOURCES
    return bool(recipe.checks) and is_stale and but_for_examples == recipe


def _matches_nothing(recipe: Recipe, tallies: Tallies) -> bool:
    """A ban that matches nothing is being obeyed."""
    return not tallies and all(each.check.require for each in evaluators_of(recipe))


def _without_quote(body: str, path: str) -> str:
    """A mined Recipe ends by quoting its first example."""
    return (
        body.replace(f"From `{path}`:", "For example:")
        .replace(f"For example, `{path}`.", "")
        .strip()
    )
