"""Where a finding stands, and the edit that mends it."""

import pytest

from stillroom.core.errors import RefusedError
from stillroom.guard.guard import Guard
from tests.guard.running import findings, fixed

# For each language: code around a call of `a.old`, and how a keyword is written.
CALLS = {
    "a.py": ("a.old(1{})", "wait=2"),
    "a.js": ("a.old(1, {{ b: 1{} }})", "wait: 2"),
    "a.go": ("package p\nvar v = a.old{{b: 1{}}}\n", "wait: 2"),
    "a.rs": ("fn f() {{ a.old(1{}); }}", "2"),
    "A.java": ("class A {{ void f() {{ a.old(1{}); }} }}", "2"),
    "a.kt": ("fun f() {{\n    a.old(1{})\n}}\n", "wait = 2"),
    "a.swift": ("a.old(1{})\n", "wait: 2"),
    "a.dart": ("void f() {{ a.old(1{}); }}", "wait: 2"),
    "A.cs": ("class A {{ void F() {{ a.old(1{}); }} }}", "wait: 2"),
}


def on_call(fix, **where):
    return {"each": "call", "where": where or {"name": "a.old"}, "fix": fix}


@pytest.mark.parametrize("path", CALLS)
def test_a_call_is_mended_in_each_language(tree, path):
    template, keyword = CALLS[path]
    code = template.format("")
    assert fixed(tree, on_call({"name": "b.now"}), code, path) == code.replace("a.old", "b.now")
    assert fixed(tree, on_call({"method": "now"}), code, path) == code.replace("old", "now")
    assert fixed(tree, on_call({"keyword": keyword}), code, path) == template.format(f", {keyword}")
    assert "wrap(a.old" in fixed(tree, on_call("wrap($match)"), code, path)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a.old()", "a.old(wait=2)"),
        ("a.old(1,)", "a.old(1, wait=2,)"),
        ("a.old(\r\n    1,\r\n)", "a.old(\r\n    1,\r\n    wait=2,\r\n)"),
        ("a.old(\n    1  # why\n)", "a.old(\n    1, wait=2  # why\n)"),
        ("\ufeff'é'; a.old(f())", "\ufeff'é'; a.old(f(), wait=2)"),
        ("a.old(wait=1)", None),
        ("a.old(x for x in y)", None),
    ],
)
def test_a_keyword_is_added_only_where_it_fits(tree, before, after):
    assert fixed(tree, on_call({"keyword": "wait=2"}), before) == (after or before)


@pytest.mark.parametrize(
    ("path", "template"),
    [("a.dart", "void f() {{ b = await {}.c(); }}"), ("a.rs", 'fn f() {{ m!("", g(2), {}); }}')],
)
def test_a_call_that_has_no_node_is_replaced_alone(tree, path, template):
    code = template.format("a.old(1)")
    assert fixed(tree, on_call("now()"), code, path) == template.format("now()")


def test_a_javascript_keyword_gets_an_object(tree):
    check = on_call({"keyword": "wait: 2"})
    assert fixed(tree, check, "a.old('u')", "a.ts") == "a.old('u', { wait: 2 })"


def test_a_rename_never_drops_code(tree):
    code = "get(1).old()"
    assert fixed(tree, on_call({"name": "now"}, method="old"), code) == code
    assert fixed(tree, on_call({"method": "now"}, method="old"), code) == "get(1).now()"
    check = {"each": "import", "where": {"name": "old"}, "fix": "from b import now"}
    assert fixed(tree, check, "from a import old") == "from b import now"
    assert fixed(tree, check, "from a import old, kept") == "from a import old, kept"


def test_an_uncertain_finding_has_no_fix(tree):
    check = {**on_call({"keyword": "wait=2"}), "require": {"keywords": "wait"}}
    assert [finding.fix for finding in findings(tree, check, "a.old(**more)")] == [None]


@pytest.mark.parametrize(
    ("check", "code", "extent"),
    [
        (on_call(""), "\ufeff'名'; a.old(\r\n  1)", (1, 6, 2, 5, "")),
        (on_call("", method="old"), "def f():\n  (a\n    .old())", (3, 5, 3, 11, "f")),
        ({"each": "function"}, "class A:\n  def f():\n    pass", (2, 3, 2, 11, "A")),
        ({"each": "file"}, "a = 1\nb = 2", (1, 1, 1, 6, "")),
    ],
)
def test_a_finding_has_its_extent_in_characters(tree, check, code, extent):
    [found] = findings(tree, check, code)
    assert (found.line, found.column, found.end_line, found.end_column, found.function) == extent


@pytest.mark.parametrize(
    ("fix", "reason"),
    [("now(", "not valid code"), ("$match", "nothing new"), ("a.old(2)", "still flags")],
)
def test_a_fix_is_held_to_the_examples(tree, fix, reason):
    examples = {"language": "python", "fails": "a.old(a.old(1))"}
    Guard(tree).verify_examples(on_call({"method": "now"}) | examples)
    with pytest.raises(RefusedError, match=reason):
        Guard(tree).verify_examples(on_call(fix) | examples)
