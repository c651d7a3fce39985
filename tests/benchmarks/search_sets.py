"""Retrieval sets in BEIR's layout, put into a project as a person would put them."""

import csv
import json
from collections import defaultdict
from datetime import UTC, datetime

from measuring import STILLROOM, git, run


def lines_of(file):
    return [json.loads(line) for line in file.read_text("utf-8").split("\n") if line]


def grades_of(folder):
    """The relevant documents of each query, with their grades."""
    grades = defaultdict(dict)
    with (folder / "qrels.tsv").open() as stream:
        for query, document, grade in list(csv.reader(stream, delimiter="\t"))[1:]:
            grades[query][document] = int(grade)
    return grades


def new_project(root):
    root.mkdir()
    git(root, "init", "-q")
    return root


def write_recipes(root, documents):
    folder = root / ".stillroom/recipes"
    folder.mkdir(parents=True, exist_ok=True)
    for document in documents:
        heading = f"# {document['title']}\n\n" if document["title"] else ""
        (folder / f"{document['_id']}.md").write_text(heading + document["text"], "utf-8")


def import_memories(root, documents):
    """A title, if there is one, is the time of a conversation."""
    file = root.with_suffix(".jsonl")
    with file.open("w") as stream:
        for document in documents:
            line = {"id": document["_id"], "text": document["text"]}
            if title := document["title"]:
                at = datetime.strptime(title, "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
                line |= {"at": at.isoformat(), "conversation": title + document.get("copy", "")}
            print(json.dumps(line), file=stream)
    run([STILLROOM, "memory", "import", str(file)], root)
