import os
import time

import pytest

from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.layout import stillroom_home
from stillroom.core.platform import processes
from stillroom.workspace.editors import open_in_editor

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The editors here are shell scripts")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Leaves only the editors that a test installs. Each writes down its arguments."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(processes, "_MAC_FOLDERS", ())
    for variable in ("STILLROOM_EDITOR", "VISUAL", "EDITOR"):
        monkeypatch.delenv(variable, raising=False)
    (tmp_path / "a.py").touch()

    def install_editor(name):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" > "{tmp_path}/seen"\n')
        (tmp_path / name).chmod(0o755)

    return install_editor


@pytest.mark.parametrize(
    ("installed", "environment", "expected"),
    [
        (["code", "subl"], {}, "code --goto a.py:3:7"),
        (["pycharm"], {}, "pycharm --line 3 a.py"),
        (["code", "zed"], {"VISUAL": "zed --wait"}, "zed a.py:3:7"),
        (["subl", "nano"], {"EDITOR": "nano"}, "subl a.py:3:7"),
        (["code", "zed"], {"STILLROOM_EDITOR": "zed -n"}, "zed -n a.py:3:7"),
        (["mine"], {"STILLROOM_EDITOR": "mine"}, "mine a.py"),
    ],
)
def test_the_editor_is_chosen_and_given_the_place(
    install, tmp_path, monkeypatch, installed, environment, expected
):
    for name in installed:
        install(name)
    for variable, value in environment.items():
        monkeypatch.setenv(variable, value)
    open_in_editor(tmp_path, "a.py", 3, 7)

    seen, deadline = tmp_path / "seen", time.monotonic() + 30
    while not (seen.exists() and seen.read_text()) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert seen.read_text().strip() == expected.replace("a.py", str(tmp_path / "a.py"))


def test_with_no_editor_the_systems_opener_is_not_tried(install, tmp_path):
    install("xdg-open")
    install("open")
    with pytest.raises(NotFoundError, match="Set the editor in Settings"):
        open_in_editor(tmp_path, "a.py", 1)


def test_the_setting_names_the_editor(install, tmp_path):
    stillroom_home().mkdir()
    (stillroom_home() / "settings.toml").write_text('editor = "absent {file}"\n')
    with pytest.raises(NotFoundError, match="The setting `editor` names absent"):
        open_in_editor(tmp_path, "a.py", 1)


def test_a_faulty_command_and_a_missing_file_are_named(install, tmp_path, monkeypatch):
    monkeypatch.setenv("STILLROOM_EDITOR", "'mine")
    with pytest.raises(RefusedError, match="quote"):
        open_in_editor(tmp_path, "a.py", 1)
    with pytest.raises(NotFoundError, match="is gone"):
        open_in_editor(tmp_path, "b.py", 1)
