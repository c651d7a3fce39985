"""Windows has a named pipe in place of the socket. Only its owner can open it for writing."""

import os
from hashlib import sha256
from multiprocessing.connection import Client, Connection, Listener
from typing import Any

from stillroom.bridge.link import Link, run_folder


class PipeLink(Link):
    def __init__(self, connection: "Connection[Any, Any]") -> None:
        self._connection = connection

    def send(self, message: bytes) -> None:
        self._connection.send_bytes(message)

    def receive(self, timeout: float | None = None) -> bytes | None:
        try:
            return self._connection.recv_bytes() if self._connection.poll(timeout) else None
        except (OSError, EOFError):
            return None

    def close(self) -> None:
        self._connection.close()


class PipeListener:
    def __init__(self) -> None:
        self._listener = Listener(_address())

    def accept(self) -> Link:
        return PipeLink(self._listener.accept())

    def close(self) -> None:
        self._listener.close()


def connect() -> Link:
    return PipeLink(Client(_address()))


def _address() -> str:
    return rf"\\.\pipe\stillroom-{sha256(os.fsencode(run_folder())).hexdigest()[:16]}"
