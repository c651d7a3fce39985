from stillroom.core.actors import Door
from stillroom.workspace.sessions.conversing import Closing
from tests.agent.loopback import say
from tests.skills.samples import BODY, PATH, TEXT


def test_writing_listing_validating_and_restoring(cli, sample):
    sample.write("draft.md", TEXT)
    assert cli("skill", "validate", "draft.md", "--json") == {"ok": True, "findings": []}
    cli("skill", "write", "draft.md", "--global")
    assert cli("show", "release", "--json")["id"] == "skill:release"
    cli("skill", "move", "release", "project")
    assert "wins" in cli("skill", "write", "draft.md", "--global").err
    assert [(each["id"], each["is_shadowed"]) for each in cli("skills", "--json")] == [
        ("skill:release", False),
        ("skill:release@global", True),
    ]
    sample.write(PATH, TEXT.replace("name:", "metadata: x\nname:"))
    assert f"{PATH}:2: error" in cli("skill", "validate", expect=1).out
    assert not cli("skill", "validate", PATH, "--json", expect=1)["ok"]
    assert [each["number"] for each in cli("skill", "versions", "release", "--json")] == [2, 1]
    assert "-metadata: x" in cli("skill", "versions", "release", 1).out
    cli("skill", "restore", "release", 1)
    assert cli("skill", "validate", "release", "--json") == {"ok": True, "findings": []}


def test_a_merge_that_drops_much_says_so_under_the_title(cli, sample, open_workspace, loopback):
    sample.write(PATH, TEXT)
    closing = Closing("Done.", wrong=["skill:release"], learned=["Publish with pnpm."])
    [card] = (
        open_workspace(sample.root).skill_feedback.after_finish(Door.MCP, closing, "", "").cards
    )
    loopback.script(say(BODY[:40] + " Use pnpm."))
    assert "Drops" in cli("skill", "merge", card).out.splitlines()[1]
    assert "no open card" in cli("skill", "merge", card, expect=2).err
