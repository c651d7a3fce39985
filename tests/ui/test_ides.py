from tests.ui.samples import write_recipe


def test_connect_drift_and_disconnect(project, start):
    write_recipe(project, "kind", "Be kind", "do: Smile.\n")
    app = start("IDEs")
    assert "Writes AGENTS.md" in app.text()

    app.click("Connect AGENTS.md")
    assert "Smile." in project.read("AGENTS.md")

    write_recipe(project, "kind", "Be kind", "do: Wave.\n")
    app.wait_until(lambda: "behind the Recipes: AGENTS.md" in app.text())
    app.click("Update them")
    assert "Wave." in project.read("AGENTS.md")
    assert "behind the Recipes" not in app.text()

    app.click("Disconnect AGENTS.md")
    assert not (project.root / "AGENTS.md").exists()


def test_the_toast_shows_that_rule_files_could_not_be_written(project, propose, start):
    propose("Alpha")
    app = start("IDEs")
    app.click("Connect AGENTS.md")
    project.write(".stillroom/settings.toml", "targets = [")

    app.click("Inbox")
    app.press("A")
    assert "Accepted “Alpha”" in app.toast()
    assert "The rule files were not all updated." in app.toast()
