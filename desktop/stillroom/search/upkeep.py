"""Keeps the chosen model loaded, and embeds in the background what it has yet to read."""

import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from stillroom.core.errors import CancelledError, StillroomError
from stillroom.core.progress import Progress, no_progress
from stillroom.search.embedder import Embedder
from stillroom.search.index import Index
from stillroom.search.meaning import Meaning
from stillroom.search.models import Model, chosen_model
from stillroom.search.vectors import remove_vectors

# So few are embedded before the answer, so that what was just written is found by its meaning.
_AT_ONCE = 16

_log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, index: Index, folder: Path, home: Path) -> None:
        self._index = index
        self._folder = folder
        self._home = home
        self._lock = threading.Lock()
        self._embedding = threading.Lock()
        self._meaning: Meaning | None = None
        self._unusable: tuple[Model, StillroomError] | None = None
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="embedding")
        self._background: Future[None] | None = None
        self._stop = threading.Event()

    def status(self) -> tuple[str, int]:
        """The model's name, and how many texts wait. Raises `StillroomError` if it is unusable."""
        model, meaning = self._chosen(), self._meaning
        waiting = meaning.waiting() if meaning and _is_of(meaning, model) else 0
        return model.name if model else "", waiting

    def catch_up(self, progress: Progress, threads: int) -> None:
        """Embeds all that waits, now."""
        with self._lock:
            self._pause()
            meaning = self._load()
        if meaning:
            with self._embedding:
                meaning.catch_up(progress, threads)

    def keep_up(self) -> Meaning | None:
        """The model, if there is a usable one. Sees to it that whatever waits gets embedded."""
        with self._lock:
            try:
                meaning = self._load()
            except StillroomError:
                return None
            is_idle = self._background is None or self._background.done()
            is_idle = is_idle and not self._embedding.locked()
            if meaning and is_idle and (waiting := meaning.waiting()):
                if waiting <= _AT_ONCE:
                    meaning.catch_up(no_progress)
                else:
                    self._background = self._worker.submit(self._embed_all, meaning)
            return meaning

    def erase(self) -> None:
        with self._lock:
            self._unload()
            remove_vectors(self._folder)

    def close(self) -> None:
        with self._lock:
            self._pause()
            self._worker.shutdown()
            if self._meaning:
                self._meaning.close()

    def _chosen(self) -> Model | None:
        model = chosen_model(self._home)
        if self._unusable and self._unusable[0] == model:
            raise self._unusable[1].with_traceback(None)
        return model

    def _load(self) -> Meaning | None:
        model = self._chosen()
        if self._meaning and not _is_of(self._meaning, model):
            self._unload()
        if model and not self._meaning:
            try:
                self._meaning = Meaning(
                    self._index, self._folder, Embedder(model), model.fingerprint
                )
            except StillroomError as error:
                self._unusable = (model, error)
                raise
        return self._meaning

    def _pause(self) -> None:
        """Ends the background work at its next batch, and waits for that."""
        if self._background:
            self._stop.set()
            wait([self._background])
            self._stop.clear()

    def _unload(self) -> None:
        """Not closed, since a search may still hold it. Its file closes with its last holder."""
        self._pause()
        self._meaning = None

    def _embed_all(self, meaning: Meaning) -> None:
        def progress(stage: str, done: int, total: int) -> None:
            if self._stop.is_set() or not threading.main_thread().is_alive():
                raise CancelledError

        try:
            with suppress(CancelledError):
                while meaning.waiting():
                    meaning.catch_up(progress)
        except (StillroomError, OSError) as error:
            _log.warning("Embedding has stopped until the next search: %s", error)
        except Exception:
            # Nobody asks for this work's result.
            _log.exception("Embedding failed")


def _is_of(meaning: Meaning, model: Model | None) -> bool:
    return model is not None and meaning.fingerprint == model.fingerprint
