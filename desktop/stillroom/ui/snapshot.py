"""All that the pages draw, read from the workspace in one go, off the UI thread."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from stillroom.core.actors import Action
from stillroom.core.audit import AuditEntry
from stillroom.core.errors import StillroomError
from stillroom.core.proposals import Proposal
from stillroom.core.settings.faults import SettingsError
from stillroom.delivery.delivery import ClientStatus
from stillroom.forge.packing import forged_edit
from stillroom.recipes.recipe import Recipe
from stillroom.skills.changes import cautions
from stillroom.workspace.cards.inbox import Card, Preview
from stillroom.workspace.history import Timeline
from stillroom.workspace.knowledge.shelf import Shelf
from stillroom.workspace.persona.kind import is_persona_card
from stillroom.workspace.skills.cards import is_learned, is_merged
from stillroom.workspace.workspace import Workspace

if TYPE_CHECKING:
    from stillroom.evolution.quality import Quality
    from stillroom.forge.widget import ForgedPreview, InstalledWidget
    from stillroom.soul.preferences import Preference

# More requests than can reach the Gateway between two snapshots, as a rule.
_AUDIT_ENTRIES = 200


@dataclass(frozen=True)
class OpenCard:
    """A card with its preview, so that the next one is on screen before the next key press."""

    id: str
    proposal: Proposal
    postponed: bool
    is_on_trial: bool
    # Why it is open again, if the person once rejected it.
    back_because: str
    # The accepted Recipes that it would change.
    about: tuple[Recipe, ...]
    preview: Preview
    # For a widget or a tool: what its card shows, or why it cannot be shown.
    forged: ForgedPreview | str | None
    # What must be known before a change to a skill is accepted.
    cautions: tuple[str, ...]
    # Those that a persona's card adds or changes.
    preferences: tuple[Preference, ...]

    @property
    def corrections_as(self) -> Literal["notes", "merged", ""]:
        """How it holds the corrections to a skill, if it holds any."""
        if not is_learned(self.proposal):
            return ""
        return "merged" if is_merged(self.proposal) else "notes"

    @property
    def quality(self) -> Quality | None:
        """Of the Recipe that an agent wrote."""
        entry = self.preview.entry
        if self.proposal.author and isinstance(entry, Recipe) and entry.is_active:
            from stillroom.evolution.quality import quality_of

            return quality_of(entry)
        return None


@dataclass(frozen=True)
class Snapshot:
    # Those that wait for the person. One on trial does not, yet.
    cards: tuple[OpenCard, ...]
    cards_on_trial: tuple[OpenCard, ...]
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
    # The clone has adopted another state, or left this one, so the project must be opened again.
    is_of_a_former_state: bool

    @property
    def all_cards(self) -> tuple[OpenCard, ...]:
        return (*self.cards, *self.cards_on_trial)

    def cards_about(self, recipe_id: str) -> list[OpenCard]:
        return [card for card in self.all_cards if recipe_id in card.proposal.about]

    def widgets_in(self, slot: str) -> list[InstalledWidget]:
        return [each for each in self.widgets if each.enabled and each.bundle.manifest.slot == slot]


def take_snapshot(workspace: Workspace, previous: Snapshot | None) -> Snapshot:
    with workspace.knowledge.one_look() as shelf:
        return _snapshot(workspace, shelf, previous)


def _snapshot(workspace: Workspace, shelf: Shelf, previous: Snapshot | None) -> Snapshot:
    cards = _open_cards(workspace, shelf, previous)
    try:
        drift, drift_problem = workspace.rendering.drift(), ""
    except SettingsError:
        # The window's notice on the settings says it.
        drift, drift_problem = [], ""
    except StillroomError as error:
        drift, drift_problem = [], str(error)
    # Only a file that exists can be watched.
    if not (bell := workspace.activity.bell).exists():
        bell.touch()
    audit = workspace.history.audit(_AUDIT_ENTRIES)
    purges = (entry for entry in audit if entry.action == Action.PURGE and not entry.refusal)
    has_widgets = workspace.has_widgets
    return Snapshot(
        cards=tuple(card for card in cards if not card.is_on_trial),
        cards_on_trial=tuple(card for card in cards if card.is_on_trial),
        shelf=shelf,
        timeline=workspace.history.timeline(),
        clients=tuple(workspace.connections.clients()),
        drift=tuple(drift),
        drift_problem=drift_problem,
        branch=workspace.project.checkout().branch or "",
        watched_paths=frozenset(map(str, workspace.watching.paths())),
        activity_bell=str(bell),
        purge=next(purges, None),
        widgets=tuple(workspace.widgets.installed()) if has_widgets else (),
        damaged_widgets=workspace.widgets.damaged() if has_widgets else {},
        is_of_a_former_state=workspace.project.has_another_state(),
    )


def _open_cards(workspace: Workspace, shelf: Shelf, previous: Snapshot | None) -> list[OpenCard]:
    known = {card.id: card for card in previous.all_cards} if previous else {}
    recipes = {recipe.id: recipe for recipe in shelf.recipes}

    def opened(card: Card) -> OpenCard:
        proposal = card.proposal
        before = known.get(proposal.id)
        # The persona's card is shown against the preferences of today.
        if before and before.proposal.change == proposal.change and not is_persona_card(proposal):
            preview, forged, warnings = before.preview, before.forged, before.cautions
        else:
            preview, forged = workspace.inbox.preview(proposal), _forged(workspace, proposal)
            warnings = tuple(cautions(proposal.change.edits))
        return OpenCard(
            id=proposal.id,
            proposal=proposal,
            postponed=card.postponed,
            is_on_trial=card.is_on_trial,
            back_because=card.back_because,
            about=tuple(recipes[each] for each in proposal.about if each in recipes),
            preview=preview,
            forged=forged,
            cautions=warnings,
            preferences=_preferences(proposal),
        )

    return [opened(card) for card in workspace.inbox.cards()]


def _preferences(proposal: Proposal) -> tuple[Preference, ...]:
    if not is_persona_card(proposal):
        return ()
    from stillroom.soul.zone_file import load_zone
    from stillroom.workspace.persona.diffs import zone_edit

    if not (edit := zone_edit(proposal.change.edits)):
        return ()
    before = set(load_zone(edit.before).preferences)
    return tuple(each for each in load_zone(edit.after).preferences if each not in before)


def _forged(workspace: Workspace, proposal: Proposal) -> ForgedPreview | str | None:
    if not forged_edit(proposal.change.edits):
        return None
    try:
        return workspace.widgets.preview_of(proposal)
    except StillroomError as error:
        return str(error)
