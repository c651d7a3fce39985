"""What the agent needs from the project. Each method may raise a `StillroomError`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from stillroom.agent.cancelling import Cancel
from stillroom.agent.outputs import CardDraft, CheckDraft, WidgetDraft
from stillroom.agent.readable import ReadableCode
from stillroom.core.proposals import Proposal, Support

Confirm = Callable[[tuple[str, ...]], bool]


class Reference(Protocol):
    """Answers in words, for a model to read."""

    def search(self, query: str) -> str: ...

    def read(self, entry_id: str) -> str: ...

    def project_map(self, module: str) -> str: ...

    def callers(self, symbol: str) -> str: ...

    def widget_files(self, name: str) -> Mapping[str, str]: ...


class Desk(Protocol):
    """Verifies what the agent proposes, and files it whole or not at all."""

    def require_room(self) -> None:
        """Raises if the agent may file no more cards for now."""

    def try_check(self, check: Mapping[str, Any], applies_to: Sequence[str]) -> Support: ...

    def file_card(self, draft: CardDraft) -> Proposal: ...

    def file_check(self, subject_id: str, draft: CheckDraft) -> Proposal: ...

    def file_widget(self, draft: WidgetDraft, cancel: Cancel) -> Proposal: ...


@dataclass(frozen=True)
class Surroundings:
    code: ReadableCode
    reference: Reference
    desk: Desk
    # The project's test and lint commands, and how the person is asked about one.
    commands: Callable[[], Sequence[tuple[str, ...]]]
    confirm: Confirm
    # The environment variables that hold providers' keys, which no command is given.
    key_variables: frozenset[str]
    cancel: Cancel
