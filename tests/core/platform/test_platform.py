"""Platform code stays in one package, and what can be tried of other systems from here is."""

import plistlib
import re
import subprocess
import sys
from pathlib import Path

import stillroom
from stillroom.core.platform.menu_entry import application_folder, start_menu_script
from stillroom.core.platform.processes import shell_line, split_command
from tests.program import stillroom as run_stillroom

SWITCH = re.compile(
    r"sys\.platform|os\.name\b|platform\.system|QSysInfo|AF_UNIX|start_new_session|creationflags"
    r"|os\.(gete?uid|killpg|fork|setsid|O_NOFOLLOW|O_DIRECTORY|O_NONBLOCK)|dir_fd"
    r"|signal\.SIG(KILL|HUP|ALRM|PIPE|USR)|(import|from) (fcntl|pwd|termios|winreg|resource)\b"
)


def test_only_the_platform_package_asks_which_system_this_is():
    package = Path(stillroom.__file__).parent
    asking = {
        file.relative_to(package).as_posix()
        for file in package.rglob("*.py")
        if SWITCH.search(file.read_text("utf-8"))
    }
    assert asking
    assert {path for path in asking if not path.startswith("core/platform/")} == set()


def test_a_library_that_the_window_lacks_is_named(tmp_path, monkeypatch):
    (tmp_path / "libxcb-keysyms.so.1").touch()
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")

    assert "libxcb-keysyms.so.1" in run_stillroom(tmp_path, "app", expect=2).stderr


def test_the_macos_application_runs_the_command_and_leaves_no_folder():
    entry = application_folder(["printenv", "STILLROOM_HOME"], {"STILLROOM_HOME": "/Ann's home"})
    entry.add()

    about = plistlib.loads((entry.own_folder / "Contents/Info.plist").read_bytes())
    program = entry.own_folder / "Contents/MacOS" / about["CFBundleExecutable"]
    assert subprocess.check_output([program]) == b"/Ann's home\n"
    for file in entry.present():
        entry.remove(file)
    assert list(entry.own_folder.parent.iterdir()) == []


def test_command_lines_for_windows(monkeypatch):
    [script] = start_menu_script([r"C:\100% mine\stillroom.exe", "app"], {}).files.values()
    assert script.endswith(b'@start "" "C:\\100%% mine\\stillroom.exe" app\r\n')

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        words = split_command(r'"C:\My tools\ed.exe" {file}')
        line = shell_line(["C:/My tools/python.exe", "hook"], {"A": "b"}, powershell=True)
    assert words == [r"C:\My tools\ed.exe", "{file}"]
    assert line == "& 'C:/My tools/python.exe' hook"
