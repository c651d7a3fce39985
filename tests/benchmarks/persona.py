"""A synthesis with no model, beside indexing its lines: python tests/benchmarks/persona.py [LINES]

The notes are generated: a day's note holds 40 lines, and about a quarter of them state a
preference. The figures are CPU seconds in this process. Exits 1 if a target is missed.
"""

import random
import sys
import time
from datetime import date, timedelta
from itertools import count
from statistics import median

from measuring import git, meets, private_scratch

from stillroom.search.document import Document
from stillroom.search.index import Index
from stillroom.workspace.persona.views import Options
from stillroom.workspace.workspace import Workspace

LINES_IN_A_NOTE = 40
RUNS = 3

THINGS = """commits answers functions modules migrations queries fixtures dashboards alerts releases
    summaries reviews handlers schemas configs branches docstrings retries logs scripts""".split()  # noqa: SIM905
QUALITIES = """small explicit typed reversible idempotent documented flat pure versioned sorted
    descriptive isolated deterministic minimal verbose numbered""".split()  # noqa: SIM905
ACTIONS = ("pushing", "merging", "deploying", "releasing", "deleting data", "refactoring")
PEOPLE = ("The user", "Sam", "The reviewer", "She")
SYLLABLES = [start + end for start in "bdfgklmnprtvz" for end in ("a", "el", "in", "o", "ur")]
PREFERENCES = (
    "- {person} prefers {quality} {thing}.",
    "- {person} likes {quality} {thing} in the {name} service, because they are easier to read.",
    "I want {thing} to be {quality} when we work on {name}.",
    "- Always check the {name} {thing} before {action}.",
    "- Never use {name} for {thing}; use {other} instead.",
    "- Preference: {quality} {thing} over {other} ones",
    "No, I told you to keep {name} {thing} {quality}.",
    "- {person} doesn't like {quality} {thing} in {name}.",
    "- 用户喜欢简洁的 {name} 日志，不要废话。",
    "- 部署 {name} 之前必须先运行 {other} 测试。",
)
FACTS = (
    "- Fixed a race in the {name} {thing}; it took {number} minutes.",
    "- {number} {thing} were moved from `{name}/` to `{other}/`.",
    "{person} asked about the {name} outage. The cause was a stale lock in {other}.",
    "- The {name} service listens on port {number}, behind {other}.",
    "- [ ] Look at {thing} for {name} (#{number})",
    "- 10:{number:.2} Call about {name}: agreed on a date for {action}.",
    "## {name} {thing}",
    "- 今天修复了 {name} 的 {number} 个问题。",
)


def write_notes(folder, lines, seed):
    """Gives their texts. New names keep coming, so the number of beliefs grows with the notes."""
    chance = random.Random(seed)
    names = ["".join(chance.choices(SYLLABLES, k=3)) for _ in range(lines // 20)]

    def line():
        return chance.choice(PREFERENCES if chance.random() < 0.25 else FACTS).format(
            person=chance.choice(PEOPLE),
            quality=chance.choice(QUALITIES),
            thing=chance.choice(THINGS),
            action=chance.choice(ACTIONS),
            name=chance.choice(names),
            other=chance.choice(names),
            number=str(chance.randrange(10, 9999)),
        )

    (folder / "memory").mkdir(parents=True)
    written = []
    for day in range(lines // LINES_IN_A_NOTE):
        source = chance.choices(("self", "curated", "external"), (8, 1, 1))[0]
        body = [line() for _ in range(LINES_IN_A_NOTE)]
        file = folder / f"memory/{date(2020, 1, 1) + timedelta(day)}.md"
        file.write_text("\n".join(["---", f"source: {source}", "---", *body, ""]), "utf-8")
        written.append("\n".join(body))
    return written


def seconds(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def measure(scratch, lines, number):
    """Seconds by name. Each call has other notes, and so finds nothing in any cache."""
    notes = scratch / f"notes-{number}"
    written = write_notes(notes, lines, seed=number)
    # A document for each note. One for each line would take several times as long to index.
    documents = [Document("notes", str(place), body=note) for place, note in enumerate(written)]
    index = Index(scratch / f"index-{number}")
    with Workspace(scratch / "project") as workspace:

        def synthesize():
            return workspace.persona.synthesize(Options(workspace=notes, no_model=True))

        timings = {
            "index": seconds(lambda: index.replace("notes", documents)),
            "first run": seconds(synthesize),
            "rerun": seconds(synthesize),
        }
        with next((notes / "memory").iterdir()).open("a") as note:
            note.write("- Sam prefers tabs over spaces.\n")
        timings["one file edited"] = seconds(synthesize)
        counts = workspace.persona.last_run().distillation.counts
    assert min(counts.promoted, counts.blocked) > 0, counts
    print(f"{lines} lines:", *(f"{name} {value:.2f} s," for name, value in timings.items()), counts)
    return timings


def main(lines="10000"):
    numbers = count()
    with private_scratch() as scratch:
        (scratch / "project").mkdir()
        git(scratch / "project", "init", "-q")
        # This one pays for the imports.
        measure(scratch, int(lines) // 5, next(numbers))
        runs = [measure(scratch, int(lines), next(numbers)) for _ in range(RUNS)]
        large = measure(scratch, int(lines) * 10, next(numbers))
    small = {name: median(run[name] for run in runs) for name in large}
    return meets(
        [
            ("first run, times indexing", small["first run"] / small["index"], "at most", 20),
            ("rerun, share of the first run", small["rerun"] / small["first run"], "at most", 0.1),
            ("ten times the lines, times", large["first run"] / small["first run"], "at most", 15),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
