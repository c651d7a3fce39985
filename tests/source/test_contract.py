"""Every language gives the same facts for the same program."""

import pytest

from stillroom.source.facts import FIELDS, FLAG, LIST, NUMBER, TEXT, values_of
from stillroom.source.languages import LANGUAGES, language_of
from stillroom.source.reading import EVERYTHING, Need
from stillroom.source.tree import SourceTree
from tests.source.samples import SAMPLES

CONTRACT = [
    ("import", "import", {"module": "{module}", "alias": "web", "form": "module"}),
    ("class", "class", {"name": "Store", "bases": "{module}.Base", "members": "size"}),
    ("class", "class", {"documented": True, "exported": True, "bases": "web.Base"}),
    ("function", "function", {"name": "load", "class": "Store", "parameters": "key"}),
    ("call", "call", {"name": "{module}.get", "method": "get", "arguments": 1, "text": "a"}),
    ("call", "call", {"name": "web.get", "inside": "loop", "function": "load", "class": "Store"}),
    ("call", "options", {"name": "web.Request", "keywords": "timeout", "values": "timeout=5"}),
    ("raise", "chained", {"handling": True, "chained": True}),
    ("raise", "unchained", {"handling": True, "chained": False}),
    ("handler", "handler", {"empty": False}),
    ("handler", "empty", {"empty": True}),
]

each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.path)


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
@pytest.mark.parametrize(("kind", "mark", "fields"), CONTRACT)
def test_the_program_gives_its_facts(read, sample, kind, mark, fields):
    reading = read(sample.path, sample.code)
    expected = {
        field: value.format(module=sample.module) if isinstance(value, str) else value
        for field, value in fields.items()
    }
    on_line = [fact for fact in reading.facts[kind] if fact["line"] == sample.line(mark)]
    assert not reading.problem
    assert any(holds(fact, expected) for fact in on_line), on_line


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
    assert [call["line"] for call in calls if call["method"] == "get"] == [sample.line("call")]


@each_sample
def test_a_bom_and_crlf_change_nothing(read, sample):
    saved = "\ufeff" + sample.code.replace("\n", "\r\n")
    assert read(sample.path, saved) == read(sample.path, sample.code)


@each_sample
@pytest.mark.parametrize("kind", ["import", "call", "raise", "handler", "class", "function"])
def test_visiting_only_some_words_finds_the_same_facts(read, sample, kind):
    # A long file, so that the query jumps to the words instead of running over all of it.
    code = sample.code + "\n" * 400 + (" " * 60 + "\n") * 400
    names = (f"{sample.module}.get",) if kind == "call" else ()
    whole = read(sample.path, code).facts[kind]
    wanted = [fact for fact in whole if not names or fact["name"] in names]
    assert wanted
    assert read(sample.path, code, (Need(kind, names),)).facts[kind] == wanted


@each_sample
def test_code_cut_off_anywhere_never_crashes_the_adapter(read, sample):
    problems = {read(sample.path, sample.code[:end]).problem for end in range(len(sample.code))}
    assert problems == {"", "it has a syntax error"}


@pytest.mark.parametrize(
    ("path", "code", "kind", "expected"),
    [
        ("a.py", "from x.y import z as w\nw()", "call", {"name": "x.y.z"}),
        ("p/q/a.py", "from ..b import c", "import", {"target": "p.b.c", "relative": True}),
        ("a.py", "from x import *", "import", {"form": "wildcard"}),
        ("a.py", "if t.TYPE_CHECKING:\n import x", "import", {"inside": "type_checking"}),
        ("a.py", "a.b().c[0].d()", "call", {"name": "a.b().c[].d"}),
        ("a.py", "f(*g.h())", "call", {"name": "g.h"}),
        ("a.py", 'f"{g(1)}"', "call", {"name": "g"}),
        ("a.py", "async def f():\n await g()", "call", {"awaited": True, "inside": "async"}),
        ("a.py", "@a.b(1)\nclass C(D[T], m=M): ...", "class", {"decorators": "a.b", "bases": "D"}),
        ("a.py", "def f(a, *, b: int = 1): ...", "function", {"optional": "b"}),
        ("a.py", "try: f()\nexcept (A, B) as e: raise e", "handler", {"catches": "B"}),
        ("a.py", "try: f()\nexcept A as e: raise e", "raise", {"handling": False}),
        ("a.py", "try: f()\nexcept A: raise", "raise", {"handling": False}),
        ("a.py", "try: f()\nexcept A:\n def g(): raise B", "raise", {"handling": False}),
        ("a.py", "x: int = 1", "file", {"annotated": True}),
        ("s/a.js", "const {a: b} = require('./c.js'); b()", "call", {"name": "s/c.a"}),
        ("a.js", "import fs from 'node:fs'; fs?.rm()", "call", {"name": "fs.rm"}),
        ("a.js", "const m = await import('m')", "import", {"dynamic": True, "alias": "m"}),
        ("a.js", "export * from './b'", "import", {"form": "reexport"}),
        ("a.js", "const f = async (a = 1) => {}", "function", {"name": "f", "optional": "a"}),
        ("a.jsx", "<Img alt='x' />", "call", {"values": "alt=x", "element": True}),
        ("a.ts", "import type { A } from 'a'", "import", {"type_only": True}),
        ("a.ts", "@D() export class A implements B<C> {}", "class", {"decorators": "D"}),
        ("a.ts", "class A { @Get() // x\n m() {} }", "function", {"decorators": "Get"}),
        ("a.ts", "interface A<out T, in U> {}\nf(<T>x)", "call", {"name": "f"}),
        ("a.go", 'import "x.io/go-y/v2"\nfunc f() { y.G() }', "call", {"name": "x.io/go-y/v2.G"}),
        ("a.go", "func f() { defer func() { g() }() }", "call", {"name": "g", "inside": "defer"}),
        ("a.go", 'var e = fmt.Errorf("no %s", name)', "raise", {"handling": False}),
    ],
)
def test_what_is_particular_to_a_language(read, path, code, kind, expected):
    reading = read(path, code + "\n")
    assert not reading.problem
    assert any(holds(fact, expected) for fact in reading.facts[kind]), reading.facts[kind]
