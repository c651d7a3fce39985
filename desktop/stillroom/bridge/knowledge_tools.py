"""The tools that give an agent knowledge, and those that take what it has learned."""

from dataclasses import asdict

from stillroom.bridge.answer import Answer
from stillroom.bridge.arguments import (
    FinishArguments,
    PrimeArguments,
    ReadArguments,
    RememberArguments,
    SearchArguments,
)
from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError
from stillroom.core.text import counted
from stillroom.memory.memory import Memory
from stillroom.skills.skill import Skill
from stillroom.workspace.search.results import Hit
from stillroom.workspace.search.summaries import hit_json
from stillroom.workspace.sessions.briefing import memory_note
from stillroom.workspace.sessions.conversing import Caller
from stillroom.workspace.workspace import Workspace

# For a search result's id and title, so that ten results take under 4 KB in both forms together.
_RESULT_BYTES = 130
_LEAST_TITLE_BYTES = 30

_HOW_KEPT = {
    "new": "Kept.",
    "reinforced": "That was known already.",
    "merged": "That was known already, in other words.",
    "superseded": "Kept, in place of an earlier note that said otherwise.",
    "proposed": "That goes against what the person wrote, which stands. They have been asked.",
}


def prime(workspace: Workspace, arguments: PrimeArguments, caller: Caller) -> Answer:
    paths = [workspace.project.relative(path) for path in arguments.paths]
    earlier = workspace.conversing.earlier_work(caller, arguments.task, arguments.resume)
    briefing = workspace.priming.prime(arguments.task, paths)
    ids = [entry.id for entry in briefing.entries]
    workspace.conversing.note(caller, "prime", arguments.task, ids)
    text = "\n".join(filter(None, [briefing.text, earlier]))
    return Answer(text, {"text": text, "ids": ids, "left_out": briefing.left_out})


def search(workspace: Workspace, arguments: SearchArguments, caller: Caller) -> Answer:
    found = workspace.enquiries.search(arguments.query, arguments.scope, arguments.limit)
    workspace.conversing.note(caller, "search", arguments.query, [hit.id for hit in found.hits])
    results = [{**hit_json(hit), "title": _short_title(hit)} for hit in found.hits]
    lines = []
    for hit, result in zip(found.hits, results, strict=True):
        mark = ""
        if isinstance(hit.entry, Memory) and hit.entry.is_unreviewed:
            mark, result["unreviewed"] = " (unreviewed)", True
        lines.append(f"{hit.id}{mark}: {result['title']}")
    text = "\n".join(filter(None, [*(lines or ["Nothing matches."]), found.note]))
    return Answer(text, {"results": results, "by_meaning": found.by_meaning})


def read(workspace: Workspace, arguments: ReadArguments, caller: Caller) -> Answer:
    try:
        entry, text = workspace.knowledge.read(arguments.id)
    except NotFoundError:
        memory = workspace.memory_store.get(arguments.id)
        if memory is None:
            raise
        if memory.state == "forgotten":
            raise NotFoundError(f"The person has had {memory.id} forgotten.") from None
        answer = _memory_in_full(memory)
    else:
        if not entry.is_active:
            text = f"This Recipe has been retired, and no longer applies.\n\n{text}"
        if isinstance(entry, Skill) and (folder := workspace.knowledge.side_folder(entry)):
            text = f"{text.rstrip()}\n\nThis skill's other files are in {folder}/."
        data = {"id": entry.id, "title": entry.title, "path": entry.path, "text": text}
        answer = Answer(text, data)
    workspace.conversing.note(caller, "read", "", [arguments.id])
    return answer


def remember(workspace: Workspace, arguments: RememberArguments, caller: Caller) -> Answer:
    kept = workspace.conversing.remember(Door.MCP, caller, arguments.text, arguments.kind)
    return Answer(
        f"{_HOW_KEPT[kept.how]} [{kept.memory.id}]", {"id": kept.memory.id, "how": kept.how}
    )


def finish(workspace: Workspace, arguments: FinishArguments, caller: Caller) -> Answer:
    given = arguments.model_dump(exclude={"project"})
    closed, learned = workspace.finishing.finish(Door.MCP, caller, given)
    kept = counted(len(closed.memories), "memory", "memories")
    lines, data = [f"Closed, with {kept}.", *closed.warnings], asdict(closed)
    if learned:
        lines += learned.notices
        data |= asdict(learned)
    return Answer("\n".join(lines), data)


def _memory_in_full(memory: Memory) -> Answer:
    outdated = "" if memory.is_active else "This memory has been superseded, and no longer holds.\n"
    text = f"{outdated}({memory_note(memory)}, from {memory.source})\n{memory.text}"
    facts = {
        name: getattr(memory, name) for name in ("id", "text", "kind", "at", "source", "state")
    }
    return Answer(text, {**facts, "unreviewed": memory.is_unreviewed})


def _short_title(hit: Hit) -> str:
    room = max(_LEAST_TITLE_BYTES, _RESULT_BYTES - len(hit.id.encode(errors="replace")))
    title = hit.title.encode(errors="replace")
    return hit.title if len(title) <= room else title[:room].decode(errors="ignore") + "…"
