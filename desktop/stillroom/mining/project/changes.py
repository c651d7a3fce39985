"""Files that change together, from the project's recent commits."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from stillroom.mining.convention import Convention, Site
from stillroom.mining.project.history import recent_commits
from stillroom.mining.project.phrases import as_pattern, series, short_name
from stillroom.panorama.division import is_product
from stillroom.panorama.files import folder_of, name_of
from stillroom.recipes.recipe import Recipe, Source
from stillroom.source.languages import language_of
from stillroom.source.screening import is_test, skip_by_name
from stillroom.source.tree import SourceTree

_MAX_CARDS = 4
# Only a file's latest commits count, so that a habit which has ended makes no card.
_WINDOW = 20
_MIN_TOGETHER = 6
_MIN_SHARE = 0.75
# A file that is in this share of all commits, as a changelog is, goes with any other by chance.
_MAX_BASE_RATE = 0.25
_MAX_PARTNERS = 4
_NEIGHBOUR_PENALTY = 0.75
_LEAST_SCORE, _BEST_SCORE = 0.2, 0.8

_BOOKKEEPING = re.compile(
    r"(?i)(^|/)(change(s|log)|history|news|release[-_ ]?notes|authors|contributors)(\.\w+)?$"
    r"|[.-]lock(\.json|\.ya?ml|b|file)?$|(^|/)(go\.(work\.)?sum|Package\.resolved)$"
    r"|(^|/)(_*version_*\.\w+|npm-shrinkwrap\.json|gradlew(\.bat)?|mvnw(\.cmd)?)$"
    r"|\.(pot?|mo|snap)$|(^|/)\.(github|stillroom)/"
)
_TEST_WORDS = re.compile(r"(?i)^tests?_|[_-]?(tests?|spec)$")


class _Tie(NamedTuple):
    """Of the last `commits` that changed `file`, `together` changed all of `partners` too."""

    file: str
    partners: tuple[str, ...]
    together: int
    commits: int

    @property
    def strength(self) -> float:
        """The share, held back while there are few commits. Neighbours are less of a surprise."""
        is_near = all(folder_of(path) == folder_of(self.file) for path in self.partners)
        return self.together / (self.commits + 3) * (_NEIGHBOUR_PENALTY if is_near else 1)


def conventions(tree: SourceTree) -> list[Convention]:
    commits = recent_commits(tree.root)
    changed = Counter(path for commit in commits for path in commit)
    most = max(_MAX_BASE_RATE * len(commits), 2 * _WINDOW)
    telling = {
        path
        for path, count in changed.items()
        if _MIN_TOGETHER <= count <= most and _is_telling(path) and (tree.root / path).is_file()
    }
    by_file: dict[str, list[frozenset[str]]] = defaultdict(list)
    for commit in commits:
        for path in commit & telling:
            by_file[path].append(commit & telling)
    ties = {path: tie for path in sorted(by_file) if (tie := _tie(path, by_file[path][:_WINDOW]))}
    return list(islice(_cards(ties, changed), _MAX_CARDS))


def _is_telling(path: str) -> bool:
    """Generated files stay in: forgetting to generate them is the slip to warn of."""
    return not _BOOKKEEPING.search(path) and skip_by_name(path) != "vendored"


def _tie(file: str, commits: Sequence[frozenset[str]]) -> _Tie | None:
    if not is_product(file):
        return None
    counts = Counter(path for commit in commits for path in commit if _is_news(file, path))
    least = max(_MIN_TOGETHER, _MIN_SHARE * len(commits))
    partners: list[str] = []
    together = commits
    for path in sorted(counts, key=lambda path: (-counts[path], path)):
        with_it = [commit for commit in together if path in commit]
        if len(with_it) >= least and len(partners) < _MAX_PARTNERS:
            partners.append(path)
            together = with_it
    return _Tie(file, tuple(sorted(partners)), len(together), len(commits)) if partners else None


def _is_news(file: str, partner: str) -> bool:
    """Not so a file's own test or header, nor two manifests whose versions are raised in step."""
    if partner == file or not (_is_source(file) or _is_source(partner)):
        return False
    if is_test(partner):
        return not _may_be_test_of(file, partner)
    return {file, partner} != {f"{file[:-2]}.h", f"{file[:-2]}.m"}


def _is_source(path: str) -> bool:
    return bool(language_of(path)) and is_product(path) and not skip_by_name(path)


def _may_be_test_of(file: str, test: str) -> bool:
    subject = _TEST_WORDS.sub("", _stem(test)).lower()
    names = (_stem(file).lower().strip("_"), name_of(folder_of(file)).lower())
    is_named_so = any(name and (name in subject or subject in name) for name in names)
    return is_named_so or folder_of(file) == folder_of(test)


def _stem(path: str) -> str:
    return name_of(path).lstrip(".").partition(".")[0]


def _cards(ties: Mapping[str, _Tie], known: Collection[str]) -> Iterator[Convention]:
    """The strongest first. A file is on one card at most."""
    told: set[str] = set()
    for tie in sorted(ties.values(), key=lambda tie: -tie.strength):
        group = {tie.file, *tie.partners}
        if told.isdisjoint(group):
            told |= group
            # A document follows the code, and has no tie of its own.
            leaders = sorted(filter(is_product, group))
            is_mutual = len(leaders) > 1 and all(
                one in ties and group - {one} <= set(ties[one].partners) for one in leaders
            )
            yield _card(tie, is_mutual, known)


def _card(tie: _Tie, is_mutual: bool, known: Collection[str]) -> Convention:
    group = sorted((tie.file, *tie.partners))
    name = {path: short_name(path, known) for path in group}
    if is_mutual:
        triggers = group
        title = f"Change {series([name[path] for path in group], most=3)} together"
        do = f"Make the matching change in {'the other' if len(group) == 2 else 'the others'}."
    else:
        triggers = [tie.file]
        partners = series([name[path] for path in tie.partners], most=3)
        title = f"When you change {name[tie.file]}, update {partners} too"
        do = f"See whether {series([f'`{path}`' for path in tie.partners])} must change with it."
    return Convention(
        # Which file leads, and what else joins, depends on the counts.
        key=f"changes:{group[0]}",
        recipe=Recipe(
            title=title,
            kind="pattern",
            applies_to=tuple(map(as_pattern, triggers)),
            when=f"Changing {series([f'`{path}`' for path in triggers], 'or')}",
            do=do,
            sources=tuple(map(Source, group)),
            body="The project's history shows that these files change in the same commits.\n",
        ),
        score=round(_LEAST_SCORE + (_BEST_SCORE - _LEAST_SCORE) * tie.strength**2, 4),
        examples=tuple(Site(path, 1, "") for path in group),
        reason=f"In {tie.together} of the last {tie.commits} commits that changed {tie.file}",
    )
