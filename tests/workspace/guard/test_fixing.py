import pytest

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, MaskedEdit
from stillroom.core.errors import ConflictError, RefusedError
from stillroom.core.masking import masked_edit
from stillroom.workspace.guard.checking import Selection
from tests.samples import PERSON

CODE = (
    b'\xef\xbb\xbfKEY = "their-own-value"\r\n'
    b"# old_name stays in a comment\r\n"
    b"caf\xc3\xa9 = old_name(old_name(1))\r\n"
    b"a = 1\r\nb = 2\r\n"
    b"last = old_name(2)"
)
FIXED = CODE.replace(b"old_name(", b"new_name(")


def write_rule(repository, old, new, name="rename"):
    check = f"{{each: text, language: python, matches: '{old}', fix: '{new}'}}"
    repository.write(f".stillroom/recipes/{name}.md", f"---\nchecks: {check}\n---\n")


def fix(workspace):
    return workspace.fixing.fix(PERSON, Selection())


@pytest.fixture
def file(repository):
    write_rule(repository, "old_name", "new_name")
    return repository.write("a.py", CODE)


def test_a_fix_is_one_operation_that_undo_and_redo_take_back(workspace, file):
    operation = fix(workspace).operation
    assert (operation.summary, file.read_bytes()) == ("Fix 3 violations in 1 file", FIXED)
    assert fix(workspace).operation is None
    workspace.history.undo(PERSON)
    assert file.read_bytes() == CODE
    workspace.history.redo(PERSON)
    assert file.read_bytes() == FIXED


def test_the_journal_holds_only_the_lines_that_changed(workspace, file):
    [diff] = workspace.history.diffs(fix(workspace).operation)
    assert "@@ -6 +6 @@\n-last = old_name(2)\n+last = new_name(2)" in diff.text
    stored = list(workspace.project.state_folder.glob("state.db*"))
    assert any(b"new_name" in file.read_bytes() for file in stored)
    assert not any(b"their-own-value" in file.read_bytes() for file in stored)


def test_undo_keeps_later_edits_and_refuses_a_clash(workspace, file):
    fix(workspace)
    file.write_bytes(FIXED.replace(b"new_name(2)", b"new_name(3)"))
    with pytest.raises(ConflictError) as conflict:
        workspace.history.undo(PERSON)
    assert "\x1f" not in conflict.value.details

    def edited(content):
        return content.replace(b"KEY", b"import os\r\nKEY").replace(b"a = 1", b"a = 1\r\nmine = 1")

    file.write_bytes(edited(FIXED))
    workspace.history.undo(PERSON)
    assert file.read_bytes() == edited(CODE)


def test_a_fix_that_breaks_the_code_is_not_applied(repository, workspace, file):
    write_rule(repository, "old_name", "new name")
    outcome = fix(workspace)
    assert (outcome.operation, file.read_bytes()) == (None, CODE)
    assert "does not parse" in outcome.warnings[0]


def test_rules_that_undo_each_other_stop(repository, workspace, file):
    write_rule(repository, "new_name", "old_name", name="back")
    assert "did not settle" in fix(workspace).warnings[0]
    assert file.read_bytes() == CODE


def test_a_fix_that_feeds_itself_is_not_applied(repository, workspace, file):
    write_rule(repository, "old_name", "wrap(old_name)")
    assert (fix(workspace).operation, file.read_bytes()) == (None, CODE)


@pytest.mark.parametrize(
    ("path", "code", "is_removed"),
    [
        ("b.py", "def f():\n    print(1)\n", False),
        ("b.py", "if a: print(1)\n", False),
        ("b.py", "if a:  # why\n    # Say so.\n    print(1)\n", False),
        ("b.js", "if (a)\nprint(1)\nlaunch()\n", False),
        ("b.js", "if (a) print(1)\nlaunch()\n", False),
        ("b.js", "if (a) {\n  print(1)\n}\n", True),
        ("b.py", "def f():\n    run()\n    print(1)\n", True),
    ],
)
def test_the_only_statement_of_a_body_is_not_removed(repository, workspace, path, code, is_removed):
    check = "{each: call, where: {name: print}, fix: ''}"
    repository.write(".stillroom/recipes/quiet.md", f"---\nchecks: {check}\n---\n")
    repository.write(path, code)
    fix(workspace)
    assert ("print" not in repository.read(path)) == is_removed


@pytest.mark.parametrize(
    ("door", "action", "edit"),
    [
        (Door.MCP, Action.FIX, masked_edit("a.py", CODE, FIXED)),
        (PERSON, Action.WRITE, masked_edit("a.py", CODE, FIXED)),
        (PERSON, Action.FIX, masked_edit("link.py", CODE, FIXED)),
        (PERSON, Action.FIX, masked_edit("SOUL.md", CODE, FIXED)),
        (PERSON, Action.FIX, masked_edit(".git/description", CODE, FIXED)),
        (PERSON, Action.FIX, MaskedEdit("new.py", None, b"x = 1\n")),
    ],
)
def test_only_the_persons_fix_changes_code(repository, workspace, file, door, action, edit):
    (repository.root / "link.py").symlink_to("a.py")
    for path in ("SOUL.md", ".git/description"):
        repository.write(path, CODE)
    before = repository.snapshot()
    with pytest.raises(RefusedError):
        workspace._gateway.submit(door, action, Change("Fix", (edit,)))
    assert repository.snapshot() == before
