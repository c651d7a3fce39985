import pytest

from stillroom.checks.check import parse_check
from stillroom.core.errors import FormatError, RefusedError
from stillroom.guard.guard import Guard
from stillroom.guard.report import LayerCoverage
from tests.guard.running import findings, places, rule

LAYERING = {"each": "dependency", "paths": "src/domain", "where": {"to": "src/web"}}
CYCLES = {"each": "cycle"}
TESTED = {
    "each": "file",
    "paths": "src/**/*.py",
    "require": {"companion": "tests/**/test_{stem}.py"},
}


def check_project(repository, tree, check, files, *paths, **options):
    for path, code in files.items():
        repository.write(path, code)
    return Guard(tree).check_files([rule(check)], paths, **options)


def test_a_forbidden_dependency_is_found_at_its_import(repository, tree):
    files = {
        "src/domain/a.ts": "import './b'\nimport { c } from '../web/c'\n// import '../web/c'",
        "src/domain/b.ts": "import 'web'",
        "src/web/c.ts": "import '../domain/a'",
    }
    report = check_project(repository, tree, LAYERING, files)
    assert places(report) == [("src/domain/a.ts", 2, "violation")]
    assert "This imports src/web/c.ts." in report.findings[0].message
    assert report.coverage.layers["cross_file"] == LayerCoverage(checks=1, files=2, uncertain=0)


@pytest.mark.parametrize("pattern", ["web", "web/", "web/**", "web/*"])
def test_a_package_is_matched_as_a_folder(repository, tree, pattern):
    files = {
        "go.mod": "module shop\n",
        "domain/a.go": 'package domain\nimport "shop/web"\n',
        "web/b.go": "package web\n",
    }
    check = {"each": "dependency", "where": {"to": pattern}}
    assert places(check_project(repository, tree, check, files)) == [
        ("domain/a.go", 2, "violation")
    ]


def test_what_could_not_be_read_or_resolved_is_uncertain(repository, tree):
    files = {"src/domain/a.ts": "import '../web/gone'", "src/domain/b.ts": "import { from"}
    assert places(check_project(repository, tree, LAYERING, files)) == [
        ("src/domain/a.ts", 1, "uncertain"),
        ("src/domain/b.ts", 1, "uncertain"),
    ]


def test_a_cycle_is_seen_from_one_file_and_through_unsaved_ones(repository, tree):
    files = {"a.py": "import b", "b.py": "import c"}
    assert places(check_project(repository, tree, CYCLES, files)) == []
    report = check_project(repository, tree, CYCLES, {}, "a.py", contents={"c.py": b"import a"})
    assert places(report) == [("a.py", 1, "violation")]
    assert "c.py" in report.findings[0].message


def test_a_file_needs_its_companion(repository, tree):
    paths = ["src/a.py", "src/[b].py", "src/c.py", "src/d.py", "tests/x/test_a.py"]
    paths += ["tests/test_[b].py", "test_c.py", "tests/test_d.py"]
    check_project(repository, tree, TESTED, dict.fromkeys(paths, "def f(:"))
    repository.commit()
    (repository.root / "tests/test_d.py").unlink()
    report = check_project(repository, tree, TESTED, {})
    assert places(report) == [("src/c.py", 1, "violation"), ("src/d.py", 1, "violation")]
    assert "No file matches `tests/**/test_c.py`." in report.findings[0].message


@pytest.mark.parametrize(
    "companion", ["{folder}/{stem}.md", "{folder}/{stem}.{md,txt}", "{folder}/{stem}.*"]
)
def test_a_companion_can_stand_beside_a_file_in_any_language(repository, tree, companion):
    files = dict.fromkeys(["a.sql", "a.md", "db/a.sql", "db/b.sql", "db/b.md"], "")
    check = {"each": "file", "paths": "*.sql", "require": {"companion": companion}}
    assert places(check_project(repository, tree, check, files)) == [("db/a.sql", 1, "violation")]


@pytest.mark.parametrize("check", [LAYERING, CYCLES, TESTED])
def test_a_snippet_is_uncertain(tree, check):
    [finding] = findings(tree, check, "import os", "src/domain/a.py")
    assert finding.state == "uncertain"
    assert "across files" in finding.message


@pytest.mark.parametrize(
    ("check", "passes", "fails"),
    [
        (
            LAYERING,
            {"src/web/b.js": "import '../domain/a'", "src/domain/a.js": ""},
            {"src/domain/a.js": "import '../web/b'", "src/web/b.js": ""},
        ),
        (CYCLES, {"a.py": "import b", "b.py": None}, {"a.py": "import b", "b.py": "import a"}),
        (TESTED, {"src/a.py": "", "tests/test_a.py": ""}, {"src/a.py": ""}),
    ],
)
def test_examples_are_small_projects(tree, check, passes, fails):
    guard = Guard(tree)
    guard.verify_examples(check | {"passes": passes, "fails": fails})
    with pytest.raises(RefusedError, match="flags its own `passes`"):
        guard.verify_examples(check | {"passes": fails})
    with pytest.raises(RefusedError, match="does not flag its own `fails`"):
        guard.verify_examples(check | {"fails": [fails, passes]})


def test_an_example_stays_in_its_own_folder(tree, tmp_path):
    outside = tmp_path / "outside.py"
    with pytest.raises(RefusedError, match="outside the project"):
        Guard(tree).verify_examples(CYCLES | {"passes": {str(outside): "a = 1"}})
    assert not outside.exists()


@pytest.mark.parametrize(
    ("check", "message"),
    [
        (CYCLES | {"fails": "import a"}, "must map paths to code"),
        (CYCLES | {"fix": ""}, "cannot have a `fix`"),
        (TESTED | {"require": {"companion": "{file}.md"}}, "not a placeholder"),
    ],
)
def test_a_mistake_is_named(check, message):
    with pytest.raises(FormatError, match=message):
        parse_check(check)
