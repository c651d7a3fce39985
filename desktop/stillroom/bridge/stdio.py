"""`stillroom mcp`: the server on standard input and output, until its input closes."""

import os
from contextlib import closing
from pathlib import Path

import anyio
from mcp.server.stdio import stdio_server

from stillroom.bridge.server import Bridge


def serve(folder: str | Path | None) -> None:
    # A client that reads another's configuration does not fill in that one's variables.
    if "${" in str(folder):
        folder = None
    # Claude Code may start a server in another folder, and names the project in this variable.
    start = Path(folder or os.environ.get("CLAUDE_PROJECT_DIR") or ".").absolute()
    with closing(Bridge(start)) as bridge:
        anyio.run(_serve, bridge)


async def _serve(bridge: Bridge) -> None:
    server = bridge.server
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())
