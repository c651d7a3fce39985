"""The one error that the sandbox raises."""

from pydantic import ValidationError


class SandboxError(Exception):
    """A refusal. Its message names the cause, and is fit to show to a widget's author."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


def describe(error: ValidationError) -> str:
    """The first few things that pydantic found wrong, on one line."""
    problems = []
    for problem in error.errors()[:5]:
        field = ".".join(map(str, problem["loc"]))[:80]
        cause = problem["msg"].removeprefix("Value error, ")
        problems.append(f"{field}: {cause}" if field else cause)
    return "; ".join(problems)


def engine_failure(error: ImportError) -> SandboxError:
    """Qt's wheels rely on libraries of the system, and the loader names the one that it lacks."""
    return SandboxError(
        f"The web engine that runs widgets and tools cannot be loaded: {error}. "
        "Install that library with your system's package manager."
    )
