"""The failures that a person or an agent can act on. Anything else is a bug."""


class StillroomError(Exception):
    """An expected failure. Every door shows its cause and its next step, without a traceback."""

    def __init__(self, cause: str, next_step: str = "") -> None:
        super().__init__(cause, next_step)
        self.cause = cause
        self.next_step = next_step

    def __str__(self) -> str:
        return f"{self.cause} {self.next_step}".strip()


class NotFoundError(StillroomError):
    """No card, Recipe, operation or file has the name that was asked for."""


class RefusedError(StillroomError):
    """The request was understood, and is not allowed."""


class FormatError(StillroomError):
    """A text cannot be read. `line` counts from 1."""

    def __init__(self, cause: str, next_step: str = "", *, line: int = 1) -> None:
        super().__init__(cause, next_step)
        self.line = line

    def located_in(self, path: str) -> "FormatError":
        """The same error, for a reader who does not know which file was being read."""
        return FormatError(f"{path}:{self.line}: {self.cause}", self.next_step, line=self.line)


class ConflictError(StillroomError):
    """What a Change expected to find has changed, and the two do not merge.

    `subject` is the file or record. `details` shows both sides: conflict markers, or a diff.
    """

    def __init__(
        self, cause: str, next_step: str = "", *, subject: str = "", details: str = ""
    ) -> None:
        super().__init__(cause, next_step)
        self.subject = subject
        self.details = details


class DamagedCacheError(StillroomError):
    """A cache was found damaged, and has been emptied. The same request will now work."""


class CancelledError(StillroomError):
    """The person stopped a long job."""

    def __init__(self, cause: str = "Cancelled.", next_step: str = "") -> None:
        super().__init__(cause, next_step)
