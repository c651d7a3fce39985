"""Guard beside `ast-grep scan`: python tests/benchmarks/guard.py DJANGO_FOLDER

Both run as whole processes, in turn, on a copy of the folder. Exits 1 if a target is missed.
"""

import argparse
import compileall
import json
import os
import resource
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

import stillroom

CALLS = ("print", "eval", "pickle.loads", "datetime.now", "mark_safe")
COPIES = 10
MINED_RULES = 50
CHANGED_FILE = "django/utils/html.py"

PROGRAMS = Path(sys.executable).parent
STILLROOM = str(PROGRAMS / "stillroom")
GUARD = (STILLROOM, "guard", "--no-builtin", "--json")
UNCACHED_GUARD = (*GUARD, "--no-cache")
AST_GREP = (str(PROGRAMS / "ast-grep"), "scan", "--json=compact")
# Guard does not trust the times of a file that is younger than two seconds.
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


def make_project(source, root, prefixes):
    """A git repository with the five rules, for both tools."""
    for prefix in prefixes:
        shutil.copytree(source, root / prefix, ignore=shutil.ignore_patterns(".git", ".stillroom"))
    recipes, rules = root / ".stillroom/recipes", root / "ast-grep-rules"
    recipes.mkdir(parents=True)
    rules.mkdir()
    for name in CALLS:
        check = {"each": "call", "language": "python", "where": {"name": name}}
        front_matter = f"title: No {name}\nchecks: [{json.dumps(check)}]"
        (recipes / f"{name}.md").write_text(f"---\n{front_matter}\n---\n")
        rule = {"id": name, "language": "python", "rule": {"pattern": f"{name}($$$)"}}
        (rules / f"{name}.yml").write_text(json.dumps(rule))
    (root / "sgconfig.yml").write_text(f"ruleDirs: [{rules.name}]\n")
    for arguments in (("init", "--quiet"), ("add", "--all")):
        subprocess.run(["git", *arguments], cwd=root, check=True, capture_output=True)
    time.sleep(SETTLING_SECONDS)
    return root


def same_hits(root):
    """How many hits there are. Fails unless both tools, and the cache, give the same."""
    theirs = sorted(
        (hit["ruleId"], hit["file"], hit["range"]["start"]["line"] + 1)
        for hit in json.loads(run(AST_GREP, root))
    )
    for command in (UNCACHED_GUARD, GUARD, GUARD):
        findings = json.loads(run(command, root))["findings"]
        ours = sorted(
            (finding["rule"], finding["path"], finding["line"])
            for finding in findings
            if finding["state"] == "violation"
        )
        assert ours == theirs, set(ours) ^ set(theirs)
    assert theirs
    return len(theirs)


def time_after_a_change(root):
    with (root / CHANGED_FILE).open("a") as file:
        file.write("# Changed.\n")
    return time_once(GUARD, root)


def accept_mined_rules(source, root):
    """A project that holds only the best mined rules, and their number."""
    make_project(source, root, [""])
    shutil.rmtree(root / ".stillroom")
    run((STILLROOM, "scan"), root)
    cards = json.loads(run((STILLROOM, "proposals", "--json"), root))
    mined = [card["id"] for card in cards if card["origin"] == "mined"]
    run((STILLROOM, "accept", *map(str, mined[:MINED_RULES])), root)
    return len(json.loads(run(GUARD, root))["rules"])


def measure(source, scratch, runs):
    """Prints each figure, and tells whether all the targets hold."""
    one = make_project(source, scratch / "one", [""])
    ten = make_project(source, scratch / "ten", [f"copy{number}" for number in range(COPIES)])
    mined = scratch / "mined"
    rules = accept_mined_rules(source, mined)
    print(f"Both tools find the same {same_hits(one)} hits, and {same_hits(ten)} in ten copies.")
    print(f"{rules} mined rules were accepted.\n")
    timings = time_in_turn(
        {
            "ast-grep": lambda: time_once(AST_GREP, one),
            "no cache": lambda: time_once(UNCACHED_GUARD, one),
            "one changed file": lambda: time_after_a_change(one),
            "ten copies, no cache": lambda: time_once(UNCACHED_GUARD, ten),
            "mined rules, no cache": lambda: time_once(UNCACHED_GUARD, mined),
            "mined rules, one changed file": lambda: time_after_a_change(mined),
        },
        runs,
    )
    print(f"{'':32}{'wall s':>8}{'CPU s':>8}{'× ast-grep':>12}")
    ratios = {name: timing.wall / timings["ast-grep"].wall for name, timing in timings.items()}
    for name, timing in timings.items():
        print(f"{name:32}{timing.wall:8.2f}{timing.cpu:8.2f}{ratios[name]:12.2f}")
    print()
    for name, root in (("ten copies", ten), ("mined rules", mined)):
        print(f"MB over all processes, {name}: {peak_megabytes(UNCACHED_GUARD, root):.0f}")
    targets = (
        ("no cache, × ast-grep", ratios["no cache"], 1.0),
        ("one changed file, × ast-grep", ratios["one changed file"], 0.25),
        ("ten copies, × one", ratios["ten copies, no cache"] / ratios["no cache"], COPIES),
        ("MB over all processes", peak_megabytes(UNCACHED_GUARD, one), 400),
    )
    for name, figure, limit in targets:
        print(f"{name}: {figure:.2f}, at most {limit}: {'holds' if figure <= limit else 'MISSED'}")
    return all(figure <= limit for _, figure, limit in targets)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("django", type=Path, help="the unpacked Django sdist")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    # An installed program has its bytecode.
    compileall.compile_dir(Path(stillroom.__file__).parent, quiet=1)
    with TemporaryDirectory() as scratch:
        os.environ.update(HOME=scratch, STILLROOM_HOME=f"{scratch}/home")
        return 0 if measure(arguments.django, Path(scratch), arguments.runs) else 1


if __name__ == "__main__":
    sys.exit(main())
