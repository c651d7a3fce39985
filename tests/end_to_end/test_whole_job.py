"""Scan, card, accept, IDE, Guard, undo: with the real window, the real program and real git."""

import os

from tests.program import call_tools, stillroom, stillroom_json
from tests.samples import VIOLATING_CODE, VIOLATION_LINE
from tests.ui.driver import open_window

TITLE = "Pass stacklevel to warnings.warn"


def test_the_whole_job_ends_with_the_tree_as_it_began(qtbot, sample, private_home):
    sample.write("AGENTS.md", b"# Notes for agents\r\n\r\nBe brief.")
    sample.write(".mcp.json", '{\n  // ours\n  "mcpServers": {"db": {"command": "db"}}\n}\n')
    sample.commit()
    start = sample.snapshot()

    with open_window(qtbot, sample.root, scan=True) as window:
        window.select(TITLE)
        assert sample.git("status", "--porcelain") == ""
        window.click("Accept")
        assert TITLE in window.toast()

        stillroom(sample.root, "connect", "claude", "cursor", "agents")
        # Cursor reads AGENTS.md, and so needs no file of its own.
        for path in ("AGENTS.md", ".claude/rules/stillroom.md"):
            assert TITLE in sample.read(path)

        # As an IDE starts it: from the written entry, in another folder, without the shell's PATH.
        legacy = sample.write("shop/legacy.py", VIOLATING_CODE)
        sample_home = {name: os.environ[name] for name in ("HOME", "STILLROOM_HOME")}
        search, guard = call_tools(
            private_home,
            ("search", {"query": "how do I issue a warning"}),
            ("guard", {"paths": ["shop/legacy.py"]}),
            command=[
                argument.replace("${workspaceFolder}", str(sample.root))
                for argument in sample.mcp_command(".cursor/mcp.json")
            ],
            env={**sample_home, "PATH": os.defpath},
        )
        [recipe] = search.structured_content["results"]
        [finding] = guard.structured_content["findings"]
        assert recipe["title"] == TITLE
        assert (finding["rule"], finding["line"]) == (recipe["id"], VIOLATION_LINE)
        assert stillroom_json(sample.root, "guard", expect=1)["findings"] == [finding]
        legacy.unlink()

    with open_window(qtbot, sample.root) as window:
        window.click("History")
        window.select(f'Accept "{TITLE}"')
        window.click("Undo this")
        assert TITLE not in sample.read("AGENTS.md")
        window.click("Inbox")
        assert TITLE in window.rows()

    stillroom(sample.root, "disconnect", "--all")
    assert sample.snapshot() == start
