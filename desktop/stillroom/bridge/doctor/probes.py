"""Starts a server or a hook as an IDE does that was opened from the desktop, not from a shell."""

import json
import os
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import anyio
from mcp import Client, StdioServerParameters
from mcp.client.stdio import get_default_environment, stdio_client
from mcp.types import Implementation

from stillroom import __version__
from stillroom.bridge.hooks.answering import DOCTOR_EVENT
from stillroom.core.platform.processes import APART, desktop_variables, end_with_children, in_shell
from stillroom.core.redaction import redact

DEADLINE_SECONDS = 20.0

_MAX_READ_BYTES = 4000


@dataclass(frozen=True)
class Answer:
    """With neither `version` nor `failure`, a hook ended well and said nothing."""

    version: str = ""
    tools: int = 0
    # Completes the sentence "The server …".
    failure: str = ""


def ask_server(
    command: Sequence[str], variables: Mapping[str, str], folder: Path, seconds: float
) -> Answer:
    """The handshake and `tools/list`. The SDK ends the process, and its children if it must."""
    server = StdioServerParameters(
        command=command[0], args=list(command[1:]), env=_environment() | dict(variables), cwd=folder
    )

    async def converse() -> Answer:
        doctor = Implementation(name="stillroom-doctor", version=__version__)
        with anyio.move_on_after(seconds):
            transport = stdio_client(server, errors)  # type: ignore[arg-type]
            async with Client(transport, mode="legacy", client_info=doctor) as client:
                tools = (await client.list_tools()).tools
                return Answer(client.server_info.version if client.server_info else "", len(tools))
        return _too_slow(seconds)

    with TemporaryFile() as errors:
        try:
            return anyio.run(converse)
        except* OSError as group:
            failure = f"cannot be started: {_first(group)}"
        except* Exception as group:
            failure = f"ended before it had listed its tools: {_last_line(errors) or _first(group)}"
    return Answer(failure=failure)


def ask_hook(command: str, folder: Path, seconds: float) -> Answer:
    """The doctor's event takes a hook's whole way to the project, and is not recorded."""
    payload = json.dumps({"hook_event_name": DOCTOR_EVENT, "cwd": str(folder)})
    # Files, since a child that outlives the shell would hold a pipe open.
    with TemporaryFile() as output, TemporaryFile() as errors:
        try:
            process = subprocess.Popen(
                in_shell(command),
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=errors,
                cwd=folder,
                env=_environment(),
                **APART,
            )
        except OSError as error:
            return Answer(failure=f"cannot be started: {error}")
        with process:
            try:
                process.communicate(payload.encode(), seconds)
            except subprocess.TimeoutExpired:
                return _too_slow(seconds)
            finally:
                if process.poll() is None:
                    end_with_children(process.pid)
        if process.returncode:
            cause = _last_line(errors) or "it gave no reason"
            return Answer(failure=f"ended with code {process.returncode}: {cause}")
        return _hook_answer(_ending(output))


def _hook_answer(output: str) -> Answer:
    with suppress(ValueError):
        match json.loads(output or "null"):
            case None:
                return Answer()
            case {"stillroom": str(version)}:
                return Answer(version)
    return Answer(failure=f"printed what is not Stillroom's answer: {output.splitlines()[0]}")


def _environment() -> dict[str, str]:
    return get_default_environment() | desktop_variables()


def _too_slow(seconds: float) -> Answer:
    return Answer(failure=f"gave no answer in {seconds:g} seconds")


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def _last_line(file: IO[bytes]) -> str:
    return _ending(file).rpartition("\n")[2]


def _ending(file: IO[bytes]) -> str:
    file.seek(max(0, file.seek(0, os.SEEK_END) - _MAX_READ_BYTES))
    return redact(file.read().decode(errors="replace")).strip()
