"""The real window and MCP servers, each in a process of its own."""

import json
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

from stillroom.bridge.link import reach_app
from stillroom.core.layout import stillroom_home

_HELLO = {
    "protocolVersion": "2025-11-25",
    "capabilities": {},
    "clientInfo": {"name": "test", "version": "1"},
}


@contextmanager
def running_app(program, folder, *options):
    """Fails if the app ends by itself, or has logged anything."""
    app = psutil.Popen([*program, "app", *options, str(folder)])
    try:
        while not (link := reach_app("none")):
            assert app.poll() is None
            time.sleep(0.1)
        link.close()
        yield
        assert app.poll() is None
    finally:
        # Under a tracer, the app is the tracer's child.
        with suppress(psutil.NoSuchProcess):
            (app.children()[0] if app.name() == "strace" else app).terminate()
        app.wait()
    log = stillroom_home() / "window.log"
    assert not log.exists() or not log.read_text(), log.read_text()


@contextmanager
def mcp_client(program, folder):
    """Gives a function that calls a tool. Bare JSON-RPC spares the SDK's import."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*program, "mcp"], cwd=folder, **pipes) as server:

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)

        def ask(method, parameters):
            send(id=time.monotonic_ns() % 2**48, method=method, params=parameters)
            return next(each for each in map(json.loads, server.stdout) if "id" in each)["result"]

        ask("initialize", _HELLO)
        send(method="notifications/initialized")
        yield lambda tool, **arguments: ask("tools/call", {"name": tool, "arguments": arguments})
