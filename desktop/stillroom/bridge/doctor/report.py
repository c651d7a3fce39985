"""What the doctor found."""

from dataclasses import dataclass
from typing import Literal

from stillroom.delivery.budgets import Portion
from stillroom.delivery.duplicates import Duplicate
from stillroom.workspace.ides.connecting import Firing

Topic = Literal[
    "app", "storage", "settings", "clients", "recipes", "rules", "files", "server", "hooks", "step"
]


@dataclass(frozen=True)
class Finding:
    """A note is worth knowing, and may be just as the person wants it. A fault has a `mend`."""

    state: Literal["ok", "note", "fault"]
    topic: Topic
    message: str
    mend: str | None = None


@dataclass(frozen=True)
class ClientReport:
    id: str
    name: str
    connected: bool
    findings: tuple[Finding, ...]
    last_fired: tuple[Firing, ...]
    duplicates: tuple[Duplicate, ...]
    budgets: tuple[Portion, ...]


@dataclass(frozen=True)
class Report:
    """`findings` are those that concern every client."""

    findings: tuple[Finding, ...]
    clients: tuple[ClientReport, ...]

    @property
    def faults(self) -> list[Finding]:
        of_clients = (finding for client in self.clients for finding in client.findings)
        return [finding for finding in (*self.findings, *of_clients) if finding.state == "fault"]
