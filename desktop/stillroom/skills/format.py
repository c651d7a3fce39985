"""`SKILL.md`, read and written as the Agent Skills specification has it."""

from pathlib import PurePosixPath

from stillroom.core.errors import FormatError
from stillroom.core.formats.front_matter import read_document
from stillroom.core.formats.rewriting import rewrite, write_document
from stillroom.core.layout import is_in_home
from stillroom.skills.skill import Skill, require_valid_name

MAX_LENGTHS = {"description": 1024, "compatibility": 500}


def read_skill(path: str, text: str) -> Skill:
    """Raises `FormatError`, with the line, where a client would ignore the skill in silence."""
    document = read_document(text)
    name, folder = document.text("name"), PurePosixPath(path).parent.name
    require_valid_name(name, document.line_of("name"))
    if name != folder:
        raise FormatError(
            f"The skill is named `{name}`, but its folder is `{folder}`.",
            "Give both the same name.",
            line=document.line_of("name"),
        )
    if not document.text("description"):
        raise FormatError(
            "A skill needs a `description`.",
            "Say what it does, and when to use it.",
            line=document.line_of("description"),
        )
    for key, limit in MAX_LENGTHS.items():
        if len(document.text(key)) > limit:
            raise FormatError(
                f"`{key}` is longer than {limit} characters.", line=document.line_of(key)
            )
    body = document.body.strip("\n").rstrip()
    return Skill(name, document.text("description"), body, is_global=is_in_home(path))


def skill_text(skill: Skill) -> str:
    return write_document({"name": skill.name, "description": skill.description}, skill.body)


def revised_skill_text(text: str, after: Skill) -> str:
    return rewrite(text, {"description": after.description}, after.body)
