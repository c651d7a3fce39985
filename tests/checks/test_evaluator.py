import pytest

from stillroom.checks.check import parse_check
from stillroom.checks.evaluator import Evaluator
from stillroom.source.reading import Reading

PLAIN = {"line": 1, "name": "a.b[].c", "keywords": ("x", "y"), "arguments": 2}
OPEN = {**PLAIN, "hidden": {"keywords": "**more", "arguments": "*rest"}}


def state(fact, **clauses):
    evaluator = Evaluator(parse_check({"each": "call", **clauses}))
    verdicts = evaluator.judge(Reading("a.py", "python", {"call": [fact]}))
    return verdicts[0].state.value if verdicts else "no site"


@pytest.mark.parametrize(
    ("require", "plain", "open_"),
    [
        ({"keywords": "x"}, "pass", "pass"),
        ({"keywords": ["x", "z"]}, "violation", "uncertain"),
        ({"keywords": {"any": ["x", "z"]}}, "pass", "pass"),
        ({"keywords": {"not": "x"}}, "violation", "violation"),
        ({"keywords": {"not": "z"}}, "pass", "uncertain"),
        ({"keywords": "z", "name": "other"}, "violation", "violation"),
        ({"name": ["other", "a.*"]}, "pass", "pass"),
        ({"name": "*[].c"}, "pass", "pass"),
        ({"name": "b*"}, "violation", "violation"),
        ({"name": {"matches": r"\.c$"}}, "pass", "pass"),
        ({"text": {"not": "*"}}, "pass", "pass"),
        ({"arguments": 2}, "pass", "uncertain"),
        ({"arguments": {"max": 1}}, "violation", "violation"),
        ({"arguments": {"min": 3}}, "violation", "uncertain"),
        ({"awaited": False}, "pass", "pass"),
    ],
)
def test_what_is_hidden_is_neither_a_pass_nor_a_violation(require, plain, open_):
    assert (state(PLAIN, require=require), state(OPEN, require=require)) == (plain, open_)


def test_where_and_unless_choose_the_sites():
    assert state(PLAIN, where={"keywords": "x"}) == "violation"
    assert state(PLAIN, where={"keywords": "z"}) == "no site"
    assert state(PLAIN, unless={"keywords": "x"}) == "no site"
    assert state(OPEN, where={"keywords": "z"}) == "uncertain"
    assert state(OPEN, unless={"keywords": "z"}) == "uncertain"


@pytest.mark.timeout(20)
@pytest.mark.parametrize("pattern", [{"matches": "(a+)+$"}, "*a" * 40 + "b"])
def test_no_pattern_takes_exponential_time(pattern):
    assert state({"line": 1, "name": "a" * 200 + "!"}, where={"name": pattern}) == "no site"
