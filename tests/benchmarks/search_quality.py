"""How well search finds what people have labelled. Usage: search_quality.py SETS [MODEL]

SETS holds locomo/conv-*, pylint-ruff, cosqa and capretrieval-zh: see docs/search.md.
"""

import math
import sys
from pathlib import Path
from statistics import fmean

from measuring import STILLROOM, meets, private_scratch, run
from search_sets import grades_of, import_memories, lines_of, new_project, write_recipes

from stillroom.workspace.workspace import Workspace

# Each set's folders, scope, and least scores by keyword and with the model.
SETS = {
    "LoCoMo": ("locomo/conv-*", "memory", 0.69, 0.72),
    "pylint-ruff": ("pylint-ruff", "recipes", 0.68, 0.76),
    "CoSQA": ("cosqa", "recipes", 0.37, 0.53),
    "Chinese": ("capretrieval-zh", "recipes", 0.75, 0.75),
}
OFF_TOPIC = (
    "sourdough starter hydration ratio",
    "who won the 1966 world cup final",
    "symptoms of vitamin deficiency",
    "cheap flights to Lisbon",
    "mortgage refinancing rates",
    "volcanic eruption lava viscosity",
    "medieval castle siege tactics",
    "how do submarines make oxygen",
    "zebra",
    "xqzvjk wplmnb",
)


def recall(found, grades):
    return len(grades.keys() & found) / len(grades)


def ndcg(found, grades):
    def gain(in_order):
        return sum(grade / math.log2(place + 2) for place, grade in enumerate(in_order))

    return gain(grades.get(each, 0) for each in found) / gain(sorted(grades.values())[::-1][:10])


def fill(scratch, folder, scope):
    root = new_project(scratch / folder.name)
    put = import_memories if scope == "memory" else write_recipes
    put(root, lines_of(folder / "corpus.jsonl"))
    return root


def measure(root, folder, scope):
    """Each query's score, and for each query that has no answer, how many results it got."""
    run([STILLROOM, "index"], root)
    grades, metric = grades_of(folder), recall if scope == "memory" else ndcg
    unanswerable = folder / "queries-no-answer.jsonl"
    idle = [each["text"] for each in lines_of(unanswerable)] if unanswerable.exists() else OFF_TOPIC
    with Workspace(root) as workspace:

        def found(text):
            return [hit.id for hit in workspace.searching.search(text, scope).hits]

        queries = [each for each in lines_of(folder / "queries.jsonl") if grades[each["_id"]]]
        scores = [metric(found(query["text"]), grades[query["_id"]]) for query in queries]
        return scores, [len(found(text)) for text in idle]


def main(sets, *model):
    targets = []
    with private_scratch() as scratch:
        projects = {
            name: {folder: fill(scratch, folder, scope) for folder in sorted(sets.glob(pattern))}
            for name, (pattern, scope, *_) in SETS.items()
        }
        for stage, mode in enumerate(("by keyword", "with the model")):
            if stage:
                run([STILLROOM, "model", "install", *model], scratch)
            for name, (_, scope, *least) in SETS.items():
                parts = [measure(root, folder, scope) for folder, root in projects[name].items()]
                score = fmean(score for scores, _ in parts for score in scores)
                counts = [count for _, counts in parts for count in counts]
                print(
                    f"{name} {mode}: {score:.3f}. Of {len(counts)} queries with no answer, "
                    f"{counts.count(0)} got nothing, and the mean is {fmean(counts):.1f} results",
                    flush=True,
                )
                targets.append((f"{name} {mode}", score, "at least", least[stage]))
    return meets(targets)


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1]).resolve(), *sys.argv[2:]))
