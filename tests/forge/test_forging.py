from pathlib import Path

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.forge.contract import PIPELINE_EXAMPLE, TOOL_EXAMPLE, WIDGET_EXAMPLE
from tests.program import call_tools, stillroom, stillroom_json
from tests.samples import PERSON


def token(workspace):
    return workspace.forging.system_map()["token"]


def forge_tool(workspace, spec, name="broken-most"):
    return workspace.forging.forge_tool(Door.MCP, token(workspace), name, spec)


def forge_widget(workspace, script):
    spec = {**WIDGET_EXAMPLE, "files": {**WIDGET_EXAMPLE["files"], "main.js": script}}
    return workspace.forging.forge_widget(Door.MCP, token(workspace), "recipes", spec)


def test_an_agent_is_sent_to_the_map_and_then_forges_a_widget(workspace):
    asked = {"action": "widget", "name": "recipes", "spec": WIDGET_EXAMPLE}
    current = {**asked, "token": token(workspace)}
    bare, stale, read, first, second = call_tools(
        workspace.project.root,
        ("forge", {}),
        ("forge", {**asked, "token": "guess"}),
        ("system_map", {}),
        ("forge", current),
        ("forge", current),
    )
    assert all(each.is_error and "system_map" in each.content[0].text for each in (bare, stale))
    assert read.structured_content["token"] == current["token"]
    assert [each.structured_content.get("new") for each in (first, second)] == [True, False]
    assert workspace.widgets.installed() == []

    [card] = workspace.inbox.cards()
    assert card.proposal.kind == "widget.add"
    assert len(workspace.inbox.preview(card.proposal).diffs) == 3
    assert list(workspace.widgets.preview_of(card.proposal).permissions) == ["read:recipes"]
    workspace.inbox.accept(PERSON, [card.proposal.id])
    assert "main.js" in workspace.forging.source_of("recipes")
    assert token(workspace) != current["token"]
    workspace.history.undo(PERSON)
    assert (workspace.widgets.installed(), workspace.inbox.cards()) == ([], [card])


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("\neval('1');", r"main\.js:2: "),
        ("\n\nmissing();", r"main\.js:3.*missing"),
        ("stillroom.call('memory.list', {}).catch(() => {});", "permission read:memory"),
    ],
)
def test_a_widget_that_fails_makes_no_card_and_says_where(workspace, script, fault):
    with pytest.raises(RefusedError, match=fault):
        forge_widget(workspace, script)
    assert workspace.inbox.cards() == []


def test_a_composed_tool_runs_once_accepted_and_within_its_ranges(workspace):
    for rule in ("python/other", "stacklevel", "stacklevel"):
        workspace.signal_log.send("violation", client="cursor", rule=rule, path="a.py")
    workspace.signal_log.flush()
    card = forge_tool(workspace, PIPELINE_EXAMPLE).card
    with pytest.raises(NotFoundError):
        workspace.forging.reuse(token(workspace), "broken-most", {})
    workspace.inbox.accept(PERSON, [card.id])

    root = workspace.project.root
    assert stillroom_json(root, "tool", "list")[0]["permissions"] == [
        "read:signals",
        "read:recipes",
    ]
    best = stillroom_json(root, "tool", "run", "broken-most", "top=1")
    assert best == [{"rule": "stacklevel", "count": 2}]
    assert len(workspace.forging.reuse(token(workspace), "broken-most", {})) == 2
    for given, cause in (({"top": 51}, "at most 50"), ({"top": True}, "type"), ({"n": 1}, "top")):
        with pytest.raises(RefusedError, match=cause):
            workspace.toolbox.run("broken-most", given)


def test_updates_rivals_rejections_and_asking_again(workspace):
    def version(description):
        return forge_tool(workspace, {**PIPELINE_EXAMPLE, "description": description}).card

    first, rival = version("First"), version("Rival")
    workspace.inbox.accept(PERSON, [first.id])
    assert rival not in [card.proposal for card in workspace.inbox.cards()]
    with pytest.raises(NotFoundError, match="has changed since"):
        workspace.inbox.accept(PERSON, [rival.id])
    assert version("First") is None

    update = version("Second")
    assert update.kind == "tool.update"
    workspace.inbox.accept(PERSON, [update.id])
    workspace.history.undo(PERSON)
    assert workspace.toolbox.tool("broken-most").description == "First"
    workspace.inbox.reject(PERSON, [update.id])
    with pytest.raises(RefusedError, match="rejected"):
        version("Second")

    workspace.toolbox.remove(PERSON, "broken-most")
    workspace.inbox.accept(PERSON, [version("First").id])
    assert workspace.toolbox.tool("broken-most").description == "First"


def test_a_script_must_pass_its_tests_and_then_runs(workspace):
    wrong = {**TOOL_EXAMPLE, "tests": [{"input": {"word": ""}, "expect": 7}]}
    with pytest.raises(RefusedError, match=r"Test 1.*expected 7, got 1"):
        forge_tool(workspace, wrong)
    with pytest.raises(RefusedError, match="only reads"):
        forge_tool(workspace, {**TOOL_EXAMPLE, "permissions": ["propose"]})
    workspace.inbox.accept(PERSON, [forge_tool(workspace, TOOL_EXAMPLE, "count").card.id])
    assert workspace.toolbox.run("count", {"word": "stacklevel"}) == 1


def test_repeated_queries_are_offered_once(workspace):
    def converse(conversation):
        for tool, asked in (("search", "$stacklevel"), ("read", ""), ("guard", "shop")):
            workspace.signal_log.send("call", conversation=conversation, tool=tool, asked=asked)

    converse("a"), converse("b")
    assert workspace.forging.offer_repeats() is None
    converse("c")
    workspace.signal_log.flush()
    call_tools(workspace.project.root, ("finish", {"summary": "Looked at the warnings"}))
    [card] = workspace.inbox.cards()
    workspace.inbox.accept(PERSON, [card.proposal.id])
    [tool] = workspace.toolbox.installed()
    assert workspace.toolbox.run(tool.name, {})[0]["id"] == "stacklevel"

    workspace.toolbox.remove(PERSON, tool.name)
    converse("d")
    assert workspace.forging.offer_repeats() is None


def test_a_folder_is_verified_imported_and_exported(workspace, widget_folder, tmp_path):
    root, folder = workspace.project.root, widget_folder(script="console.log('hi');\nlocalStorage;")
    scanned = stillroom_json(root, "widget", "verify", folder, expect=1)
    assert [(each["file"], each["line"]) for each in scanned["findings"]] == [("main.js", 2)]
    script = "stillroom.call('recipes.list').then((rows) => console.log(rows.length));"
    widget_folder("read:recipes", script=f"{script}\nif (false) localStorage;")
    ran = stillroom_json(Path.home(), "widget", "verify", folder, "--no-scan")
    assert (ran["ok"], ran["findings"], ran["console"]) == (True, [], ["0"])

    stillroom(root, "widget", "import", folder)
    assert [each["id"] for each in stillroom_json(root, "widget", "list")] == ["notes"]
    stillroom(root, "widget", "export", "notes", tmp_path / "copy")
    assert (tmp_path / "copy/main.js").read_bytes() == (folder / "main.js").read_bytes()
    assert "not empty" in stillroom(root, "widget", "export", "notes", folder, expect=2).stderr
