"""What `uninstall` did, and what it left."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from stillroom.core.errors import StillroomError

EDITED = "You have edited its stillroom {noun}. Take that out by hand."


@dataclass(frozen=True)
class Removed:
    """`where` is a file that went, or that our part was taken out of."""

    what: str
    where: str


@dataclass(frozen=True)
class Left:
    where: str
    why: str


@dataclass
class Report:
    removed: list[Removed] = field(default_factory=list)
    # On purpose: it is the person's own, or their team's.
    left: list[Left] = field(default_factory=list)
    failed: list[Left] = field(default_factory=list)

    def without_repeats(self) -> "Report":
        return Report(
            list(dict.fromkeys(self.removed)),
            list(dict.fromkeys(self.left)),
            list(dict.fromkeys(self.failed)),
        )

    @contextmanager
    def attempt(self, where: object) -> Iterator[None]:
        """Notes a failure, and lets the work go on."""
        try:
            yield
        except (StillroomError, OSError) as error:
            self.failed.append(Left(str(where), str(error)))
