"""Every language gives the same facts for the same program."""

from importlib import import_module
from pathlib import Path

import pytest

from stillroom.checks.fix import site_span
from stillroom.source.facts import FIELDS, FLAG, LIST, NUMBER, TEXT, values_of
from stillroom.source.languages import LANGUAGES, language_of
from stillroom.source.reading import EVERYTHING, Need
from stillroom.source.tree import SourceTree
from tests.source.samples import CONTRACT, Sample

PROGRAMS = [
    import_module(f"tests.source.programs.{path.stem}")
    for path in sorted(Path(__file__).with_name("programs").glob("*.py"))
]
SAMPLES = [sample for program in PROGRAMS for sample in program.SAMPLES]
DETAILS = [detail for program in PROGRAMS for detail in program.DETAILS]

each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.path)


def each_sample_and(name, values_for):
    cases = [
        pytest.param(sample, value, id=f"{sample.path}-{value}")
        for sample in SAMPLES
        for value in values_for(sample)
    ]
    return pytest.mark.parametrize(("sample", name), cases)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("contract")
    tree = SourceTree(folder, folder / "cache")
    yield lambda path, code, demand=EVERYTHING: tree.read_content(path, code.encode(), demand)
    tree.close()


def holds(fact, expected):
    return all(
        value in values_of(fact, field) if isinstance(value, str) else fact.get(field, 0) == value
        for field, value in expected.items()
    )


def test_every_language_has_a_sample():
    assert {language_of(sample.path).name for sample in SAMPLES} == set(LANGUAGES)


@each_sample
def test_a_sample_departs_only_from_rows_that_exist_and_says_why(sample):
    assert sample.lacks.keys() | sample.spells.keys() <= CONTRACT.keys()
    assert all(sample.lacks.values())


@each_sample_and("row", Sample.rows)
def test_the_program_gives_its_facts(read, sample, row):
    kind, mark, _ = CONTRACT[row]
    reading = read(sample.path, sample.code)
    on_line = [fact for fact in reading.facts[kind] if fact["line"] == sample.line(mark)]
    assert not reading.problem
    assert any(holds(fact, sample.expected(row)) for fact in on_line), on_line


@each_sample
def test_facts_keep_to_the_vocabulary(read, sample):
    types = {TEXT: str, LIST: tuple, FLAG: bool, NUMBER: int}
    for kind, facts in read(sample.path, sample.code).facts.items():
        for fact in facts:
            for field in fact.keys() - {"line", "written", "hidden"}:
                assert type(fact[field]) is types[FIELDS[kind][field]], (kind, field)


@each_sample
def test_comments_and_strings_give_no_facts(read, sample):
    calls = read(sample.path, sample.code).facts["call"]
    method = sample.expected("call")["method"]
    assert [call["line"] for call in calls if call["method"] == method] == [sample.line("call")]


@each_sample
def test_a_bom_and_crlf_change_nothing(read, sample):
    saved = "\ufeff" + sample.code.replace("\n", "\r\n")
    assert read(sample.path, saved) == read(sample.path, sample.code)


@pytest.mark.parametrize(
    ("path", "code"), [("a.go", "package m\ntype Store struct{}"), ("a.m", '#import "a.h"')]
)
def test_the_last_line_needs_no_ending(read, path, code):
    assert read(path, code) == read(path, code + "\n")


@each_sample_and("kind", Sample.kinds)
def test_visiting_only_some_words_finds_the_same_facts(read, sample, kind):
    # A long file, so that the query jumps to the words instead of running over all of it.
    code = sample.code + "\n" * 400 + (" " * 60 + "\n") * 400
    names = (sample.expected("call")["name"],) if kind == "call" else ()
    whole = read(sample.path, code, (Need("file"), Need(kind))).facts[kind]
    wanted = [fact for fact in whole if not names or fact["name"] in names]
    assert wanted
    assert read(sample.path, code, (Need(kind, names),)).facts[kind] == wanted


@each_sample
def test_code_cut_off_anywhere_never_crashes_the_adapter(read, sample):
    problems = {read(sample.path, sample.code[:end]).problem for end in range(len(sample.code))}
    assert problems == {"", "it has a syntax error"}


@pytest.mark.parametrize(("path", "code", "kind", "expected"), DETAILS)
def test_what_is_particular_to_a_language(read, path, code, kind, expected):
    reading = read(path, code + "\n")
    assert not reading.problem
    assert any(holds(fact, expected) for fact in reading.facts[kind]), reading.facts[kind]


def test_a_call_inside_a_rust_macro_has_its_own_span(read):
    code = "f!(x, a.c(1));"
    calls = read("a.rs", code, (Need("call", located=True),)).facts["call"]
    written = [code[slice(*site_span(call, code.encode()))] for call in calls]
    assert written == ["f!(x, a.c(1))", "a.c(1)"]
