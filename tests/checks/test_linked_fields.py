"""The fields that say something of a fact's surroundings, or of its file as a whole."""

import pytest

from stillroom.guard.guard import Guard
from stillroom.recipes.recipe import Recipe
from tests.source.conftest import tree

__all__ = ["tree"]


def flagged(tree, check):
    report = Guard(tree).check_files([Recipe("Rule", id="rule", checks=(check,))])
    return [(finding.path, finding.line) for finding in report.findings]


def test_a_closure_is_beside_the_function_that_holds_it(repository, tree):
    repository.write(
        "a.go",
        "package a\nfunc A() { mu.Lock(); defer func() { mu.Unlock() }() }\n"
        "func B() { mu.Lock() }\nfunc C() { mu.Unlock() }\n",
    )
    check = {"each": "call", "where": {"method": "Lock"}, "require": {"beside": "Unlock"}}
    assert flagged(tree, check) == [("a.go", 3)]


def test_calls_outside_functions_are_beside_each_other(repository, tree):
    repository.write("a.py", "start()\ndef f():\n  start()\nstop()\n")
    check = {"each": "call", "where": {"name": "start"}, "require": {"beside": "stop"}}
    assert flagged(tree, check) == [("a.py", 3)]


def test_a_function_has_its_own_calls_and_not_its_namesakes(repository, tree):
    repository.write(
        "a.py",
        "class A:\n  def run(self): self.audit()\nclass B:\n  def run(self): pass\n",
    )
    check = {"each": "function", "where": {"name": "run"}, "require": {"calls": "audit"}}
    assert flagged(tree, check) == [("a.py", 4)]


@pytest.mark.parametrize(("tests", "line"), [("skip", 1), ("only", 4)])
def test_a_rust_test_module_counts_as_tests(repository, tree, tests, line):
    code = "fn a() { b.unwrap(); }\n#[cfg(test)]\nmod tests {\n  fn c() { b.unwrap(); }\n}\n"
    repository.write("src/lib.rs", code)
    check = {"each": "call", "language": "rust", "tests": tests, "where": {"method": "unwrap"}}
    assert flagged(tree, check) == [("src/lib.rs", line)]
    Guard(tree).verify_examples({**check, "fails": "b.unwrap();"})


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_header_is_what_stands_before_the_code(repository, tree, ending):
    repository.write("a.js", f"\ufeff// Free{ending}//   to use{ending}'use strict'{ending}f()")
    repository.write("b.js", "f()\n// Free // to use\n'use strict'\n")
    check = {"each": "file", "require": {"header": "// Free // to use 'use strict'"}}
    assert flagged(tree, check) == [("b.js", 1)]


def test_a_file_has_its_path_and_its_outermost_definitions(repository, tree):
    repository.write("jobs/a_job.py", "def run(): ...\n")
    repository.write("jobs/b.py", "class B:\n  def run(self): ...\n")
    assert flagged(tree, {"each": "file", "require": {"defines": "run"}}) == [("jobs/b.py", 1)]
    assert flagged(tree, {"each": "file", "require": {"path": "*_job.py"}}) == [("jobs/b.py", 1)]
