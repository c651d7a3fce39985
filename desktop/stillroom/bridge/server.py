"""The MCP server: the protocol's side of tools, resources and prompts."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote, unquote

import anyio.to_thread
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from stillroom import __version__
from stillroom.bridge.arguments import flat_schema
from stillroom.bridge.listing import TOOLS, Tool
from stillroom.bridge.prompts import PROMPTS, prompt_text
from stillroom.core.errors import StillroomError
from stillroom.workspace.pool import Workspaces

if TYPE_CHECKING:
    from stillroom.bridge.calls import Calls

Context = ServerRequestContext[Any]
Result = TypeVar("Result")

INSTRUCTIONS = (
    "Stillroom holds this project's accepted conventions and the person's decisions. Call `prime` "
    "before a coding task, `guard` on the files that you changed, and `finish` at the end. When "
    "the person corrects you or decides something, `remember` it. When you learn a convention "
    "that it lacks, `propose` it: the person decides."
)

_RECIPES = "stillroom://recipes/"
_RESOURCES_PER_PAGE = 200

_log = logging.getLogger(__name__)


class Bridge:
    """Serves one IDE the project that holds `folder`, and any other that a call names."""

    def __init__(
        self,
        folder: Path,
        connection: str,
        workspaces: Workspaces,
        is_paused: Callable[[], bool] = lambda: False,
        introduce: Callable[[str], None] = lambda client: None,
    ) -> None:
        self._folder = folder
        self._connection = connection
        self._workspaces = workspaces
        self._is_paused = is_paused
        self._introduce = introduce
        self._client = ""
        self.server: Server[Any] = Server(
            "stillroom",
            version=__version__,
            instructions=INSTRUCTIONS,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_list_resources=self._list_resources,
            on_read_resource=self._read_resource,
            on_list_prompts=self._list_prompts,
            on_get_prompt=self._get_prompt,
        )

    async def _list_tools(
        self, context: Context, request: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        self._meet(context)
        return types.ListToolsResult(tools=[_listing(tool) for tool in TOOLS])

    async def _call_tool(
        self, context: Context, request: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            answer = await self._ask(
                context, lambda calls: calls.call(request.name, request.arguments or {})
            )
        except MCPError as error:
            # A model reads a tool's result, but may never see a protocol error.
            return _result(error.message, {"error": error.message}, is_error=True)
        return _result(answer.text, answer.data, is_error=False)

    async def _list_resources(
        self, context: Context, request: types.PaginatedRequestParams | None
    ) -> types.ListResourcesResult:
        after = (request and request.cursor) or ""
        titles = await self._ask(context, lambda calls: calls.recipe_titles())
        ids = sorted(recipe_id for recipe_id in titles if recipe_id > after)
        page = ids[:_RESOURCES_PER_PAGE]
        return types.ListResourcesResult(
            resources=[
                types.Resource(
                    uri=_RECIPES + quote(name),
                    name=name,
                    title=titles[name],
                    mime_type="text/markdown",
                )
                for name in page
            ],
            next_cursor=page[-1] if len(ids) > len(page) else None,
        )

    async def _read_resource(
        self, context: Context, request: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        arguments = {"id": unquote(request.uri.removeprefix(_RECIPES))}
        answer = await self._ask(context, lambda calls: calls.call("read", arguments))
        return types.ReadResourceResult(
            contents=[
                types.TextResourceContents(
                    uri=request.uri, mime_type="text/markdown", text=answer.text
                )
            ]
        )

    async def _list_prompts(
        self, context: Context, request: types.PaginatedRequestParams | None
    ) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=PROMPTS)

    async def _get_prompt(
        self, context: Context, request: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        arguments = request.arguments or {}
        text = await self._ask(context, lambda calls: prompt_text(calls, request.name, arguments))
        content = types.TextContent(type="text", text=text)
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=content)])

    async def _ask(self, context: Context, work: Callable[["Calls"], Result]) -> Result:
        """Does the work off the event loop, and gives any failure its cause."""

        def run() -> Result:
            from stillroom.bridge.calls import Calls
            from stillroom.core.file_errors import explaining_disk_failures
            from stillroom.workspace.sessions.conversing import Caller

            caller = Caller(self._connection, self._client)
            with explaining_disk_failures():
                return work(Calls(caller, self._folder, self._workspaces, self._is_paused()))

        self._meet(context)
        try:
            return await anyio.to_thread.run_sync(run)
        except StillroomError as error:
            raise MCPError(types.INVALID_PARAMS, str(error)) from error
        except Exception as error:
            _log.exception("A request failed")
            message = f"Stillroom failed unexpectedly: {error!r}"
            raise MCPError(types.INTERNAL_ERROR, message) from error

    def _meet(self, context: Context) -> None:
        if not self._client:
            opening = context.session.client_params
            self._client = (opening and opening.client_info.name) or "unnamed"
            self._introduce(self._client)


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


def _result(text: str, data: dict[str, Any], *, is_error: bool) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=text)],
        structured_content=data,
        is_error=is_error,
    )
