from PySide6.QtWidgets import QAbstractButton

from tests.ui.samples import write_recipe


def buttons(app):
    return {each.accessibleName() for each in app.visible(QAbstractButton) if each.isEnabled()}


def test_preview_connect_drift_and_disconnect(project, start):
    write_recipe(project, "kind", "Be kind", "do: Smile.\n")
    app = start("Connections")
    app.select("AGENTS.md")
    assert "Smile." in app.text()
    assert not (project.root / "AGENTS.md").exists()

    app.click("Connect")
    assert "Smile." in project.read("AGENTS.md")
    assert "Connect again" not in buttons(app)

    write_recipe(project, "kind", "Be kind", "do: Wave.\n")
    app.wait_until(lambda: "behind the Recipes: AGENTS.md" in app.text())
    app.click("Update them")
    assert "Wave." in project.read("AGENTS.md")
    assert "behind the Recipes" not in app.text()

    assert "Wave." not in app.text()
    app.click("What Disconnect takes out")
    assert "Wave." in app.text()
    app.press("D")
    assert not (project.root / "AGENTS.md").exists()
    app.click("Undo")
    assert "Wave." in project.read("AGENTS.md")


def test_installed_clients_come_first_and_a_global_file_is_a_choice(private_home, start):
    (private_home / ".cline").mkdir()
    settings = private_home / ".cline/data/settings/cline_mcp_settings.json"
    app = start("Connections")
    assert app.rows().index("Cline") < app.rows().index("Trae")

    app.select("Windsurf")
    app.press("G")
    app.select("Cline")
    app.press("C")
    assert "Connected Cline" in app.toast()
    assert not settings.exists()

    app.press("G")
    assert '"command"' in app.text()
    assert not settings.exists()
    app.click("Connect again")
    assert "stillroom" in settings.read_text()
    assert "serves all your projects" not in app.text()


def test_a_file_that_does_not_parse_is_named_in_place_of_the_preview(project, start):
    project.write(".mcp.json", "{ oops")
    app = start("Connections")
    app.select("Claude Code")
    assert ".mcp.json:1:" in app.text()
    assert "Connect" not in buttons(app)


def test_a_test_names_the_fault_and_connect_again_mends_it(project, elsewhere, start):
    app = start("Connections")
    app.select("Claude Code")
    app.press("C")
    assert "Approve the stillroom server" in app.text()
    (project.root / ".mcp.json").unlink()
    app.press("T")
    assert "Test: 1 fault" in app.text()
    assert "Run stillroom connect claude." in app.text()

    app.click("Connect again")
    assert "Test:" not in app.text()
    app.press("T", settle=False)
    assert "Starting the server" in app.text()
    app.settle()
    assert "Test: no faults" in app.text()
    assert "The server in .mcp.json starts" in app.text()

    assert app.text().count("Never") == 5
    elsewhere.activity.add("claude-code", "mcp", "prime", "", "")
    app.wait_until(lambda: app.text().count("Never") == 4)


def test_what_had_no_room_and_what_arrives_twice(project, elsewhere, start):
    project.write(".stillroom/settings.toml", "[budgets]\nalways_rules = 1\n")
    for name in ("first", "second"):
        write_recipe(project, name, name.title(), "do: Smile.\n")
    app = start("Connections")
    for client in ("AGENTS.md", "Qoder"):
        app.select(client)
        app.click("Connect")
    app.click("1 shortened or left out by a budget")
    assert "Always-on rules · AGENTS.md" in app.text()
    assert "\nsecond\n" in app.text()
    app.click("1 duplicate")
    app.click("1 shortened or left out by a budget")
    elsewhere.activity.add("qoder", "mcp", "prime", "", "")
    app.wait_until(lambda: "Never" not in app.text())
    assert "Qoder meets 1 rule in AGENTS.md and in" in app.text()
    assert "Always-on rules" not in app.text()


def test_the_toast_shows_that_rule_files_could_not_be_written(project, propose, start):
    propose("Alpha")
    app = start("Connections")
    app.select("AGENTS.md")
    app.click("Connect")
    project.write(".stillroom/settings.toml", "targets = [")

    app.click("Inbox")
    app.press("A")
    assert "Accepted “Alpha”" in app.toast()
    assert "The rule files were not all updated." in app.toast()
