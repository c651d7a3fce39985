"""The editor's open documents, and when each is checked."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from stillroom.bridge.lsp.answers import Answers
from stillroom.bridge.lsp.positions import Positions
from stillroom.bridge.lsp.projects import Place, Projects
from stillroom.core.errors import StillroomError
from stillroom.workspace.guard.buffers import Buffer

ResultT = TypeVar("ResultT")

# A burst of keys, or of files from a checkout, is checked once.
_PAUSE_SECONDS = 0.2

_log = logging.getLogger(__name__)


@dataclass
class _Document:
    uri: str
    place: Place | None = None
    answers: Answers | None = None
    failure: str = ""
    check: asyncio.Task[None] | None = None
    # Set to end the pause before `check`.
    is_awaited: asyncio.Event = field(default_factory=asyncio.Event)


class Documents:
    """Lives on the event loop, and does all that is slow on one thread beside it."""

    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self._loop = asyncio.get_running_loop()
        self._open: dict[str, _Document] = {}
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._projects = Projects(
            on_rules_changed=lambda root: self._from_thread(lambda: self._check_project(root)),
            warn=lambda text: self._from_thread(lambda: self.tell(text, types.MessageType.Warning)),
        )

    def opened(self, uri: str) -> None:
        self._check_soon(self._open.setdefault(uri, _Document(uri)), pause=0)

    def changed(self, uri: str) -> None:
        if document := self._open.get(uri):
            self._check_soon(document, _PAUSE_SECONDS)

    def saved(self, uri: str) -> None:
        """Rules that look across files read the others from the disk."""
        if document := self._open.get(uri):
            if document.place:
                self._check_project(document.place.workspace.project.root)
            # Its folder may have become a project, or part of another, since it was opened.
            document.place = None
            self._check_soon(document, pause=0)

    def closed(self, uri: str) -> None:
        if (document := self._open.pop(uri, None)) and document.check:
            document.check.cancel()
        self._publish(uri, None, [])

    async def answers(self, uri: str) -> Answers | None:
        """For the document as it is now. None if it is not open, or is in no project."""
        while (document := self._open.get(uri)) and document.check:
            if document.check.done():
                return document.answers
            document.is_awaited.set()
            await asyncio.wait([document.check])
        return None

    async def off_the_loop(self, work: Callable[[], ResultT]) -> ResultT:
        return await self._loop.run_in_executor(self._worker, work)

    def tell(self, text: str, kind: types.MessageType) -> None:
        self._server.window_show_message(types.ShowMessageParams(kind, f"Stillroom: {text}"))

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._projects.close()

    def _check_project(self, root: Path) -> None:
        for document in self._open.values():
            # One with no place may be in its first check, which has read the rules already.
            if document.place is None or document.place.workspace.project.root == root:
                self._check_soon(document, _PAUSE_SECONDS)

    def _check_soon(self, document: _Document, pause: float) -> None:
        if document.check:
            document.check.cancel()
        document.is_awaited.clear()
        document.check = self._loop.create_task(self._check(document, pause))

    async def _check(self, document: _Document, pause: float) -> None:
        timer = self._loop.call_later(pause, document.is_awaited.set)
        try:
            await document.is_awaited.wait()
        finally:
            timer.cancel()
        held = self._server.workspace.get_text_document(document.uri)
        text, version = held.source, held.version or 0
        try:
            answers = await self.off_the_loop(lambda: self._examine(document, text, version))
        except Exception as error:
            answers = None
            self._report(document, error)
        else:
            document.failure = ""
        document.answers = answers
        self._publish(document.uri, version, answers.diagnostics() if answers else [])

    def _examine(self, document: _Document, text: str, version: int) -> Answers | None:
        place = document.place = document.place or self._projects.place_of(document.uri)
        if place is None:
            return None
        buffer = Buffer(place.path, text)
        inspection = self._projects.inspect(place.workspace, buffer)
        positions = Positions(text, self._server.workspace.position_codec)
        return Answers(document.uri, version, place.workspace, buffer, positions, inspection)

    def _report(self, document: _Document, error: Exception) -> None:
        """Once, and not at every key or for every file."""
        is_expected = isinstance(error, StillroomError)
        failure = str(error) if is_expected else f"The check failed unexpectedly: {error!r}"
        if all(other.failure != failure for other in self._open.values()):
            self.tell(failure, types.MessageType.Error)
            if not is_expected:
                _log.error("A check failed", exc_info=error)
        document.failure = failure

    def _publish(self, uri: str, version: int | None, found: list[types.Diagnostic]) -> None:
        self._server.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri=uri, version=version, diagnostics=found)
        )

    def _from_thread(self, callback: Callable[[], None]) -> None:
        # The loop ends with the editor's input, before the threads do.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(callback)
