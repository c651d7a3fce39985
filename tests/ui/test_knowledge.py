import pytest

from tests.ui.samples import NO_PRINT_YAML, recipe_names, write_recipe

LOGGING = ".stillroom/recipes/logging.md"


@pytest.fixture
def app(project, start):
    write_recipe(project, "logging", "Log with the logger", "do: Use it.\n", "Keep **calm**.")
    write_recipe(project, "money", "Money is in cents", "kind: fact\n")
    write_recipe(project, "old", "Old habit", "state: deprecated\n")
    return start("Knowledge")


def test_search_as_you_type_and_filter(app):
    assert "Keep calm." in app.text()
    app.press("/")
    app.type("cen")
    assert app.rows() == ["Money is in cents"]
    app.type("zzz")
    assert "Nothing matches" in app.text()
    app.click("Show everything")
    assert len(app.rows()) == 3
    app.choose("State or health", "Retired")
    assert app.rows() == ["Old habit"]
    app.choose("State or health", "Any state")
    app.click("Facts")
    assert app.rows() == ["Money is in cents"]


def test_writing_a_recipe_and_a_skill(app, project):
    app.press("Ctrl+N")
    app.type("Test at the edges")
    app.type("Try zero.", into="Do")
    app.click("Save")
    assert "do: Try zero." in project.read(".stillroom/recipes/test-at-the-edges.md")
    assert app.selected() == ["Test at the edges"]

    app.click("New skill")
    app.type("Bad Name")
    app.type("Releasing", into="Description")
    app.type("Tag it.", into="Instructions")
    app.click("Save")
    assert "cannot name a skill" in app.text()
    app.type("release", into="Name")
    app.click("Save")
    assert "Tag it." in project.read(".stillroom/skills/release/SKILL.md")


def test_an_edit_changes_only_its_line(app, project):
    before = project.read(LOGGING)
    app.press("E")
    app.type("Use it well.", into="Do")
    app.click("File text")
    assert "do: Use it well." in app.text()
    app.click("Save")
    assert project.read(LOGGING) == before.replace("Use it.", "Use it well.")


def test_retire_and_reinstate(app, project):
    app.click("Retire")
    assert "state: deprecated" in project.read(LOGGING)
    app.click("Reinstate")
    assert "state: active" in project.read(LOGGING)


def test_typing_outlives_a_failed_save_a_live_update_another_page_and_cancel(app, project):
    typed = "---\ntitle: Mine\nkind: nonsense\n---\nBody"
    app.press("E")
    app.click("File text")
    app.type(typed, into="File text")
    app.press("Ctrl+S")
    assert "Line 3:" in app.text()
    app.click("Form")

    write_recipe(project, "new", "Arrived meanwhile")
    app.click("History")
    app.wait_until(lambda: any("new.md" in row for row in app.rows()))
    app.click("Knowledge")
    app.press("Esc")
    app.click("Keep editing")
    app.click("File text")
    assert app.field("File text").toPlainText() == typed


def test_a_conflicting_save_shows_both_sides_and_can_be_forced(app, project):
    app.press("E")
    app.type("My way.", into="Do")
    write_recipe(project, "logging", "Log with the logger", "do: Their way.\n", "Keep **calm**.")
    app.click("Save")
    assert "My way." in app.text()
    assert "Their way." in app.text()

    app.click("Close")
    app.click("Save mine over it")
    assert "do: My way." in project.read(LOGGING)
    app.click("Undo")
    assert "do: Their way." in project.read(LOGGING)


def test_quitting_with_unsaved_typing_asks_first(qtbot, app):
    app.press("Ctrl+N")
    app.type("Half a thought")
    app.click("Guard")

    app.press("Ctrl+Q")
    app.click("Go back")
    assert app.field("Title").text() == "Half a thought"
    app.press("Ctrl+Q")
    with qtbot.waitSignal(app.resident.ended):
        app.click("Discard them")


def test_ctrl_z_in_a_text_field_undoes_typing_and_no_operation(app, project):
    app.click("Retire")
    app.press("Ctrl+N")
    app.type("Oops")
    app.press("Ctrl+Z", "Ctrl+Z")
    assert app.field("Title").text() == ""
    assert "state: deprecated" in project.read(LOGGING)


def test_a_broken_file_opens_on_its_line_and_can_be_mended(project, start):
    write_recipe(project, "broken", "Broken", "kind: nonsense\n")
    app = start("Knowledge")
    assert ".stillroom/recipes/broken.md:3" in app.text()

    app.click("Mend")
    app.press("Shift+End")
    app.type(NO_PRINT_YAML.strip())
    app.click("Save")
    assert app.rows() == ["Broken"]
    assert "Checked by Guard" in app.text()


def test_a_live_update_keeps_the_selection_and_the_scroll_position(project, start):
    for number in range(40):
        write_recipe(project, f"r{number}", f"Recipe {number:02}")
    app = start("Knowledge")
    app.select("Recipe 30")
    app.list.verticalScrollBar().setValue(200)

    write_recipe(project, "r5", "Recipe 05, edited in place")
    app.wait_until(lambda: "Recipe 05, edited in place" in app.rows())
    assert app.selected() == ["Recipe 30"]
    assert app.list.verticalScrollBar().value() == 200


def test_a_branch_switch_shows_live(project, start):
    project.git("switch", "--create", "topic")
    write_recipe(project, "topical", "Only on topic")
    project.commit()
    app = start("Knowledge")

    project.git("switch", "main")
    app.wait_until(lambda: "No Recipes yet" in app.text())
    assert recipe_names(project) == []
    project.git("switch", "topic")
    app.wait_until(lambda: app.rows() == ["Only on topic"])


def test_a_misspelt_key_is_pointed_out(project, start):
    write_recipe(project, "no-print", "No print", "check: {each: call}\n")
    assert "Line 3: check has no effect. Did you mean checks?" in start("Knowledge").text()
