"""An IDE's call: checks its arguments, finds its project, runs it, and notes it."""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from stillroom.bridge.answer import Answer
from stillroom.bridge.arguments import Arguments, flat_schema
from stillroom.bridge.listing import TOOLS
from stillroom.bridge.tools import RUNNERS
from stillroom.core.errors import NotFoundError, RefusedError, StillroomError
from stillroom.workspace.pool import Workspaces
from stillroom.workspace.sessions.conversing import Caller
from stillroom.workspace.workspace import Workspace

MAX_CALL_CHARACTERS = 2_000_000

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Calls:
    caller: Caller
    folder: Path
    workspaces: Workspaces
    is_paused: bool

    def call(self, name: str, given: Mapping[str, Any]) -> Answer:
        # Some clients send null for every argument that they leave out.
        given = {key: value for key, value in given.items() if value is not None}
        if self.is_paused:
            raise RefusedError("The person has paused Stillroom.", "Carry on without it.")
        arguments = _validated(name, given)
        if "\0" in arguments.project:
            raise NotFoundError(f"{arguments.project!r} is not a folder.")
        workspace = self.workspaces.open(self.folder / Path(arguments.project).expanduser())
        try:
            answer = RUNNERS[name](workspace, arguments, self.caller)
        except StillroomError as error:
            self._note(workspace, name, given, str(error), failed=True)
            raise
        self._note(workspace, name, given, answer.text, failed=False)
        return answer

    def recipe_titles(self) -> dict[str, str]:
        """IDEs ask for these unbidden, also where there is no project, and that is no error."""
        try:
            shelf = self.workspaces.open(self.folder).knowledge.shelf()
        except (NotFoundError, RefusedError):
            return {}
        return {} if self.is_paused else {each.id: each.title for each in shelf.active_recipes}

    def _note(
        self, workspace: Workspace, name: str, given: Mapping[str, Any], text: str, *, failed: bool
    ) -> None:
        asked = "\n".join(
            f"{key}: {', '.join(map(str, value)) if isinstance(value, list) else value}"
            for key, value in given.items()
            if key != "project"
        )
        try:
            workspace.activity.add(self.caller.client, "mcp", name, asked, text, failed=failed)
        except (StillroomError, OSError):
            _log.exception("The call was answered, but could not be noted")


def _validated(name: str, given: Mapping[str, Any]) -> Arguments:
    tools = {tool.name: tool for tool in TOOLS}
    if name not in tools:
        raise NotFoundError(f"There is no tool {name}.", f"There are: {', '.join(tools)}.")
    if len(json.dumps(given, ensure_ascii=False)) > MAX_CALL_CHARACTERS:
        raise RefusedError(
            f"The arguments are over {MAX_CALL_CHARACTERS:,} characters long.", "Send less."
        )
    try:
        return tools[name].arguments.model_validate(given)
    except ValidationError as error:
        faults = [f"`{fault['loc'][0]}`: {fault['msg']}." for fault in error.errors()]
        names = ", ".join(flat_schema(tools[name].arguments)["properties"])
        raise RefusedError(" ".join(faults), f"`{name}` takes: {names}.") from error
