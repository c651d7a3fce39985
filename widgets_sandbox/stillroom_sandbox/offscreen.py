"""The child process behind `unseen`. It speaks JSON, a message to a line, and holds no gate."""

import base64
import json
import os
import queue
import threading
from typing import IO, Any

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from stillroom_sandbox.bundle import Bundle
from stillroom_sandbox.isolation import isolation
from stillroom_sandbox.unseen import TOOL_REPORT
from stillroom_sandbox.view import WidgetView

_MAX_LINES = 200
_MAX_LINE_LENGTH = 2000


def serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    # The engine's own notices would land in the parent's terminal.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    application = QApplication(["sandbox", "-platform", "offscreen"])
    application.setQuitOnLastWindowClosed(False)
    parent = _Parent(requests, answers)
    refusal = _check_isolation()
    while True:
        job = parent.jobs.get()
        if refusal:
            parent.send(unavailable=refusal)
        else:
            parent.send(done=_Job(job, parent).run())


def _check_isolation() -> str | None:
    verdicts: list[str | None] = []
    isolation().check(verdicts.append)
    while not verdicts:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    return verdicts[0]


class _Parent:
    def __init__(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        self.jobs: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._output = answers
        self._sending = threading.Lock()
        self._calling = threading.Lock()
        threading.Thread(target=self._listen, args=[requests], daemon=True).start()

    def send(self, **message: str | None) -> None:
        with self._sending:
            self._output.write(json.dumps(message).encode() + b"\n")
            self._output.flush()

    def answer(self, request: str) -> str:
        # A job's last call may still be waiting when the next job makes its first.
        with self._calling:
            self.send(call=request)
            return self._replies.get()

    def _listen(self, requests: IO[bytes]) -> None:
        try:
            for message in map(json.loads, requests):
                if "answer" in message:
                    self._replies.put(message["answer"])
                else:
                    self.jobs.put(message)
        finally:
            # The parent is gone. The renderer ends when we do.
            os._exit(0)


class _Job:
    def __init__(self, job: dict[str, Any], parent: _Parent) -> None:
        files = {path: base64.b64decode(content) for path, content in job["files"].items()}
        self._parent = parent
        self._is_tool = job["is_tool"]
        self._report: str | None = None
        self._sent = {"console": 0, "error": 0}
        self._loop = QEventLoop()
        self._timer = QTimer(singleShot=True, interval=round(job["seconds"] * 1000))
        self._timer.timeout.connect(self._finish_if_responsive)
        self._view = WidgetView(Bundle.from_files(files), parent, {})
        self._view.loaded.connect(self._start_timer)
        self._view.console.connect(self._log)
        self._view.erred.connect(lambda text: self._send("error", text))
        self._view.stopped.connect(self._stop)

    def run(self) -> str | None:
        self._view.resize(800, 600)
        self._view.show()
        self._loop.exec()
        self._view.blockSignals(True)
        self._view.shut_down()
        self._timer.stop()
        return self._report

    def _start_timer(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _finish_if_responsive(self) -> None:
        # A widget that has just begun to hang must not pass. The watchdog will end it.
        self._view.when_responsive(self._loop.quit)

    def _log(self, text: str) -> None:
        if self._is_tool and text.startswith(TOOL_REPORT):
            self._report = text.removeprefix(TOOL_REPORT)
            self._loop.quit()
        else:
            self._send("console", text)

    def _stop(self, reason: str) -> None:
        self._parent.send(error=f"Stopped. {reason}")
        self._loop.quit()

    def _send(self, kind: str, text: str) -> None:
        self._sent[kind] += 1
        if self._sent[kind] <= _MAX_LINES:
            self._parent.send(**{kind: text[:_MAX_LINE_LENGTH]})
