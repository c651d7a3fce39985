"""What a client's skill folder is given: the project's skills, and the wiki as one more."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from stillroom.core.git import run_git
from stillroom.core.layout import SKILLS_FOLDER, WIKI_FOLDER
from stillroom.core.path_guard import real_path
from stillroom.core.text import decode
from stillroom.delivery.budgets import Channel, Portion, tokens_in
from stillroom.delivery.quoting import code
from stillroom.delivery.reading import MAX_BYTES, read_file
from stillroom.delivery.skill_files import skill_marker
from stillroom.skills.side_files import walk
from stillroom.skills.skill import SKILL_FILE, Skill

WIKI_SKILL = "stillroom-wiki"

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:(?!---).*\n)*)---[ \t]*(?:\n|\Z)")
_WIKI_HEAD = f"""\
---
name: {WIKI_SKILL}
description: How this project is built, tested and laid out. Use it to find where code belongs, \
what depends on what, or how to run the tests.
---
{skill_marker(WIKI_FOLDER)}
# The project's wiki

Read only the pages that the task needs. All are in `{WIKI_FOLDER}/`.

"""


@dataclass(frozen=True)
class SkillCopy:
    """`files` are by their path within the skill."""

    name: str
    files: Mapping[str, str | bytes]


def copy_of(root: Path, skill: Skill) -> SkillCopy:
    folder = f"{SKILLS_FOLDER}/{skill.name}"
    contents = {name: read_file(root, f"{folder}/{name}") for name in _side_files(root, folder)}
    side_files = {
        name: content for name, content in contents.items() if content and content.strip()
    }
    text = decode(read_file(root, skill.path) or b"")
    if found := _FRONT_MATTER.match(text):
        # As written, for the keys that only some clients know.
        keys = found[1]
    else:
        from stillroom.skills.format import skill_text

        keys = skill_text(skill).split("---\n")[1]
    marked = f"---\n{keys}---\n{skill_marker(folder, side_files)}\n\n{skill.body}".rstrip()
    return SkillCopy(skill.name, {SKILL_FILE: f"{marked}\n", **side_files})


def wiki_skill(root: Path, budget: int) -> tuple[SkillCopy, Portion] | None:
    """It links to the pages, which so are neither copied nor ever behind."""
    if real_path(root, WIKI_FOLDER) is None:
        return None
    names = (page.name for page in (root / WIKI_FOLDER).glob("[!.]*.md"))
    pages = sorted(filter(str.isprintable, names), key=lambda name: (name != "README.md", name))
    text, given = _WIKI_HEAD, []
    for page in pages:
        line = f"- [{code(page)}](../../../{WIKI_FOLDER}/{quote(page)})\n"
        if tokens_in(text + line) <= budget:
            text += line
            given.append(page)
    if not given:
        return None
    left_out = tuple(page for page in pages if page not in given)
    portion = Portion(
        Channel.WIKI, WIKI_FOLDER, tokens_in(text), budget, tuple(given), (), left_out
    )
    return SkillCopy(WIKI_SKILL, {SKILL_FILE: text}), portion


def _side_files(root: Path, folder: str) -> list[str]:
    """Those that a teammate has too: not hidden, not links, and not ignored by git."""
    names = sorted(walk(root / folder, MAX_BYTES))
    if not names:
        return []
    asked = "\0".join([SKILL_FILE, *names]).encode()
    answer = run_git(root / folder, "check-ignore", "-z", "--stdin", stdin=asked)
    ignored = set(answer.stdout.decode().split("\0"))
    return names if SKILL_FILE in ignored else [name for name in names if name not in ignored]
