"""The main job under strace, which also sees child processes and native libraries."""

import json
import re
import socket
import subprocess
import sys
import time
from itertools import count

import pytest

from tests.program import STILLROOM, stillroom, stillroom_json
from tests.resilience.doors import mcp_client, running_app
from tests.samples import VIOLATING_CODE

TITLE = "Pass stacklevel to warnings.warn"
# Neither leaves the machine: the display and the app's own socket, and questions to the kernel.
LOCAL_FAMILIES = {"AF_UNIX", "AF_NETLINK"}

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="strace is for Linux.")


class Tracer:
    def __init__(self, folder):
        self._folder, self._numbers = folder, count()

    def around(self, *command):
        log = self._folder / f"{next(self._numbers)}.trace"
        return ("strace", "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", str(log), *command)

    def families(self):
        logs = "".join(log.read_text() for log in self._folder.glob("*.trace"))
        return set(re.findall(r"\bsocket\((\w+)", logs))


@pytest.fixture
def tracer(tmp_path):
    return Tracer(tmp_path)


def test_the_main_job_opens_no_network_socket(sample, tracer, open_workspace):
    def run(*arguments, **options):
        return stillroom_json(sample.root, *arguments, program=tracer.around(*STILLROOM), **options)

    def prime():
        with mcp_client(tracer.around(*STILLROOM), sample.root) as call:
            return call("prime", task="Issue a warning")["structuredContent"]["text"]

    with running_app(tracer.around(*STILLROOM), sample.root, "--scan"):
        inbox = open_workspace(sample.root).inbox
        while not inbox.cards():
            time.sleep(0.2)
        [card] = [card for card in run("proposals") if card["title"] == TITLE]
        run("connect", "claude")
        run("accept", card["id"])
        assert TITLE in prime()

    assert TITLE in prime()
    sample.write("shop/legacy.py", VIOLATING_CODE)
    run("scan")
    assert run("guard", expect=1)["findings"]
    start = json.dumps({"hook_event_name": "SessionStart", "cwd": str(sample.root)})
    stillroom(sample.root, "hook", "claude", program=tracer.around(*STILLROOM), stdin=start)
    run("undo")

    # The window's own sockets show that it was traced.
    assert {"AF_UNIX"} <= tracer.families() <= LOCAL_FAMILIES


def test_the_trace_shows_a_socket_that_a_native_child_opens(tracer):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        script = f"echo > /dev/tcp/127.0.0.1/{listener.getsockname()[1]}"
        parent = f"import subprocess; subprocess.run(['bash', '-c', {script!r}], check=True)"
        subprocess.run(tracer.around(sys.executable, "-c", parent), check=True)
    assert "AF_INET" in tracer.families() - LOCAL_FAMILIES
