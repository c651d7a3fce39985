import pytest

from stillroom.core.errors import FormatError
from stillroom.skills.format import read_skill, revised_skill_text, skill_text
from stillroom.skills.skill import Skill

RELEASE = Skill("cut-release", "Cuts a release. Use when: tagging.", "1. Tag it.")


def test_a_skill_reads_back_as_it_was_written():
    assert read_skill(RELEASE.path, skill_text(RELEASE)) == RELEASE


def test_a_revision_keeps_the_optional_fields():
    text = "---\nname: cut-release\nlicense: MIT # ours\ndescription: Old\n---\nOld.\n"
    revised = revised_skill_text(text, Skill("cut-release", "New", "New."))
    assert revised == text.replace("Old", "New")


@pytest.mark.parametrize(
    ("front_matter", "cause"),
    [
        ("description: D", "needs a `name`"),
        ("name: Cut_Release\ndescription: D", "cannot name a skill"),
        ("name: cut--release\ndescription: D", "cannot name a skill"),
        ("name: other\ndescription: D", "its folder is `cut-release`"),
        ("name: cut-release", "needs a `description`"),
        (f"name: cut-release\ndescription: {'d' * 1025}", "longer than 1024"),
    ],
)
def test_what_a_client_would_ignore_is_refused(front_matter, cause):
    with pytest.raises(FormatError, match=cause):
        read_skill(RELEASE.path, f"---\n{front_matter}\n---\nBody\n")
