"""One firing of a hook, from its payload to its answer. The same in the app and without it."""

import json
from contextlib import closing
from pathlib import Path

from stillroom import __version__
from stillroom.bridge.hooks.dialects import CURSOR, Dialect, Moment, Reply, dialect_of
from stillroom.bridge.hooks.payload import Payload
from stillroom.bridge.hooks.projects import project_folder
from stillroom.bridge.hooks.tool_calls import edits_in
from stillroom.core.errors import NotFoundError
from stillroom.workspace.pool import Workspaces
from stillroom.workspace.sessions.agent_edits import AgentEdit
from stillroom.workspace.sessions.coaching import Coaching, Note
from stillroom.workspace.workspace import Workspace

DOCTOR_EVENT = "StillroomDoctor"

_FIRING_FIELDS = ("hook_event_name", "generation_id", "tool_use_id", "loop_count")


def answer(client: str, folder: Path, payload: bytes, workspaces: Workspaces) -> str:
    """JSON for the client, or nothing. It never raises: a failure is logged, and says nothing."""
    try:
        reply = _reply(client, folder, Payload.read(payload), workspaces)
    except Exception as error:
        _log(client, error)
        return ""
    return json.dumps(reply) + "\n" if reply else ""


def _reply(client: str, start: Path, payload: Payload, workspaces: Workspaces) -> Reply | None:
    dialect, event = dialect_of(client), payload.text("hook_event_name")
    current = start / (payload.text("cwd") or next(iter(payload.texts("workspace_roots")), ""))
    if event == DOCTOR_EVENT:
        workspaces.open(current)
        return {"stillroom": __version__}
    if event in CURSOR.events:
        # Cursor also runs the hooks that were installed for Claude Code.
        dialect = CURSOR
    if event not in dialect.events:
        raise NotFoundError(f"The payload's hook_event_name is {event!r}, which has no hook.")
    moment = dialect.events[event]
    edits = edits_in(payload, current) if moment is Moment.EDIT else []
    if moment is Moment.EDIT and not edits:
        return None
    if not (folder := project_folder(start, current)):
        raise NotFoundError(f"{current} is in no project.", "Run `stillroom connect` there.")

    workspace = workspaces.open(folder)
    session = payload.text("conversation_id", "session_id")
    try:
        with closing(Coaching(workspace, dialect.client, session)) as coaching:
            firing = ascii([payload.fields.get(name) for name in _FIRING_FIELDS])
            if dialect is CURSOR and not coaching.claim(firing, client):
                return None
            note = _coach(coaching, dialect, moment, payload, edits)
    except Exception as error:
        _record(workspace, dialect, event, Note("", str(error)), failed=True)
        raise
    _record(workspace, dialect, event, note, failed=False)
    if not note.text:
        return None
    if moment is Moment.STOP:
        return dialect.send_back(note.text)
    return dialect.add_context(event, note.text)


def _coach(
    coaching: Coaching, dialect: Dialect, moment: Moment, payload: Payload, edits: list[AgentEdit]
) -> Note:
    match moment:
        case Moment.START:
            return coaching.start(after_compaction=payload.text("source") == "compact")
        case Moment.COMPACTION:
            return coaching.before_compaction()
        case Moment.PROMPT:
            return coaching.prompt(payload.text("prompt"), is_kept=dialect.keeps_prompt_context)
        case Moment.EDIT:
            return coaching.after_edits(edits)
        case Moment.STOP:
            was_sent_back = any(map(payload.fields.get, ("stop_hook_active", "loop_count")))
            was_cut_short = payload.text("status") in ("aborted", "error")
            return coaching.let_go() if was_sent_back or was_cut_short else coaching.stop()


def _record(workspace: Workspace, dialect: Dialect, event: str, note: Note, failed: bool) -> None:
    """The agent gets its answer even if this fails."""
    try:
        workspace.activity.add(dialect.client, "hook", event, *note, failed=failed)
    except Exception as error:
        _log(dialect.client, error)


def _log(client: str, error: Exception) -> None:
    # A hook that works never pays for the import of `logging`.
    from stillroom.bridge.hooks.log import log_failure

    log_failure(client, error)
