"""Each capability's tools. A tool's docstring is what the model is told of it."""

import json
import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from stillroom.agent import commands
from stillroom.agent.handing_in import HandingIn
from stillroom.agent.outputs import CardDraft
from stillroom.agent.ports import Surroundings
from stillroom.agent.presets import Capability, Single
from stillroom.core.errors import RefusedError

Tools = list[Callable[..., Any]]

_LINES_AT_ONCE = 120
_MOST_MATCHES = 40
_MOST_EXCEPTIONS = 8


@dataclass(frozen=True)
class Step:
    """What the tools of one step work with."""

    preset: Single
    around: Surroundings
    handing_in: HandingIn
    # The commands that the person has been asked about, in the whole run.
    asked: list[tuple[str, ...]]

    @property
    def is_conversation(self) -> bool:
        """Any other step proposes by handing in its output, and needs no tool for it."""
        return self.preset.output == "text"


def _conversation(step: Step) -> Tools:
    def search_knowledge(query: str) -> str:
        """Search the accepted Recipes and the memories."""
        return step.around.reference.search(query) or "Nothing matches."

    def read_knowledge(entry_id: str) -> str:
        """Read one Recipe or memory in full."""
        return step.around.reference.read(entry_id)

    return [search_knowledge, read_knowledge]


def _code_analysis(step: Step) -> Tools:
    code = step.around.code

    def list_files(glob: str = "") -> str:
        """List the files that match a glob, or that are in a folder."""
        return "\n".join(code.paths(glob)) or "No file matches."

    def read_file(path: str, first_line: int = 1) -> str:
        """Read a part of a file, with line numbers."""
        return code.numbered(path, first_line, _LINES_AT_ONCE)

    def search_code(pattern: str, glob: str = "") -> str:
        """Find the lines that match an RE2 pattern."""
        found = list(islice(code.matches(pattern, glob), _MOST_MATCHES + 1))
        if len(found) > _MOST_MATCHES:
            found[-1] = "There are more."
        return "\n".join(found) or "Nothing matches."

    def project_map(module: str = "") -> str:
        """The modules by layer, or one module with its symbols and neighbours."""
        return code.screened(step.around.reference.project_map(module))

    def callers(symbol: str) -> str:
        """Where a function or class is defined and called."""
        return code.screened(step.around.reference.callers(symbol))

    return [list_files, read_file, search_code, project_map, callers]


def _knowledge_production(step: Step) -> Tools:
    def try_check(check: dict[str, Any]) -> str:
        """Run a check on its examples and on the project. Files nothing."""
        support = step.around.desk.try_check(check, ())
        breaches = support.exceptions[:_MOST_EXCEPTIONS]
        lines = [f"Violation at {each.path}:{each.line}: {each.code}" for each in breaches]
        return "\n".join([f"{support.follows} of {support.sites} sites follow it.", *lines])

    def propose_card(card: CardDraft) -> str:
        """Propose a new Recipe, as a card for the person."""
        step.handing_in.take(card)
        return "The card waits in the inbox. It has no effect until the person accepts it."

    return [try_check, propose_card] if step.is_conversation else [try_check]


def _forging(step: Step) -> Tools:
    def read_widget(name: str) -> str:
        """Read the files of an installed widget."""
        return json.dumps(step.around.reference.widget_files(name), ensure_ascii=False)

    def order_widget(request: str) -> str:
        """Have the forge make or change a widget. Say all that it should do."""
        step.handing_in.order_widget(request)
        return "The forge starts when you have answered, and will itself say how it went."

    return [order_widget] if step.is_conversation else [read_widget]


def _system_interaction(step: Step) -> Tools:
    known = {shlex.join(command): command for command in step.around.commands()}
    safety, listed = step.preset.safety, ", ".join(f"`{text}`" for text in known)

    # Async, so that the person is asked on the thread that started the run.
    async def run_command(command: str) -> str:
        if (words := known.get(command.strip())) is None:
            raise RefusedError("That is not one of the project's commands.", f"They are: {listed}.")
        if words in step.asked or len(step.asked) >= safety.commands:
            raise RefusedError("The person will not be asked again. Go on without it.")
        step.asked.append(words)
        if not step.around.confirm(words):
            raise RefusedError("The person declined. Go on without it.")
        return await commands.run_command(
            words,
            step.around.code.root,
            safety.command_seconds,
            step.preset.budget.result_characters,
            step.around.key_variables,
        )

    run_command.__doc__ = f"Run one of these, exactly as written, if the person agrees: {listed}."
    return [run_command] if known else []


CAPABILITIES: Mapping[Capability, Callable[[Step], Tools]] = {
    "conversation": _conversation,
    "code_analysis": _code_analysis,
    "knowledge_production": _knowledge_production,
    "forging": _forging,
    "system_interaction": _system_interaction,
}
