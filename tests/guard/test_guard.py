import json
from dataclasses import asdict, replace

import pytest

from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.guard.guard import Guard
from stillroom.recipes.recipe import Recipe
from tests.checks.test_check import STACKLEVEL

RULE = Recipe(
    "Pass stacklevel to warnings.warn", id="level", do="Pass `stacklevel`.", checks=(STACKLEVEL,)
)
BAD = 'import warnings\nwarnings.warn("old")\n'


@pytest.fixture
def guard(tree):
    return Guard(tree)


def places(report):
    return [(finding.path, finding.line, finding.state) for finding in report.findings]


def test_the_report_is_the_documented_json(repository, guard):
    repository.write("a.py", BAD + 'warnings.warn("old", stacklevel=2)\n')
    repository.write("b.py", b"\0")
    report = guard.check_files([RULE, Recipe("Advice", id="advice")])
    assert report.violations == 1
    assert json.loads(json.dumps(asdict(report))) == {
        "findings": [
            {
                "rule": "level",
                "path": "a.py",
                "line": 2,
                "state": "violation",
                "message": "Pass stacklevel to warnings.warn. Pass `stacklevel`. "
                'For example: `warnings.warn("old", stacklevel=2)`',
                "code": 'warnings.warn("old")',
                "column": 1,
                "end_line": 2,
                "end_column": 21,
                "function": "",
                "fix": None,
                "whole_file": False,
            }
        ],
        "rules": [
            {"id": "level", "title": RULE.title, "sites": 2, "violations": 1, "uncertain": 0}
        ],
        "coverage": {
            "files": 2,
            "checked": 1,
            "skipped": {"binary": 1},
            "recipes_without_checks": ["advice"],
            "layers": {
                "text": {"checks": 0, "files": 0, "uncertain": 0},
                "facts": {"checks": 1, "files": 1, "uncertain": 0},
                "query": {"checks": 0, "files": 0, "uncertain": 0},
                "cross_file": {"checks": 0, "files": 0, "uncertain": 0},
            },
        },
    }


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("from warnings import warn as w\n\nw('old')", [(3, "violation")]),
        ("import warnings as w\ndef f():\n    w.warn(\n'old')", [(3, "violation")]),
        ("from logging import warn\nwarn('old')  # no warnings", []),
        ("'''warnings.warn('old')'''\n# warnings.warn('old')", []),
        ("warnings.warn('old', **options)", [(1, "uncertain")]),
        ("warnings.warn('old', stacklevel=2, **options)", []),
        ("warnings.warn('old', stacklevel=2)\ndef f(:\n", [(2, "uncertain")]),
        ("warnings.warn('old')\ndef f(:\n", [(1, "violation"), (2, "uncertain")]),
        ("def f(:\n    pass\nwarnings.warn('old')\n", [(1, "uncertain"), (3, "uncertain")]),
        ("def f(:\n", []),
    ],
)
def test_saved_and_unsaved_code_get_the_same_answer(repository, guard, code, expected):
    unsaved = guard.check_code([RULE], code, "new/a.py")
    repository.write("new/a.py", code)
    assert [(line, state) for _, line, state in places(unsaved)] == expected
    assert guard.check_files([RULE]) == unsaved
    assert guard.check_files([RULE]) == unsaved, "from the cache"


def test_doubt_comes_with_its_reason(repository, guard):
    nested = "".join(f"{' ' * level}if x:\n" for level in range(600)) + " " * 600
    repository.write("crash.py", nested + "warnings.warn('s')\n")
    repository.write("kwargs.py", "warnings.warn('old', **options)")
    repository.write("main.rb", "puts 1")
    repository.write("plain.py", BAD)
    anywhere = replace(RULE, checks=({**STACKLEVEL, "language": None},))
    crash, kwargs, ruby, plain = guard.check_files([anywhere], [".", "main.rb"]).findings
    assert "crashed" in crash.message
    assert "`**options`" in kwargs.message
    assert "does not read its language" in ruby.message
    assert [each.state for each in (crash, kwargs, ruby, plain)] == [
        *["uncertain"] * 3,
        "violation",
    ]


def test_scope_and_state_decide_what_is_checked(repository, guard):
    for path in ("src/a.py", "src/test_a.py", "src/old/a.py", "tools/a.py", "src/a.js"):
        repository.write(path, BAD)
    narrow = {**STACKLEVEL, "tests": "skip", "paths": "!src/old/**"}
    scoped = replace(RULE, applies_to=("src/**",), checks=(narrow,))
    assert places(guard.check_files([scoped])) == [("src/a.py", 2, "violation")]
    assert places(guard.check_files([RULE], ["tools"])) == [("tools/a.py", 2, "violation")]
    assert guard.check_code([scoped], BAD, "tools/b.py").findings == ()
    assert guard.check_files([replace(RULE, state="deprecated")]).rules == ()


def test_a_changed_rule_is_not_answered_from_the_old_rules_cache(repository, guard):
    repository.write("a.py", "print(1)\n" + "\n" * 2000 + "eval(x)\n")
    for name, line in (("print", 1), ("ev*", 2002)):
        recipe = Recipe("No", id="no", checks=({"each": "call", "where": {"name": name}},))
        assert places(guard.check_files([recipe])) == [("a.py", line, "violation")]


def test_a_name_that_comes_from_the_path_is_found(guard):
    check = {"each": "import", "where": {"module": "shop.db"}}
    recipe = Recipe("No", id="no", checks=(check,))
    report = guard.check_code([recipe], "from . import a, b", "shop/db/x.py")
    assert places(report) == [("shop/db/x.py", 1, "violation")]


@pytest.mark.parametrize("path", ["missing.py", "../outside.py"])
def test_a_path_that_is_not_there_is_an_error(guard, path):
    with pytest.raises(NotFoundError):
        guard.check_files([RULE], [path])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"passes": "warnings.warn('old')"}, "flags its own `passes`"),
        ({"passes": "warnings.warn(**all)"}, "is uncertain about its own `passes`"),
        ({"fails": ["warnings.warn('a')", "log('old')"]}, "does not flag its own `fails`"),
        ({"fails": "warnings.warn("}, "not valid code"),
        ({"passes": "def ("}, "not valid code"),
    ],
)
def test_a_check_is_held_to_its_examples(guard, change, reason):
    guard.verify_examples(STACKLEVEL)
    guard.verify_examples({**STACKLEVEL, "language": None})
    with pytest.raises(RefusedError, match=reason):
        guard.verify_examples(STACKLEVEL | change)


def test_given_contents_stand_in_for_the_disk_and_leave_no_trace(repository, guard):
    repository.write("a.py", BAD)
    on_disk = guard.check_files([RULE])
    report = guard.check_files([RULE], contents={"a.py": b"", "new/b.py": f"\n{BAD}".encode()})
    assert places(report) == [("new/b.py", 3, "violation")]
    assert report.findings[0].code == 'warnings.warn("old")'
    assert guard.check_files([RULE]) == on_disk
