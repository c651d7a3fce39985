"""One pass over files: answers from the cache where it can, and from a parser where it must."""

import hashlib
import marshal
import os
import stat
import time
from collections.abc import Generator, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from stillroom.core.progress import Progress
from stillroom.source.cache import Entry, ReadingCache, reader_version
from stillroom.source.languages import Language, language_of
from stillroom.source.packages import ModulePaths
from stillroom.source.parsers import ParserLostError, ParserPool
from stillroom.source.reading import EVERYTHING, PLAIN_KINDS, Demand, Reading
from stillroom.source.screening import MAX_FILE_BYTES, UNSUPPORTED, skip_by_content, skip_by_name

_STAGE = "Reading the code"
_BATCH_FILES = 16
# A file this young could change again without its times changing.
_SETTLED_NS = 2_000_000_000


_Result = tuple[Reading, Entry | None]


class _Job(NamedTuple):
    path: str
    language: Language | None
    module_path: str
    demand: Demand
    question: str
    stamp: str
    known: Entry | None
    # In place of the file on disk.
    content: bytes | None

    def reading(self, answer: bytes) -> Reading:
        return Reading(self.path, _name_of(self.language), *marshal.loads(answer))


class Reader:
    def __init__(self, root: Path, parsers: ParserPool, *, screens: bool = True) -> None:
        self._screens = screens
        self._is_cached = False
        self._prefix = f"{root}{os.sep}"
        self._parsers = parsers
        self._modules = ModulePaths(root)
        self._questions: dict[Demand, str] = {}

    def read_files(
        self,
        demands: Mapping[str, Demand],
        contents: Mapping[str, bytes],
        cache: ReadingCache | None,
        progress: Progress,
    ) -> list[Reading]:
        """A reading of each file that is still there, in the order of `demands`."""
        self._is_cached = cache is not None
        purpose = _purpose(set(demands.values()))
        known = cache.load(purpose, demands) if cache else {}
        readings: dict[str, Reading] = {}
        jobs = []
        progress(_STAGE, 0, len(demands))
        for path, demand in demands.items():
            step = self._plan(path, demand, known.get(path), contents.get(path))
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
                cache.store(purpose, fresh)
        if cache and purpose == "everything":
            cache.forget(path for path in known if not os.path.lexists(self._prefix + path))
        progress(_STAGE, len(demands), len(demands))
        return [readings[path] for path in demands if path in readings]

    def read_content(self, path: str, content: bytes, demand: Demand) -> Reading:
        step = self._plan(path, demand, None, content)
        assert step
        return self._read(step)[0] if isinstance(step, _Job) else step

    def _plan(
        self, path: str, demand: Demand, known: Entry | None, content: bytes | None
    ) -> Reading | _Job | None:
        """The reading, if it can be had without opening the file. None if the file is gone."""
        language = language_of(path)
        if not _is_readable(language, demand):
            return Reading(path, skipped=UNSUPPORTED)
        reason, stamp = skip_by_name(path), ""
        if content is None:
            try:
                status = os.lstat(self._prefix + path)
                reason, stamp = reason or _skip_by_status(status), stamp_of(status)
            except (FileNotFoundError, NotADirectoryError):
                return None
            except OSError:
                reason = "unreadable"
        if reason or not (demand or (language and language.telltales)):
            return Reading(path, _name_of(language), skipped=reason)
        module_path = self._modules.of(language, path) if language else ""
        question = f"{self._digest_of(demand)} {module_path!a}"
        if known and known.question != question:
            known = None
        job = _Job(path, language, module_path, demand, question, stamp, known, content)
        return job.reading(known.answer) if known and stamp and known.stamp == stamp else job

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
        return [self._read(job) for job in jobs]

    def _read(self, job: _Job) -> _Result:
        content = job.content
        if content is None:
            try:
                with open(self._prefix + job.path, "rb", buffering=0) as file:  # noqa: PTH123
                    content = file.readall()
            except OSError:
                return Reading(job.path, _name_of(job.language), skipped="unreadable"), None
        digest = hashlib.sha256(content).digest() if self._is_cached else b""
        try:
            is_known = job.known and job.known.digest == digest
            answer = job.known.answer if job.known and is_known else self._answer(job, content)
        except ParserLostError as error:
            # Not cached: a busy machine can cause this too.
            return self._without_patterns(job, content, str(error)), None
        return job.reading(answer), Entry(job.question, job.stamp, digest, answer)

    def _without_patterns(self, job: _Job, content: bytes, problem: str) -> Reading:
        """One slow pattern must not take every other rule's answer with it."""
        needs = [need for need in job.demand if need.concerns(job.language, job.path, content)]
        plain = tuple(need for need in needs if not need.pattern)
        if 0 < len(plain) < len(needs):
            with suppress(ParserLostError):
                reading = job.reading(
                    self._parsers.parse(job.path, job.module_path, content, plain)
                )
                doubt = [{"line": 1, "doubt": "a pattern or query did not finish on this file"}]
                doubts = {need.key: doubt for need in needs if need.pattern}
                return replace(reading, facts={**reading.facts, **doubts})
        return Reading(job.path, _name_of(job.language), problem=problem)

    def _answer(self, job: _Job, content: bytes) -> bytes:
        """The fields of a `Reading` from `facts` on, marshalled."""
        if self._screens and (reason := skip_by_content(job.path, content)):
            return marshal.dumps(({}, "", 1, reason))
        needs = tuple(need for need in job.demand if need.concerns(job.language, job.path, content))
        if not needs:
            return marshal.dumps(())
        return self._parsers.parse(job.path, job.module_path, content, needs)


def _name_of(language: Language | None) -> str:
    return language.name if language else ""


def _is_readable(language: Language | None, demand: Demand) -> bool:
    return bool(language) or any(need.kind in PLAIN_KINDS for need in demand)


def _purpose(demands: set[Demand]) -> str:
    """The miner, Guard and the import graph ask different things, and each keeps its answers."""
    if demands and all(demand[: len(EVERYTHING)] == EVERYTHING for demand in demands):
        return "everything"
    return "checks" if any(need.located for demand in demands for need in demand) else "some"


def _skip_by_status(status: os.stat_result) -> str:
    if stat.S_ISLNK(status.st_mode):
        return "symbolic link"
    if not stat.S_ISREG(status.st_mode):
        return "unreadable"
    return "too large" if status.st_size > MAX_FILE_BYTES else ""


def stamp_of(status: os.stat_result) -> str:
    """What tells this state of a file from any later one. Empty if nothing does yet."""
    if time.time_ns() - max(status.st_mtime_ns, status.st_ctime_ns) < _SETTLED_NS:
        return ""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
