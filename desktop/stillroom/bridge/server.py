"""The MCP server: lists the tools, checks their arguments, and turns failures into answers."""

import logging
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import anyio.to_thread
from mcp import types
from mcp.server import Server, ServerRequestContext
from pydantic import ValidationError

from stillroom import __version__
from stillroom.bridge.arguments import Arguments, flat_schema
from stillroom.bridge.tools import TOOLS, Answer, Tool
from stillroom.core.errors import NotFoundError, RefusedError, StillroomError
from stillroom.workspace.workspace import Workspace

INSTRUCTIONS = (
    "Stillroom holds this project's accepted conventions. Call `prime` before a coding task, and "
    "`guard` on the files that you changed. When you learn a convention that it lacks, `propose` "
    "it: the person decides."
)

_log = logging.getLogger(__name__)


class Bridge:
    """Serves the project that holds `folder`, and any other that a call names."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._workspaces: dict[Path, Workspace] = {}
        self._lock = threading.Lock()
        self.server: Server[Any] = Server(
            "stillroom",
            version=__version__,
            instructions=INSTRUCTIONS,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
        )

    def close(self) -> None:
        for workspace in self._workspaces.values():
            workspace.close()

    async def _list_tools(
        self, context: ServerRequestContext[Any], request: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_listing(tool) for tool in TOOLS])

    async def _call_tool(
        self, context: ServerRequestContext[Any], request: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            answer = await anyio.to_thread.run_sync(
                self._answer, request.name, request.arguments or {}
            )
        except StillroomError as error:
            return _result(Answer(str(error), {"error": str(error)}), is_error=True)
        except Exception as error:
            _log.exception("The tool %s failed", request.name)
            message = f"Stillroom failed unexpectedly: {error!r}"
            return _result(Answer(message, {"error": message}), is_error=True)
        return _result(answer, is_error=False)

    def _answer(self, name: str, given: Mapping[str, Any]) -> Answer:
        tools = {tool.name: tool for tool in TOOLS}
        if name not in tools:
            raise NotFoundError(f"There is no tool {name}.", f"There are: {', '.join(tools)}.")
        arguments = _validated(tools[name], given)
        return tools[name].run(self._workspace(arguments.project), arguments)

    def _workspace(self, project: str) -> Workspace:
        if "\0" in project:
            raise NotFoundError(f"{project!r} is not a folder.")
        folder = self._folder / Path(project).expanduser()
        with self._lock:
            if folder not in self._workspaces:
                self._workspaces[folder] = Workspace(folder)
            return self._workspaces[folder]


def _listing(tool: Tool) -> types.Tool:
    return types.Tool(
        name=tool.name,
        description=tool.description,
        input_schema=flat_schema(tool.arguments),
        annotations=types.ToolAnnotations(
            read_only_hint=tool.only_reads,
            destructive_hint=False,
            idempotent_hint=True,
            open_world_hint=False,
        ),
    )


def _validated(tool: Tool, given: Mapping[str, Any]) -> Arguments:
    try:
        # Some clients send null for every argument that they leave out.
        return tool.arguments.model_validate({k: v for k, v in given.items() if v is not None})
    except ValidationError as error:
        faults = [f"`{fault['loc'][0]}`: {fault['msg']}." for fault in error.errors()]
        names = ", ".join(flat_schema(tool.arguments)["properties"])
        raise RefusedError(" ".join(faults), f"`{tool.name}` takes: {names}.") from error


def _result(answer: Answer, *, is_error: bool) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=answer.text)],
        structured_content=answer.data,
        is_error=is_error,
    )
