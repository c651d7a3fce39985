"""`stillroom hook CLIENT`: passes a payload to the app, or answers it here if there is none.

An agent waits for this after every edit, so it keeps to the quickest modules.
"""

import os
import sys

from stillroom.bridge.link import reach_app
from stillroom.bridge.start_folder import start_folder

# Nearly as long as the client waits. What a slow app has noted as told would not be told again.
APP_SECONDS = 28.0

# The dialects' names, which would take too long to import.
CLIENTS = ("claude", "codex", "cursor", "gemini")

DESCRIPTION = """\
  Answer one event from a coding agent: claude, codex, cursor or gemini.

  `stillroom connect CLIENT` installs it. The agent sends the event as JSON on
  stdin, and gets the project's Recipes at the start and on a prompt, and the
  violations that it has added after an edit and at the stop.

  It always exits 0. Failures go to hooks.log in Stillroom's home.
"""


def run(folder: str | None, arguments: list[str]) -> None:
    """Ends the process with 0 whatever happens: to a client, 2 means "block the agent"."""
    try:
        # Whatever a library prints must not land in the middle of the answer.
        with os.fdopen(os.dup(1), "wb") as output:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            output.write(_answer(folder, arguments))
    except Exception as error:
        from stillroom.bridge.hooks.log import log_failure

        log_failure(" ".join(arguments), error)
    finally:
        os._exit(0)


def _answer(folder: str | None, arguments: list[str]) -> bytes:
    client = " ".join(arguments)
    wants_help = "--help" in arguments or "-h" in arguments
    if client not in CLIENTS and not wants_help:
        cause = f"There are no hooks for a client {client!r}." if client else "No client is named."
        sys.stderr.write(f"{cause} Name one of: {', '.join(CLIENTS)}.\n")
    if wants_help or sys.stdin.isatty():
        return f"Usage: stillroom hook CLIENT\n\n{DESCRIPTION}".encode()
    # Read first, so that the client's write never meets a closed pipe.
    payload = sys.stdin.buffer.read()
    start = start_folder(folder)
    answer = _ask_app(client, start, payload)
    return _answer_alone(client, start, payload) if answer is None else answer


def _ask_app(client: str, start: str, payload: bytes) -> bytes | None:
    if not (link := reach_app("hook", client, start)):
        return None
    try:
        link.send(payload)
        return link.receive(APP_SECONDS)
    except OSError:
        return None
    finally:
        link.close()


def _answer_alone(client: str, start: str, payload: bytes) -> bytes:
    import gc

    # Imports make many objects and no garbage.
    gc.set_threshold(50_000)
    from contextlib import closing
    from pathlib import Path

    from stillroom.bridge.hooks.answering import answer
    from stillroom.workspace.pool import Workspaces

    with closing(Workspaces()) as workspaces:
        return answer(client, Path(start), payload, workspaces).encode()
