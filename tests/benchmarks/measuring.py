"""What the benchmarks share: running, timing and weighing whole processes."""

import compileall
import os
import resource
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

import stillroom

PROGRAMS = Path(sys.executable).parent
STILLROOM = str(PROGRAMS / "stillroom")
# Stillroom does not trust the times of a file that is younger than two seconds.
SETTLING_SECONDS = 2.5


class Timing(NamedTuple):
    wall: float
    cpu: float


def run(command, folder):
    result = subprocess.run(command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
    assert result.returncode in (0, 1), result.stderr.decode()
    return result.stdout


def time_once(command, folder):
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    run(command, folder)
    wall, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    return Timing(wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def time_in_turn(cases, runs):
    """Medians by name. Taking turns spreads the machine's noise over all the cases."""
    rounds = [{name: case() for name, case in cases.items()} for _ in range(runs)]
    return {
        name: Timing(*map(median, zip(*(timings[name] for timings in rounds), strict=True)))
        for name in cases
    }


def peak_megabytes(command, folder):
    """The sum of each process's own peak, in a run that is not timed."""
    peaks = {}
    parent = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    while parent.poll() is None:
        with suppress(psutil.NoSuchProcess):
            for process in (parent, *parent.children(recursive=True)):
                peaks[process.pid] = max(peaks.get(process.pid, 0), process.memory_info().rss)
        time.sleep(0.005)
    return sum(peaks.values()) / 1e6


@contextmanager
def private_scratch():
    """A folder to work in, which is also the home of every process."""
    # An installed program has its bytecode.
    compileall.compile_dir(Path(stillroom.__file__).parent, quiet=1)
    with TemporaryDirectory() as scratch:
        os.environ.update(HOME=scratch, STILLROOM_HOME=f"{scratch}/home")
        yield Path(scratch)


def git(root, *arguments):
    identity = ("-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org")
    command = ("git", *identity, "-c", "core.quotePath=false", *arguments)
    return subprocess.run(command, cwd=root, check=True, capture_output=True).stdout


def meets(targets):
    """Prints (name, figure, "at most" or "at least", limit) rows, and tells whether all hold."""
    verdicts = []
    for name, figure, side, limit in targets:
        verdicts.append(figure <= limit if side == "at most" else figure >= limit)
        print(f"{name}: {figure:.2f}, {side} {limit}: {'holds' if verdicts[-1] else 'MISSED'}")
    return all(verdicts)
