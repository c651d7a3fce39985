"""The end of a step: what the model hands in is verified, and then filed or handed over."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from threading import Lock

from pydantic import BaseModel

from stillroom.agent.outputs import CardDraft, CheckDraft, Declined, Finding, Report, WidgetDraft
from stillroom.agent.ports import Surroundings
from stillroom.agent.presets import Output, Single
from stillroom.agent.work import Brief, Result
from stillroom.core.errors import RefusedError, StillroomError
from stillroom.core.proposals import Proposal
from stillroom.core.redaction import redact
from stillroom.core.text import counted

# For each output that is not text: its forms, by the name of the tool that takes each.
FORMS: Mapping[Output, Mapping[str, type[BaseModel]]] = {
    "report": {"report": Report},
    "card": {"card": CardDraft, "decline": Declined},
    "check": {"check": CheckDraft, "decline": Declined},
    "widget": {"widget": WidgetDraft, "decline": Declined},
}

_LEAST_EVIDENCE = 2
_PLACE_IN_FILE = re.compile(r"(:[0-9]|::|#)[^/]*$")


class HandingIn:
    """Holds one step to its quality and safety policies. A refusal says what to mend."""

    def __init__(self, preset: Single, brief: Brief, around: Surroundings) -> None:
        self._preset = preset
        self._brief = brief
        self._around = around
        self._filing = Lock()
        self.result = Result()

    def take(self, output: object, *, is_last_chance: bool = False) -> None:
        desk = self._around.desk
        match output:
            case Report():
                self._take_report(output, is_last_chance)
            case CardDraft():
                self._require_readable(output.sources)
                self._require_agreement(output)
                self._file(lambda: desk.file_card(output))
            case CheckDraft():
                self._require_readable(output.sources)
                self._file(lambda: desk.file_check(self._brief.key, output))
            case WidgetDraft():
                self._file(lambda: desk.file_widget(output, self._around.cancel))
            case Declined():
                self.result = replace(self.result, declined=redact(output.why_not))

    def order_widget(self, request: str) -> None:
        with self._filing:
            self._require_room()
            self.result = replace(self.result, widget_orders=(*self.result.widget_orders, request))

    def _file(self, file: Callable[[], Proposal]) -> None:
        with self._filing:
            self._require_room()
            self._around.cancel.check()
            self.result = replace(self.result, cards=(*self.result.cards, file().id))

    def _require_room(self) -> None:
        most = self._preset.safety.cards
        if len(self.result.cards) + len(self.result.widget_orders) >= most:
            raise RefusedError(f"One step may propose only {counted(most, 'card')}.")

    def _require_readable(self, citations: list[str]) -> None:
        """Or the reason for a refusal would tell of a file that the model may not read."""
        for citation in citations:
            self._around.code.lines(_PLACE_IN_FILE.sub("", citation.strip()))

    def _require_agreement(self, draft: CardDraft) -> None:
        """A convention is a check that the code already passes."""
        if not (least := self._preset.quality.agreement):
            return
        for check in draft.checks:
            support = self._around.desk.try_check(check, draft.applies_to)
            if not check.get("require"):
                # A ban has no sites that follow it, so it is weighed against what the card cites.
                follows, sites = len(draft.sources), len(draft.sources) + support.sites
                verdict = f"The code breaks this check in {counted(support.sites, 'place')}."
            else:
                follows, sites = support.follows, support.sites
                verdict = f"The code follows this check in {follows} of {counted(sites, 'place')}."
            if not sites or follows < least * sites:
                raise RefusedError(verdict, "Mend or narrow it, or give the finding up.")

    def _take_report(self, report: Report, is_last_chance: bool) -> None:
        """When no repair is left, the findings that hold are kept without the rest."""
        faults: list[str] = []
        not_found = tuple(map(redact, report.not_found))
        briefs = [self._handover(finding, not_found, faults) for finding in report.findings]
        kept = tuple(brief for brief in briefs if brief)
        if len(kept) < len(briefs) and not (is_last_chance and kept):
            raise RefusedError(
                " ".join(faults), "Cite code that you have read, or drop the finding."
            )
        self.result = replace(self.result, handover=kept, not_found=not_found)

    def _handover(
        self, finding: Finding, not_found: tuple[str, ...], faults: list[str]
    ) -> Brief | None:
        evidence = self._excerpts(finding.evidence, faults)
        if len(evidence) < _LEAST_EVIDENCE:
            faults.append(f'"{finding.claim}" needs two different places that exist.')
            return None
        claim = redact(finding.claim)
        sections = {
            f"The finding, a {finding.kind}": [claim],
            "Evidence": evidence,
            "Places that differ": self._excerpts(finding.exceptions, []),
            "The analyst looked for these, and did not find them": [f"- {x}" for x in not_found],
        }
        text = "\n\n".join(
            "\n".join([f"## {heading}", *lines]) for heading, lines in sections.items() if lines
        )
        return Brief(claim, text)

    def _excerpts(self, citations: list[str], faults: list[str]) -> list[str]:
        excerpts = []
        for citation in dict.fromkeys(citations):
            try:
                excerpts.append(f"At {citation}. {self._around.code.around(citation)}")
            except StillroomError as fault:
                faults.append(fault.cause)
        return excerpts
