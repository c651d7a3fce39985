"""All that the pages draw, read from the workspace in one go, off the UI thread."""

from collections.abc import Mapping
from dataclasses import dataclass

from stillroom.core.actors import Action
from stillroom.core.audit import AuditEntry
from stillroom.core.errors import StillroomError
from stillroom.core.proposals import Proposal
from stillroom.delivery.delivery import ClientStatus
from stillroom.forge.packing import forged_edit
from stillroom.forge.widget import ForgedPreview, InstalledWidget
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
    # For a widget or a tool: what its card shows, or why it cannot be shown.
    forged: ForgedPreview | str | None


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
    widgets: tuple[InstalledWidget, ...]
    # Why each will not run, by id.
    damaged_widgets: Mapping[str, str]

    def widgets_in(self, slot: str) -> list[InstalledWidget]:
        return [each for each in self.widgets if each.enabled and each.bundle.manifest.slot == slot]


def take_snapshot(workspace: Workspace, previous: Snapshot | None) -> Snapshot:
    known = {card.id: card for card in previous.cards} if previous else {}

    def opened(card: Card) -> OpenCard:
        proposal = card.proposal
        before = known.get(proposal.id)
        if before and before.proposal.change == proposal.change:
            return OpenCard(before.id, proposal, card.postponed, before.preview, before.forged)
        preview, forged = workspace.inbox.preview(proposal), _forged(workspace, proposal)
        return OpenCard(proposal.id, proposal, card.postponed, preview, forged)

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
        widgets=tuple(workspace.widgets.installed()),
        damaged_widgets=workspace.widgets.damaged(),
    )


def _forged(workspace: Workspace, proposal: Proposal) -> ForgedPreview | str | None:
    if not forged_edit(proposal.change.edits):
        return None
    try:
        return workspace.widgets.preview_of(proposal)
    except StillroomError as error:
        return str(error)
