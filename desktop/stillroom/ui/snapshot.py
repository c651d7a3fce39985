"""All that the pages draw, read from the workspace in one go, off the UI thread."""

from dataclasses import dataclass

from stillroom.core.actors import Action
from stillroom.core.audit import AuditEntry
from stillroom.core.errors import StillroomError
from stillroom.core.proposals import Proposal
from stillroom.delivery.delivery import ClientStatus
from stillroom.workspace.history import Timeline
from stillroom.workspace.inbox import Card, Preview
from stillroom.workspace.shelf import Shelf
from stillroom.workspace.workspace import Workspace

# More requests than can reach the Gateway between two snapshots, as a rule.
_AUDIT_ENTRIES = 200


@dataclass(frozen=True)
class OpenCard:
    """A card with its preview, so that the next one is on screen before the next key press."""

    id: str
    proposal: Proposal
    postponed: bool
    preview: Preview


@dataclass(frozen=True)
class Snapshot:
    cards: tuple[OpenCard, ...]
    shelf: Shelf
    timeline: Timeline
    clients: tuple[ClientStatus, ...]
    drift: tuple[str, ...]
    # Why the rule files cannot be rendered, if they cannot.
    drift_problem: str
    branch: str
    watched_paths: frozenset[str]
    # The file that changes whenever an IDE is answered.
    activity_bell: str
    # The latest, if it was recent. A purge rewrites the journal, and adds nothing to it.
    purge: AuditEntry | None


def take_snapshot(workspace: Workspace, previous: Snapshot | None) -> Snapshot:
    known = {card.id: card for card in previous.cards} if previous else {}

    def opened(card: Card) -> OpenCard:
        proposal = card.proposal
        before = known.get(proposal.id)
        if before and before.proposal.change == proposal.change:
            return OpenCard(before.id, proposal, card.postponed, before.preview)
        return OpenCard(proposal.id, proposal, card.postponed, workspace.inbox.preview(proposal))

    try:
        drift, drift_problem = workspace.rendering.drift(), ""
    except StillroomError as error:
        drift, drift_problem = [], str(error)
    # Only a file that exists can be watched.
    if not (bell := workspace.activity.bell).exists():
        bell.touch()
    audit = workspace.history.audit(_AUDIT_ENTRIES)
    purges = (entry for entry in audit if entry.action == Action.PURGE and not entry.refusal)
    return Snapshot(
        cards=tuple(map(opened, workspace.inbox.cards())),
        shelf=workspace.knowledge.shelf(),
        timeline=workspace.history.timeline(),
        clients=tuple(workspace.connections.clients()),
        drift=tuple(drift),
        drift_problem=drift_problem,
        branch=workspace.project.checkout().branch or "",
        watched_paths=frozenset(map(str, workspace.watching.paths())),
        activity_bell=str(bell),
        purge=next(purges, None),
    )
