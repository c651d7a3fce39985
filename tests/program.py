"""The real program, in a process of its own."""

import json
import os
import subprocess
import sys

import anyio
from mcp import Client, StdioServerParameters

STILLROOM = (sys.executable, "-m", "stillroom")


def stillroom(folder, *arguments, expect=0, program=STILLROOM, stdin=""):
    result = subprocess.run(
        [*program, *map(str, arguments)], cwd=folder, input=stdin, capture_output=True, text=True
    )
    assert result.returncode == expect, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    return result


def stillroom_json(folder, *arguments, **options):
    return json.loads(stillroom(folder, *arguments, "--json", **options).stdout)


def converse(folder, conversation, *, command=(*STILLROOM, "mcp"), mode="auto", env=None):
    """Runs `await conversation(client)` with a real MCP client on the server's stdio."""
    server = StdioServerParameters(
        command=command[0], args=list(command[1:]), cwd=folder, env=env or dict(os.environ)
    )

    async def run():
        async with Client(server, mode=mode) as client:
            return await conversation(client)

    return anyio.run(run)


def call_tools(folder, *calls, **options):
    """The results of (tool, arguments) calls, made in order over one connection."""

    async def conversation(client):
        return [await client.call_tool(name, arguments) for name, arguments in calls]

    return converse(folder, conversation, **options)
