"""What can be wrong in a settings file, and where."""

from dataclasses import dataclass

from stillroom.core.errors import FormatError

MEND = "Correct the file and try again."


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    # Dotted. Empty if the line has none.
    key: str
    problem: str
    # What Stillroom does until it is mended.
    meanwhile: str = ""

    @property
    def cause(self) -> str:
        return f"{self.file}:{self.line}: {self.problem}"

    def __str__(self) -> str:
        return f"{self.cause} {self.meanwhile}".strip()


class SettingsError(FormatError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.cause, MEND, line=fault.line)
        self.fault = fault

    def __reduce__(self) -> tuple[type["SettingsError"], tuple[Fault]]:
        """A scan's process sends its errors back pickled."""
        return SettingsError, (self.fault,)
