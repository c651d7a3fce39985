"""Eight processes that write to one project at once."""

import multiprocessing
import random
import string
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from functools import partial

from stillroom.bridge.calls import Calls
from stillroom.core.actors import Door
from stillroom.memory.json_lines import read_lines
from stillroom.workspace.pool import Workspaces
from stillroom.workspace.sessions.conversing import Caller
from stillroom.workspace.workspace import Workspace
from tests.resilience.children import Child
from tests.resilience.doors import mcp_client, running_app
from tests.resilience.stage import Stage
from tests.samples import suggest, write_recipe

PROCESSES = 8
PROGRAM = (sys.executable, "-m", "stillroom")


def at_once(works):
    line = multiprocessing.get_context("fork").Barrier(len(works))

    def start(work):
        line.wait()
        return work()

    children = [Child(partial(start, work)) for work in works]
    results = []
    # Waits for them all, even if one has failed.
    with ExitStack() as stack:
        for child in children:
            stack.callback(lambda child=child: results.append(child.result()))
    return results


def open_at_once(folder):
    """The first that ever open the project: no id, database or cache is there yet."""
    stage = Stage(folder)
    stage.run("memory", "add", _sentence("warm"), project=stage.neighbour)
    stage.forget_everything()

    def work(number):
        text = _sentence(number)
        with _own_server(stage, number) as call:
            memory_id = call("remember", text=text)["id"]
            call("guard", paths=["shop/orders.py"])
        stage.run("memory", "move", memory_id, "--to", "global")
        return text

    texts = at_once([partial(work, number) for number in range(PROCESSES)])
    kept = [memory["text"] for memory in stage.run("memory", "list")]
    return sorted(texts), sorted(kept), len(list(stage.data.glob("projects/*")))


def accept_at_once(folder):
    """Returns what each door was told, and the journal."""
    stage = Stage(folder)
    with Workspace(stage.project.root) as workspace:
        card = suggest(workspace).id
    stage.run("proposals")
    results = at_once([partial(stage.attempt, "accept", card)] * PROCESSES)
    return results, stage.run("history"), stage.run("recipes")


def write_at_once(folder, writes):
    """With the window open. Returns how many of each kind were made, and the longest wait."""
    stage = Stage(folder)
    stage.run("connect", "agents")
    # Warms this process, so that the eight need import nothing.
    made = [_memory(stage, "warm"), _recipe(stage, "warm"), _accept(stage, "warm")]
    doors = (_at_the_terminal,) * 4 + (_on_its_own_server,) * 2 + (_through_the_app,) * 2
    with running_app(PROGRAM, stage.project.root):
        share = writes // PROCESSES
        timed = at_once([partial(_timed, door(stage, n, share)) for n, door in enumerate(doors)])
    written = [write for writes, _ in timed for write in writes]
    _require_all_kept(stage, made + written, calls=4 * share)
    return Counter(kind for kind, _ in written), max(longest for _, longest in timed)


def _require_all_kept(stage, made, calls):
    memories = sorted(text for kind, text in made if kind == "memory")
    titles = sorted(text for kind, text in made if kind != "memory")
    listed = stage.run("memory", "list", "--limit", str(len(made)))
    assert sorted(memory["text"] for memory in listed) == memories
    assert sorted(recipe["title"] for recipe in stage.run("recipes")) == titles
    # One operation for each write and one for `connect`, and so no outside edit.
    assert len(stage.state()["journal"]) == len(made) + 1
    assert stage.attempt("deliver", "--check").code == 0
    assert stage.state()["integrity"] == [("ok",)]
    assert len(read_lines(stage.state_folder / "signals" / "call.jsonl")) == calls
    with Workspace(stage.project.root) as workspace:
        assert len(workspace.activity.latest()) >= min(calls, 500)
        assert workspace.searching.similar_memories(memories[-1], 1)[0].text == memories[-1]


def _timed(writing):
    writes, longest, started = [], 0, time.monotonic()
    for write in writing:
        writes.append(write)
        longest, started = max(longest, time.monotonic() - started), time.monotonic()
    return writes, longest


def _at_the_terminal(stage, number, count):
    kinds = (_recipe, _accept, *[_memory] * 8)
    for turn in range(count):
        yield kinds[turn % len(kinds)](stage, f"{number} {turn}")


def _on_its_own_server(stage, number, count):
    with _own_server(stage, number) as call:
        for turn in range(count):
            text = _sentence(f"{number} {turn}")
            call("remember", text=text)
            yield "memory", text


def _through_the_app(stage, number, count):
    with mcp_client(PROGRAM, stage.project.root) as call:
        for turn in range(count):
            text = _sentence(f"{number} {turn}")
            answer = call("remember", text=text)
            assert not answer["isError"], answer
            yield "memory", text


@contextmanager
def _own_server(stage, number):
    """What an MCP server does for a call while there is no app, without the transport."""
    with closing(Workspaces()) as workspaces:
        caller = Caller(f"ide-{number}", "test")
        calls = Calls(caller, stage.project.root, workspaces, is_paused=False)
        yield lambda tool, **arguments: calls.call(tool, arguments).data


def _memory(stage, seed):
    stage.run("memory", "add", _sentence(seed))
    return "memory", _sentence(seed)


def _recipe(stage, seed):
    title = _sentence(f"Recipe {seed}")
    with Workspace(stage.project.root) as workspace:
        write_recipe(workspace, title)
    return "Recipe", title


def _accept(stage, seed):
    """Each card has an author of its own, to stay under the rate limit."""
    title = _sentence(f"card {seed}")
    with Workspace(stage.project.root) as workspace:
        workspace.inbox.accept(Door.WINDOW, [suggest(workspace, title, do=title, author=seed).id])
    return "accept", title


def _sentence(seed):
    """Like no other, so that none is folded into another."""
    chance = random.Random(seed)
    return " ".join("".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(5))
