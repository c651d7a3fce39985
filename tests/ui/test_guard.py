import json
import shlex
import sys

import pytest
from PySide6.QtWidgets import QAbstractButton

from stillroom.source.languages import LANGUAGES
from stillroom.ui.widgets.highlighting import coloured, language_at
from stillroom.ui.widgets.trend import TrendChart
from tests.ui.samples import NO_PRINT_YAML, write_recipe

MUTABLE = "def add(item, items=[]):\n    items.append(item)\n"
MUTABLE_TITLE = "mutable default"


def findings(app):
    fixtures, rest = app.rows()[:2], app.rows()[2:]
    assert fixtures == ["Overview", "Built-in rules"]
    return rest


@pytest.fixture
def no_print(project):
    write_recipe(project, "no-print", "No print", NO_PRINT_YAML + "    fix: {name: log}\n")


def test_findings_are_grouped_told_apart_and_shown_in_context(project, no_print, start):
    write_recipe(project, "kind", "Be kind")
    project.write("torn.py", "def (:\n    print(\n")
    project.write("meant.py", "print(1)  # stillroom: ignore[no-print]\n")
    app = start("Guard")

    assert findings(app) == ["No print", "app.py:2", "torn.py:1", "Be kind"]
    assert "1 violation · 1 uncertain · 1 ignored" in app.text()
    assert "1 Recipe without a check" in app.text()
    assert "Across files\nNo check applies" in app.text()
    app.select("app.py")
    assert "1  def main():\n2      print('hello')" in app.text()
    app.click("Ignored")
    assert findings(app) == ["No print", "meant.py:1"]
    app.click("Uncertain")
    assert findings(app) == ["No print", "torn.py:1"]
    app.click("By file")
    assert findings(app) == ["torn.py", "torn.py:1"]

    app.select("torn.py:1")
    app.click("Open the Recipe")
    assert app.selected() == ["No print"]
    assert "Checked by Guard" in app.text()


def test_running_again_sees_the_mended_code_and_extends_the_trend(project, no_print, start):
    app = start("Guard")

    project.write("app.py", "def main():\n    return 'hello'\n")
    app.press("Ctrl+R")
    assert findings(app) == ["No print"]
    assert "No violations" in app.text()
    assert "Checked 1 of 1 file" in app.text()
    [chart] = app.visible(TrendChart)
    assert [bar.total for bar in chart.bars] == [1, 0]


def test_many_findings_start_folded(project, no_print, start):
    project.write("app.py", "print(1)\n" * 40)
    app = start("Guard")
    assert findings(app) == ["No print"]
    app.select("No print")
    assert len(findings(app)) == 41
    app.press("J", "Left")
    assert findings(app) == app.selected() == ["No print"]


def test_a_built_in_rule_needs_no_recipe_and_can_be_turned_off_and_on(project, start):
    project.write("cart.py", MUTABLE)
    app = start("Guard")
    app.select(MUTABLE_TITLE)
    app.click("Turn off")
    assert findings(app) == []

    app.select("Built-in rules")
    assert not app.find(QAbstractButton, "python/mutable-default").isChecked()
    app.click("python/mutable-default")
    assert "cart.py:1" in findings(app)
    app.click("Undo")
    assert findings(app) == []
    assert not app.find(QAbstractButton, "python/mutable-default").isChecked()

    assert "go/" not in app.text()
    app.click("Go")
    ticks = [each for each in app.visible(QAbstractButton) if "go/" in each.accessibleName()]
    assert {tick.isChecked() for tick in ticks} == {True}


def test_a_false_alarm_is_counted_once_and_can_be_undone(no_print, start):
    app = start("Guard")
    app.select("app.py")
    app.press("X", "X")
    assert findings(app) == ["No print"]
    assert "1 false alarm" in app.text()
    app.click("Undo")
    assert findings(app) == ["No print", "app.py:2"]
    assert "false alarm\n" not in app.text()


def test_baselining_a_rule_moves_its_violations(no_print, start):
    app = start("Guard")
    app.select("No print")
    app.press("B")
    assert "No violations · 1 in the baseline" in app.text()
    app.click("Baseline")
    assert findings(app) == ["No print", "app.py:2"]
    app.press("Ctrl+Z")
    assert findings(app) == []


def test_a_fix_changes_only_the_file_of_the_finding(project, no_print, start):
    other = project.write("other.py", "print(1)\n")
    app = start("Guard")
    app.select("app.py")
    assert "+ log('hello')" in app.text()
    app.click("Fix")
    assert "log('hello')" in (project.root / "app.py").read_text()
    assert other.read_text() == "print(1)\n"
    assert findings(app) == ["No print", "other.py:1"]
    app.click("Undo")
    assert findings(app) == ["No print", "app.py:2", "other.py:1"]


def test_a_finding_opens_in_the_editor(project, no_print, start, monkeypatch, tmp_path):
    seen, editor = tmp_path / "seen.json", tmp_path / "editor.py"
    editor.write_text(f"import json, sys\njson.dump(sys.argv[1:], open({str(seen)!r}, 'w'))\n")
    command = shlex.join([sys.executable, str(editor), "{line}:{column}", "{file}"])
    monkeypatch.setenv("STILLROOM_EDITOR", command)
    awkward = project.write("a; b {line}.py", "\nx = print(1)\n")
    app = start("Guard")
    app.select("a; b")
    app.press("O")
    app.wait_until(lambda: seen.exists() and seen.read_text().endswith("]"))
    assert json.loads(seen.read_text()) == ["2:5", str(awkward)]

    monkeypatch.setenv("STILLROOM_EDITOR", str(tmp_path / "missing"))
    app.press("O")
    assert "not a program here" in app.toast()


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_language_is_highlighted(qapp, language):
    for suffix in language.grammars:
        pieces = coloured('return name + "text";', language_at(f"a{suffix}"))
        assert len({colour for _, colour in pieces}) >= 3
