import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from stillroom.agent.providers.keys import NoKeyringError, find_key, require_key, store_key
from stillroom.agent.providers.provider import make_provider
from stillroom.core.errors import RefusedError
from tests.agent.loopback import say

KEY = "plain-words-for-a-key"

# The bus starts nothing by itself, and listens in the test's own folder.
_BUS = """<busconfig><type>session</type><listen>unix:dir={folder}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""


def test_the_usual_variable_is_only_for_the_providers_own_address(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f" {KEY}\r\n")
    assert find_key(make_provider("a", "openai")).secret == KEY
    for url in ("https://api.openai.com.example/v1", "http://api.openai.com/v1"):
        assert require_key(make_provider("a", "openai", url)) is None
    named = make_provider("a", "openai", "https://gateway.example/v1", "OPENAI_API_KEY")
    assert find_key(named).source == "OPENAI_API_KEY"
    assert KEY not in repr(find_key(named))


def test_with_no_keyring_the_other_way_is_named():
    with pytest.raises(NoKeyringError, match=r"no keyring.*ANTHROPIC_API_KEY"):
        require_key(make_provider("claude", "anthropic"))
    with pytest.raises(NoKeyringError, match="provider key mine --variable NAME"):
        store_key(make_provider("mine", "openai", "https://gateway.example/v1"), KEY)


@pytest.mark.parametrize("key", ["", f"{KEY}\n{KEY}", f"Bearer {KEY}", f"“{KEY}”"])
def test_what_cannot_be_a_key_is_refused_unquoted(key):
    with pytest.raises(RefusedError) as caught:
        store_key(make_provider("claude", "anthropic"), key)
    assert KEY not in str(caught.value)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have no keyring to spare.")
def test_a_real_keyring_holds_the_key_and_no_file_does(loopback, repository, private_home):
    assert shutil.which("gnome-keyring-daemon"), "packaging/test installs it."
    (private_home / "bus.conf").write_text(_BUS.format(folder=private_home / "runtime"))
    foreign = ("DBUS_", "GNOME_KEYRING", "PYTHON_KEYRING", "DISPLAY", "WAYLAND_")
    loopback.script(say("ready"), say("ready"))

    session = subprocess.run(
        [
            *("dbus-run-session", f"--config-file={private_home / 'bus.conf'}", "--"),
            *(sys.executable, Path(__file__).with_name("keyring_session.py")),
        ],
        env={name: value for name, value in os.environ.items() if not name.startswith(foreign)},
        cwd=repository.root,
        input=f"{KEY}\n",
        capture_output=True,
        text=True,
    )

    assert session.returncode == 0, session.stdout + session.stderr
    sent = [request.headers.get("authorization") for request in loopback.requests]
    assert sent == [f"Bearer {KEY}", None]
    assert KEY not in session.stdout + session.stderr
    assert list(private_home.rglob("*.keyring"))
    files = [file for file in private_home.rglob("*") if file.is_file()]
    assert not any(KEY.encode() in file.read_bytes() for file in files)
