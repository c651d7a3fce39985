"""Puts the stacks of a worker that has crashed into its test's report.

They would otherwise go to stderr, far above the summary that a CI service shows.
"""

import faulthandler
import tempfile
from pathlib import Path

import pytest


def _trace_file(worker_input):
    name = f"stillroom-crash-{worker_input['testrunuid']}-{worker_input['workerid']}"
    return Path(tempfile.gettempdir(), name)


@pytest.fixture(scope="session", autouse=True)
def _traced_crashes(pytestconfig):
    if not hasattr(pytestconfig, "workerinput"):
        yield
        return
    path = _trace_file(pytestconfig.workerinput)
    with path.open("x") as file:
        faulthandler.enable(file)
        yield
        faulthandler.disable()
    path.unlink()


def pytest_handlecrashitem(report):
    path = _trace_file(report.node.workerinput)
    if path.exists():
        trace = path.read_text() or "It left no trace: it exited, or was killed."
        report.longrepr = f"{report.longrepr}\n\n{trace}"
        path.unlink()
