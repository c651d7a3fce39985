"""The accepted persona as an agent is told it. It is personal, and so goes into no file."""

from dataclasses import dataclass

from stillroom.core.errors import StillroomError
from stillroom.soul.accepted import read_accepted

_PROSE = "How this developer wants an agent to work:"
_NOTATION = "How this developer wants an agent to work (> is preferred to, ¬ is never):"
_UNREADABLE = "The developer's preferences cannot be read. `stillroom soul status` tells them why."


@dataclass(frozen=True)
class ToldPersona:
    """Each rendering has its heading. All are empty while there is no persona."""

    prose: str = ""
    notation: str = ""
    preferences: tuple[str, ...] = ()


def told_persona() -> ToldPersona:
    """A damaged persona must not cost an agent the rest of what it is told."""
    try:
        accepted = read_accepted()
    except StillroomError:
        return ToldPersona(_UNREADABLE, _UNREADABLE)
    if not accepted.prose:
        return ToldPersona()
    listed = (line for line in accepted.prose.splitlines() if line.startswith("- "))
    return ToldPersona(
        f"{_PROSE}\n{accepted.prose}",
        f"{_NOTATION}\n{accepted.notation}",
        tuple(line.removeprefix("- ") for line in listed),
    )
