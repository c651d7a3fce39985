"""Labelled messages. To print the figures: python -m tests.memory.transcripts.examples"""

import sys
from pathlib import Path

from stillroom.memory.transcripts.lessons import lessons_in


def examples(name):
    """Each message, and whether it teaches something lasting."""
    lines = Path(__file__).with_name(f"{name}.txt").read_text("utf-8").splitlines()[1:]
    return [(line[2:].replace("\\n", "\n"), line[0] == "+") for line in lines]


def precision_and_recall(name):
    labelled = examples(name)
    offered = [is_lasting for message, is_lasting in labelled if lessons_in(message)]
    return sum(offered) / len(offered), sum(offered) / sum(label for _, label in labelled)


if __name__ == "__main__":
    sys.stdout.write("precision {:.2f}, recall {:.2f}\n".format(*precision_and_recall("held_out")))
