"""Puts an installed Stillroom, or a bundle, through the main job with no Python on the PATH.

Usage: xvfb-run python3 -m tests.end_to_end.try_install PROGRAM

It needs only the standard library. Run it as a user who is not root, since Chromium's own sandbox
is off for root. It works in a temporary home, and touches nothing of yours.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.repository import Repository

PATIENCE_SECONDS = 240
GOOD_CODE = "import warnings\n" + 2 * '\n\ndef old():\n    warnings.warn("old", stacklevel=2)\n'
BAD_CODE = 'import warnings\n\n\ndef legacy():\n    warnings.warn("gone soon")\n'
WIDGET = {
    "widget.json": json.dumps(
        {"name": "trial", "slot": "sidebar", "permissions": ["read:recipes", "propose"]}
    ),
    "index.html": '<!doctype html><p>Trial</p><script src="main.js"></script>',
    # A card is the one thing that a widget can do which shows outside the window.
    # `widget verify` refuses it.
    "main.js": """
        stillroom.call("recipes.list").then((recipes) => {
          console.log(recipes[0].title);
          return stillroom.call("recipes.propose", {
            title: "Keep each report in a module of its own",
            do: "Give a new report its own module.",
            sources: ["shop/reports.py:1"],
          }).catch((refusal) => console.log(refusal.message));
        });
    """,
}


class Trial:
    def __init__(self, program, folder):
        self.program = program
        self.home = folder / "home"
        self.widget = Repository(folder / "widget")
        self.project = Repository.create(folder / "my 项目")
        for name in ("billing", "catalog", "exports", "orders", "reports", "shipping"):
            self.project.write(f"shop/{name}.py", GOOD_CODE)
        self.project.commit()
        self.start = self.project.snapshot()
        self.home.mkdir()
        (folder / "bin").mkdir()
        for tool in ("git", "sh", "env"):
            (folder / "bin" / tool).symlink_to(shutil.which(tool))
        kept = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
        variables = {"HOME": str(self.home), "PATH": str(folder / "bin"), "LANG": "C.UTF-8"}
        self.options = {"cwd": self.project.root, "env": kept | variables, "encoding": "utf-8"}

    def run(self, command, stdin="", expect=0):
        result = subprocess.run(command, input=stdin, capture_output=True, **self.options)
        assert result.returncode == expect, result.stdout + result.stderr
        assert "Traceback" not in result.stderr, result.stderr
        return json.loads(result.stdout)

    def stillroom(self, *arguments, expect=0):
        return self.run([self.program, *arguments, "--json"], expect=expect)

    def scan_and_accept(self):
        self.stillroom("scan")
        [card] = (each for each in self.stillroom("proposals") if "stacklevel" in each["title"])
        self.stillroom("accept", card["id"])

    def connect(self):
        self.stillroom("connect", "claude")
        rules = (self.project.root / ".claude/rules").rglob("*.md")
        assert any(b"stacklevel" in file.read_bytes() for file in rules)

    def mcp_server(self):
        client = {"name": "trial", "version": "1"}
        greeting = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        command = self.project.mcp_command(".mcp.json")
        with subprocess.Popen(command, **pipes, **self.options) as server:

            def send(**message):
                print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
                return json.loads(server.stdout.readline())["result"] if "id" in message else None

            def call(tool, **arguments):
                call = {"name": tool, "arguments": arguments}
                return send(id=tool, method="tools/call", params=call)["structuredContent"]

            send(id=1, method="initialize", params=greeting)
            send(method="notifications/initialized")
            [recipe] = call("search", query="stacklevel")["results"]
            [finding] = call("guard", code=BAD_CODE, path="shop/new.py")["findings"]
        assert (finding["rule"], finding["line"]) == (recipe["id"], 5)

    def hook_and_guard(self):
        hooks = json.loads(self.project.read(".claude/settings.local.json"))["hooks"]
        file = self.project.write("shop/legacy.py", BAD_CODE)
        event = {
            "hook_event_name": "PostToolUse",
            "tool_input": {"file_path": str(file)},
            # One session is not told of a violation twice.
            "session_id": os.urandom(8).hex(),
        }
        command = hooks["PostToolUse"][0]["hooks"][0]["command"]
        assert "stacklevel" in str(self.run(["sh", "-c", command], json.dumps(event)))
        assert "shop/legacy.py" in str(self.stillroom("guard", expect=1))
        file.unlink()

    def doctor(self):
        self.stillroom("doctor")

    def widget_verify(self):
        for path, text in WIDGET.items():
            self.widget.write(path, text)
        verdict = self.stillroom("widget", "verify", self.widget.root)
        assert "stacklevel" in verdict["console"][0], verdict

    def widget_in_the_window(self):
        def has_card():
            return any("each report" in card["title"] for card in self.stillroom("proposals"))

        assert not has_card()
        self.stillroom("widget", "import", self.widget.root)
        deadline = time.monotonic() + PATIENCE_SECONDS
        with subprocess.Popen([self.program, "app"], **self.options) as window:
            try:
                while not has_card():
                    assert window.poll() is None, "The window ended."
                    assert time.monotonic() < deadline, "The widget did not run."
                    time.sleep(2)
                assert os.geteuid() == 0 or _has_confined_child(window.pid)
                # Both go through the app this time.
                self.mcp_server()
                self.hook_and_guard()
            finally:
                window.terminate()
        assert window.returncode == 0

    def uninstall(self):
        files = self.stillroom("desktop-entry")["files"]
        report = self.stillroom("uninstall")
        assert not any(map(os.path.exists, files))
        assert all(path.startswith(("shop", ".stillroom")) for path in self.project.snapshot())
        print(f"  {report['next_step']}")

    def undo(self):
        self.stillroom("undo", "--to", "0")
        assert self.project.snapshot() == self.start

    STEPS = (
        scan_and_accept,
        connect,
        mcp_server,
        hook_and_guard,
        doctor,
        widget_verify,
        widget_in_the_window,
        uninstall,
        undo,
    )


def _has_confined_child(parent):
    """Chromium's sandbox puts a renderer in a namespace of its own, under a seccomp filter."""
    processes = {}
    for file in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            status = dict(line.partition(":")[::2] for line in file.read_text().splitlines())
            processes[int(file.parent.name)] = status
    family = {parent}
    while more := {pid for pid, each in processes.items() if int(each["PPid"]) in family} - family:
        family |= more
    return any(
        len(processes[pid]["NSpid"].split()) > len(processes[parent]["NSpid"].split())
        and int(processes[pid]["Seccomp"]) == 2
        for pid in family
    )


def main():
    [program] = sys.argv[1:]
    with TemporaryDirectory() as folder:
        trial = Trial(Path(program).absolute(), Path(folder))
        for step in Trial.STEPS:
            print(step.__name__.replace("_", " "), flush=True)
            step(trial)
    print("All passed.")


if __name__ == "__main__":
    main()
