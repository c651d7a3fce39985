"""Keeps parsing in child processes, because a grammar can crash or hang on hostile input."""

import marshal
import os
import threading
import time
from contextlib import suppress

from stillroom.core.children import start_child
from stillroom.core.errors import CancelledError, StillroomError
from stillroom.source.pipe import receive, send
from stillroom.source.reading import Demand

DEADLINE_SECONDS = 5.0
# More would only wait for the one process that feeds them.
_MAX_PARSERS = 6
# How long an unused parser lives. The last stays longer, for an agent's next edit.
_SPARE_SECONDS = 5.0
_LAST_SECONDS = 30.0


class ParserLostError(Exception):
    """One file cost us a parser. The message says how."""


class _Parser:
    def __init__(self) -> None:
        self.process = start_child("stillroom.source.worker")
        assert self.process.stdin and self.process.stdout  # noqa: PT018
        self._requests, self._answers = self.process.stdin, self.process.stdout
        self._has_started = False
        self.idle_since = time.monotonic()

    def wait_until_ready(self) -> bool:
        self._has_started = self._has_started or receive(self._answers) is not None
        return self._has_started

    def ask(self, request: bytes) -> bytes | None:
        try:
            send(self._requests, request)
        except OSError:
            return None
        return receive(self._answers)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self._answers.close()
        with suppress(OSError):
            self._requests.close()


class ParserPool:
    """Starts parsers as threads ask for them, up to one for each core, and stops unused ones."""

    def __init__(self, deadline: float) -> None:
        self.size = min(os.cpu_count() or 1, _MAX_PARSERS)
        self._deadline = deadline
        self._turns = threading.Semaphore(self.size)
        self._lock = threading.Condition()
        self._idle: list[_Parser] = []
        self._busy: set[_Parser] = set()
        self._is_retiring = False
        self.is_closed = False

    def parse(self, path: str, module_path: str, content: bytes, demand: Demand) -> bytes:
        """What `extraction.extract` returns, marshalled."""
        needs = [tuple(need) for need in demand]
        request = marshal.dumps((self._deadline, path, module_path, content, needs))
        with self._turns:
            parser = self._take()
            answer = None
            try:
                is_ready = parser.wait_until_ready()
                started = time.monotonic()
                answer = parser.ask(request)
            finally:
                self._give_back(parser, is_sound=answer is not None)
        if answer is not None:
            return answer
        if self.is_closed:
            raise CancelledError("The project was closed.")
        if not is_ready:
            raise StillroomError("Stillroom's parser did not start.", "Reinstall Stillroom.")
        if time.monotonic() - started >= self._deadline:
            raise ParserLostError(f"parsing it took more than {self._deadline:g} seconds")
        raise ParserLostError("the parser crashed on it")

    def warm_up(self, count: int) -> None:
        """Starts parsers ahead of need, so that they load while the caller does other work."""
        with self._lock:
            missing = min(count, self.size) - len(self._idle) - len(self._busy)
            if not self.is_closed:
                self._idle += [_Parser() for _ in range(missing)]
                self._retire_in_time()

    def close(self) -> None:
        with self._lock:
            self.is_closed = True
            for parser in self._busy:
                # The thread that is using it closes its pipes.
                parser.process.kill()
                parser.process.wait()
            while self._idle:
                self._idle.pop().stop()
            self._lock.notify()

    def _take(self) -> _Parser:
        with self._lock:
            if self.is_closed:
                raise CancelledError("The project was closed.")
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().stop()
            parser = self._idle.pop() if self._idle else _Parser()
            self._busy.add(parser)
            return parser

    def _give_back(self, parser: _Parser, *, is_sound: bool) -> None:
        with self._lock:
            self._busy.remove(parser)
            if is_sound and not self.is_closed:
                parser.idle_since = time.monotonic()
                self._idle.append(parser)
                self._retire_in_time()
            else:
                parser.stop()

    def _retire_in_time(self) -> None:
        if not self._is_retiring:
            self._is_retiring = True
            threading.Thread(target=self._retire, name="parser-retirement", daemon=True).start()
        elif len(self._idle) > 1:
            self._lock.notify()

    def _retire(self) -> None:
        """Sleeps until the longest unused parser is due, and ends when there is none."""
        with self._lock:
            while self._idle:
                patience = _SPARE_SECONDS if len(self._idle) > 1 else _LAST_SECONDS
                if (left := self._idle[0].idle_since + patience - time.monotonic()) > 0:
                    self._lock.wait(left)
                else:
                    self._idle.pop(0).stop()
            self._is_retiring = False
