"""What a widget or a tool may ask for, and how a card says it."""

from collections.abc import Iterable, Sequence

from stillroom.core.errors import RefusedError
from stillroom.core.globs import matcher, readings

FILES = "read:files:"
RUN = "run:"

WORDS = {
    "read:recipes": "Read the accepted Recipes",
    "read:memory": "Read your memories, also those kept for all projects",
    "read:guard": "Read Guard’s reports",
    "read:signals": "Read what your agents asked, and which rules they broke",
    "read:map": "Read the project map",
    f"{FILES}<glob>": "Read the project’s files that match {}, except ignored ones",
    "storage": "Keep a little data of its own",
    f"{RUN}<tool>": "Run the tool {}, and see whatever that reads",
    "propose": "Propose Recipes, as cards for you to decide",
}


def in_words(permission: str) -> str:
    """Raises `StillroomError` for what is no permission."""
    for prefix, placeholder in ((FILES, "<glob>"), (RUN, "<tool>")):
        if permission.startswith(prefix) and (subject := permission.removeprefix(prefix).strip()):
            if prefix == FILES:
                _require_plain_glob(subject)
            return WORDS[prefix + placeholder].format(subject)
    if permission not in WORDS:
        raise RefusedError(
            f"There is no permission {permission!r}.", f"There are: {', '.join(WORDS)}."
        )
    return WORDS[permission]


def described(permissions: Iterable[str]) -> dict[str, str]:
    return {permission: in_words(permission) for permission in permissions}


def require(needed: str, granted: Sequence[str], method: str) -> None:
    """A `needed` that ends in a colon is met by any permission of that family."""
    if not any(p == needed or (needed.endswith(":") and p.startswith(needed)) for p in granted):
        spelled = next((name for name in WORDS if name.startswith(needed)), needed)
        raise RefusedError(
            f"{method} needs the permission {spelled}, which is not granted.",
            "It must be listed in `permissions`, and not revoked.",
        )


def may_read(path: str, granted: Sequence[str]) -> bool:
    globs = (each.removeprefix(FILES) for each in granted if each.startswith(FILES))
    is_gits = ".git" in path.casefold().split("/")
    return not is_gits and any(matcher((glob,))(path) for glob in globs)


def _require_plain_glob(glob: str) -> None:
    # An exclusion would grant everything else, which is not how it reads on a card.
    if any(line.startswith("!") or ".." in line.split("/") for line in readings(glob)):
        raise RefusedError(f"The glob {glob} may not start with ! or leave the project.")
    matcher((glob,))
