"""What each MCP tool does."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from stillroom.bridge import forge_tools, knowledge_tools, map_answers
from stillroom.bridge.answer import Answer
from stillroom.bridge.arguments import GuardArguments, MapArguments, ProposeArguments
from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.guard.formats import finding_line
from stillroom.guard.summaries import guard_json, guard_summary
from stillroom.workspace.cards.filed_answers import filed_json, filed_summary
from stillroom.workspace.cards.suggesting import Suggestion
from stillroom.workspace.guard.checking import Selection
from stillroom.workspace.sessions.conversing import Caller
from stillroom.workspace.workspace import Workspace

MAX_FINDINGS = 50


def _guard(workspace: Workspace, arguments: GuardArguments, caller: Caller) -> Answer:
    relative = workspace.project.relative
    if arguments.code is None:
        paths = filter(None, [*arguments.paths, arguments.path])
        report = workspace.checking.check_files(Selection(tuple(map(relative, paths))))
    elif arguments.path and not arguments.paths:
        report = workspace.checking.check_code(arguments.code, relative(arguments.path))
    else:
        raise RefusedError(
            "`code` needs a `path`, which gives its language, and cannot be mixed with `paths`."
        )
    asked = " ".join([*arguments.paths, arguments.path])
    workspace.conversing.note_guard(caller, asked, report.findings)
    shown, left_out = report.findings, max(0, len(report.findings) - MAX_FINDINGS)
    if left_out:
        shown = tuple(
            sorted(shown, key=lambda finding: finding.state != "violation")[:MAX_FINDINGS]
        )
    lines = [guard_summary(report), *map(finding_line, shown)]
    if left_out:
        lines.append(f"{left_out} more are left out. Check fewer paths to see them.")
    met = tuple(rule for rule in report.rules if rule.sites or rule.uncertain)
    data = guard_json(replace(report, findings=shown, rules=met))
    # An agent is to mend what is new, and pays for every token.
    data |= {name: len(data[name]) for name in ("baselined", "ignored")} | {"left_out": left_out}
    return Answer("\n".join(lines), data)


def _project_map(workspace: Workspace, arguments: MapArguments, caller: Caller) -> Answer:
    mapping = workspace.mapping
    workspace.conversing.note(caller, "project_map", arguments.symbol or arguments.module, ())
    if arguments.symbol:
        return Answer(*map_answers.callers_of(mapping.callers(arguments.symbol, arguments.module)))
    if arguments.module:
        return Answer(*map_answers.one_module(mapping.neighbourhood(arguments.module)))
    return Answer(*map_answers.overview(mapping.project_map()))


def _propose(workspace: Workspace, arguments: ProposeArguments, caller: Caller) -> Answer:
    fields: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in arguments.model_dump(exclude={"project"}).items()
    }
    filed = workspace.suggesting.suggest(Door.MCP, Suggestion(**fields, author=caller.client))
    workspace.conversing.note(caller, "propose", "", (), [filed.proposal.id])
    return Answer(filed_summary(filed), filed_json(filed))


RUNNERS: dict[str, Callable[[Workspace, Any, Caller], Answer]] = {
    "prime": knowledge_tools.prime,
    "search": knowledge_tools.search,
    "read": knowledge_tools.read,
    "guard": _guard,
    "propose": _propose,
    "remember": knowledge_tools.remember,
    "finish": knowledge_tools.finish,
    "project_map": _project_map,
    "system_map": forge_tools.system_map,
    "forge": forge_tools.forge,
}
