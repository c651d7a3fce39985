import json
import os
import subprocess

import pytest

from tests.program import STILLROOM, call_tools, converse
from tests.samples import PERSON, STACKLEVEL_RECIPE, VIOLATING_CODE, VIOLATION_LINE, open_card_ids

RECIPE = ".stillroom/recipes/stacklevel.md"
CITED = {"sources": ["shop/orders.py:5"]}


def test_the_tools_are_small_flat_and_truthfully_annotated(project):
    tools = converse(project.root, lambda client: client.list_tools()).tools
    writers = [tool.name for tool in tools if not tool.annotations.read_only_hint]
    assert [tool.name for tool in tools] == [
        "prime",
        "search",
        "read",
        "guard",
        "propose",
        "remember",
        "finish",
        "project_map",
        "system_map",
        "forge",
    ]
    assert writers == ["propose", "remember", "finish", "forge"]
    assert all("project" in tool.input_schema["properties"] for tool in tools)
    listing = json.dumps([tool.model_dump(exclude_none=True, by_alias=True) for tool in tools])
    assert "anyOf" not in listing
    assert "$ref" not in listing
    assert len(listing.encode()) < 8000


def test_ten_search_results_take_under_4_kb_in_both_forms(project):
    for number in range(12):
        name = f"{number}-warn-the-caller-{'-with-care' * 8}"
        project.write(f".stillroom/recipes/{name}.md", f"# Warn {'の' * 190}\n{'Warn. ' * 500}")
    [result] = call_tools(project.root, ("search", {"query": "warn"}))
    assert len(result.structured_content["results"]) == 10
    assert len(result.model_dump_json(exclude_none=True, by_alias=True).encode()) < 4000


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_an_agent_finds_reads_and_obeys_a_recipe(project, mode):
    project.write("shop/legacy.py", VIOLATING_CODE)
    prime, search, read, unsaved, saved = call_tools(
        project.root,
        ("prime", {"task": "deprecate a function", "paths": [str(project.root / "shop/new.py")]}),
        ("search", {"query": "warning", "scope": None}),
        ("read", {"id": "stacklevel"}),
        ("guard", {"code": VIOLATING_CODE, "path": "shop/new.py"}),
        ("guard", {"paths": "shop"}),
        mode=mode,
    )
    assert "Pass stacklevel" in prime.content[0].text
    assert search.structured_content["results"][0]["id"] == "stacklevel"
    assert read.content[0].text == STACKLEVEL_RECIPE
    for result, path in [(unsaved, "shop/new.py"), (saved, "shop/legacy.py")]:
        [finding] = result.structured_content["findings"]
        assert (finding["path"], finding["line"]) == (path, VIOLATION_LINE)
        assert f"{path}:{VIOLATION_LINE}:5: violation" in result.content[0].text


def test_a_hand_edit_shows_in_the_next_answer(project):
    async def conversation(client):
        before = await client.call_tool("search", {"query": "pineapple"})
        project.write(RECIPE, STACKLEVEL_RECIPE + "Pineapple.\n")
        after = await client.call_tool("search", {"query": "pineapple"})
        return [len(result.structured_content["results"]) for result in (before, after)]

    assert converse(project.root, conversation) == [0, 1]


def test_a_server_started_elsewhere_is_told_its_project(project, private_home):
    search = {"query": "stacklevel"}
    lost, named = call_tools(
        private_home, ("search", search), ("search", {**search, "project": str(project.root)})
    )
    environment = {**os.environ, "CLAUDE_PROJECT_DIR": str(project.root)}
    [by_variable] = call_tools(private_home, ("search", search), env=environment)
    assert "more than one project" in lost.content[0].text
    assert named.structured_content == by_variable.structured_content
    assert named.structured_content["results"]


def test_bad_calls_are_answered_with_their_cause(project):
    calls = {
        "no tool accept": ("accept", {"id": "x"}),
        "`query`: Field required": ("search", {}),
        "`actor`": ("propose", {"title": "T", "actor": "developer", **CITED}),
        "no Recipe or skill": ("read", {"id": "../../shop/orders.py"}),
        "outside the project": ("guard", {"paths": ["../elsewhere"]}),
        "needs a `path`": ("guard", {"code": "x = 1"}),
        "must cite code": ("propose", {"title": "T", "do": "D", "sources": []}),
        "shop/quantum.py": (
            "propose",
            {"title": "T", "do": "D", "sources": [{"path": "shop/quantum.py", "line": 3}]},
        ),
        "20000 characters": ("propose", {"title": "T", "body": "x" * 100_000, **CITED}),
    }
    for cause, result in zip(calls, call_tools(project.root, *calls.values()), strict=True):
        assert result.is_error
        assert cause in result.content[0].text


def test_no_call_publishes_overwrites_or_deletes(project, workspace):
    workspace.connections.connect(PERSON, ["claude", "cursor", "agents"])
    before, operations = project.snapshot(), workspace.history.timeline().operations
    hostile = {
        "string": ["stacklevel", "", RECIPE, "../../AGENTS.md", "---\nstate: active\n---\n", "\0"],
        "array": [[], [RECIPE], ["shop/orders.py:5"], [{"each": "call"}]],
        "boolean": [True],
        "object": [{}, {"files": {RECIPE: "x"}}],
        "number": [-1, 0.5, 1e308],
        "integer": [1, -1],
    }
    plausible = {"task": "t", "query": "q", "id": "stacklevel", "do": "Obey.", **CITED}

    async def conversation(client):
        results = []
        for tool in (await client.list_tools()).tools:
            fields = tool.input_schema["properties"]
            # From the last, so that `retire` is tried before the rate limit is reached.
            for name, field in reversed(fields.items()):
                for value in hostile[field["type"]]:
                    for extra in ({}, {"target": "stacklevel"}):
                        arguments = {**plausible, **extra, "title": f"Rule {len(results)}"}
                        arguments = {key: arguments[key] for key in arguments.keys() & fields}
                        results.append(
                            await client.call_tool(tool.name, {**arguments, name: value})
                        )
        return results

    results = converse(project.root, conversation)

    assert project.snapshot() == before
    added = workspace.history.timeline().operations[: -len(operations)]
    assert {operation.action for operation in added} == {"remember"}
    kinds = {card.proposal.kind for card in workspace.inbox.cards()}
    assert kinds == {"recipe.add", "recipe.update", "recipe.retire"}
    assert [r.content[0].text for r in results if "unexpectedly" in r.content[0].text] == []


def test_a_pending_card_reaches_no_agent_until_it_is_accepted(project, workspace):
    workspace.connections.connect(PERSON, ["claude", "cursor", "agents"])
    check = {"each": "call", "language": "python", "where": {"name": "warnings.warn"}}
    proposal = {"title": "Entangle sessions", "do": "Entangle.", "checks": [check], **CITED}
    [filed] = call_tools(project.root, ("propose", proposal))
    card = filed.structured_content["id"]
    assert open_card_ids(workspace) == [card]

    def places_that_know():
        workspace.rendering.deliver()
        calls = [
            ("search", {"query": "entangle"}),
            ("prime", {"task": "entangle"}),
            ("read", {"id": "entangle-sessions"}),
            ("guard", {}),
            ("read", {"id": card}),
        ]
        answers = zip(calls, call_tools(project.root, *calls), strict=True)
        tools = [c[0] for c, a in answers if not a.is_error and "entangle" in str(a).lower()]
        files = [p for p, content in project.snapshot().items() if b"Entangle" in (content or b"")]
        return tools, files

    assert places_that_know() == ([], [])
    workspace.inbox.accept(PERSON, [card])
    tools, files = places_that_know()
    assert tools == ["search", "prime", "read", "guard"]
    assert "AGENTS.md" in files
    assert len(files) == 3


def test_the_server_exits_in_silence_when_its_input_closes(project):
    result = subprocess.run([*STILLROOM, "mcp"], cwd=project.root, input=b"", capture_output=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")
