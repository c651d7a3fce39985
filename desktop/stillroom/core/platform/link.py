"""Messages between two processes of one person: over a Unix socket, or a named pipe on Windows.

A hook imports this at every edit, so it keeps to the quickest modules of the standard library.
"""

import os
import socket
import sys
from abc import ABC, abstractmethod

SOCKET_FILE = "app.sock"
LOCK_FILE = "app.lock"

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


class Acceptor(ABC):
    @abstractmethod
    def accept(self) -> Link: ...

    @abstractmethod
    def close(self) -> None: ...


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


if sys.platform == "win32":

    def connect(folder: str, timeout: float) -> Link:
        from stillroom.core.platform.named_pipe import PipeLink

        return PipeLink.to(folder)

    def listen(folder: str) -> Acceptor:
        from stillroom.core.platform.named_pipe import PipeAcceptor

        return PipeAcceptor(folder)

else:

    def connect(folder: str, timeout: float) -> Link:
        """Raises `OSError` if nobody listens in `folder`."""
        return SocketLink(_open_socket(folder, timeout, listening=False))

    def listen(folder: str) -> Acceptor:
        """The caller must know that nobody else listens there."""
        return _SocketAcceptor(folder)

    class _SocketAcceptor(Acceptor):
        def __init__(self, folder: str) -> None:
            self._file = os.path.join(folder, SOCKET_FILE)
            # What a crashed app left.
            self._remove_file()
            self._socket = _open_socket(folder, None, listening=True)
            os.chmod(self._file, 0o600)
            self._socket.listen()

        def accept(self) -> Link:
            return SocketLink(self._socket.accept()[0])

        def close(self) -> None:
            self._remove_file()
            SocketLink(self._socket).close()

        def _remove_file(self) -> None:
            try:
                os.unlink(self._file)
            except FileNotFoundError:
                pass

    def _open_socket(folder: str, timeout: float | None, *, listening: bool) -> socket.socket:
        address = os.path.join(folder, SOCKET_FILE)
        descriptor = os.open(folder, os.O_RDONLY)
        opened = socket.socket(socket.AF_UNIX)
        try:
            if os.fstat(descriptor).st_uid != os.getuid():
                raise PermissionError(f"{folder} belongs to another user")
            if len(os.fsencode(address)) > _MAX_ADDRESS_BYTES and sys.platform == "linux":
                address = f"/proc/self/fd/{descriptor}/{SOCKET_FILE}"
            opened.settimeout(timeout)
            (opened.bind if listening else opened.connect)(address)
        except OSError:
            opened.close()
            raise
        finally:
            os.close(descriptor)
        return opened
