import pytest

from tests.bridge.hooks.agent import RECIPE, module, named, text_of, warning
from tests.program import stillroom
from tests.repository import Repository

PATH = "shop/legacy.py"


@pytest.fixture
def file(project):
    """One violation is committed, and one is the person's and is not."""
    project.write(PATH, module("committed"))
    project.commit()
    return project.write(PATH, module("committed", "persons"))


def append(file, text):
    file.write_text(file.read_text() + text)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(("client", "tool"), [("claude", "Edit"), ("gemini", "replace")])
def test_a_replacement_is_blamed_only_for_what_it_added(file, agent_of, client, tool, ending):
    file.write_text(module("added", "committed", "persons"), "utf-8-sig", newline=ending)
    edit = {"file_path": str(file), "old_string": module(), "new_string": module("added")}
    assert named(agent_of(client).used(tool, edit)) == ["added"]


def test_several_replacements_are_taken_back_in_order(file, claude):
    file.write_text(module("second", "committed", "persons"))
    steps = [
        {"old_string": module(), "new_string": module("first")},
        {"old_string": "first", "new_string": "second", "replace_all": True},
    ]
    assert named(claude.used("MultiEdit", {"file_path": str(file), "edits": steps})) == ["second"]


def test_a_whole_write_is_compared_with_the_original_that_the_client_sends(file, agent_of):
    original, given = file.read_text(), {"file_path": str(file)}
    append(file, warning("added"))
    for client, tool, response in [
        ("claude", "Write", {"type": "update", "originalFile": original}),
        ("gemini", "write_file", {"returnDisplay": {"originalContent": original}}),
    ]:
        assert named(agent_of(client).used(tool, given, tool_response=response)) == ["added"]


def test_a_patch_may_add_change_move_and_delete_files(project, file, agent_of):
    file.unlink()
    (project.root / "shop/orders.py").unlink()
    project.write("shop/moved here.py", module("committed", "persons") + '    warnings.warn("b")\n')
    project.write("shop/fresh.py", module("a"))
    patch = (
        "*** Begin Patch\n*** Add File: shop/fresh.py\n+import warnings\n"
        f"*** Update File: {PATH}\n*** Move to: shop/moved here.py\n"
        '@@ def persons():\n     warnings.warn("persons")\n+    warnings.warn("b")\n'
        "*** End of File\n*** Delete File: shop/orders.py\n*** End Patch\n"
    )
    assert named(agent_of("codex").used("apply_patch", {"command": patch})) == ["a", "b"]


def test_a_bare_path_is_compared_with_the_last_commit_and_then_with_what_was_seen(file, claude):
    assert named(claude.touched(PATH)) == ["persons"]
    assert claude.touched(PATH) == {}
    file.write_text(module("added", "committed", "persons"))
    assert named(claude.touched(PATH)) == ["added"]
    file.write_text(module("persons"))
    assert claude.touched(PATH) == {}
    append(file, warning("committed"))
    assert named(claude.touched(PATH)) == ["committed"]


def test_what_the_person_wrote_before_the_prompt_is_theirs(file, claude):
    claude.prompt("go")
    append(file, warning("added"))
    assert named(claude.touched(PATH)) == ["added"]


def test_of_two_equal_violations_the_new_one_is_named(project, file, claude):
    stillroom(project.root, "baseline")
    file.write_text(file.read_text().replace("\n", '\nwarnings.warn("committed")\n', 1))
    assert named(reply := claude.touched(PATH)) == ["committed"]
    assert f"{PATH}:2:" in text_of(reply)


def test_a_recipe_accepted_since_does_not_make_old_code_new(project, file, claude):
    project.commit()
    recipe = project.root / ".stillroom/recipes/stacklevel.md"
    recipe.unlink()
    assert claude.touched(PATH) == {}
    recipe.write_text(RECIPE)
    append(file, warning("added"))
    assert named(claude.touched(PATH)) == ["added"]


def test_a_violation_that_is_added_by_taking_a_line_away(project, claude):
    code = "import warnings\nwarnings.warn(\n    'a',\n    stacklevel=2,\n)\n"
    project.write(PATH, code)
    project.commit()
    file = project.write(PATH, code.replace("    stacklevel=2,\n", ""))
    edit = {"file_path": str(file), "old_string": "    stacklevel=2,\n", "new_string": ""}
    assert f"{PATH}:2:" in text_of(claude.used("Edit", edit))


def test_the_right_form_is_given_beside_a_checks_own_message(project, claude):
    own = "    message: Not so.\n    fix: {keyword: stacklevel=2}\n    passes:"
    project.write(".stillroom/recipes/stacklevel.md", RECIPE.replace("    passes:", own))
    assert text_of(claude.write(PATH, module("a"))).splitlines()[2:] == [
        "[stacklevel] Not so.",
        "  Do: Pass `stacklevel`, so the warning names the caller's line.",
        '  Right form: warnings.warn("old", stacklevel=2)',
        f'  {PATH}:5: warnings.warn("a")',
        '    Mended: warnings.warn("a", stacklevel=2)',
    ]


def test_the_answer_stays_within_what_clients_take(project, claude):
    for number in range(30):
        project.write(f".stillroom/recipes/{number}.md", RECIPE)
    text = text_of(claude.write(PATH, module(*(f"{'长' * 90}{number}" for number in range(20)))))
    assert len(text.encode()) < 7000
    assert "added 620 violations" in text
    assert f"{620 - text.count(PATH)} more did not fit" in text


def test_what_is_no_edit_of_the_projects_code_is_passed_over(project, file, claude, tmp_path):
    project.write(".gitignore", "scratch/\n")
    project.write("scratch/a.py", module("ignored"))
    Repository.create(project.root / "nested").write("a.py", module("nested"))
    project.write("excused.py", module("a").rstrip() + "  # stillroom: ignore[stacklevel]\n")
    project.write("huge.py", module("huge") + "#\n" * 600_000)
    project.write("binary.py", b"\0\xff")
    (tmp_path / "outside.py").write_text(module("outside"))
    (project.root / "link.py").symlink_to(tmp_path / "outside.py")
    paths = ["scratch/a.py", "nested/a.py", "excused.py", "huge.py", "binary.py", "../outside.py"]
    for path in [*paths, "link.py", "gone.py", "shop", ".", ".stillroom/recipes/stacklevel.md"]:
        assert claude.touched(path) == {}, path
    assert claude.used("Read", {"file_path": str(file)}) == {}
    assert claude.used("Bash", {"command": "ls"}) == {}
    assert claude.used("Edit", {"file_path": str(file)}, tool_response={"error": "No"}) == {}
    assert claude.used("Edit", ["not", "an", "object"]) == {}


@pytest.mark.parametrize("has_git", [True, False])
def test_a_project_with_no_commit(agent_of, tmp_path, has_git):
    project = (Repository.create if has_git else Repository)(tmp_path / "young")
    project.write(".stillroom/recipes/stacklevel.md", RECIPE)
    project.write("old.py", module("old"))
    agent = agent_of("claude", project.root)
    assert named(agent.write("a.py", module("a"))) == ["a"]
    assert named(agent.write("a.py", module("a", "b"))) == ["b"]
    agent.prompt("go")
    project.write("old.py", module("old", "by_shell"))
    assert named(agent.stop()) == ["by_shell"]
