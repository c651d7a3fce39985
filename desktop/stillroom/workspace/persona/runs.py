"""The last run of each share, and its stage cache. Both can be deleted without loss."""

import json
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from stillroom.core.layout import stillroom_home
from stillroom.soul.cache import StageCache
from stillroom.soul.distillation import Distillation
from stillroom.soul.preferences import Share
from stillroom.workspace.persona.views import Run

MEMORY = Share("memory", "Stillroom's memory")

_RUN_FILE = "run-1.jsonl"
# The prose is written from every share at once, so its cache belongs to none.
PROSE = "prose"


def notes_share(folder: Path) -> Share:
    digest = sha256(bytes(folder)).hexdigest()[:12]
    return Share(f"notes-{digest}", str(folder), is_notes=True)


class Runs:
    def __init__(self) -> None:
        self._folder = stillroom_home() / "persona-runs"

    def shares(self) -> list[str]:
        """The keys of those that have been run, the latest last."""
        files = self._folder.glob(f"*/{_RUN_FILE}")
        return [file.parent.name for file in sorted(files, key=_order)]

    def last(self) -> Run | None:
        return next(filter(None, map(self.of, reversed(self.shares()))), None)

    def of(self, key: str) -> Run | None:
        try:
            head, found = map(json.loads, self._file(key).read_bytes().splitlines())
            del head["number"]
            head["share"] = Share(**head["share"])
            return Run(**head, distillation=Distillation.from_json(found))
        except (FileNotFoundError, ValueError, TypeError, KeyError):
            return None

    def time_of(self, key: str) -> str:
        """When a share was last run, or "". It does not read the beliefs."""
        return str(_head(self._file(key)).get("at", ""))

    def keep(self, run: Run, *, as_latest: bool = True) -> None:
        file = self._file(run.share.key)
        latest = max(map(_order, self._folder.glob(f"*/{_RUN_FILE}")), default=0)
        head = vars(run) | {
            "share": asdict(run.share),
            "number": latest + 1 if as_latest else _order(file),
        }
        del head["distillation"]
        file.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
            draft.write(f"{json.dumps(head)}\n{json.dumps(run.distillation.to_json())}\n")
        Path(draft.name).replace(file)

    @contextmanager
    def cache(self, key: str, *, as_copy: bool = False) -> Iterator[StageCache]:
        """A copy answers as the cache would, and keeps nothing."""
        folder = self._folder / key
        if not as_copy:
            folder.mkdir(parents=True, exist_ok=True)
            with closing(StageCache(folder)) as cache:
                yield cache
            return
        with TemporaryDirectory() as copy:
            with suppress(FileNotFoundError):
                shutil.copytree(folder, copy, dirs_exist_ok=True)
            with closing(StageCache(Path(copy))) as cache:
                yield cache

    def clear_cache(self, key: str) -> None:
        if (self._folder / key).exists():
            with self.cache(key) as cache:
                cache.clear()

    def discard(self, key: str) -> None:
        self._file(key).unlink(missing_ok=True)
        self.clear_cache(key)

    def _file(self, key: str) -> Path:
        return self._folder / key / _RUN_FILE


def _order(file: Path) -> int:
    number = _head(file).get("number")
    return number if isinstance(number, int) else 0


def _head(file: Path) -> dict[str, object]:
    try:
        with file.open("rb") as stream:
            return dict(json.loads(stream.readline()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}
