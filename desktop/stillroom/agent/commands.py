"""Running one of the project's own commands, with no shell."""

import asyncio
import os
import re
import shlex
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from stillroom.core.errors import StillroomError
from stillroom.core.platform.processes import APART, end_with_children
from stillroom.core.redaction import redact

_NEEDS_A_SHELL = re.compile(r"[|&;<>$`*?(){}~\n]|^\w+=")
_SECRET_VARIABLE = re.compile(r"KEY|TOKEN|SECRET|PASSW|CREDENTIAL", re.IGNORECASE)
_READ_BYTES = 200_000


def without_a_shell(texts: Iterable[str]) -> list[tuple[str, ...]]:
    """Those of the command lines that are just a program and its arguments."""
    commands = []
    for text in texts:
        if not _NEEDS_A_SHELL.search(text):
            with suppress(ValueError):
                commands.append(tuple(shlex.split(text)))
    return list(dict.fromkeys(commands))


async def run_command(
    command: tuple[str, ...],
    root: Path,
    seconds: float,
    characters: int,
    key_variables: Collection[str] = (),
) -> str:
    """How it ended, and the end of its output. Nothing that it started outlives it."""
    # The person's keys for providers are not for the project's code.
    environment = {
        name: value
        for name, value in os.environ.items()
        if name not in key_variables and not _SECRET_VARIABLE.search(name)
    }
    with TemporaryFile() as output:
        try:
            child = await asyncio.create_subprocess_exec(
                *command,
                cwd=root,
                env=environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                **APART,
            )
        except OSError as error:
            raise StillroomError(f"Could not run {command[0]}: {error.strerror}.") from error
        try:
            ending = f"Exit code {await asyncio.wait_for(child.wait(), seconds)}."
        except TimeoutError:
            ending = f"Stopped after {seconds:g} seconds."
        finally:
            end_with_children(child.pid)
            await child.wait()
        output.seek(max(0, output.seek(0, os.SEEK_END) - _READ_BYTES))
        printed = redact(output.read().decode(errors="replace"))
    return f"{ending}\n{printed[len(ending) + 1 - characters :]}"
