"""`stillroom mcp`: passes an IDE's messages to the app, or to a server of its own if there is none.

The IDE never notices a change of server. The relay repeats the handshake and every request that
has no answer yet, which is safe since no tool does more when it is called twice.
"""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from stillroom.bridge.link import reach_app
from stillroom.bridge.start_folder import start_folder
from stillroom.core.platform.link import Link

# A script may close its input right after its last request.
_LAST_ANSWERS_SECONDS = 3.0
_HANDSHAKE_SECONDS = 20.0


def serve(folder: str | None) -> None:
    # Whatever a library prints must not land in the middle of an answer.
    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def write(line: bytes) -> None:
        with suppress(OSError):
            output.write(line)
            output.flush()

    relay = Relay(start_folder(folder), write)
    # So that what is waiting to be written still is.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        for line in sys.stdin.buffer:
            if line.strip():
                relay.forward(line)
        relay.wait_for_answers(_LAST_ANSWERS_SECONDS)
    relay.close()
    # A call that is still running has nobody to answer.
    os._exit(0)


class Relay:
    def __init__(self, folder: str, write: Callable[[bytes], None]) -> None:
        self._folder = folder
        # Names the conversation, whichever server carries it on.
        self._connection = os.urandom(6).hex()
        self._write = write
        self._lock = threading.Lock()
        self._link: Link | None = None
        self._close_own_server: Callable[[], None] | None = None
        self._handshake: dict[str, bytes] = {}
        self._unanswered: dict[object, bytes] = {}
        self._answered = threading.Condition()

    def forward(self, line: bytes) -> None:
        method, request_id = _heading(line)
        with self._lock:
            is_free_to_move = request_id is not None and not self._unanswered
            if self._link is None or (self._close_own_server and is_free_to_move):
                self._go_to_app()
            if self._link is None:
                self._serve_alone()
            if method in ("initialize", "notifications/initialized"):
                self._handshake[method] = line
            if method == "notifications/cancelled":
                self._settle(request_id)
            elif method and request_id is not None:
                self._unanswered[request_id] = line
            self._send(line)

    def wait_for_answers(self, seconds: float) -> None:
        with self._answered:
            self._answered.wait_for(lambda: not self._unanswered, seconds)

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    def _go_to_app(self) -> None:
        if link := reach_app("mcp", self._folder, self._connection):
            self._disconnect()
            self._take_up(link)

    def _serve_alone(self) -> None:
        from stillroom.bridge.own_server import start_server

        link, self._close_own_server = start_server(self._folder, self._connection)
        self._take_up(link)

    def _take_up(self, link: Link) -> None:
        """Brings a new server to where the conversation stands."""
        self._link = link
        unanswered = list(self._unanswered.values())
        opening = self._handshake.get("initialize")
        if opening and opening not in unanswered:
            self._send(opening)
            # The IDE has had this answer.
            if link.receive(_HANDSHAKE_SECONDS) is None:
                link.close()
        threading.Thread(target=self._pass_answers, args=(link,), daemon=True).start()
        if opening in unanswered:
            self._send(unanswered.pop(unanswered.index(opening)))
        for line in filter(None, [self._handshake.get("notifications/initialized"), *unanswered]):
            self._send(line)

    def _send(self, line: bytes) -> None:
        assert self._link
        # The thread that reads the link finds it ended, and sends the request again.
        with suppress(OSError):
            self._link.send(line)

    def _pass_answers(self, link: Link) -> None:
        while line := link.receive():
            self._write(line)
            method, request_id = _heading(line)
            if not method:
                self._settle(request_id)
        with self._lock:
            if link is not self._link:
                return
            if self._close_own_server:
                # There is nothing more to fall back on, and an IDE restarts a server that ends.
                os._exit(2)
            self._disconnect()
            # Not the app again, which may drop these requests as often as it gets them.
            if self._unanswered:
                self._serve_alone()

    def _settle(self, request_id: object) -> None:
        with self._answered:
            self._unanswered.pop(request_id, None)
            self._answered.notify()

    def _disconnect(self) -> None:
        if self._link:
            self._link.close()
        if self._close_own_server:
            self._close_own_server()
        self._link = self._close_own_server = None


def _heading(line: bytes) -> tuple[str, str | int | None]:
    """A message's method, and the request that it is, answers or cancels."""
    try:
        message = json.loads(line)
        method = str(message.get("method", ""))
        is_cancel = method == "notifications/cancelled"
        request_id = message["params"]["requestId"] if is_cancel else message.get("id")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        # The server tells the IDE what is wrong with it.
        return "", None
    return method, request_id if isinstance(request_id, str | int) else None
