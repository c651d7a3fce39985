"""One skill, for the project or the person's global folder."""

from stillroom.core.layout import stillroom_home
from stillroom.skills.skill import Skill

FOLDER = ".stillroom/skills/release"
PATH = f"{FOLDER}/SKILL.md"
BODY = """\
# Release

1. Bump the version in package.json.
2. Build the bundle, and look at its size.
3. Publish with `npm publish`.
4. Tag the commit, and push the tag to origin."""
TEXT = f"---\nname: release\ndescription: Publish a version of the package.\n---\n\n{BODY}\n"
SKILL = Skill("release", "Publish a version of the package.", BODY)


def write_global(content=TEXT, within="SKILL.md"):
    file = stillroom_home() / "skills" / "release" / within
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content)
    return file
