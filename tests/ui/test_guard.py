from tests.ui.samples import NO_PRINT_YAML, write_recipe


def test_with_no_recipes_it_points_to_the_inbox(start):
    app = start("Guard")
    assert "Nothing to guard yet" in app.text()
    app.click("Go to the Inbox")
    assert "No conventions found" in app.text()


def test_findings_are_grouped_told_apart_and_shown_in_context(project, start):
    write_recipe(project, "no-print", "No print", NO_PRINT_YAML)
    write_recipe(project, "kind", "Be kind")
    project.write("torn.py", "def (:\n    print(\n")
    app = start("Guard")

    assert app.rows() == ["No print", "app.py:2", "torn.py:1", "Be kind"]
    assert "1 violation · 1 uncertain" in app.text()
    assert "1 Recipe without a check" in app.text()
    app.select("app.py")
    assert "1  def main():\n2      print('hello')" in app.text()
    app.click("Uncertain")
    assert app.rows() == ["No print", "torn.py:1"]

    app.click("Open the Recipe")
    assert app.selected() == ["No print"]
    assert "Checked by Guard" in app.text()


def test_running_again_sees_the_mended_code(project, start):
    write_recipe(project, "no-print", "No print", NO_PRINT_YAML)
    app = start("Guard")

    project.write("app.py", "def main():\n    return 'hello'\n")
    app.press("Ctrl+R")
    assert app.rows() == ["No print"]
    assert "No violations" in app.text()
    assert "Checked 1 of 1 file" in app.text()
