import pytest

from stillroom.bridge.arguments import FinishArguments
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import Skill
from stillroom.workspace.knowledge.shelf import Shelf
from stillroom.workspace.sessions.closings import closing_of
from stillroom.workspace.skills.closings import corrections_in
from tests.skills.samples import PATH, SKILL

SHELF = Shelf(
    (Recipe(id="logging", title="Log with structlog"),),
    (SKILL, Skill("migrate", "Change the database's schema.", "Run alembic.")),
    (),
)
OTP = "The registry wants an OTP."
RELEASE = ["skill:release"]


def corrections(summary="Done.", **given):
    arguments = FinishArguments(summary=summary, **given).model_dump(exclude={"project"})
    found = corrections_in(closing_of(arguments, SHELF), SHELF)
    return {skill.name: texts for skill, texts in found.items()}


@pytest.mark.parametrize(
    "name", ["release", "/release", "$release", "The release skill", "skill: Release", PATH]
)
def test_a_faulted_skill_takes_a_note_with_none_of_its_words(name):
    assert corrections(wrong=[name], learned=[OTP]) == {"release": [OTP]}


@pytest.mark.parametrize(
    ("given", "text"),
    [
        ({"edited": RELEASE, "decisions": [OTP]}, OTP),
        ({"wrong": [*RELEASE, "logging"], "learned": [OTP, "We dropped structlog."]}, OTP),
        ({"wrong": RELEASE, "learned": [OTP], "summary": "The release skill was wrong."}, OTP),
        ({"wrong": [f"skill:release: {OTP}"]}, OTP),
        ({"edited": [f"release ({OTP})"]}, OTP),
        ({"used": RELEASE, "wrong": ["The skill says npm; we use bun"]}, "we use bun"),
        ({"used": RELEASE, "learned": ["User corrected: deploy docs too."]}, "deploy docs too."),
        ({"used": RELEASE, "summary": "Done. The user corrected me: use bun."}, "use bun."),
        ({"edited": RELEASE, "summary": "Done. The user wanted an SBOM."}, "an SBOM."),
        ({"learned": ["The release skill omits the smoke test."]}, "smoke test."),
    ],
)
def test_the_ways_in_which_an_agent_corrects_a_skill(given, text):
    [(name, [found])] = corrections(**given).items()
    assert name == "release"
    assert found.endswith(text)
    assert not found.startswith(("Done", "skill:"))


@pytest.mark.parametrize(
    "given",
    [
        {"used": RELEASE, "learned": [OTP, "The release skill worked well."]},
        {"used": RELEASE, "summary": "Followed the release skill; no steps were skipped."},
        {"used": RELEASE, "summary": "Fixed the wrong colour of a button."},
        {"learned": ["Always use the release skill for hotfixes."]},
        {"wrong": RELEASE, "summary": "The release skill was outdated."},
        {"wrong": [*RELEASE, "migrate"], "learned": [OTP]},
        {"used": RELEASE, "wrong": ["logging"], "learned": [OTP]},
    ],
)
def test_praise_bare_blame_and_a_note_that_could_be_for_anything_correct_nothing(given):
    assert corrections(**given) == {}


def test_of_two_faulted_skills_the_unexplained_one_takes_the_note_that_is_left():
    alembic = "Back up before alembic."
    found = corrections(wrong=[*RELEASE, "migrate"], learned=[OTP, alembic])
    assert found == {"release": [OTP], "migrate": [alembic]}
