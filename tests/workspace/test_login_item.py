import ctypes
import json
import plistlib
import sys
import time

import pytest

from stillroom.core.errors import StillroomError
from stillroom.core.layout import stillroom_home
from stillroom.core.platform.login_item import AutostartEntry, LaunchAgent, login_item

AWKWARD = 'My "Apps" 100% $HOME `id` \\ it\'s'


@pytest.mark.skipif(sys.platform != "linux", reason="needs GLib")
def test_glib_starts_the_entry_from_any_path(tmp_path):
    python, heard = tmp_path / AWKWARD, tmp_path / "heard"
    python.symlink_to(sys.executable)
    code = (
        "import json, os, sys\n"
        "print(json.dumps([sys.argv[2], os.environ['WORD']]), file=open(sys.argv[1], 'w'))"
    )
    entry = AutostartEntry([str(python), "-c", code, str(heard), AWKWARD], {"WORD": AWKWARD})
    entry.switch(True)

    gio = ctypes.CDLL("libgio-2.0.so.0")
    gio.g_desktop_app_info_new_from_filename.restype = ctypes.c_void_p
    application = ctypes.c_void_p(gio.g_desktop_app_info_new_from_filename(bytes(entry.file)))
    assert gio.g_app_info_launch(application, None, None, None)
    while not (heard.exists() and heard.read_text()):
        time.sleep(0.02)
    assert json.loads(heard.read_text()) == [AWKWARD, AWKWARD]


def test_a_launch_agent_holds_the_command_as_a_list():
    agent = LaunchAgent([f"/{AWKWARD}/python", "app"], {})
    agent.switch(True)
    stored = plistlib.loads(agent.file.read_bytes())
    assert (stored["ProgramArguments"], stored["RunAtLoad"]) == (
        [f"/{AWKWARD}/python", "app"],
        True,
    )
    agent.switch(False)
    assert not agent.file.exists()


def test_it_starts_this_installation_on_this_home():
    login_item().switch(True)
    text = login_item().file.read_text()
    assert all(part in text for part in (sys.executable, "--tray", str(stillroom_home())))


def test_an_entry_that_the_desktop_has_switched_off_is_off():
    entry = AutostartEntry(["stillroom"], {})
    entry.switch(True)
    entry.file.write_text(entry.file.read_text() + "Hidden=true\n")
    assert not entry.is_on()
    entry.switch(True)
    assert entry.is_on()


def test_a_failure_names_the_path():
    entry = AutostartEntry(["stillroom"], {})
    entry.file.mkdir(parents=True)
    with pytest.raises(StillroomError, match=r"stillroom\.desktop"):
        entry.switch(True)
