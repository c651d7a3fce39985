"""A proposal is a Change not yet applied, with a reason, evidence and a dedupe key."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from hashlib import sha256

from stillroom.core.change import Change
from stillroom.core.storage.database import Database
from stillroom.core.storage.parsed_rows import ParsedRows
from stillroom.core.stored_edits import dump_edits, load_edits


@dataclass(frozen=True)
class Evidence:
    path: str
    line: int
    code: str


@dataclass(frozen=True)
class Support:
    """What Guard would say today: `follows` of `sites` places pass, and `exceptions` do not."""

    language: str
    noun: str
    sites: int
    follows: int
    files: int
    exceptions: tuple[Evidence, ...]


@dataclass(frozen=True)
class Step:
    """A time that what a card proposes was said."""

    at: str
    source: str
    conversation: str


@dataclass(frozen=True)
class Trial:
    """A time in which a card's checks run silently. Once it is over, the card's reason says how."""

    card: str
    began: str
    ends: str
    # Only this work tree's code is tried, since the results of two would not add up.
    worktree: str
    follows_at_start: int
    # The latest change to a file, in nanoseconds, that the card's counts take in.
    seen_until: int = 0
    # The violations that were written during the trial, whether or not they are still there.
    caught: tuple[Evidence, ...] = ()
    is_over: bool = False


@dataclass(frozen=True)
class Proposal:
    # Names what is proposed, so that proposing it again makes no second card.
    key: str
    kind: str
    origin: str
    title: str
    reason: str
    change: Change
    evidence: tuple[Evidence, ...]
    # From 0 to 1. The inbox shows the highest first.
    score: float
    support: Support | None = None
    trail: tuple[Step, ...] = ()
    # The id and digest of each memory that must still stand, and say the same, for it to be open.
    rests_on: tuple[tuple[str, str], ...] = ()
    # The ids of the accepted Recipes that it would change.
    about: tuple[str, ...] = ()
    # Why evolution filed it: an `evolution.triggers.Trigger`.
    trigger: str = ""
    # A digest of the evidence that matters. Once that changes, a rejection no longer holds.
    grounds: str = ""
    # The agent or widget that filed it, and when.
    author: str = ""
    filed_at: str = ""
    trial: Trial | None = None
    # Set if it is true of one work tree's code, and so is shown only there.
    worktree: str = ""
    # What it asks, if other cards may ask the same. A rejection holds for all of them.
    question: str = ""

    @property
    def question_id(self) -> str:
        return card_id(self.question or self.key)

    @cached_property
    def id(self) -> str:
        return card_id(self.key)


def card_id(key: str) -> str:
    """The same on every machine, so a Recipe in git can name the card that it came from."""
    return sha256(key.encode()).hexdigest()[:10]


class Proposals:
    """Every card filed for the project, decided or not. Decisions are records."""

    def __init__(self, database: Database, worktree: str | None = None) -> None:
        """With a `worktree`, the cards that belong to another are left out."""
        self._database = database
        self._worktree = worktree
        every = "SELECT group_concat(proposal, char(10) ORDER BY rowid) FROM proposals"
        self._all = ParsedRows(database, every, _load)

    def all(self) -> list[Proposal]:
        return self._here(self._all.read())

    def among(self, card_ids: Iterable[str]) -> dict[str, Proposal]:
        cards = self._where("id IN (SELECT value FROM json_each(?))", json.dumps(list(card_ids)))
        return {card.id: card for card in cards}

    def with_a_question(self) -> list[Proposal]:
        return self._where("proposal ->> '$.question' != ''")

    def on_trial(self) -> list[Proposal]:
        """Those whose trial has not been ended, decided or not."""
        return self._where("proposal ->> '$.trial.is_over' = 0")

    def _where(self, condition: str, *values: str) -> list[Proposal]:
        sql = f"SELECT proposal FROM proposals WHERE {condition} ORDER BY rowid"
        return self._here(_load(stored) for (stored,) in self._database.run(sql, *values))

    def _here(self, cards: Iterable[Proposal]) -> list[Proposal]:
        here = self._worktree
        return [card for card in cards if here is None or card.worktree in ("", here)]


class ProposalWriter(Proposals):
    """The Gateway's access to cards."""

    def put(self, proposals: Iterable[Proposal]) -> None:
        self._database.run_many(
            "INSERT INTO proposals VALUES (?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET proposal = excluded.proposal",
            ((proposal.id, proposal.origin, _dump(proposal)) for proposal in proposals),
        )

    def remove(self, card_ids: Iterable[str]) -> None:
        self._database.run_many(
            "DELETE FROM proposals WHERE id = ?", ((card,) for card in card_ids)
        )


def _dump(proposal: Proposal) -> str:
    fields = asdict(replace(proposal, change=Change(proposal.change.summary, ())))
    fields["change"]["edits"] = dump_edits(proposal.change.edits)
    return json.dumps(fields)


def _load(stored: str) -> Proposal:
    fields = json.loads(stored)
    fields["change"] = Change(fields["change"]["summary"], load_edits(fields["change"]["edits"]))
    fields["evidence"] = tuple(Evidence(**place) for place in fields["evidence"])
    fields["trail"] = tuple(Step(**step) for step in fields["trail"])
    fields["rests_on"] = tuple(map(tuple, fields["rests_on"]))
    fields["about"] = tuple(fields.get("about", ()))
    if support := fields["support"]:
        support["exceptions"] = tuple(Evidence(**place) for place in support["exceptions"])
        fields["support"] = Support(**support)
    if trial := fields.get("trial"):
        trial["caught"] = tuple(Evidence(**place) for place in trial["caught"])
        fields["trial"] = Trial(**trial)
    return Proposal(**fields)
