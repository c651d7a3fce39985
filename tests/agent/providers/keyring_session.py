"""Run by test_keys.py on a private bus: starts a keyring, and uses it as a person would."""

import subprocess
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import secretstorage
from jeepney import MatchRule
from jeepney.bus_messages import message_bus

from stillroom.agent.providers.keys import find_key
from stillroom.cli.main import run
from stillroom.workspace.workspace import Workspace

_DAEMON = ("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets")


def use_keyring():
    with Workspace(Path()) as workspace:
        providers = workspace.providers
        assert run(["provider", "key", "local"]) == 0
        assert providers.key_source("local") == "keyring"
        assert run(["provider", "test", "local"]) == 0

        assert find_key(replace(providers.named("local"), url="https://moved.example")) is None
        assert run(["provider", "remove", "local"]) == run(["undo"]) == 0
        assert providers.key_source("local") == "keyring"

        assert run(["provider", "key", "local", "--forget"]) == 0
        assert providers.key_source("local") is None
        assert run(["provider", "test", "local"]) == 0


def main():
    arrival = MatchRule(type="signal", member="NameOwnerChanged")
    arrival.add_arg_condition(0, "org.freedesktop.secrets")
    with closing(secretstorage.dbus_init()) as bus, bus.filter(arrival) as arrivals:
        bus.send_and_get_reply(message_bus.AddMatch(arrival))
        with subprocess.Popen(_DAEMON, stdin=subprocess.PIPE) as daemon:
            try:
                daemon.stdin.write(b"a password")
                daemon.stdin.close()
                bus.recv_until_filtered(arrivals, timeout=60)
                use_keyring()
            finally:
                daemon.terminate()


if __name__ == "__main__":
    main()
