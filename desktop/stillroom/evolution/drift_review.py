"""One review: finds the Recipes that the changes concern, checks those, and stores the outcome."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from stillroom.checks.evaluator import Evaluator
from stillroom.core.progress import Progress
from stillroom.core.redaction import redact
from stillroom.evolution.definitions import mentions, split_symbol
from stillroom.evolution.deprecations import recommended
from stillroom.evolution.drift import Checked, digest, recipe_digest
from stillroom.evolution.drift_code import Code, folders_of
from stillroom.evolution.drift_store import DriftStore, Notes
from stillroom.evolution.fates import in_project
from stillroom.evolution.mending import Mending
from stillroom.evolution.mentions import paths_in
from stillroom.evolution.named_places import Modules
from stillroom.evolution.reverse_guard import ReverseGuard
from stillroom.evolution.tallies import Tallies, evaluators_of, totals
from stillroom.recipes.recipe import Recipe, Source
from stillroom.source.languages import language_of
from stillroom.source.tree import SourceTree

# The places that followed and broke a Recipe when it was proposed, if that is known.
OnItsCard = Callable[[Recipe], tuple[int, int] | None]


def demand_of(recipe: Recipe) -> str:
    """Once a person has changed this, compliance is measured from there."""
    return digest(recipe.checks, recipe.applies_to, recipe.body)


class DriftReview:
    def __init__(self, tree: SourceTree, store: DriftStore, progress: Progress) -> None:
        self._store = store
        self._progress = progress
        self._notes = store.notes()
        self._kept_at = store.kept_at()
        self._code = Code(tree, store.files(), progress)
        self._keeping: dict[tuple[str, str], bytes] = {}
        self._plans: dict[str, Mapping[Evaluator, list[str]]] = {}
        # The counts of the files that need no second look.
        self._standing: dict[str, Tallies] = {}

    def run(
        self, recipes: Sequence[Recipe], on_its_card: OnItsCard, drafts: Iterable[Recipe]
    ) -> list[str]:
        """What `drafts` cite is remembered, as the code may move before they are first checked."""
        code, store = self._code, self._store
        affected = [recipe for recipe in recipes if self._plan(recipe)]
        outcomes = self._evaluate(affected, on_its_card) if affected else []
        for draft in drafts:
            named = self._modules_today.named_by(draft)
            for source in (*filter(None, map(in_project, draft.sources)), *named):
                if (source.path, source.symbol) not in self._kept_at:
                    self._keep(source)
        with store.transaction():
            store.put_files(code.news)
            store.keep(self._keeping, code.review)
            for recipe_id in self._notes.keys() - {recipe.id for recipe in recipes}:
                if self._notes[recipe_id].digest:
                    store.set_aside(recipe_id, self._notes[recipe_id])
            for recipe, outcome in zip(affected, outcomes, strict=True):
                store.put(recipe.id, *outcome)
        return [recipe.id for recipe in affected]

    @cached_property
    def _guard(self) -> ReverseGuard:
        return ReverseGuard(self._code, self._store, self._progress)

    @cached_property
    def _modules_today(self) -> Modules:
        return Modules(self._code, self._code.files)

    @cached_property
    def _with_changed_sites(self) -> set[str]:
        return self._store.with_sites_in(self._code.changed)

    @cached_property
    def _changed_places(self) -> set[str]:
        return self._code.changed | folders_of(self._code.came | self._code.went)

    def _plan(self, recipe: Recipe) -> bool:
        """Whether the Recipe is affected. If so, notes the files that its checks must see."""
        code, notes = self._code, self._notes.get(recipe.id)
        is_new = notes is None or notes.digest != recipe_digest(recipe)
        if not is_new and not code.changed:
            return False
        plan = {} if is_new else self._guard.tallying.files_for(recipe, changed_only=True)
        # What an import leads to, or whether a companion exists, depends on other files.
        is_unsettled = any(
            each.layer == "cross_file"
            and (code.came or code.went or (paths and each.check.each == "cycle"))
            for each, paths in plan.items()
        )
        if is_new or is_unsettled:
            self._plans[recipe.id] = self._guard.tallying.files_for(recipe, changed_only=False)
            return True
        assert notes
        if not (any(plan.values()) or recipe.id in self._with_changed_sites or self._stirs(notes)):
            return False
        self._plans[recipe.id] = plan
        tallies = self._store.tallies(recipe.id)
        self._standing[recipe.id] = {p: t for p, t in tallies.items() if p not in code.changed}
        return True

    def _stirs(self, notes: Notes) -> bool:
        code = self._code
        return (
            not self._changed_places.isdisjoint(notes.paths)
            or (notes.is_seeking and bool(code.came))
            or any(code.mentioning(name, code.changed) for name in notes.sought)
            or any(code.mentioning(n, code.changed & code.deprecating) for n in notes.recommended)
        )

    def _evaluate(
        self, recipes: Sequence[Recipe], on_its_card: OnItsCard
    ) -> list[tuple[Checked, Notes, Tallies]]:
        counted = self._guard.tallying.count(self._plans)
        self._code.read_outlines(s.path for recipe in recipes for s in recipe.sources if s.symbol)
        outcomes = []
        for done, recipe in enumerate(recipes):
            self._progress("Rechecking Recipes", done, len(recipes))
            tallies = dict(sorted((self._standing.get(recipe.id, {}) | counted[recipe.id]).items()))
            before = self._notes.get(recipe.id)
            if before and before.demand == demand_of(recipe) and any(before.at_first):
                at_first = (before.at_first[0], before.at_first[1])
            elif before and before.demand == demand_of(recipe) and _is_ban(recipe):
                at_first = (0, 0)
            else:
                at_first = on_its_card(recipe) or totals(tallies)
            checked, mending = self._guard.check(recipe, tallies, at_first)
            for fate in mending.fates:
                if fate.holds and fate.cited.path not in mending.outdated:
                    self._keep(fate.cited)
            outcomes.append((checked, _notes(recipe, checked, mending, at_first), tallies))
        return outcomes

    def _keep(self, source: Source) -> None:
        """A file that is half written would be a poor memory of it."""
        code, key = self._code, (source.path, source.symbol)
        content = code.content(source.path)
        if not content or self._kept_at.get(key, -1) >= code.seen[source.path].changed:
            return
        if not language_of(source.path):
            self._keeping[key] = redact(content.decode(errors="replace")).encode()
        elif key not in self._kept_at or not source.symbol:
            if not source.symbol or mentions(content, split_symbol(source.symbol)[1]):
                self._keeping[key] = content
        elif code.outline(source.path).is_whole:
            self._keeping[key] = content


def _is_ban(recipe: Recipe) -> bool:
    return not any(each.check.require for each in evaluators_of(recipe))


def _notes(recipe: Recipe, checked: Checked, mending: Mending, at_first: tuple[int, int]) -> Notes:
    fates = mending.fates
    astray = [fate for fate in fates if not fate.holds]
    paths = {source.path for fate in fates for source in fate if source} | mending.places
    # A place that its text names may only come later.
    paths |= paths_in(recipe)
    if checked.mend:
        paths.update(place.path for place in checked.mend.cause.evidence)
    return Notes(
        digest=recipe_digest(recipe),
        paths=sorted(paths),
        recommended=sorted({split_symbol(name)[1] for name in recommended(recipe)}),
        sought=sorted({split_symbol(fate.cited.symbol)[1] for fate in astray} - {""}),
        is_seeking=bool(astray or mending.lost_places or mending.changes),
        demand=demand_of(recipe),
        at_first=at_first,
    )
