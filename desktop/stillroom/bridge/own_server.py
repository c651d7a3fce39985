"""The server that a relay runs inside itself while the app is not running."""

import socket
import threading
from collections.abc import Callable
from pathlib import Path

from stillroom.bridge.conversation import converse
from stillroom.bridge.server import Bridge
from stillroom.core.platform.link import Link, SocketLink
from stillroom.workspace.pool import Workspaces

_CLOSING_SECONDS = 1.0


def start_server(folder: str, connection: str) -> tuple[Link, Callable[[], None]]:
    """A link to a new server, and what to call once that link has been closed."""
    ours, theirs = map(SocketLink, socket.socketpair())
    workspaces = Workspaces()

    def serve() -> None:
        try:
            converse(theirs, Bridge(Path(folder), connection, workspaces))
        finally:
            theirs.close()

    thread = threading.Thread(target=serve, daemon=True)
    thread.start()

    def close() -> None:
        thread.join(_CLOSING_SECONDS)
        workspaces.close()

    return ours, close
