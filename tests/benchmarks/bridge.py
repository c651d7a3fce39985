"""The bridge beside an empty MCP server and a bare Python: python tests/benchmarks/bridge.py DIR

It works on a copy of DIR, a Python project, and accepts its mined cards. It needs a display with a
tray. Exits 1 if a target is missed.
"""

import argparse
import json
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import median

import psutil
from measuring import SETTLING_SECONDS, STILLROOM, git, meets, private_scratch, run

from stillroom.bridge.link import reach_app
from stillroom.core.children import own_command

EMPTY_SERVER = [sys.executable, "-c", "from mcp.server import MCPServer; MCPServer('empty').run()"]
BARE_PYTHON = [sys.executable, "-c", "pass"]
# A call is followed by one review of the Recipes, and the app is idle only after that.
REVIEW_SECONDS = 8
IDLE_SECONDS = 20

HELLO = {
    "protocolVersion": "2025-11-25",
    "capabilities": {},
    "clientInfo": {"name": "benchmark", "version": "1"},
}
RULE = """\
---
checks: [{each: call, language: python, where: {name: forbidden}}]
---
# Never call forbidden
"""


def send(server, **message):
    server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
    server.stdin.flush()
    return json.loads(server.stdout.readline())["result"] if "id" in message else None


@contextmanager
def listed(command, root):
    """A server that has listed its tools, and the seconds from its spawn to that."""
    started = time.perf_counter()
    with psutil.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        send(server, id=1, method="initialize", params=HELLO)
        send(server, method="notifications/initialized")
        send(server, id=2, method="tools/list")
        yield server, time.perf_counter() - started


def time_listing(command, root):
    with listed(command, root) as (_, seconds):
        return seconds


def time_process(command, root, stdin=b""):
    started = time.perf_counter()
    output = subprocess.run(command, cwd=root, input=stdin, capture_output=True, check=True).stdout
    return time.perf_counter() - started, output


def time_hook(root, file, number):
    """After an edit that adds a violation, which the hook must report."""
    before, added = file.read_text(), f"forbidden({number})\n"
    file.write_text(before + added)
    payload = {
        "session_id": "benchmark",
        "cwd": str(root),
        "hook_event_name": "PostToolUse",
        "tool_name": "Write",
        "tool_input": {"file_path": str(file), "content": before + added},
        "tool_response": {"type": "update", "filePath": str(file), "originalFile": before},
    }
    seconds, output = time_process(
        own_command("hook", "claude"), root, json.dumps(payload).encode()
    )
    assert added.strip().encode() in output, output
    return seconds


def ratios(root, file, numbers, runs):
    """Of the listing to the empty server's, and of the hook to a bare Python."""
    rounds = [
        (
            time_listing(EMPTY_SERVER, root),
            time_listing(own_command("mcp"), root),
            time_process(BARE_PYTHON, root)[0],
            time_hook(root, file, next(numbers)),
        )
        for _ in range(runs)
    ]
    empty, ours, bare, hook = map(median, zip(*rounds, strict=True))
    print(
        f"  empty server {empty:.3f} s, ours {ours:.3f} s, Python {bare:.3f} s, hook {hook:.3f} s"
    )
    return ours / empty, hook / bare


def megabytes(process):
    return sum(p.memory_info().rss for p in (process, *process.children(recursive=True))) / 1e6


def cpu_seconds(process):
    return sum(sum(p.cpu_times()[:2]) for p in (process, *process.children(recursive=True)))


def prepare(project, root):
    """Returns a Python file of the median size among those that are no tests."""
    shutil.copytree(project, root, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    git(root, "init")
    run([STILLROOM, "scan"], root)
    run([STILLROOM, "accept", "--all", "--origin", "mined"], root)
    (root / ".stillroom/recipes/forbidden.md").write_text(RULE)
    git(root, "add", "--all")
    git(root, "commit", "--message", "Accept")
    time.sleep(SETTLING_SECONDS)
    files = [file for file in root.rglob("*.py") if "test" not in str(file.relative_to(root))]
    return sorted(files, key=lambda file: file.stat().st_size)[len(files) // 2]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--runs", type=int, default=15)
    arguments, numbers = parser.parse_args(), count()
    with private_scratch() as scratch:
        root = scratch / "project"
        file = prepare(arguments.project, root)
        print(f"The hook checks {file.relative_to(root)}, of {file.stat().st_size:,} bytes")
        print("Without the app:")
        listing_alone, hook_alone = ratios(root, file, numbers, arguments.runs)

        with psutil.Popen([STILLROOM, "app", "--tray"], cwd=root) as app:
            try:
                while not (link := reach_app("none")):
                    assert app.poll() is None, "The app did not start."
                    time.sleep(0.1)
                link.close()
                time.sleep(SETTLING_SECONDS)
                print("With the app:")
                listing, hook = ratios(root, file, numbers, arguments.runs)
                with listed(own_command("mcp"), root) as (relay, _):
                    priming = {"name": "prime", "arguments": {"task": "add a command"}}
                    send(relay, id=3, method="tools/call", params=priming)
                    time.sleep(SETTLING_SECONDS)
                    relay_size, tray_size = megabytes(relay), megabytes(app)
                    time.sleep(REVIEW_SECONDS)
                    used = cpu_seconds(app)
                    time.sleep(IDLE_SECONDS)
                    idle_cpu = max(0, cpu_seconds(app) - used)
                    print(f"  the app without its parser: {app.memory_info().rss / 1e6:.0f} MB")
            finally:
                app.terminate()
    targets = [
        ("listing with the app, × empty server", listing, "at most", 0.1),
        ("listing without, × empty server", listing_alone, "at most", 1.3),
        ("hook with the app, × bare Python", hook, "at most", 5),
        ("hook without, × bare Python", hook_alone, "at most", 40),
        ("relay, MB", relay_size, "at most", 20),
        ("tray with its children, MB", tray_size, "at most", 200),
        (f"CPU seconds in {IDLE_SECONDS} idle seconds", idle_cpu, "at most", 0),
    ]
    return 0 if meets(targets) else 1


if __name__ == "__main__":
    sys.exit(main())
