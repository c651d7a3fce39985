"""Small widgets, and what the ones that run in the window show."""

import json

import pytest
from PySide6.QtWidgets import QWidget

from stillroom.ui.hosting.frames import WidgetFrame

# The engine says this as it starts, on a display with no GPU.
without_a_gpu = pytest.mark.qt_log_ignore(".*([Vv]ulkan|GPU|GLX|DRI3)", extend=True)

RECIPE_LIST = """
stillroom.call("recipes.list").then(
  (recipes) => { document.body.textContent = `Recipes: ${recipes.map((r) => r.title)}`; },
  (error) => { document.body.textContent = error.message; },
);
"""


def files_of(script):
    return {"index.html": '<!doctype html><body><script src="main.js"></script>', "main.js": script}


def write_widget(parent, name, script=RECIPE_LIST, slot="dashboard"):
    manifest = {"name": name, "slot": slot, "permissions": ["read:recipes"]}
    (folder := parent / name).mkdir(exist_ok=True)
    for path, text in {"widget.json": json.dumps(manifest), **files_of(script)}.items():
        (folder / path).write_text(text)
    return folder


def engine_views(parent):
    return [each for each in parent.findChildren(QWidget) if each.inherits("QWebEngineView")]


def wait_for_text(app, title, words, expression="document.body?.innerText"):
    """Waits until the widget of that title has painted, and shows these words."""
    answers = []

    def is_shown():
        for frame in app.visible(WidgetFrame):
            if frame.accessibleName() == title and frame.stage.has_painted:
                [view] = engine_views(frame)
                view.page().runJavaScript(expression, 0, answers.append)
        return any(words in (answer or "") for answer in answers)

    app.wait_until(is_shown)
