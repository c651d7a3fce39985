"""A scan beside a bare parse: python tests/benchmarks/scan_speed.py DJANGO_FOLDER

Each runs as a whole process, in turn, on a copy of the folder. Exits 1 if a target is missed.
"""

import argparse
import os
import shutil
import sys
import time
from pathlib import Path

from measuring import (
    SETTLING_SECONDS,
    STILLROOM,
    git,
    meets,
    peak_megabytes,
    private_scratch,
    time_in_turn,
    time_once,
)

CHANGED_FILE = "django/utils/html.py"
SCAN = (STILLROOM, "scan")
BARE_PARSE = """
from pathlib import Path
from tree_sitter_language_pack import get_parser

parser = get_parser("python")
for file in Path().rglob("*.py"):
    parser.parse(file.read_bytes())
"""


def forget_everything():
    shutil.rmtree(os.environ["STILLROOM_HOME"], ignore_errors=True)


def time_first_scan(root):
    forget_everything()
    return time_once(SCAN, root)


def time_rescan(root):
    """The edit adds facts, so that it cannot be answered as a change of comments could."""
    with (root / CHANGED_FILE).open("a") as file:
        file.write(f"\n\ndef added_{time.time_ns()}(text):\n    return escape(text)\n")
    return time_once(SCAN, root)


def measure(source, root, runs):
    shutil.copytree(source, root, ignore=shutil.ignore_patterns(".git", ".stillroom"))
    git(root, "init")
    git(root, "add", "--all")
    git(root, "commit", "--message", "Start")
    time.sleep(SETTLING_SECONDS)
    timings = time_in_turn(
        {
            "bare parse": lambda: time_once((sys.executable, "-I", "-c", BARE_PARSE), root),
            "first scan": lambda: time_first_scan(root),
            "rescan": lambda: time_rescan(root),
        },
        runs,
    )
    for name, timing in timings.items():
        print(f"{name:12}{timing.wall:8.2f} s wall{timing.cpu:8.2f} s CPU")
    parse, first, rescan = (timing.wall for timing in timings.values())
    forget_everything()
    return meets(
        [
            ("first scan, × bare parse", first / parse, "at most", 8),
            ("rescan, × first scan", rescan / first, "at most", 0.25),
            ("MB over all processes", peak_megabytes(SCAN, root), "at most", 800),
        ]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("django", type=Path, help="the unpacked Django sdist")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with private_scratch() as scratch:
        return 0 if measure(arguments.django, scratch / "django", arguments.runs) else 1


if __name__ == "__main__":
    sys.exit(main())
