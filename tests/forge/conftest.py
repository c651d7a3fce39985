import json

import pytest

from tests.samples import PERSON, STACKLEVEL_RECIPE


@pytest.fixture
def workspace(sample, open_workspace):
    sample.write(".stillroom/recipes/stacklevel.md", STACKLEVEL_RECIPE)
    return open_workspace(sample.root)


@pytest.fixture
def widget_folder(tmp_path):
    def write(*permissions, name="notes", script="console.log('hello');"):
        folder = tmp_path / "widgets" / name
        folder.mkdir(parents=True, exist_ok=True)
        manifest = {"name": name, "slot": "dashboard", "permissions": permissions}
        (folder / "widget.json").write_text(json.dumps(manifest))
        (folder / "index.html").write_text('<!doctype html><script src="main.js"></script>')
        (folder / "main.js").write_text(script)
        return folder

    return write


@pytest.fixture
def install(workspace, widget_folder):
    """Installs a widget, and returns its gate."""

    def run(*permissions, name="notes", **options):
        workspace.widgets.import_folder(PERSON, widget_folder(*permissions, name=name, **options))
        return workspace.widgets.gate_for(name)

    return run
