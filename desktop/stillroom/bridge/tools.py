"""What each MCP tool does."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from stillroom.bridge import map_answers
from stillroom.bridge.arguments import (
    GuardArguments,
    MapArguments,
    PrimeArguments,
    ProposeArguments,
    ReadArguments,
    SearchArguments,
)
from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.guard.formats import finding_line
from stillroom.workspace.checking import Selection
from stillroom.workspace.shelf import Entry
from stillroom.workspace.suggesting import Suggestion
from stillroom.workspace.summaries import guard_json, guard_summary, hit_json
from stillroom.workspace.workspace import Workspace

MAX_FINDINGS = 50

# For a search result's id and title, so that ten results take under 4 KB in both forms together.
_RESULT_BYTES = 150
_LEAST_TITLE_BYTES = 30


@dataclass(frozen=True)
class Answer:
    """The same answer twice: a client hands its model one form or the other."""

    text: str
    data: dict[str, Any]


def _prime(workspace: Workspace, arguments: PrimeArguments) -> Answer:
    paths = [workspace.project.relative(path) for path in arguments.paths]
    briefing = workspace.priming.prime(arguments.task, paths)
    ids = [entry.id for entry in briefing.entries]
    return Answer(briefing.text, {"text": briefing.text, "ids": ids, "left_out": briefing.left_out})


def _search(workspace: Workspace, arguments: SearchArguments) -> Answer:
    hits = workspace.knowledge.search(arguments.query, arguments.scope, arguments.limit)
    results = [{**hit_json(hit), "title": _short_title(hit.entry)} for hit in hits]
    text = "\n".join(f"{result['id']}: {result['title']}" for result in results)
    return Answer(text or "Nothing matches.", {"results": results})


def _short_title(entry: Entry) -> str:
    room = max(_LEAST_TITLE_BYTES, _RESULT_BYTES - len(entry.id.encode(errors="replace")))
    title = entry.title.encode(errors="replace")
    return entry.title if len(title) <= room else title[:room].decode(errors="ignore") + "…"


def _read(workspace: Workspace, arguments: ReadArguments) -> Answer:
    entry, text = workspace.knowledge.read(arguments.id)
    if not entry.is_active:
        text = f"This Recipe has been retired, and no longer applies.\n\n{text}"
    return Answer(text, {"id": entry.id, "title": entry.title, "path": entry.path, "text": text})


def _guard(workspace: Workspace, arguments: GuardArguments) -> Answer:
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


def _project_map(workspace: Workspace, arguments: MapArguments) -> Answer:
    mapping = workspace.mapping
    if arguments.symbol:
        return Answer(*map_answers.callers_of(mapping.callers(arguments.symbol, arguments.module)))
    if arguments.module:
        return Answer(*map_answers.one_module(mapping.neighbourhood(arguments.module)))
    return Answer(*map_answers.overview(mapping.project_map()))


def _propose(workspace: Workspace, arguments: ProposeArguments) -> Answer:
    fields: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in arguments.model_dump(exclude={"project"}).items()
    }
    filed = workspace.suggesting.suggest(Door.MCP, Suggestion(**fields))
    card = filed.proposal
    opening = "Filed" if filed.is_new else "Left as it was, since it is waiting already:"
    return Answer(
        f'{opening} "{card.title}". It has no effect until the person accepts it in Stillroom.',
        {"id": card.id, "kind": card.kind, "state": "pending", "new": filed.is_new},
    )


RUNNERS: dict[str, Callable[[Workspace, Any], Answer]] = {
    "prime": _prime,
    "search": _search,
    "read": _read,
    "guard": _guard,
    "propose": _propose,
    "project_map": _project_map,
}
