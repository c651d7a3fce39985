"""Guard beside `ast-grep scan`: python tests/benchmarks/guard.py DJANGO_FOLDER

Both run as whole processes, in turn, on a copy of the folder. Exits 1 if a target is missed.
"""

import argparse
import json
import shutil
import sys
import time
from pathlib import Path

from measuring import (
    PROGRAMS,
    SETTLING_SECONDS,
    STILLROOM,
    git,
    meets,
    peak_megabytes,
    private_scratch,
    run,
    time_in_turn,
    time_once,
)

CALLS = ("print", "eval", "pickle.loads", "datetime.now", "mark_safe")
COPIES = 10
MINED_RULES = 50
CHANGED_FILE = "django/utils/html.py"

GUARD = (STILLROOM, "guard", "--no-builtin", "--json")
UNCACHED_GUARD = (*GUARD, "--no-cache")
AST_GREP = (str(PROGRAMS / "ast-grep"), "scan", "--json=compact")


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
    git(root, "init")
    git(root, "add", "--all")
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
    mined = [card["id"] for card in cards if card["origin"] == "mined" and card["support"]]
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
        ("no cache, × ast-grep", ratios["no cache"], "at most", 1.0),
        ("one changed file, × ast-grep", ratios["one changed file"], "at most", 0.25),
        (
            "ten copies, × one",
            ratios["ten copies, no cache"] / ratios["no cache"],
            "at most",
            COPIES,
        ),
        ("MB over all processes", peak_megabytes(UNCACHED_GUARD, one), "at most", 400),
    )
    return meets(targets)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("django", type=Path, help="the unpacked Django sdist")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    with private_scratch() as scratch:
        return 0 if measure(arguments.django, scratch, arguments.runs) else 1


if __name__ == "__main__":
    sys.exit(main())
