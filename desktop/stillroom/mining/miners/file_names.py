"""How files are named, and where tests stand."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from stillroom.core.globs import matches_any
from stillroom.mining.candidate import MIN_SITES, Candidate, commonest
from stillroom.mining.corpus import Corpus
from stillroom.source.languages import suffix_of
from stillroom.source.screening import is_test


class _Form(NamedTuple):
    label: str
    pattern: str
    sample: str
    interest: float


_SCRIPT_TESTS = (
    _Form("*.test{suffix}", "*.test.*", "a.test{suffix}", 0.55),
    _Form("*.spec{suffix}", "*.spec.*", "a.spec{suffix}", 0.7),
    _Form("*-test{suffix}", "*-test.*", "a-test{suffix}", 0.75),
    _Form("*_test{suffix}", "*_test.*", "a_test{suffix}", 0.75),
)
_CLASS_TESTS = (
    _Form("*Test{suffix}", "*Test.*", "ATest{suffix}", 0.3),
    _Form("*Tests{suffix}", "*Tests.*", "ATests{suffix}", 0.4),
    _Form("*Spec{suffix}", "*Spec.*", "ASpec{suffix}", 0.6),
)
_TEST_NAMES = {
    "python": (
        _Form("test_*.py", "test_*.py", "test_a.py", 0),
        _Form("*_test.py", "*_test.py", "a_test.py", 0.75),
    ),
    "javascript": _SCRIPT_TESTS,
    "typescript": _SCRIPT_TESTS,
    **dict.fromkeys(("java", "kotlin", "csharp", "swift"), _CLASS_TESTS),
}
# Elsewhere the language's tools decide where tests stand.
_FREE_TEST_PLACE = ("python", "javascript", "typescript")
_TEST_FOLDERS = ("tests", "test", "testing", "__tests__", "spec")
_TEST_MARK = re.compile(r"\btest_|[._-](test|spec)$")
# The last part of a path. Only a name of several words shows its case.
_CASES = (
    _Form("kebab-case", r"(^|/)[a-z0-9]+(-[a-z0-9]+)+\.[^/]*$", "my-file", 0.7),
    _Form("camelCase", r"(^|/)[a-z][a-z0-9]*([A-Z][a-z0-9]*)+\.[^/]*$", "myFile", 0.6),
    _Form("snake_case", r"(^|/)[a-z0-9]+(_[a-z0-9]+)+\.[^/]*$", "my_file", 0.75),
)


def propose(corpus: Corpus) -> Iterator[Candidate]:
    suffix = commonest(map(suffix_of, corpus.readings))
    forms = [
        form._replace(
            label=form.label.format(suffix=suffix), sample=form.sample.format(suffix=suffix)
        )
        for form in _TEST_NAMES.get(corpus.language, ())
    ]
    for form in forms:
        yield _test_name(form, forms)
    if corpus.language in _FREE_TEST_PLACE:
        yield from _test_places(corpus, forms)
    if corpus.language in ("javascript", "typescript"):
        for form in _CASES:
            yield _case(form, suffix)


def _test_name(form: _Form, forms: list[_Form]) -> Candidate:
    rival = next(each for each in forms if each is not form)
    return Candidate(
        key="tests:file-name",
        noun="test files",
        interest=form.interest,
        title=f"Name test files {form.label}",
        when="Adding a test file",
        do=f"Name it like `{form.sample}`.",
        dont=f"Name it like `{rival.sample}`.",
        why="The test runner may not pick up a file of another name.",
        is_preference=True,
        check={
            "each": "file",
            "tests": "only",
            "where": {"path": [each.pattern for each in forms]},
            "require": {"path": form.pattern},
            "passes": {form.sample: ""},
            "fails": {f"tests/{rival.sample}": ""},
        },
    )


def _test_places(corpus: Corpus, forms: list[_Form]) -> Iterator[Candidate]:
    patterns = [form.pattern for form in forms]
    tests = [path for path in corpus.readings if matches_any(path, patterns)]
    folders = Counter(name for path in tests for name in path.split("/")[:-1])
    sample = forms[0].sample
    for name in _TEST_FOLDERS:
        if folders[name] >= MIN_SITES:
            # Python's `tests/` is no news.
            interest = 0 if (corpus.language, name) == ("python", "tests") else 0.55
            inside = {"path": f"**/{name}/**"}
            paths = (f"{name}/{sample}", f"src/{sample}")
            yield _test_place(f"in {name}/", "beside the code", inside, forms, paths, interest)
    subjects = {_subject(path) for path in corpus.readings if not is_test(path)}
    if sum(_subject(path) in subjects for path in tests) > len(tests) / 2:
        beside = {"path": {"not": [f"**/{name}/**" for name in _TEST_FOLDERS]}}
        paths = (f"src/{sample}", f"tests/{sample}")
        yield _test_place("beside the code", "in a folder of tests", beside, forms, paths, 0.7)


def _subject(path: str) -> str:
    """The same for a file and for a test of it in the same folder."""
    return _TEST_MARK.sub("", path.rpartition(".")[0])


def _test_place(
    place: str,
    rival: str,
    require: Mapping[str, object],
    forms: list[_Form],
    examples: tuple[str, str],
    interest: float,
) -> Candidate:
    return Candidate(
        key="tests:place",
        noun="test files",
        interest=interest,
        title=f"Keep tests {place}, not {rival}",
        when="Adding a test file",
        do=f"Put it {place}, as in `{examples[0]}`.",
        dont=f"Put it {rival}.",
        why="That is where a reader, and perhaps the test runner, looks for it.",
        check={
            "each": "file",
            "tests": "only",
            "where": {"path": [each.pattern for each in forms]},
            "require": require,
            "passes": {examples[0]: ""},
            "fails": {examples[1]: ""},
        },
    )


def _case(form: _Form, suffix: str) -> Candidate:
    rival = next(each for each in _CASES if each is not form)
    return Candidate(
        key="files:case",
        noun="files of several words",
        interest=form.interest,
        title=f"Name files in {form.label}",
        when="Adding a file",
        do=f"Name it like `{form.sample}{suffix}`.",
        dont=f"Name it like `{rival.sample}{suffix}`.",
        why="An import can then be written without looking the file up.",
        enforced_by=("eslint unicorn/filename-case", "eslint useFilenamingConvention"),
        check={
            "each": "file",
            "where": {"path": {"matches": [each.pattern for each in _CASES]}},
            "require": {"path": {"matches": form.pattern}},
            "passes": {f"{form.sample}{suffix}": ""},
            "fails": {f"{rival.sample}{suffix}": ""},
        },
    )
