import stat
import sys
from pathlib import Path

import pytest

from stillroom import __version__
from stillroom.bridge.host import Host, Launch, Visitor, hand_over
from stillroom.bridge.link import reach_app
from stillroom.bridge.listener import AlreadyRunningError
from stillroom.core.errors import StillroomError
from stillroom.core.layout import home_variables, stillroom_home
from stillroom.core.platform.link import run_folder
from stillroom.workspace.pool import Workspaces
from tests.program import call_tools, converse
from tests.waiting import wait_until

SEARCH = ("search", {"query": "stacklevel"})
NEWER_RELAY = (
    sys.executable,
    "-c",
    "import stillroom; stillroom.__version__ = '99.0'\n"
    "from stillroom.bridge.relay import serve; serve(None)",
)


def test_the_socket_is_the_owners_alone(start_host):
    Path(run_folder()).mkdir(parents=True, mode=0o755)
    start_host()
    modes = [Path(run_folder(), name).stat().st_mode for name in ("", "app.sock")]
    assert list(map(stat.S_IMODE, modes)) == [0o700, 0o600]


def test_a_home_of_any_length_holds_the_socket(start_host, tmp_path, monkeypatch):
    monkeypatch.setenv("STILLROOM_HOME", str(tmp_path / ("long name " * 20)))
    start_host()
    assert hand_over(Launch())


def test_a_second_app_cannot_take_the_socket(start_host):
    start_host()
    with pytest.raises(AlreadyRunningError):
        Host(Workspaces())
    assert hand_over(Launch())


def test_a_second_launch_is_handed_to_the_first(start_host, launches, tmp_path):
    launch = Launch(tmp_path / "a b\n€", scan=True)
    assert not hand_over(launch)
    start_host()
    assert hand_over(launch)
    wait_until(lambda: launches == [launch])


def test_a_launch_of_another_version_says_what_is_running(start_host, launches, monkeypatch):
    start_host()
    monkeypatch.setattr("stillroom.bridge.host.greet", lambda *fields: (reach_app("none"), "0.0"))
    with pytest.raises(StillroomError, match=f"0.0 is running, and this is {__version__}"):
        hand_over(Launch())


def test_the_app_knows_who_is_connected(start_host, project):
    host = start_host()

    async def conversation(client):
        await client.list_tools()
        return host.visitors

    assert converse(project.root, conversation) == [Visitor("mcp", project.root)]
    wait_until(lambda: host.visitors == [])


def test_a_paused_app_gives_nothing(start_host, project):
    start_host().is_paused = True
    [result] = call_tools(project.root, SEARCH)
    assert result.is_error
    assert "paused" in result.content[0].text


def test_a_relay_of_another_version_serves_alone(start_host, project):
    start_host().is_paused = True
    [result] = call_tools(project.root, SEARCH, command=NEWER_RELAY)
    assert result.structured_content["results"][0]["id"] == "stacklevel"


def test_an_ide_without_the_xdg_variables_finds_the_same_home_and_socket(monkeypatch, tmp_path):
    monkeypatch.delenv("STILLROOM_HOME")
    assert home_variables() == {}
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    places = stillroom_home(), run_folder()
    monkeypatch.setenv(*home_variables().popitem())
    monkeypatch.delenv("XDG_DATA_HOME")
    assert (stillroom_home(), run_folder()) == places
