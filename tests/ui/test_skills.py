"""Skills in Knowledge, and their cards in the Inbox."""

import pytest

from stillroom.core.actors import Door
from stillroom.core.layout import GLOBAL_SKILLS_FOLDER, home_file
from stillroom.core.proposals import Evidence, Step
from stillroom.workspace.skills.cards import Correction
from tests.agent.loopback import fail, say

STEPS = "Update the changelog with every change.\nBump the version, and then publish the wheel."
CORRECTION = "Tag the commit before you publish."


def skill_text(body):
    return f"---\nname: release\ndescription: Cut a release.\n---\n{body}\n"


@pytest.fixture
def file(project, propose):
    propose("Name the replacement")
    project.write(".stillroom/skills/release/scripts/build.sh", "#!/bin/sh\n")
    return project.write(".stillroom/skills/release/SKILL.md", skill_text(STEPS))


def test_a_skill_is_validated_restored_moved_and_shadowed(file, start):
    app = start("Knowledge")
    assert {"Valid", "scripts/build.sh"} <= set(app.text().splitlines())
    app.press("E")
    app.type("See [the notes](notes.md).", into="Instructions")
    app.press("Ctrl+S")
    assert "links to notes.md, which it lacks" in app.text()

    app.click("Version 1")
    app.click("Restore version 1")
    assert STEPS in file.read_text()

    app.press("G")
    assert not file.exists()
    assert (home_file(GLOBAL_SKILLS_FOLDER) / "release/scripts/build.sh").exists()
    assert {"Global", "Move to the project"} <= set(app.text().splitlines())

    for place, name in (("All my projects", "review"), ("This project", "release")):
        app.click("New skill")
        app.click(place)
        app.type(name, into="Name")
        app.type("For a team.", into="Description")
        app.press("Ctrl+S")
    assert (home_file(GLOBAL_SKILLS_FOLDER) / "review/SKILL.md").exists()
    assert app.rows() == ["release", "release", "review"]
    app.press("J")
    assert "Shadowed" in app.text()


def test_a_correction_is_merged_by_a_model_once_there_is_one(file, elsewhere, start, request):
    said = Step("2026-05-01T10:00:00+00:00", "Claude Code", "chat-1")
    correction = Correction(Evidence("chat.jsonl", 12, CORRECTION), said)
    skill = elsewhere.knowledge.shelf().skill("release")
    elsewhere.skill_learning.learn(Door.MCP, skill, [correction])
    app = start()
    app.select("Correct the skill")
    assert f"“{CORRECTION}”" in app.text()
    assert "chat.jsonl:12" in app.text()
    app.click("Open Settings")
    assert "New provider" in app.text()

    loopback = request.getfixturevalue("loopback")
    app.click("Models")
    assert app.field("Persona: model").placeholderText()
    for is_on in (True, False):
        app.click("Merge corrections into skills automatically")
        assert elsewhere.skill_learning.is_automatic() is is_on
    app.click("Inbox")
    loopback.script(fail(401), say(f"{CORRECTION}\nUpdate the changelog."))
    app.press("G")
    assert "Open Settings" in app.text()
    app.press("G")
    assert "A model wrote this change" in app.text()
    [caution] = [each for each in app.visible(object) if each.accessibleName() == "Cautions"]
    assert caution.parent().layout().itemAt(0).layout().itemAt(0).widget() is caution
    assert "of the skill's text" in app.text()

    app.click("Back to notes")
    assert "Drops" not in app.text()
    app.press("A")
    assert STEPS in file.read_text()
    assert CORRECTION in file.read_text()
