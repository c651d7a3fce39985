"""The workspace's terms, in the person's language."""

from datetime import datetime

from PySide6.QtCore import QDate, QDateTime, QLocale, QObject

from stillroom.core.actors import Actor, Door
from stillroom.core.proposals import Proposal
from stillroom.evolution.triggers import Trigger
from stillroom.skills.skill import Skill
from stillroom.source.languages import LANGUAGES
from stillroom.ui.phrases.retelling import retold
from stillroom.workspace.knowledge.shelf import Entry

ENTRY_GLYPHS = {"rule": "ruler", "pattern": "squares-four", "fact": "info", "skill": "lightning"}
_TITLED_BY_CONTENT = ("recipe.add", "memory.promote", "skill.add")


def kind_of(entry: Entry) -> str:
    return "skill" if isinstance(entry, Skill) else entry.kind


def title_of(proposal: Proposal) -> str:
    """A card for something new bears that thing's own title. Any other is in Stillroom's words."""
    return proposal.title if proposal.kind in _TITLED_BY_CONTENT else retold(proposal.title)


def source_of(proposal: Proposal) -> str:
    """Where an imported card was written, as `path:line`."""
    if proposal.origin != "imported" or not proposal.evidence:
        return ""
    return f"{proposal.evidence[0].path}:{proposal.evidence[0].line}"


def is_mostly_broken(proposal: Proposal) -> bool:
    return proposal.support is not None and 2 * proposal.support.follows < proposal.support.sites


def language_of(proposal: Proposal) -> str:
    name = proposal.support.language if proposal.support else ""
    return LANGUAGES[name].title if name in LANGUAGES else name


class Wording(QObject):
    def entry_kind(self, kind: str) -> str:
        return {
            "rule": self.tr("Rule"),
            "pattern": self.tr("Pattern"),
            "fact": self.tr("Fact"),
            "skill": self.tr("Skill"),
        }[kind]

    def card_kind(self, proposal: Proposal, entry: Entry | None) -> str:
        if entry and proposal.origin == "mined":
            return self.tr("Fact") if kind_of(entry) == "fact" else self.tr("Convention")
        if proposal.trigger == Trigger.GAP:
            return self.tr("Gap")
        return {
            "recipe.add": self.tr("New Recipe"),
            "recipe.update": self.tr("Recipe change"),
            "recipe.narrow": self.tr("Narrowing"),
            "recipe.merge": self.tr("Merge"),
            "recipe.supersede": self.tr("Replacement"),
            "recipe.retire": self.tr("Retirement"),
            "memory.promote": self.tr("New Recipe"),
            "memory.replace": self.tr("Memory change"),
            "memory.merge": self.tr("Merge memories"),
            "skill.add": self.tr("New skill"),
            "skill.update": self.tr("Skill change"),
            "persona.update": self.tr("Persona change"),
            "widget.add": self.tr("New widget"),
            "widget.update": self.tr("Widget change"),
            "tool.add": self.tr("New tool"),
            "tool.update": self.tr("Tool change"),
        }.get(proposal.kind, proposal.kind)

    def origin(self, proposal: Proposal) -> str:
        if proposal.trigger:
            return self.trigger(proposal.trigger)
        return {
            "mined": self.tr("found in the code"),
            "imported": self.tr("imported"),
            "agent": self.tr("proposed by an agent"),
            "memory": self.tr("from memory"),
            "widget": self.tr("proposed by a widget"),
        }.get(proposal.origin, proposal.origin)

    def trigger(self, trigger: str) -> str:
        names: dict[str, str] = {
            Trigger.DRIFT: self.tr("the code has moved on"),
            Trigger.STALE_SOURCES: self.tr("its sources changed"),
            Trigger.UNUSED: self.tr("long unused"),
            Trigger.FALSE_ALARMS: self.tr("many false alarms"),
            Trigger.SUPERSEDED: self.tr("superseded"),
            Trigger.CONTRADICTED: self.tr("Recipes disagree"),
            Trigger.REDUNDANT: self.tr("said twice"),
            Trigger.GAP: self.tr("searches find nothing"),
        }
        return names[trigger]

    def door(self, door: Door) -> str:
        return {
            Door.WINDOW: self.tr("Window"),
            Door.TERMINAL: self.tr("Terminal"),
            Door.SCRIPT: self.tr("Script"),
            Door.MCP: self.tr("Agent"),
            Door.LSP: self.tr("Editor"),
            Door.WIDGET: self.tr("Widget"),
            Door.AGENT: self.tr("Built-in agent"),
            Door.INTERNAL: self.tr("Stillroom"),
            Door.OUTSIDE: self.tr("Outside Stillroom"),
        }[door]

    def actor(self, actor: str) -> str:
        names: dict[str, str] = {
            Actor.DEVELOPER: self.tr("you"),
            Actor.EXTERNAL_AGENT: self.tr("an agent"),
            Actor.BUILTIN_AGENT: self.tr("the built-in agent"),
            Actor.WIDGET: self.tr("a widget"),
            Actor.SYSTEM: self.tr("noticed by Stillroom"),
        }
        return names[actor]

    def slot(self, slot: str) -> str:
        return {
            "dashboard": self.tr("Dashboard"),
            "sidebar": self.tr("Sidebar"),
            "page": self.tr("Own page"),
        }[slot]

    def diff_status(self, status: str) -> str:
        return {
            "added": self.tr("Added"),
            "removed": self.tr("Removed"),
            "changed": self.tr("Changed"),
        }[status]

    def moment(self, timestamp: str, *, in_full: bool = False) -> str:
        """Local time. Today's date goes without saying, unless `in_full`."""
        at = QDateTime.fromSecsSinceEpoch(int(datetime.fromisoformat(timestamp).timestamp()))
        if at.date() == QDate.currentDate() and not in_full:
            return QLocale().toString(at, self.tr("HH:mm"))
        return QLocale().toString(at, self.tr("d MMM yyyy, HH:mm"))
