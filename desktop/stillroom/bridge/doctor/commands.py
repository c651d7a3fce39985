"""Tries the commands in a client's files, if they are the person's own, and each only once."""

import re
import shlex
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from stillroom import __version__
from stillroom.bridge.doctor.hook_failures import failures_since
from stillroom.bridge.doctor.probes import Answer, ask_hook, ask_server
from stillroom.bridge.doctor.report import Finding, Topic
from stillroom.core.clock import system_clock, timestamp
from stillroom.core.path_guard import HOME_PREFIX
from stillroom.core.text import counted
from stillroom.delivery.set_up import Hook, Server
from stillroom.workspace.ides.own_commands import OwnCommands

# What may stand before the program: a launcher, PowerShell's call operator, or a variable.
_PRELUDE = re.compile(r"/usr/bin/env|cmd|/c|&|\w+=.*", re.DOTALL)


class Commands:
    def __init__(self, root: Path, own: OwnCommands, seconds: float, *, has_app: bool) -> None:
        self._root = root
        self._own = own
        self._has_app = has_app
        self._ask_hook = cache(lambda command: ask_hook(command, root, seconds))
        self._ask_server = cache(
            lambda command, variables, folder: ask_server(command, dict(variables), folder, seconds)
        )

    def try_server(self, client_id: str, server: Server) -> Finding:
        subject = _Subject("server", client_id, server, _program(server.command))
        if refusal := self._refusal(subject):
            return refusal
        # A client starts a server for all projects in none of them.
        folder = Path.home() if server.path.startswith(HOME_PREFIX) else self._root
        answer = self._ask_server(server.command, frozenset(server.env.items()), folder)
        return _verdict(subject, answer, f"starts, and lists {counted(answer.tools, 'tool')}")

    def try_hook(self, client_id: str, hook: Hook) -> Finding:
        subject = _Subject("hooks", client_id, hook, _program(_words(hook.command)))
        if refusal := self._refusal(subject):
            return refusal
        start = timestamp(system_clock)
        answer = self._ask_hook(hook.command)
        if not answer.version and not answer.failure:
            logged = failures_since(start, client_id)
            if self._has_app and not logged:
                message = f"{subject} starts, but says nothing while the app is paused."
                return Finding("note", "hooks", message, "Turn off Pause in the app.")
            answer = Answer(failure=f"fails: {logged[-1].cause}" if logged else "says nothing")
        return _verdict(subject, answer, "starts, and answers")

    def _refusal(self, subject: "_Subject") -> Finding | None:
        """Why the command is not started."""
        program = subject.program
        is_gone = Path(program).is_absolute() and not shutil.which(program)
        if subject.found in self._own:
            cause = "which is no longer there: Stillroom or its Python has moved"
            message = f"{subject} runs {program}, {cause}."
            return subject.fault(message, f"Run {subject.connect}.") if is_gone else None
        origin = ", which is not on this machine and may be a teammate's" if is_gone else ""
        return subject.fault(
            f"{subject} runs {program}{origin}. "
            "Your `connect` did not write this command, so it was not started.",
            f"Run {subject.connect}. If that keeps the command, delete it from the file first.",
        )


class _Subject:
    """A command, as a finding names it."""

    def __init__(self, topic: Topic, client_id: str, found: Server | Hook, program: str) -> None:
        self.topic = topic
        self.found = found
        self.program = program
        flag = " --global" if found.path.startswith(HOME_PREFIX) else ""
        self.connect = f"`stillroom connect {client_id}{flag}`"

    def __str__(self) -> str:
        return f"The {'server' if self.topic == 'server' else 'hook command'} in {self.found.path}"

    def fault(self, message: str, mend: str) -> Finding:
        return Finding("fault", self.topic, message, mend)


def _verdict(subject: _Subject, answer: Answer, success: str) -> Finding:
    switch = f"Run {subject.connect} to use this installation."
    if answer.failure:
        repair = "Mend that cause. If it lies in Stillroom's own files, install Stillroom again."
        message = f"{subject} {answer.failure.rstrip('.')}."
        return subject.fault(message, repair if subject.found.is_current else switch)
    if answer.version != __version__:
        message = f"{subject} is Stillroom {answer.version}, and this is {__version__}."
        return subject.fault(message, switch)
    return Finding("ok", subject.topic, f"{subject} {success}.")


def _words(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError:
        return command.split()


def _program(words: Sequence[str]) -> str:
    """Only the program is ever shown, since arguments may hold a secret."""
    return next((word for word in words if word and not _PRELUDE.fullmatch(word)), "nothing")
