"""The way to the running app: its address, and messages over its socket.

A hook imports this at every edit, so it keeps to the quickest modules of the standard library.
"""

import os
import socket
import sys
from abc import ABC, abstractmethod

from stillroom import __version__

# An app that takes longer than this to greet is stuck, and the caller does without it.
GREETING_SECONDS = 2.0

_HEADER_BYTES = 4
_MAX_ADDRESS_BYTES = 100


class Link(ABC):
    """Whole messages in both directions. One thread may send while another receives."""

    @abstractmethod
    def send(self, message: bytes) -> None:
        """Raises `OSError` if the other end has gone."""

    @abstractmethod
    def receive(self, timeout: float | None = None) -> bytes | None:
        """None once either end has closed, or after `timeout` seconds."""

    @abstractmethod
    def close(self) -> None:
        """Also wakes a thread that is receiving."""


class SocketLink(Link):
    def __init__(self, connected: socket.socket) -> None:
        self._socket = connected

    def send(self, message: bytes) -> None:
        self._socket.sendall(len(message).to_bytes(_HEADER_BYTES) + message)

    def receive(self, timeout: float | None = None) -> bytes | None:
        try:
            self._socket.settimeout(timeout)
            return self._read(int.from_bytes(self._read(_HEADER_BYTES)))
        except (OSError, EOFError):
            return None

    def close(self) -> None:
        try:
            self._socket.shutdown(socket.SHUT_RDWR)
        except OSError:
            pass
        self._socket.close()

    def _read(self, size: int) -> bytes:
        content = bytearray()
        while len(content) < size:
            if not (part := self._socket.recv(min(size - len(content), 1 << 20))):
                raise EOFError
            content += part
        return bytes(content)


def run_folder() -> str:
    """Holds the app's socket and lock. Where the home is moved, `connect` passes that on."""
    data = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    home = os.environ.get("STILLROOM_HOME") or os.path.join(data, "stillroom")
    return os.path.join(os.path.abspath(os.path.expanduser(home)), "run")


def open_socket(*, listening: bool) -> socket.socket:
    address = os.path.join(run_folder(), "app.sock")
    folder = os.open(run_folder(), os.O_RDONLY)
    opened = socket.socket(socket.AF_UNIX)
    try:
        if os.fstat(folder).st_uid != os.getuid():
            raise PermissionError(f"{run_folder()} belongs to another user")
        if len(os.fsencode(address)) > _MAX_ADDRESS_BYTES and sys.platform == "linux":
            address = f"/proc/self/fd/{folder}/app.sock"
        if listening:
            opened.bind(address)
        else:
            opened.settimeout(GREETING_SECONDS)
            opened.connect(address)
    except OSError:
        opened.close()
        raise
    finally:
        os.close(folder)
    return opened


def greet(purpose: str, *details: str) -> tuple[Link, str] | None:
    """A link to the app, and the app's version. Every release must keep this exchange as it is."""
    try:
        link = _connect()
    except OSError:
        return None
    try:
        link.send(b"\0".join(map(os.fsencode, (__version__, purpose, *details))))
        if version := link.receive(GREETING_SECONDS):
            return link, version.decode()
    except OSError:
        pass
    link.close()
    return None


def reach_app(purpose: str, *details: str) -> Link | None:
    """None unless an app of this very version is running."""
    if not (greeted := greet(purpose, *details)):
        return None
    link, version = greeted
    if version == __version__:
        return link
    link.close()
    return None


def _connect() -> Link:
    if sys.platform == "win32":
        from stillroom.bridge.named_pipe import connect

        return connect()
    return SocketLink(open_socket(listening=False))
