"""An IDE's end of a conversation with a real `stillroom mcp`."""

import json
import subprocess
from contextlib import contextmanager

from stillroom.core.children import own_command


@contextmanager
def open_ide(folder, name="claude-code"):
    """Gives a function that calls a tool, and returns its result."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(own_command("mcp"), cwd=folder, text=True, **pipes) as server:

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)

        def ask(method, **params):
            send(id=1, method=method, params=params)
            return json.loads(server.stdout.readline())["result"]

        client = {"name": name, "version": "1"}
        ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        send(method="notifications/initialized")
        ask("tools/list")
        yield lambda tool, **arguments: ask("tools/call", name=tool, arguments=arguments)
