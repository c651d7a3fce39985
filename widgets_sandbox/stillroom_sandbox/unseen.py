"""Runs a widget or a tool in the real engine, in an offscreen child. This side needs no Qt."""

import base64
import json
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

import psutil

from stillroom_sandbox.bundle import ENTRY, MANIFEST, Bundle
from stillroom_sandbox.calls import JSON, MAX_ANSWER_BYTES, Answerer
from stillroom_sandbox.errors import SandboxError
from stillroom_sandbox.scripts import script

_CHILD = "stillroom_sandbox.offscreen_start"
# How long the child may overrun, for starting the engine and for the watchdog's verdict.
_GRACE_SECONDS = 30
# tool_runner.js reports through the console, which keeps the report behind all that was logged.
TOOL_REPORT = "stillroom-tool-report:"
_TOOL_PAGE = (
    '<!doctype html><script src="tool.js"></script>'
    '<script src="input.js"></script><script src="runner.js"></script>'
)


@dataclass(frozen=True)
class Verdict:
    ok: bool
    console: list[str]
    errors: list[str]


@dataclass(frozen=True)
class ToolResult:
    value: JSON
    error: str | None
    console: list[str]


@dataclass
class _Run:
    console: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    report: str | None = None


class Unseen:
    """Both methods block, and raise SandboxError if the sandbox itself cannot run."""

    def __init__(self, start_child: Callable[[str], subprocess.Popen[bytes]]) -> None:
        self._start_child = start_child

    def verify(self, bundle: Bundle, gate: Answerer, seconds: float = 3) -> Verdict:
        """Loads a widget, and watches it for `seconds`."""
        with self._child() as child:
            run = _run(child, bundle, gate, seconds, is_tool=False)
        return Verdict(not run.errors, _collapsed(run.console), _collapsed(run.errors))

    def run_tool(
        self, source: str, inputs: Sequence[JSON], gate: Answerer, seconds: float = 10
    ) -> list[ToolResult]:
        """Calls `run(input)` for each input, in a fresh page that has `seconds` to answer."""
        bundles = [_tool_bundle(source, given) for given in inputs]
        with self._child() as child:
            runs = [_run(child, bundle, gate, seconds, is_tool=True) for bundle in bundles]
        return [_tool_result(run, seconds) for run in runs]

    @contextmanager
    def _child(self) -> Iterator[subprocess.Popen[bytes]]:
        with suppress(BrokenPipeError), self._start_child(_CHILD) as child:
            try:
                yield child
            finally:
                # It holds nothing worth saving, and an orderly exit only takes longer.
                _kill(child)


def _collapsed(lines: list[str]) -> list[str]:
    """A line that comes many times in a row is given once, with its count."""
    runs = ((line, len(list(repeats))) for line, repeats in groupby(lines))
    return [f"{line} ({times} times)" if times > 1 else line for line, times in runs]


def _run(
    child: subprocess.Popen[bytes], bundle: Bundle, gate: Answerer, seconds: float, *, is_tool: bool
) -> _Run:
    assert child.stdout
    files = {path: base64.b64encode(content).decode() for path, content in bundle.files.items()}
    run = _Run()
    deadline = threading.Timer(seconds + _GRACE_SECONDS, _kill, [child])
    deadline.start()
    try:
        _send(child, {"files": files, "seconds": seconds, "is_tool": is_tool})
        for line in child.stdout:
            match json.loads(line) if line.endswith(b"\n") else None:
                case {"call": request}:
                    _send(child, {"answer": gate.answer(request)})
                case {"console": text}:
                    run.console.append(text)
                case {"error": text}:
                    run.errors.append(text)
                case {"unavailable": reason}:
                    raise SandboxError(reason)
                case {"done": report}:
                    run.report = report
                    return run
    finally:
        deadline.cancel()
    raise SandboxError(f"The sandbox's process ended early, with the status {child.wait()}.")


def _send(child: subprocess.Popen[bytes], message: dict[str, Any]) -> None:
    assert child.stdin
    # A child that has died is noticed when its output ends.
    with suppress(BrokenPipeError):
        child.stdin.write(json.dumps(message).encode() + b"\n")
        child.stdin.flush()


def _kill(child: subprocess.Popen[bytes]) -> None:
    if child.poll() is not None:
        return
    with suppress(psutil.NoSuchProcess):
        for process in psutil.Process(child.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                process.kill()
    child.kill()


def _tool_bundle(source: str, given: JSON) -> Bundle:
    files = {
        MANIFEST: '{"name": "tool", "slot": "page"}',
        ENTRY: _TOOL_PAGE,
        "tool.js": source,
        "input.js": f"const stillroomInput = JSON.parse({json.dumps(json.dumps(given))});",
        "runner.js": script("tool_runner.js"),
    }
    return Bundle.from_files({path: text.encode(errors="replace") for path, text in files.items()})


def _tool_result(run: _Run, seconds: float) -> ToolResult:
    if run.report is None:
        error = run.errors[-1] if run.errors else f"The tool did not finish in {seconds:g} s."
    elif len(run.report) > MAX_ANSWER_BYTES:
        error = f"The tool's result is too large: over {MAX_ANSWER_BYTES >> 20} MiB."
    else:
        match _decoded(run.report):
            case {"value": value}:
                return ToolResult(value, None, run.console)
            case {"error": str(thrown)}:
                # A syntax error comes first, and explains why `run` is missing.
                error = "\n".join([*run.errors, thrown])
            case _:
                error = "The tool's result is not JSON."
    return ToolResult(None, error, run.console)


def _decoded(report: str) -> JSON:
    try:
        return json.loads(report)
    except (ValueError, RecursionError):
        return None
