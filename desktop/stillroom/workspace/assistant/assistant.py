"""The built-in agent's jobs. Each is started by the person, and can only propose."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from stillroom.agent.cancelling import Cancel
from stillroom.agent.citing import CitedText
from stillroom.agent.ports import Confirm
from stillroom.agent.work import Brief, Result
from stillroom.core.errors import RefusedError, StillroomError
from stillroom.core.progress import Progress
from stillroom.workspace.assistant.answers import Answer, DeepScan
from stillroom.workspace.assistant.briefs import question_brief, subject_brief, widget_brief
from stillroom.workspace.assistant.deep_scanning import DeepScanning
from stillroom.workspace.assistant.runs import AssistantRuns, OnText, Run
from stillroom.workspace.persona.told import told_persona

History = Sequence[tuple[str, str]]

# The plain way to ask goes straight to the forge. For any other, the model orders the widget.
_WIDGET_REQUEST = re.compile(
    r"\W*(please,? |(can|could) you )*(make|build|create|forge) (me |us )?an? "
    r"((?!(of|for|about|on|from) )[\w-]+ ){0,3}widget\b",
    re.IGNORECASE,
)
_WITHOUT_TOOLS = "This model does not call tools, so it saw only what it was handed."


class _Done(NamedTuple):
    result: Result
    tokens: int


class Assistant:
    def __init__(self, runs: AssistantRuns, deep_scanning: DeepScanning) -> None:
        self._runs = runs
        self._deep_scanning = deep_scanning

    def deep_scan(self, progress: Progress, cancel: Cancel, confirm: Confirm) -> DeepScan:
        """Scans as usual, and then with a model. It goes on where it was interrupted."""
        return self._deep_scanning.scan(progress, cancel, confirm)

    def deep_scan_prompt(self) -> str:
        """For an IDE's own agent. It scans as usual first, and calls no model."""
        return self._deep_scanning.prompt_for_ide()

    def explain(self, subject_id: str, on_text: OnText, cancel: Cancel) -> Answer:
        text = self._text(on_text)
        with self._runs.open("explain", cancel) as run:
            brief = subject_brief(self._runs.desk.subject(subject_id), run.around.code)
            return self._answer(text, [_perform(run, brief, text)])

    def write_check(self, subject_id: str, cancel: Cancel) -> Answer:
        """The answer holds one card. If there is none to be had, this raises with the cause."""
        text = self._text(lambda piece: None)
        with self._runs.open("write_check", cancel) as run:
            subject = self._runs.desk.subject(subject_id)
            subject.recipe_to_check()
            done = _perform(run, subject_brief(subject, run.around.code), text)
        if done.result.declined:
            raise RefusedError(
                f"The model wrote no check: {done.result.declined}",
                "Write one by hand, or choose another model in Settings.",
            )
        text.add("\n\nThe check holds to its examples, and waits in the inbox as a card.")
        return self._answer(text, [done])

    def ask(
        self, question: str, history: History, on_text: OnText, cancel: Cancel, confirm: Confirm
    ) -> Answer:
        """`history` holds the earlier questions, each with its answer."""
        if not (question := question.strip()):
            raise RefusedError("The question is empty.", "Say what you want to know.")
        text = self._text(on_text)
        if _WIDGET_REQUEST.match(question):
            return self._answer(text, [self._forge(question, history, text, cancel)])
        with self._runs.open("ask", cancel, confirm) as run:
            found = self._runs.reference.search(question)
            brief = question_brief(question, history, told_persona().prose, found)
            done = _perform(run, brief, text)
        forged = [self._forge(order, history, text, cancel) for order in done.result.widget_orders]
        return self._answer(text, [done, *forged])

    def _forge(self, request: str, history: History, text: CitedText, cancel: Cancel) -> _Done:
        with self._runs.open("widget", cancel) as run:
            done = _perform(run, widget_brief(request, history, self._runs.desk.system_map()), text)
        if done.result.declined:
            text.add(f"\n\nThe forge made no widget: {done.result.declined}")
        for card in self._runs.desk.cards_of([done.result]):
            text.add(f'\n\nIt passed its trial. "{card.title}" waits in the inbox, with a preview.')
        return done

    def _text(self, on_text: OnText) -> CitedText:
        return CitedText(self._runs.reference.citation, on_text)

    def _answer(self, text: CitedText, steps: Sequence[_Done]) -> Answer:
        text.finish()
        cards = self._runs.desk.cards_of(step.result for step in steps)
        return Answer(text.text, text.citations, cards, sum(step.tokens for step in steps))


def _perform(run: Run, brief: Brief, text: CitedText) -> _Done:
    runtime = run.perform([brief], on_text=text.add)
    [(_, result)] = runtime.results
    if result.failure:
        raise StillroomError(
            f"{run.model.name} could not do it. {result.failure}",
            "Try again, or choose another model in Settings.",
        )
    if not runtime.has_tools:
        text.add(f"\n\n{_WITHOUT_TOOLS}")
    return _Done(result, run.model.tokens)
