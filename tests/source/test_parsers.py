import marshal
import os
import subprocess
import sys

import pytest

from stillroom.core.children import start_child
from stillroom.source import parsers
from stillroom.source.parsers import ParserLostError, ParserPool
from stillroom.source.reading import EVERYTHING


@pytest.fixture
def children(monkeypatch):
    started = []

    def start(module):
        started.append(start_child(module))
        return started[-1]

    monkeypatch.setattr(parsers, "start_child", start)
    return started


@pytest.fixture
def pool():
    pool = ParserPool(deadline=30)
    yield pool
    pool.close()


def calls(pool, code):
    facts, *_ = marshal.loads(pool.parse("a.py", "a", code.encode(), EVERYTHING))
    return [call["name"] for call in facts["call"]]


def test_a_grammar_that_crashes_costs_one_file(pool):
    deep = "".join(f"{' ' * level}if x:\n" for level in range(600)) + " " * 600 + "f('s')\n"
    with pytest.raises(ParserLostError, match="crashed"):
        calls(pool, deep)
    assert calls(pool, "g()") == ["g"]


def test_unused_parsers_end_and_others_start_when_needed(pool, children, monkeypatch):
    monkeypatch.setattr(parsers, "_SPARE_SECONDS", 0)
    pool.size = 2
    pool.warm_up(2)
    spare, last = children
    spare.wait(60)
    assert last.poll() is None

    monkeypatch.setattr(parsers, "_LAST_SECONDS", 0)
    pool.warm_up(2)
    for child in children:
        child.wait(60)
    assert calls(pool, "g()") == ["g"]


def test_a_slow_parse_is_ended_at_the_deadline(children):
    pool = ParserPool(deadline=0.01)
    with pytest.raises(ParserLostError, match=r"more than 0\.01 seconds"):
        calls(pool, "f(g(1))\n" * 100_000)
    assert children[0].poll() is not None
    pool.close()


def test_a_parser_that_died_while_idle_is_replaced(children, pool):
    calls(pool, "f()")
    children[0].kill()
    children[0].wait()
    assert calls(pool, "g()") == ["g"]


def test_one_parser_serves_many_files_and_none_outlives_close(children, pool):
    assert calls(pool, "f()") + calls(pool, "g()") == ["f", "g"]
    pool.close()
    assert [child.poll() is None for child in children] == [False]


def test_the_project_is_never_on_the_import_path(pool, tmp_path, monkeypatch):
    (tmp_path / "tree_sitter.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", f".{os.pathsep}{tmp_path}")
    monkeypatch.syspath_prepend(tmp_path)
    assert calls(pool, "f()") == ["f"]


def test_parsers_are_silent_and_end_with_their_parent():
    script = (
        "import os; from stillroom.source.parsers import ParserPool;"
        "pool = ParserPool(30); pool.parse('a.py', 'a', b'f()', [('call', ())]); os._exit(0)"
    )
    # The parser shares this stderr, so the run ends only when the parser has.
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")
