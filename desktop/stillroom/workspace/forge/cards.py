"""Cards for widgets and tools. Asking twice for the same files makes one card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, RecordEdit
from stillroom.core.errors import RefusedError
from stillroom.core.gateway import Gateway
from stillroom.core.proposals import Proposal, Proposals, card_id
from stillroom.core.records import TOOLS, Records
from stillroom.core.redaction import redact
from stillroom.forge.packing import Files, installation
from stillroom.forge.repeats import Repeat
from stillroom.forge.tool import Tool
from stillroom.workspace.cards.inbox import Inbox

# The person will look for the card that they have just asked for, and not for an offer.
_SCORE = 1.0
_OFFER_SCORE = 0.4
_OFFER = "repeat:"


@dataclass(frozen=True)
class Candidate:
    """`collection` is also the first word of its card's kind."""

    collection: str
    name: str
    title: str
    description: str
    files: Files


@dataclass(frozen=True)
class Forged:
    """With no `card`, these very files are installed already."""

    card: Proposal | None
    is_new: bool = False


class ForgeCards:
    def __init__(
        self, records: Records, gateway: Gateway, proposals: Proposals, inbox: Inbox
    ) -> None:
        self._records = records
        self._gateway = gateway
        self._proposals = proposals
        self._inbox = inbox

    def file(self, door: Door, candidate: Candidate, faults: Callable[[], Sequence[str]]) -> Forged:
        """Files a card, if its trial finds no `faults`."""
        with self._gateway.auditing_refusal(
            door, Action.PROPOSE, f"Forge a {candidate.collection}"
        ):
            edit = self._edit(candidate)
            if edit.before == edit.after:
                return Forged(None)
            card = _card(self._open_key(edit), "agent", candidate, edit, _SCORE)
            if waiting := self._filed(card):
                return Forged(waiting)
            if found := faults():
                lines = [f"{candidate.name} did not pass, so no card was filed.", *found]
                raise RefusedError("\n".join([*lines, "Mend that, and forge it again."]))
        with self._gateway.exclusive():
            if waiting := self._filed(card):
                return Forged(waiting)
            self._gateway.propose(door, f'Propose "{card.title}"', [card])
        return Forged(card, is_new=True)

    def offer(
        self, repeats: Sequence[Repeat], faults: Callable[[Tool], Sequence[str]]
    ) -> Proposal | None:
        """Files the first that works, and that shares nothing with one that was ever offered."""
        offers = (card.key for card in self._proposals.all() if card.key.startswith(_OFFER))
        offered = {link for key in offers for link in key.removeprefix(_OFFER).split()}
        for repeat in (each for each in repeats if offered.isdisjoint(each.links)):
            tool = repeat.as_tool()
            if faults(tool):
                continue
            reason = (
                f"Agents asked this in {repeat.conversations} conversations: {tool.description}. "
                "This tool answers it all in one call."
            )
            candidate = Candidate(TOOLS, tool.name, tool.name, reason, tool.files)
            key = _OFFER + " ".join(sorted(repeat.links))
            card = _card(key, "evolution", candidate, self._edit(candidate), _OFFER_SCORE)
            self._gateway.propose(Door.INTERNAL, f'Propose "{card.title}"', [card])
            return card
        return None

    def _edit(self, candidate: Candidate) -> RecordEdit:
        installed = self._records.get(candidate.collection, candidate.name)
        return installation(candidate.collection, candidate.name, installed, candidate.files)

    def _open_key(self, edit: RecordEdit) -> str:
        """What was accepted once, and removed since, can be asked for again."""
        digests = ":".join(side["digest"] for side in (edit.before, edit.after) if side)
        # The same files, reached through other updates, have other storage.
        digests += "".join(edit.after.get("lineage", [])[:1]) if edit.after else ""
        decisions = self._inbox.decisions()
        keys = (f"forge:{edit.collection}:{digests}:{round_}" for round_ in count())
        key = next(key for key in keys if decisions.get(card_id(key)) != "accepted")
        if card_id(key) in decisions:
            raise RefusedError(f"The person has already rejected this version of {edit.key}.")
        return key

    def _filed(self, card: Proposal) -> Proposal | None:
        return next((each for each in self._proposals.all() if each.id == card.id), None)


def _card(key: str, origin: str, candidate: Candidate, edit: RecordEdit, score: float) -> Proposal:
    verb = "update" if edit.before else "add"
    title = f"{verb.title()} the {edit.collection} {redact(candidate.title)}"
    return Proposal(
        key=key,
        kind=f"{edit.collection}.{verb}",
        origin=origin,
        title=title,
        reason=redact(candidate.description),
        change=Change(title, (edit,)),
        evidence=(),
        score=score,
    )
