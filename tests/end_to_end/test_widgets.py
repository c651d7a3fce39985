"""A widget goes from an agent to the window and back, and the app ends cleanly after it."""

from pathlib import Path

from stillroom.core.actors import Door
from tests.program import call_tools, stillroom, stillroom_json
from tests.ui.desktop import open_desktop, wait_until
from tests.ui.driver import open_window
from tests.ui.running_widgets import (
    RECIPE_LIST,
    files_of,
    wait_for_text,
    without_a_gpu,
    write_widget,
)

REQUEST = {
    "action": "widget",
    "name": "recipe-list",
    "spec": {"slot": "dashboard", "permissions": ["read:recipes"], "files": files_of(RECIPE_LIST)},
}


@without_a_gpu
def test_an_agents_widget_is_accepted_rendered_and_undone_after_a_restart(qtbot, sample):
    stillroom(sample.root, "scan")
    stillroom(sample.root, "accept", "--all")
    recipe = stillroom_json(sample.root, "recipes")[0]["title"]

    refused, drawn = call_tools(
        sample.root, ("forge", {"token": "guessed", **REQUEST}), ("system_map", {})
    )
    assert refused.is_error
    assert "system_map" in refused.content[0].text
    assert stillroom_json(sample.root, "proposals") == []
    token = drawn.structured_content["token"]
    [forged] = call_tools(sample.root, ("forge", {"token": token, **REQUEST}))
    assert not forged.is_error, forged.content

    with open_window(qtbot, sample.root) as app:
        wait_for_text(app, "recipe-list", recipe)
        for words in ("New widget", "Read the accepted Recipes", "The scan found nothing"):
            assert words in app.text()
        app.click("main.js")
        assert 'stillroom.call("recipes.list")' in app.text()
        app.click("Accept")
        app.click("Widgets")
        wait_for_text(app, "recipe-list", recipe)

    with open_window(qtbot, sample.root) as app:
        app.click("Widgets")
        wait_for_text(app, "recipe-list", recipe)
        app.press("Ctrl+Z")
        assert "No widgets here yet" in app.text()
    assert [card["kind"] for card in stillroom_json(sample.root, "proposals")] == ["widget.add"]


def test_the_engine_loads_with_the_first_widget_and_the_app_exits_cleanly(
    repository, workspace, tmp_path
):
    workspace.widgets.import_folder(Door.TERMINAL, write_widget(tmp_path, "one"))
    with open_desktop() as desktop:
        app = desktop.launch(repository.root)
        window = wait_until(lambda: desktop.window("^project .* Stillroom$"))
        libraries = Path(f"/proc/{app.pid}/maps")
        assert "WebEngine" not in libraries.read_text()

        desktop.press(window, "ctrl+0")
        wait_until(lambda: workspace.widgets.calls_of("one"))
        assert "WebEngine" in libraries.read_text()
        desktop.press(window, "ctrl+q")
        assert app.wait(60) == 0
        complaints = app.stderr.read()
        assert "Traceback" not in complaints
        assert "WebEnginePage" not in complaints
