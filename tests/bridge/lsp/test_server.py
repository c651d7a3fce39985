import os
import shutil
import sys
from pathlib import Path

import pytest
from lsprotocol.types import DiagnosticSeverity

from tests.repository import Repository
from tests.samples import (
    PERSON,
    STACKLEVEL_CHECK,
    STACKLEVEL_RECIPE,
    VIOLATING_CODE,
    open_card_ids,
    recipe_ids,
    suggest,
)

RECIPE = ".stillroom/recipes/stacklevel.md"
FIXING_RECIPE = STACKLEVEL_RECIPE.replace("\n---", "\n    fix: {keyword: stacklevel=2}\n---")
IGNORE = "Ignore stacklevel on line 5"
PROPOSE = "Propose the selection as a Recipe"


@pytest.fixture
def project(sample):
    sample.write(RECIPE, FIXING_RECIPE)
    return sample


@pytest.fixture
def file(project):
    return project.root / "shop/new.py"


def none(diagnostics):
    return not diagnostics


def test_findings_follow_unsaved_text_and_nothing_is_written(editor, project, file):
    before = project.snapshot()
    [violation] = editor.open(file, VIOLATING_CODE)
    assert (violation.code, violation.severity) == ("stacklevel", DiagnosticSeverity.Warning)
    assert editor.underlined(file, violation) == 'warnings.warn("gone soon")'

    editor.type(file, VIOLATING_CODE.replace('"gone soon"', '"gone", stacklevel=2'))
    assert editor.diagnostics(file) == []
    for typed in ("*", "**", "**options"):
        editor.type(file, VIOLATING_CODE.replace('"gone soon"', f'"gone", {typed}'))
    [doubt] = editor.diagnostics(file)
    assert doubt.severity == DiagnosticSeverity.Information

    editor.close(file)
    assert editor.diagnostics(file) == []
    assert project.snapshot() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_ranges_and_fixes_hold_in_any_encoding_and_file(start_editor, file, encoding):
    editor = start_editor(encoding)
    call = 'warnings.warn("é😀")'
    for template in (
        '\ufeffimport warnings; x = "😀"; {}\r\n',
        'import warnings\r\n\f\r\n# a\u2028b\r\nif "汉😀":\r\n\tx = "😀"; {}',
    ):
        [found] = editor.open(file, template.format(call))
        assert editor.underlined(file, found) == call
        assert editor.hover(file, call).range == found.range
        fix, *others = editor.actions(file, call).values()
        assert fix.is_preferred
        assert not any(other.is_preferred for other in others)
        assert editor.apply(file, fix) == []
        assert editor.text(file) == template.format('warnings.warn("é😀", stacklevel=2)')
        editor.close(file)
        editor.diagnostics(file)


def test_a_client_with_no_capabilities_gets_plain_text_and_plain_edits(start_editor, file):
    editor = start_editor(modern=False)
    editor.open(file, VIOLATING_CODE)
    assert editor.hover(file, "warn(").contents.value.startswith("Pass stacklevel")
    assert editor.hover(file, "legacy") is None
    assert list(editor.actions(file, "warn(", only=["refactor"])) == [PROPOSE]
    assert editor.apply(file, editor.actions(file, "warn(")[IGNORE]) == []
    assert editor.text(file).endswith('soon")  # stillroom: ignore[stacklevel]\n')


def test_findings_follow_the_recipes_and_the_baseline(editor, sample, workspace):
    file = sample.root / "shop/new.py"
    assert editor.open(file, VIOLATING_CODE) == []
    card = suggest(workspace, checks=(STACKLEVEL_CHECK,))
    workspace.inbox.accept(PERSON, [card.id])
    editor.diagnostics(file, until=len)

    [recipe] = workspace.knowledge.shelf().recipes
    sample.write(recipe.path, sample.read(recipe.path).replace("Say what", "Tell what"))
    editor.diagnostics(file, until=lambda found: "Tell what" in found[0].message)

    shutil.rmtree(sample.root / ".stillroom")
    editor.diagnostics(file, until=none)
    sample.write(RECIPE, STACKLEVEL_RECIPE)
    editor.diagnostics(file, until=len)

    editor.save(file)
    workspace.excusing.write_baseline(PERSON)
    editor.diagnostics(file, until=none)
    editor.type(file, f"\n\n{VIOLATING_CODE}    warnings.warn('new')\n")
    [found] = editor.diagnostics(file)
    assert editor.underlined(file, found) == "warnings.warn('new')"


def test_each_file_is_held_to_its_own_project_or_to_none(editor, project, tmp_path):
    other = Repository.create(tmp_path / "my 项目 #1 100%")
    other.write(".stillroom/recipes/other.md", STACKLEVEL_RECIPE)
    project.write(".gitignore", "build/\n")
    loose = tmp_path / "loose.py"
    expected = {
        project.root / "not/yet/made.py": ["stacklevel"],
        other.root / "é t é.py": ["other"],
        project.root / "build/made.py": [],
        project.root / "notes.txt": [],
        loose: [],
        "untitled:Untitled-1": [],
    }
    assert {f: [d.code for d in editor.open(f, VIOLATING_CODE)] for f in expected} == expected
    assert editor.actions(loose, "legacy") == {}


def test_a_broken_recipe_is_told_of_and_marked(editor, project, file):
    broken = STACKLEVEL_RECIPE.replace("each: call", "each: cal")
    recipe = project.write(RECIPE, broken)
    assert editor.open(file, VIOLATING_CODE) == []
    assert RECIPE in editor.message()
    [fault] = editor.open(recipe, broken)
    assert "cal" in fault.message
    editor.type(recipe, STACKLEVEL_RECIPE)
    assert editor.diagnostics(recipe) == []
    editor.save(recipe)
    editor.diagnostics(file, until=len)


def test_a_selection_becomes_a_card_and_not_a_recipe(editor, project, file, workspace):
    before = project.snapshot()
    selected = 'def legacy():\n    warnings.warn("gone soon")\n'
    editor.open(file, VIOLATING_CODE)
    assert PROPOSE not in editor.actions(file, "l")
    action = editor.actions(file, selected)[PROPOSE]
    told = editor.run(action)
    [card] = open_card_ids(workspace)
    assert '"Follow the pattern of legacy in shop/new.py" is now in the inbox' in told
    assert card in told
    assert "already in the inbox" in editor.run(action)
    assert project.snapshot() == before

    editor.type(file, f"# moved\n{VIOLATING_CODE}")
    assert "has changed since" in editor.run(action)
    assert open_card_ids(workspace) == [card]
    workspace.inbox.accept(PERSON, [card])
    assert len(recipe_ids(workspace)) == 2
    assert "already accepted" in editor.run(editor.actions(file, selected)[PROPOSE])


@pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc")
def test_no_process_is_left_when_stdin_closes(editor, file):
    editor.open(file, VIOLATING_CODE)
    listings = Path(f"/proc/{editor.process.pid}/task").glob("*/children")
    children = [int(child) for listing in listings for child in listing.read_text().split()]
    assert children
    editor.type(file, VIOLATING_CODE * 2)
    editor.quit(politely=False)
    for child in children:
        with pytest.raises(ProcessLookupError):
            os.kill(child, 0)
