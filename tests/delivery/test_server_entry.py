"""The command that `connect` writes, started as an IDE starts it."""

import asyncio
import json
import os

import pytest
from mcp import ClientSession, StdioServerParameters, stdio_client

from tests.repository import Repository


async def search(server, query):
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()
        return (await session.call_tool("search", {"query": query})).structured_content


@pytest.mark.parametrize(
    ("client", "path"), [("claude", ".mcp.json"), ("cursor", ".cursor/mcp.json")]
)
def test_the_entry_serves_its_project_from_any_folder(open_desk, tmp_path, client, path):
    project = Repository.create(tmp_path / "my project")
    project.write(".stillroom/recipes/pnpm.md", "# Use pnpm\n")
    open_desk(project.root).connect(client)
    entry = json.loads(project.read(path))["mcpServers"]["stillroom"]

    elsewhere = Repository.create(tmp_path / "elsewhere")
    elsewhere.write("stillroom.py", "raise SystemExit('imported from the current folder')")
    variables = {
        "PATH": os.defpath,
        "PYTHONPATH": str(elsewhere.root),
        "STILLROOM_HOME": os.environ["STILLROOM_HOME"],
        **({"CLAUDE_PROJECT_DIR": str(project.root)} if client == "claude" else {}),
    }
    arguments = [word.replace("${workspaceFolder}", str(project.root)) for word in entry["args"]]
    server = StdioServerParameters(
        command=entry["command"], args=arguments, env=variables, cwd=elsewhere.root
    )
    found = asyncio.run(search(server, "pnpm"))
    assert [result["id"] for result in found["results"]] == ["pnpm"]
