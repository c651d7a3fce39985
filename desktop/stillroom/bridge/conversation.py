"""One MCP conversation over a link, in the app or in a relay that serves alone."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, cast

import anyio
import anyio.to_thread
from mcp.server.stdio import stdio_server

from stillroom.bridge.server import Bridge
from stillroom.core.platform.link import Link


class _Lines:
    """A link as the text files that the SDK's stdio transport reads and writes."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def __aiter__(self) -> AsyncIterator[str]:
        receive = self._link.receive
        while line := await anyio.to_thread.run_sync(receive, abandon_on_cancel=True):
            yield line.decode(errors="replace")

    async def write(self, line: str) -> None:
        # The reader sees the link end too, and ends the conversation.
        with suppress(OSError):
            await anyio.to_thread.run_sync(self._link.send, line.encode(errors="replace"))

    async def flush(self) -> None:
        """Each line has been sent already."""


def converse(link: Link, bridge: Bridge) -> None:
    """Returns when the link ends."""
    anyio.run(_converse, cast(Any, _Lines(link)), bridge)


async def _converse(lines: anyio.AsyncFile[str], bridge: Bridge) -> None:
    server = bridge.server
    async with stdio_server(lines, lines) as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())
