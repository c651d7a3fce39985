"""Commands for skills."""

from stillroom.cli.invocation import Invocation, command, dim


@command("skills")
def skills(invocation: Invocation) -> None:
    """List the project's skills."""
    shelf = invocation.workspace.knowledge.shelf()
    invocation.mention_faults()
    data = [
        {"id": s.id, "title": s.title, "description": s.description, "path": s.path}
        for s in shelf.skills
    ]
    lines = [f"{skill.id}  {dim(skill.description)}" for skill in shelf.skills]
    invocation.answer(data, lines or [dim("No skills yet. They live in .stillroom/skills/.")])


COMMANDS = (skills,)
