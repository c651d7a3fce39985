"""What a widget or a tool may ask for, and how a card says it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from stillroom.core.errors import RefusedError
from stillroom.core.globs import matcher, readings

FILES = "read:files:"
RUN = "run:"
TOOL_NAME = r"^[a-z0-9]+(-[a-z0-9]+)*$"

_LACK = re.compile(r"needs the permission (.+?)(?:<glob>)?, which is not granted")

WORDS = {
    "read:recipes": "Read the accepted Recipes",
    "read:memory": "Read your memories, also those kept for all projects",
    "read:guard": "Read Guard’s reports",
    "read:signals": "Read what your agents asked, and which rules they broke",
    "read:map": "Read the project map",
    f"{FILES}<glob>": "Read the project’s files that match {}, except ignored ones",
    "storage": "Keep a little data of its own",
    f"{RUN}<tool>": "Run the tool {}, within its own permissions",
    "propose": "Propose Recipes, as cards for you to decide",
    "ask": "Fill in a question in the Ask panel, for you to send",
}


def in_words(permission: str) -> str:
    """Raises `StillroomError` for what is no permission."""
    if not permission.isprintable():
        raise RefusedError(f"The permission {permission!r} is not one line of visible text.")
    if permission.startswith(FILES) and (glob := permission.removeprefix(FILES).strip()):
        matcher(_anchored(glob))
        return WORDS[f"{FILES}<glob>"].format(glob)
    if permission.startswith(RUN) and re.match(TOOL_NAME, tool := permission.removeprefix(RUN)):
        return WORDS[f"{RUN}<tool>"].format(tool)
    if permission not in WORDS or permission.startswith(RUN):
        raise RefusedError(
            f"There is no permission {permission!r}.", f"There are: {', '.join(WORDS)}."
        )
    return WORDS[permission]


def described(permissions: Iterable[str]) -> dict[str, str]:
    return {permission: in_words(permission) for permission in permissions}


def require(needed: str, granted: Sequence[str], method: str) -> None:
    if not _holds(needed, granted):
        spelled = next((name for name in WORDS if name.startswith(needed)), needed)
        raise RefusedError(
            f"{method} needs the permission {spelled}, which is not granted.",
            "It must be listed in `permissions`, and not revoked.",
        )


def was_not_asked_for(refusal: str, asked: Sequence[str]) -> bool:
    """Whether `require` refused for a permission that is missing, and not merely revoked."""
    lack = _LACK.search(refusal)
    return lack is not None and not _holds(lack[1], asked)


def may_read(path: str, granted: Sequence[str]) -> bool:
    globs = (each.removeprefix(FILES) for each in granted if each.startswith(FILES))
    is_gits = ".git" in path.casefold().split("/")
    return not is_gits and any(_covers(line, path) for glob in globs for line in _anchored(glob))


def _holds(needed: str, granted: Sequence[str]) -> bool:
    """A `needed` that ends in a colon is met by any permission of that family."""
    return any(p == needed or (needed.endswith(":") and p.startswith(needed)) for p in granted)


def _covers(line: str, path: str) -> bool:
    # To gitignore, `/docs/*` also stands for all that is in the folders that it matches.
    ends_in_wildcard = "**" not in line and re.search(r"[*?][^/]*$", line)
    if ends_in_wildcard and path.count("/") >= line.count("/"):
        return False
    return matcher((line,))(path)


@lru_cache(maxsize=256)
def _anchored(glob: str) -> tuple[str, ...]:
    """The patterns that a glob stands for, each starting at the project's root."""
    lines = [line.strip().removeprefix("./").lstrip("/") for line in readings(glob)]
    if not lines or any(line in ("", ".") for line in lines):
        raise RefusedError(f"The glob {glob} stands for an empty path.", "Write ** for all files.")
    # An exclusion would grant everything else, which is not how it reads on a card.
    if any(line.startswith("!") or ".." in line.split("/") for line in lines):
        raise RefusedError(f"The glob {glob} may not start with ! or leave the project.")
    return tuple(f"/{line}" for line in lines)
