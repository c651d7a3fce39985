"""Eight processes and the window on one project: python -m tests.benchmarks.writers [WRITES]

It needs a display. Fails if a write is refused or lost, or if the window logs an error.
"""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.resilience.crowds import write_at_once


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("writes", nargs="?", type=int, default=2000)
    with TemporaryDirectory() as folder:
        os.environ["XDG_RUNTIME_DIR"] = folder
        kinds, longest = write_at_once(Path(folder).resolve(), parser.parse_args().writes)
    print(f"All {kinds.total()} writes were kept: {dict(kinds)}. The slowest took {longest:.1f} s.")


if __name__ == "__main__":
    main()
