import pytest
from mcp import MCPError

from tests.program import call_tools, converse
from tests.samples import STACKLEVEL_RECIPE


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_recipes_are_resources_and_prime_is_a_prompt(project, mode):
    project.write(".stillroom/recipes/café 100%.md", "# Say café\n")
    project.write(".stillroom/recipes/old.md", "---\nstate: deprecated\n---\n# Old\n")

    async def conversation(client):
        resources = (await client.list_resources()).resources
        read = [(await client.read_resource(each.uri)).contents[0].text for each in resources]
        [prompt, _] = (await client.list_prompts()).prompts
        primed = await client.get_prompt(prompt.name, {"task": "deprecate a function"})
        with pytest.raises(MCPError, match="no Recipe or skill"):
            await client.read_resource("stillroom://recipes/none")
        return [each.title for each in resources], read, primed.messages[0].content.text

    titles, read, primed = converse(project.root, conversation, mode=mode)
    assert titles == ["Say café", "Pass stacklevel to warnings.warn"]
    assert read == ["# Say café\n", STACKLEVEL_RECIPE]
    assert "Pass stacklevel" in primed


def test_many_resources_come_in_pages(project):
    for number in range(250):
        project.write(f".stillroom/recipes/r{number}.md", f"# Rule {number}\n")

    async def conversation(client):
        first = await client.list_resources()
        return first, await client.list_resources(cursor=first.next_cursor)

    first, second = converse(project.root, conversation)
    assert len({each.uri for each in (*first.resources, *second.resources)}) == 251
    assert second.next_cursor is None


def test_outside_a_project_there_are_no_resources(private_home):
    assert converse(private_home, lambda client: client.list_resources()).resources == []


def test_what_an_ide_asked_and_was_given_is_noted_without_secrets(project, workspace):
    secret = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6"
    call_tools(project.root, ("search", {"query": f"stacklevel {secret}"}), ("read", {"id": "x"}))
    failed, found = workspace.activity.latest()
    assert (found.client, found.door, found.event, found.failed) == ("mcp", "mcp", "search", False)
    assert found.asked.startswith("query: stacklevel")
    assert secret not in found.asked
    assert "Pass stacklevel" in found.given
    assert (failed.event, failed.failed) == ("read", True)
