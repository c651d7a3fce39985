import pytest

from stillroom.core.errors import NotFoundError
from stillroom.workspace.guard.checking import Options, Selection
from tests.samples import PERSON, STACKLEVEL_CHECK, VIOLATING_CODE, suggest

RECIPE = ".stillroom/recipes/no-print.md"
BASELINE = ".stillroom/baseline/no-print.jsonl"
NO_PRINT = "---\ncard: c1\nchecks: {each: call, where: {name: print}}\n---\n"
OLD = "def first():\n    start()\n    print(x)\n    stop()\n\n\ndef second():\n    print(y)\n"


def failing(workspace, **options):
    review = workspace.checking.check_files(options=Options(**options))
    return [(finding.path, finding.line) for finding in review.findings]


@pytest.fixture
def baselined(repository, workspace):
    repository.write(RECIPE, NO_PRINT)
    repository.write("a.py", OLD)
    workspace.excusing.write_baseline(PERSON)
    return repository


@pytest.mark.parametrize(
    ("code", "new_lines"),
    [
        (OLD, []),
        ("import os\n\n" + OLD, []),
        (OLD.replace("\n", "\r\n"), []),
        (OLD.replace("    print(x)", "    if x:\n        print( x )"), []),
        (OLD.replace("first", "renamed"), []),
        (OLD + "    print(z)\n", [9]),
        (OLD + "    print(x)\n", [9]),
        ("def zeroth():\n    print(x)\n" + OLD, [2]),
        (OLD.replace("    start()", "    print(x)\n    start()"), [2]),
        (OLD.replace("print(y)", "print(y, z)"), [8]),
        (OLD.replace("print(x)", "print(\n        x,\n    )"), []),
        (OLD.replace("print(x)", "log(x)") + "def third():\n    print(x)\n", [10]),
    ],
)
def test_only_new_violations_fail(baselined, workspace, code, new_lines):
    baselined.write("a.py", code.encode())
    assert failing(workspace) == [("a.py", line) for line in new_lines]


def test_the_baseline_follows_a_renamed_file_but_not_a_copy(baselined, workspace):
    baselined.write("copy.py", OLD)
    assert failing(workspace) == [("copy.py", 3), ("copy.py", 8)]
    (baselined.root / "a.py").unlink()
    assert failing(workspace) == []
    baselined.write("second-copy.py", OLD)
    assert workspace.checking.check_files(Selection(("second-copy.py",))).violations == 2


def test_the_baseline_follows_a_renamed_recipe(baselined, workspace):
    (baselined.root / RECIPE).rename(baselined.root / ".stillroom/recipes/quiet.md")
    assert failing(workspace) == []


def test_known_violations_are_still_counted_and_can_be_shown(baselined, workspace):
    review = workspace.checking.check_files()
    assert (review.violations, len(review.baselined), review.rules[0].violations) == (0, 2, 2)
    assert len(failing(workspace, baseline=False)) == 2
    assert workspace.checking.check_code(OLD, "a.py").findings == ()


def test_writing_it_again_drops_what_was_mended_and_can_be_undone(baselined, workspace):
    assert workspace.excusing.write_baseline(PERSON).operation is None
    baselined.write("a.py", "")
    workspace.excusing.write_baseline(PERSON, ["no-print"])
    assert BASELINE not in baselined.snapshot()
    workspace.history.undo(PERSON)
    assert "print(x)" in baselined.read(BASELINE)


def test_what_a_whole_file_lacks_stays_known_when_its_first_line_changes(repository, workspace):
    repository.write(RECIPE, "---\nchecks: {each: file, require: {imports: logging}}\n---\n")
    repository.write("a.py", "x = 1\n")
    workspace.excusing.write_baseline(PERSON)
    repository.write("a.py", '"""Now documented."""\nx = 1\n')
    repository.write("b.py", "x = 1\n")
    assert failing(workspace) == [("b.py", 1)]


def test_the_baseline_holds_no_secret(repository, workspace):
    secret = "ghp_" + "a1B2c3D4e5" * 4
    repository.write(RECIPE, NO_PRINT)
    repository.write("a.py", f'print("{secret}")\n')
    workspace.excusing.write_baseline(PERSON)
    assert secret not in repository.read(BASELINE)
    assert failing(workspace) == []


@pytest.mark.parametrize(
    ("damage", "line", "cause"),
    [
        (lambda text: text + "<<<<<<< HEAD\n", 4, "merge conflict"),
        (lambda text: text.replace('"format": 1', '"format": 2'), 1, "Upgrade"),
        (lambda text: text + "{}\n", 4, "no `path`"),
    ],
)
def test_a_broken_baseline_excuses_nothing_and_says_why(baselined, workspace, damage, line, cause):
    baselined.write(BASELINE, damage(baselined.read(BASELINE)))
    review = workspace.checking.check_files()
    assert review.violations == 2
    assert (review.findings[-1].path, review.findings[-1].line) == (BASELINE, line)
    assert cause in review.findings[-1].message
    workspace.excusing.write_baseline(PERSON)
    assert failing(workspace) == []


def test_accepting_baselines_just_the_exceptions_that_the_card_showed(sample, workspace):
    sample.write("shop/legacy.py", VIOLATING_CODE)
    before = sample.snapshot()
    card = suggest(workspace, checks=(STACKLEVEL_CHECK,))
    later = sample.write("shop/later.py", VIOLATING_CODE)
    sample.write("shop/legacy.py", "# Moved down.\n" + VIOLATING_CODE)

    workspace.inbox.accept(PERSON, [card.id])

    assert failing(workspace) == [("shop/later.py", 5)]
    workspace.history.undo(PERSON)
    later.unlink()
    assert sample.snapshot().keys() == before.keys()


def test_a_false_alarm_is_counted_against_its_rule_and_goes_quiet(repository, workspace):
    repository.write(RECIPE, NO_PRINT)
    repository.write("a.py", OLD)
    workspace.excusing.report_false_alarm(PERSON, "no-print", "a.py", 3)
    assert (workspace.excusing.false_alarms(), failing(workspace)) == (
        {"no-print": 1},
        [("a.py", 8)],
    )
    with pytest.raises(NotFoundError, match="no open violation"):
        workspace.excusing.report_false_alarm(PERSON, "no-print", "a.py", 3)
    workspace.history.undo(PERSON)
    assert (workspace.excusing.false_alarms(), len(failing(workspace))) == ({}, 2)


@pytest.mark.parametrize(
    ("path", "code", "lines"),
    [
        ("a.py", "print(1)  # stillroom: ignore[no-print] a banner\nprint(2)\n", [2]),
        ("a.py", "# Stillroom: ignore[other, No-Print]\nprint(1)\nprint(2)\n", [3]),
        ("a.py", "print(\n    1\n)  # stillroom: ignore[no-print]\n", []),
        ("a.py", "print(1)\n# stillroom: ignore-file[no-print]\n\nprint(2)\n", []),
        ("a.py", "print(1)  # stillroom: ignore[other]\n", [1]),
        ("a.py", "print(1)  # stillroom: ignore\n", [1]),
        ("a.py", 'print("# stillroom: ignore[no-print]")\n', [1]),
        ("a.py", 's = """\n# stillroom: ignore-file[no-print]\n"""\nprint(1)\n', [4]),
        ("a.js", 'print("//"); /* stillroom: ignore[no-print] */\n', []),
        ("a.go", "package a\n// stillroom: ignore[no-print]\nfunc f() { print(1) }\n", []),
    ],
)
def test_ignore_comments(repository, workspace, path, code, lines):
    repository.write(RECIPE, NO_PRINT)
    review = workspace.checking.check_code(code, path)
    assert [finding.line for finding in review.findings] == lines
    assert review.rules[0].violations == len(lines)
    assert len(review.ignored) == code.count("print(") - len(lines)


def test_the_trend_keeps_whole_runs_that_differ(baselined, workspace):
    for code in (OLD, OLD, OLD + "print(1)\n"):
        baselined.write("a.py", code)
        workspace.checking.check_files()
        workspace.checking.check_files(Selection(("a.py",)))
    trend = workspace.checking.runs.trend()
    assert [(run.violations, run.baselined) for run in trend] == [(0, 2), (1, 2)]


def test_a_wrapped_call_is_known_by_more_than_its_first_line(repository, workspace):
    repository.write(RECIPE, NO_PRINT)
    repository.write("a.py", "print(\n    old\n)\n")
    workspace.excusing.write_baseline(PERSON)
    repository.write("a.py", "print(\n    new\n)\n")
    assert failing(workspace) == [("a.py", 1)]


def test_a_file_that_cannot_be_checked_keeps_its_entries(baselined, workspace):
    baselined.write("a.py", "def (\n" + OLD)
    workspace.excusing.write_baseline(PERSON)
    baselined.write("a.py", OLD)
    assert failing(workspace) == []
