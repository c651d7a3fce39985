"""Windows has a named pipe in place of the socket. Only its owner can open it for writing."""

import os
from hashlib import sha256
from multiprocessing.connection import Client, Listener
from typing import TYPE_CHECKING, Any, Self

from stillroom.core.platform.link import Acceptor, Link

if TYPE_CHECKING:
    from multiprocessing.connection import _ConnectionBase


class PipeLink(Link):
    def __init__(self, connection: "_ConnectionBase[Any, Any]") -> None:
        self._connection = connection

    @classmethod
    def to(cls, folder: str) -> Self:
        return cls(Client(_address(folder)))

    def send(self, message: bytes) -> None:
        self._connection.send_bytes(message)

    def receive(self, timeout: float | None = None) -> bytes | None:
        try:
            return self._connection.recv_bytes() if self._connection.poll(timeout) else None
        except (OSError, EOFError):
            return None

    def close(self) -> None:
        self._connection.close()


class PipeAcceptor(Acceptor):
    def __init__(self, folder: str) -> None:
        self._listener = Listener(_address(folder))

    def accept(self) -> Link:
        return PipeLink(self._listener.accept())

    def close(self) -> None:
        self._listener.close()


def _address(folder: str) -> str:
    return rf"\\.\pipe\stillroom-{sha256(os.fsencode(folder)).hexdigest()[:16]}"
