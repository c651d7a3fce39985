"""The accepted tools, and running them. That needs neither a model nor the app."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, Record, RecordEdit
from stillroom.core.errors import NotFoundError, RefusedError, StillroomError
from stillroom.core.records import TOOLS, Records
from stillroom.forge import permissions
from stillroom.forge.methods import READS, WITHHELD, WITHHELD_NOTE, Row, validated
from stillroom.forge.packing import unpack
from stillroom.forge.pipeline import run_pipeline
from stillroom.forge.sandboxing import finding_lines, gate_to, sandbox_refusals, scanned, unseen
from stillroom.forge.tool import SOURCE_FILE, Case, Tool
from stillroom.workspace.forge.readings import Read, Readings
from stillroom.workspace.operator import Operator, Outcome

_MOST_SHOWN = 500


class Toolbox:
    def __init__(self, records: Records, operator: Operator, readings: Readings) -> None:
        self._records = records
        self._operator = operator
        self.readings = readings

    def installed(self) -> list[Tool]:
        """Without any whose files have changed: to run one of those says so."""
        tools = []
        for name in sorted(self._records.keys(TOOLS)):
            try:
                tools.append(self.tool(name))
            except StillroomError:
                continue
        return tools

    def tool(self, name: str) -> Tool:
        return Tool.from_files(unpack(name, self._record(name)))

    def run(self, name: str, given: Mapping[str, Any], within: Sequence[str] | None = None) -> Any:
        """A widget runs it `within` its own permissions, and so gains nothing by any version."""
        tool = self.tool(name)
        if within is not None:
            for permission in tool.granted:
                permissions.require(permission, within, f"The tool {name}")
        [(value, error)] = self._results(tool, [tool.input_from(given)], self.readings.read)
        if error:
            raise RefusedError(
                f"{name} failed: {error}", "Try other values, or have the tool forged again."
            )
        return value

    def remove(self, door: Door, name: str) -> Outcome:
        record = self._record(name)
        change = Change(f'Remove the tool "{name}"', (RecordEdit(TOOLS, name, record, None),))
        return self._operator.submit(door, Action.RETIRE, lambda shelf: change)

    def faults_of(self, tool: Tool) -> list[str]:
        """Scans a tool that is not accepted yet, and runs it on its test cases."""
        if tool.source and (findings := scanned({SOURCE_FILE: tool.files[SOURCE_FILE]})):
            return finding_lines(findings)
        cases = tool.tests or [Case()]
        inputs = [tool.input_from(case.input) for case in cases]
        results = self._results(tool, inputs, self.readings.read_for_agent)
        faults = []
        for number, (case, (value, error)) in enumerate(zip(cases, results, strict=True), 1):
            label = f"Test {number}, on {_shown(case.input)}: " if tool.tests else ""
            if error:
                faults.append(label + error)
            elif case.has_expectation and value != case.expect:
                faults.append(f"{label}expected {_shown(case.expect)}, got {_shown(value)}.")
        return with_withheld_note(faults, tool.granted)

    def _record(self, name: str) -> Record:
        records = self._records.all(TOOLS)
        if name in records:
            return records[name]
        raise NotFoundError(
            f"No tool {name!r} has been accepted.",
            f"`stillroom tool list` describes those that have: {', '.join(sorted(records))}."
            if records
            else "An agent forges one as a card, which `stillroom proposals` then lists.",
        )

    def _results(
        self, tool: Tool, inputs: Sequence[Row], read: Read
    ) -> list[tuple[Any, str | None]]:
        """A value or an error for each input."""
        if not tool.source:
            return [self._through_pipeline(tool, each, read) for each in inputs]
        granted = tool.granted
        gate = gate_to(READS, lambda name, asked: read(name, asked, granted), lambda call: None)
        with sandbox_refusals():
            results = unseen().run_tool(tool.source, inputs, gate)
        return [(result.value, result.error) for result in results]

    def _through_pipeline(self, tool: Tool, parameters: Row, read: Read) -> tuple[Any, str | None]:
        def rows_of(method: str, given: Mapping[str, Any]) -> list[Row]:
            arguments = validated(READS[method].arguments, given, method)
            return read(method, arguments, tool.granted)

        try:
            return run_pipeline(tool.steps, parameters, rows_of), None
        except StillroomError as error:
            return None, str(error)


def with_withheld_note(faults: list[str], asked: Sequence[str]) -> list[str]:
    """Tells the author of a failed trial about the empty readings, if they may be the cause."""
    withheld = tuple(READS[method].permission for method in WITHHELD)
    is_affected = any(permission.startswith(withheld) for permission in asked)
    return [*faults, WITHHELD_NOTE] if faults and is_affected else faults


def _shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]}…"
