"""The checks that a bundle's build rests on. The build itself is too slow for the suite."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

BUNDLING = Path(__file__).parents[2] / "packaging/bundling"
gpl_files = runpy.run_path(str(BUNDLING / "gpl_check.py"))["gpl_files"]

ALLOWED = [
    "PySide6/Qt/lib/libQt6Quick.so.6",
    "PySide6/QtWidgets.abi3.so",
    "PySide6/Qt/libexec/QtWebEngineProcess",
    "PySide6/Qt/plugins/platforms/libqwayland.so",
    "stillroom/cli/history.py",
]


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6Charts.so.6",
        "PySide6/Qt/lib/libQt6Quick3DUtils.so.6",
        "PySide6/Qt/lib/libQt6QmlCompiler.so.6",
        "PySide6/Qt/lib/libQt6NotYetWritten.so.6",
        "PySide6/QtNetworkAuth.abi3.so",
        "PySide6/Qt6Graphs.dll",
        "PySide6/Qt/lib/QtHttpServer.framework/Versions/A/QtHttpServer",
        "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so",
        "PySide6/Qt/qml/QtQuick/Timeline/qmldir",
        "libreadline.so.8",
        "lib-dynload/_gdbm.cpython-311-x86_64-linux-gnu.so",
    ],
)
def test_a_gpl_only_file_is_found(tmp_path, path):
    for each in (*ALLOWED, path):
        (tmp_path / each).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / each).touch()

    assert gpl_files(tmp_path) == [path]


@pytest.mark.parametrize("original", [None, "/opt/mine"])
def test_a_child_of_the_bundle_has_the_persons_library_path(tmp_path, original):
    (tmp_path / "tell.py").write_text(
        "import os\n"
        "def serve(requests, answers):\n"
        "    found = [os.getenv(name) for name in ('LD_LIBRARY_PATH', '_PYI_ARCHIVE_FILE')]\n"
        "    os.write(answers.fileno(), repr(found).encode())\n"
    )
    variables = {"PYTHONPATH": str(tmp_path), "LD_LIBRARY_PATH": "/ours", "_PYI_ARCHIVE_FILE": "a"}
    variables |= {"LD_LIBRARY_PATH_ORIG": original} if original else {}
    command = [sys.executable, BUNDLING / "entry.py", "--child", "tell"]

    told = subprocess.check_output(command, env=os.environ | variables, text=True)

    assert told == repr([original, None])
