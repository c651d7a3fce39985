from tests.ui.ide import open_ide
from tests.ui.samples import write_recipe


def test_an_ides_call_appears_live_with_its_answer(project, start):
    write_recipe(project, "logging", "Log with the logger", "do: Call the logger.\n")
    app = start("Activity")
    assert "No IDE has asked anything yet" in app.text()

    with open_ide(project.root) as call:
        call("search", query="logger")
        app.wait_until(lambda: app.rows() == ["search · query: logger"])
        assert "Claude Code" in app.text()
        assert "Log with the logger" in app.text()

        call("read", id="nothing")
        app.wait_until(lambda: app.selected() == ["read · id: nothing"])
        assert "Failed" in app.text()


def test_a_reader_stays_put_and_text_stays_text(elsewhere, start):
    elsewhere.activity.add("<i>ide</i>", "mcp", "prime", "task: one", "<b>given</b>")
    elsewhere.activity.add("cursor", "hook", "stop", "", "")
    app = start("Activity")
    assert "Cursor" in app.text()
    app.select("prime")

    elsewhere.activity.add("cursor", "hook", "stop", "again", "")
    app.wait_until(lambda: len(app.rows()) == 3)
    assert "<b>given</b>" in app.text()
    assert "<i>ide</i>" in app.text()
