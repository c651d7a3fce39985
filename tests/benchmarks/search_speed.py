"""Search beside a bare FTS5 query: python tests/benchmarks/search_speed.py SETS [ITEMS [MODEL]]

Half the items are Recipe files made of CoSQA, and half are memories made of LoCoMo. A set that is
too small is repeated. Both searches run in this process, in turn. Exits 1 if a target is missed.
"""

import re
import sys
import time
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

import apsw
import numpy as np
from measuring import SETTLING_SECONDS, STILLROOM, meets, private_scratch, run
from search_sets import import_memories, lines_of, new_project, write_recipes

from stillroom.search.embedder import Embedder
from stillroom.search.terms import STOP_WORDS
from stillroom.workspace.workspace import Workspace

QUERIES_OF_EACH_SET = 200
WARM_UP = 5
MOST_EMBEDDED = 20_000
MOST_TIMES_BARE = {"by keyword": 3, "with the model": 8}


def repeated(folders, size):
    """Each copy differs by a word, or the copies would share one vector."""
    corpora = {folder.name: lines_of(folder / "corpus.jsonl") for folder in folders}
    documents = (
        {
            "_id": f"{name}-{copy}-{each['_id']}",
            "title": each["title"],
            "text": each["text"].replace(" ", f" v{copy} ", 1),
            "copy": f"{name}-{copy}",
        }
        for copy in count()
        for name, corpus in corpora.items()
        for each in corpus
    )
    return list(islice(documents, size))


def bare_search(documents):
    """Words joined by OR, without the stop words, which would make it several times slower."""
    database = apsw.Connection(":memory:")
    database.execute("CREATE VIRTUAL TABLE texts USING fts5(text, tokenize='porter unicode61')")
    with database:
        database.executemany("INSERT INTO texts VALUES (?)", [[d["text"]] for d in documents])

    def search(query):
        words = [word for word in re.findall(r"\w+", query.lower()) if word not in STOP_WORDS]
        return database.execute(
            "SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY rank LIMIT 10",
            [" OR ".join(f'"{word}"' for word in words)],
        ).fetchall()

    return search


def store_random_vectors(root):
    """Embedding 100,000 texts takes a quarter of an hour, and any vectors take as long to scan."""
    generator = np.random.default_rng(0)

    def random_vector(embedder, text):
        vector = generator.standard_normal(embedder.dimensions, np.float32)
        return vector / np.linalg.norm(vector)

    with patch.object(Embedder, "embed", random_vector), Workspace(root) as workspace:
        workspace.searching.catch_up()


def milliseconds(search, query):
    started = time.perf_counter()
    search(query)
    return (time.perf_counter() - started) * 1000


def compare(root, bare, queries, mode):
    started = time.perf_counter()
    run([STILLROOM, "index"], root)
    print(f"{mode}: `index` took {time.perf_counter() - started:.1f} s")
    time.sleep(SETTLING_SECONDS)
    with Workspace(root) as workspace:
        ours = workspace.searching.search
        for query in queries[:WARM_UP]:
            ours(query)
        timings = [(milliseconds(ours, query), milliseconds(bare, query)) for query in queries]
    slowest = []
    for name, times in zip(("Stillroom", "bare FTS5"), zip(*timings, strict=True), strict=True):
        slowest.append(quantiles(times, n=20)[-1])
        print(f"  {name}: median {median(times):.1f} ms, p95 {slowest[-1]:.1f} ms", flush=True)
    return f"p95 {mode}, times bare", slowest[0] / slowest[1], "at most", MOST_TIMES_BARE[mode]


def main(sets, size="10000", *model):
    code, conversations = [sets / "cosqa"], sorted(sets.glob("locomo/conv-*"))
    recipes, memories = repeated(code, int(size) // 2), repeated(conversations, int(size) // 2)
    queries = []
    for folders in (code, conversations):
        texts = [each["text"] for folder in folders for each in lines_of(folder / "queries.jsonl")]
        queries += texts[:: len(texts) // QUERIES_OF_EACH_SET][:QUERIES_OF_EACH_SET]
    bare = bare_search(recipes + memories)
    with private_scratch() as scratch:
        root = new_project(scratch / "project")
        write_recipes(root, recipes)
        import_memories(root, memories)
        targets = [compare(root, bare, queries, "by keyword")]
        run([STILLROOM, "model", "install", *model], root)
        if int(size) > MOST_EMBEDDED:
            store_random_vectors(root)
        targets.append(compare(root, bare, queries, "with the model"))
    return meets(targets)


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1]).resolve(), *sys.argv[2:]))
