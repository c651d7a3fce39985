"""Where Stillroom meets the sandbox: each side gets errors of its own kind."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from stillroom.core.children import start_child
from stillroom.core.errors import RefusedError, StillroomError
from stillroom.forge.packing import Files
from stillroom_sandbox.calls import Call, Gate, Method
from stillroom_sandbox.errors import SandboxError

if TYPE_CHECKING:
    from stillroom.forge.methods import Signature
    from stillroom_sandbox.scanner import Finding
    from stillroom_sandbox.unseen import Unseen


@contextmanager
def sandbox_refusals(next_step: str = "") -> Iterator[None]:
    try:
        yield
    except SandboxError as error:
        raise RefusedError(str(error), next_step) from error


def gate_to(
    methods: Mapping[str, "Signature"],
    answer: Callable[[str, Any], Any],
    on_call: Callable[[Call], None],
) -> Gate:
    """`answer` takes a method's name and its validated arguments."""

    def run(name: str, arguments: Any) -> Any:
        try:
            return answer(name, arguments)
        except StillroomError as error:
            raise SandboxError(str(error)) from error

    served = [Method(name, each.arguments, partial(run, name)) for name, each in methods.items()]
    return Gate(served, on_call)


def scanned(files: Files) -> "tuple[Finding, ...]":
    from stillroom_sandbox.scanner import scan

    return tuple(scan(files))


def finding_lines(findings: "Iterable[Finding]") -> list[str]:
    return [f"{each.file}:{each.line}: {each.message} {each.instead}" for each in findings]


def unseen() -> "Unseen":
    from stillroom_sandbox.unseen import Unseen

    return Unseen(start_child)
