"""One pass over files: answers from the cache where it can, and from a parser where it must."""

import hashlib
import marshal
import os
import stat
import time
from collections.abc import Generator, Mapping
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from stillroom.core.progress import Progress
from stillroom.source.cache import Entry, ReadingCache, reader_version
from stillroom.source.languages import Language, language_of
from stillroom.source.packages import ModulePaths
from stillroom.source.parsers import ParserLostError, ParserPool
from stillroom.source.reading import EVERYTHING, Demand, Reading
from stillroom.source.screening import MAX_FILE_BYTES, skip_by_content, skip_by_name

UNSUPPORTED = "unsupported language"

_STAGE = "Reading the code"
_BATCH_FILES = 16
# A file this young could change again without its times changing.
_SETTLED_NS = 2_000_000_000


_Result = tuple[Reading, Entry | None]


class _Job(NamedTuple):
    path: str
    language: Language
    module_path: str
    demand: Demand
    question: str
    stamp: str
    known: Entry | None


class Reader:
    def __init__(self, root: Path, parsers: ParserPool) -> None:
        self._prefix = f"{root}{os.sep}"
        self._parsers = parsers
        self._modules = ModulePaths(root)
        self._questions: dict[Demand, str] = {}

    def read_files(
        self, demands: Mapping[str, Demand], cache: ReadingCache | None, progress: Progress
    ) -> list[Reading]:
        """A reading of each file that is still there, in the order of `demands`."""
        complete = all(demand == EVERYTHING for demand in demands.values())
        known = cache.load(complete, demands) if cache else {}
        readings: dict[str, Reading] = {}
        jobs = []
        progress(_STAGE, 0, len(demands))
        for path, demand in demands.items():
            step = self._plan(path, demand, known.get(path))
            if isinstance(step, _Job):
                jobs.append(step)
            elif step:
                readings[path] = step
        fresh: dict[str, Entry] = {}
        try:
            with closing(self._run(jobs)) as batches:
                for batch in batches:
                    readings.update((reading.path, reading) for reading, _ in batch)
                    fresh.update((reading.path, entry) for reading, entry in batch if entry)
                    progress(_STAGE, len(readings), len(demands))
        finally:
            # What was read before a cancellation is not read again.
            if cache and not self._parsers.is_closed:
                cache.store(complete, fresh)
        if cache and complete:
            cache.forget(path for path in known if not os.path.lexists(self._prefix + path))
        progress(_STAGE, len(demands), len(demands))
        return [readings[path] for path in demands if path in readings]

    def read_content(self, path: str, content: bytes, demand: Demand) -> Reading:
        language = language_of(path)
        if not language:
            return Reading(path, skipped=UNSUPPORTED)
        if reason := skip_by_name(path):
            return Reading(path, language.name, skipped=reason)
        job = _Job(path, language, self._modules.of(language, path), demand, "", "", None)
        return self._read(job, content)[0]

    def _plan(self, path: str, demand: Demand, known: Entry | None) -> Reading | _Job | None:
        """The reading, if it can be had without opening the file. None if the file is gone."""
        language = language_of(path)
        if not language:
            return Reading(path, skipped=UNSUPPORTED)
        try:
            status = os.lstat(self._prefix + path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            return Reading(path, language.name, skipped="unreadable")
        reason = skip_by_name(path) or _skip_by_status(status)
        if reason or not demand:
            return Reading(path, language.name, skipped=reason)
        module_path = self._modules.of(language, path)
        question = f"{self._digest_of(demand)} {module_path!a}"
        stamp = _stamp(status)
        if known and known.question != question:
            known = None
        if known and stamp and known.stamp == stamp:
            return Reading(path, language.name, *marshal.loads(known.answer))
        return _Job(path, language, module_path, demand, question, stamp, known)

    def _digest_of(self, demand: Demand) -> str:
        if demand not in self._questions:
            text = f"{reader_version()} {demand!a}"
            self._questions[demand] = hashlib.sha256(text.encode()).hexdigest()[:16]
        return self._questions[demand]

    def _run(self, jobs: list[_Job]) -> Generator[list[_Result], None, None]:
        batches = [jobs[at : at + _BATCH_FILES] for at in range(0, len(jobs), _BATCH_FILES)]
        if len(batches) <= 1:
            yield from map(self._read_batch, batches)
            return
        from concurrent.futures import ThreadPoolExecutor

        # One more thread than parsers, so that the next file is ready when a parser is.
        threads = ThreadPoolExecutor(self._parsers.size + 1)
        try:
            yield from threads.map(self._read_batch, batches)
        finally:
            threads.shutdown(cancel_futures=True)

    def _read_batch(self, jobs: list[_Job]) -> list[_Result]:
        results: list[_Result] = []
        for job in jobs:
            try:
                with open(self._prefix + job.path, "rb", buffering=0) as file:  # noqa: PTH123
                    content = file.readall()
            except OSError:
                results.append((Reading(job.path, job.language.name, skipped="unreadable"), None))
            else:
                results.append(self._read(job, content))
        return results

    def _read(self, job: _Job, content: bytes) -> _Result:
        digest = hashlib.sha256(content).digest()
        try:
            is_known = job.known and job.known.digest == digest
            answer = job.known.answer if job.known and is_known else self._answer(job, content)
        except ParserLostError as error:
            # Not cached: a busy machine can cause this too.
            return Reading(job.path, job.language.name, problem=str(error)), None
        reading = Reading(job.path, job.language.name, *marshal.loads(answer))
        return reading, Entry(job.question, job.stamp, digest, answer)

    def _answer(self, job: _Job, content: bytes) -> bytes:
        """The fields of a `Reading` from `facts` on, marshalled."""
        if reason := skip_by_content(content):
            return marshal.dumps(({}, "", 1, reason))
        needs = tuple(need for need in job.demand if need.concerns(job.language, job.path, content))
        if not needs:
            return marshal.dumps(())
        return self._parsers.parse(job.path, job.module_path, content, needs)


def _skip_by_status(status: os.stat_result) -> str:
    if stat.S_ISLNK(status.st_mode):
        return "symbolic link"
    if not stat.S_ISREG(status.st_mode):
        return "unreadable"
    return "too large" if status.st_size > MAX_FILE_BYTES else ""


def _stamp(status: os.stat_result) -> str:
    if time.time_ns() - max(status.st_mtime_ns, status.st_ctime_ns) < _SETTLED_NS:
        return ""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
