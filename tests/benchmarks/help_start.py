"""`stillroom --help` beside a bare Python. Usage: help_start.py"""

import sys

from measuring import STILLROOM, meets, private_scratch, time_in_turn, time_once

RUNS = 31


def main():
    commands = {
        "bare": [sys.executable, "-c", "pass"],
        "--help": [STILLROOM, "--help"],
        "guard --help": [STILLROOM, "guard", "--help"],
    }
    with private_scratch() as scratch:
        cases = {
            name: lambda command=command: time_once(command, scratch)
            for name, command in commands.items()
        }
        timings = time_in_turn(cases, RUNS)
    bare = timings["bare"].wall
    for name, timing in timings.items():
        print(f"{name}: {timing.wall * 1000:.0f} ms, {timing.wall / bare:.1f}×")
    return meets([("--help, × a bare Python", timings["--help"].wall / bare, "at most", 6)])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
