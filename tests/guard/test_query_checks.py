import pytest

from stillroom.checks.check import parse_check
from stillroom.checks.evaluator import Evaluator
from stillroom.core.errors import FormatError, RefusedError
from stillroom.guard.guard import Guard
from stillroom.source.languages import LANGUAGES
from tests.guard.running import answers, findings, fixed


def query(text, language="python", **more):
    return {"each": "node", "language": language, "query": text, **more}


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("(call function: (_) @match) @whole", (5, 6)),
        ("(call arguments: (_) @only)", (6, 9)),
        ("(call function: (_) @inner) @outer", (5, 9)),
    ],
)
def test_the_site_is_the_match_or_the_outermost_capture(tree, text, columns):
    [finding] = findings(tree, query(text), "é = f(1)")
    assert (finding.column, finding.end_column) == columns


def test_conditions_see_the_node_and_its_place(tree):
    check = query("(integer) @match", where={"inside": "loop"}, unless={"text": "0"})
    [finding] = findings(tree, check, "def f():\n    g(1)\n    while a:\n        g(0, 2)")
    assert (finding.line, finding.column, finding.function) == (4, 14, "f")


def test_a_fix_quotes_captures(tree):
    text = '(comparison_operator (_) @left "==" (none)) @match'
    check = query(text, fix="$left is None", fails="a == None", passes="a is None")
    Guard(tree).verify_examples(check)
    assert fixed(tree, check, "x = a.b == None") == "x = a.b is None"


@pytest.mark.parametrize(
    ("predicate", "lines"),
    [
        ('#match? @match "^\\\\p{Greek}"', [2]),
        ('.match? @match "^\\\\p{Greek}"', [2]),
        ('#not-match? @match "^a"', [2]),
        ('#any-match? @match "^a"', [1]),
        ('#any-of? @match "a" "b"', [1]),
        ('#not-eq? @match "a"', [2]),
    ],
)
def test_predicates_hold_and_their_patterns_are_re2(tree, predicate, lines):
    check = query(f"((identifier) @match ({predicate}))")
    assert answers(tree, check, "a\nλ") == [(line, "violation") for line in lines]


def test_a_query_that_does_not_compile_is_refused_or_uncertain(tree):
    check = query("(cal) @match")
    with pytest.raises(RefusedError, match=r"Invalid node type.*cal"):
        Guard(tree).verify_examples(check)
    [finding] = findings(tree, check, "f()")
    assert finding.state == "uncertain"
    assert "Invalid node type" in finding.message


@pytest.mark.parametrize(
    ("text", "in_ts", "in_tsx"),
    [
        ("(jsx_element) @match", [], [2]),
        ("(type_assertion) @match", [2], []),
        ("(jsx_element) @match (debugger_statement) @match", [1], [1, 2]),
        ("(expression_statement [(jsx_element) (type_assertion)]) @match", [2], [2]),
        ("[(jsx_element open_tag: (_)) (debugger_statement)] @match", [1], [1, 2]),
    ],
)
def test_a_query_works_in_the_grammars_that_know_its_nodes(tree, text, in_ts, in_tsx):
    check = query(text, "typescript")
    Guard(tree).verify_examples(check)
    for code, path, lines in (("<A>b", "a.ts", in_ts), ("<a></a>", "a.tsx", in_tsx)):
        expected = [(line, "violation") for line in lines]
        assert answers(tree, check, f"debugger;\n{code}", path) == expected


@pytest.mark.parametrize(
    ("check", "concerned", "spared"),
    [
        (query('((identifier) @a (#eq? @a "eval"))'), "eval", "exec"),
        (query('((identifier) @a (#any-of? @a "eval" "exec"))'), "exec", "f"),
        (query('(assert_statement "assert") @a (raise_statement "raise") @a'), "raise", "f"),
        (query("(global_statement) @a", words="global"), "global a", "f"),
        (query('(comparison_operator "is not") @a'), "a is  not b", "f"),
        (query('(comparison_operator ["<" ">"]) @a'), "a > b", None),
        (query('(function_definition "async"?) @a'), "def f(): 1", None),
        (query('(call (argument_list (_)? @b) (#eq? @b "x")) @a'), "f()", None),
    ],
)
def test_only_a_file_that_cannot_match_is_spared(check, concerned, spared):
    need, python = Evaluator(parse_check(check)).need, LANGUAGES["python"]
    assert need.concerns(python, "a.py", concerned.encode())
    assert not spared or not need.concerns(python, "a.py", spared.encode())


@pytest.mark.parametrize(
    ("check", "message"),
    [
        (query("(call) @a", None), "needs a `language`"),
        (query("(call @a"), r"lacks a `\)`"),
        (query("(call)) @a"), "too many"),
        (query("(call)"), "captures nothing"),
        (query("; nothing"), "empty"),
        (query("(" * 600), "levels deep"),
        (query('(call) @a (#eq? @a "f")'), "outside its pattern"),
        (query('((call) @a (#matches? @a "f"))'), "not a predicate"),
        (query('((call) @a (#match? @a "(?<=a)b"))'), "RE2"),
        (query("((call) @a (#match? @a))"), "a quoted pattern"),
        (query("(call) @a", fix="$b"), "does not capture"),
    ],
)
def test_a_mistake_is_named(check, message):
    with pytest.raises(FormatError, match=message):
        parse_check(check)
