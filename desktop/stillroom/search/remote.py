"""Meaning from a model at a provider. Whatever is called here may send text there."""

import json
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

import numpy as np

from stillroom.core.errors import StillroomError
from stillroom.core.progress import Progress, no_progress
from stillroom.search.catalogue import Scores
from stillroom.search.document import key_of
from stillroom.search.embedding import UNRELATED_TEXTS, Read, chance_among, unit
from stillroom.search.index import Index
from stillroom.search.meaning import Meaning

# So few new texts go along with a search. More wait for the person to ask.
_AT_ONCE = 32


class Connection(Protocol):
    def embed(self, texts: Sequence[str], *, is_query: bool = False) -> list[Sequence[float]]: ...


@dataclass(frozen=True)
class RemoteModel:
    name: str
    url: str
    connect: Callable[[], AbstractContextManager[Connection]] = field(compare=False)


class RemoteEmbedder:
    def __init__(self, model: RemoteModel, folder: Path) -> None:
        self._model = model
        self._key = f"{key_of(model.name, model.url):016x}"
        # Kept, so that a search costs one request and not two.
        self._measures = folder / f"measures-{self._key}.json"
        try:
            dimensions, chance = json.loads(self._measures.read_bytes())
            self.dimensions, self.chance = int(dimensions), float(chance)
        except (OSError, ValueError, TypeError):
            self._measure()
        self.fingerprint = f"{self._key}-{self.dimensions}"

    def embed(self, text: str) -> Scores:
        with self._model.connect() as connection:
            return self._checked(connection.embed([text], is_query=True))[0]

    @contextmanager
    def reading(self, threads: int) -> Iterator[Read]:
        with self._model.connect() as connection:
            yield lambda passages: self._checked(connection.embed(passages))

    def knows_words_of(self, text: str) -> bool:
        """A provider does not say which languages its model knows."""
        return True

    def _measure(self) -> None:
        with self._model.connect() as connection:
            probes = self._units(connection.embed(UNRELATED_TEXTS))
        self.dimensions, self.chance = len(probes[0]), chance_among(probes)
        self._measures.parent.mkdir(parents=True, exist_ok=True)
        self._measures.write_text(json.dumps([self.dimensions, self.chance]), "utf-8")

    def _checked(self, vectors: Sequence[Sequence[float]]) -> list[Scores]:
        if len(vectors[0]) != self.dimensions:
            self._measures.unlink(missing_ok=True)
            raise StillroomError(
                f"{self._model.name} is no longer the model that read your texts.",
                "Run `stillroom index`.",
            )
        return self._units(vectors)

    def _units(self, vectors: Sequence[Sequence[float]]) -> list[Scores]:
        numbers = np.array(vectors, np.float32)
        if not np.isfinite(numbers).all():
            raise StillroomError(
                f"{self._model.name} gave a vector that is not all numbers.",
                "Try again, or choose another model in Settings.",
            )
        return list(map(unit, numbers))


class RemoteUpkeep:
    """Its vectors have a folder of their own, so the local model's stay for the other searches."""

    def __init__(self, index: Index, folder: Path) -> None:
        self._index = index
        self._folder = folder / "provider"
        self._lock = threading.Lock()
        self._loaded: tuple[RemoteModel, Meaning] | None = None

    def catch_up(self, model: RemoteModel, progress: Progress) -> None:
        self._load(model, anew=True).catch_up(progress)

    def keep_up(self, model: RemoteModel) -> Meaning:
        meaning = self._load(model)
        if meaning.waiting() <= _AT_ONCE:
            meaning.catch_up(no_progress)
        return meaning

    def waiting(self) -> int:
        """Sends nothing."""
        return self._loaded[1].waiting() if self._loaded else 0

    def unload(self) -> None:
        """Not closed, since a search may still hold it."""
        self._loaded = None

    def close(self) -> None:
        if self._loaded:
            self._loaded[1].close()

    def _load(self, model: RemoteModel, *, anew: bool = False) -> Meaning:
        with self._lock:
            if anew or self._loaded is None or self._loaded[0] != model:
                embedder = RemoteEmbedder(model, self._folder)
                meaning = Meaning(self._index, self._folder, embedder, embedder.fingerprint)
                self._loaded = (model, meaning)
            return self._loaded[1]
