"""Kills, full disks and read-only folders, for every kind of Change.

python -m tests.benchmarks.crashes [TRIAL...] [--seed N]

Prints how each operation ended, and stops at the first that is neither whole nor absent.
"""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.resilience import disks, kills
from tests.resilience.scenarios import SCENARIOS

RANDOM_KILLS = 200


def trials(seed):
    return {
        "steps": kills.kill_at_steps,
        "random": partial(kills.kill_at_random, kills=RANDOM_KILLS // len(SCENARIOS), seed=seed),
        "recovery": kills.kill_during_recovery,
        "read-only": disks.close_folders,
        "size-limit": partial(disks.limit_file_size, pages=3),
        # These three need the right to mount a disk.
        "full-project": partial(disks.fill_disk, place="work"),
        "full-home": partial(disks.fill_disk, place="home", pages=5),
        "full-both": partial(disks.fill_disk, place=".", pages=5),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TRIAL", help=", ".join(trials(0)))
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    every_trial = trials(arguments.seed)
    for name in arguments.names or every_trial:
        total = Counter()
        for scenario in SCENARIOS:
            with TemporaryDirectory() as folder:
                ends = every_trial[name](Path(folder).resolve(), scenario)
            print(f"{name}, {scenario.__name__}: {dict(ends)}", flush=True)
            total += ends
        print(f"{name}: {total.total()} in all, {dict(total)}")


if __name__ == "__main__":
    main()
