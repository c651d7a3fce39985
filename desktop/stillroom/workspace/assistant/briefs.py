"""What each of the built-in agent's jobs starts from, beside its prompt."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from stillroom.agent.readable import ReadableCode
from stillroom.agent.work import Brief
from stillroom.core.errors import RefusedError, StillroomError
from stillroom.core.proposals import Proposal
from stillroom.panorama.project_map import Module, ProjectMap
from stillroom.panorama.wording import listed
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.assistant.subjects import Subject
from stillroom.workspace.scan.imported_cards import is_personal

_AREA_LINES = 4000
_EXCERPT_CHARACTERS = 2500
_EXCERPT_LINES = 60
_MOST_DESCRIBED = 3
_MOST_KNOWN = 40
_MOST_PLACES = 4
_MOST_TURNS = 6
_SUBJECT_CHARACTERS = 20_000


def areas_of(drawn: ProjectMap) -> list[list[Module]]:
    """The product's modules, with small neighbours taken together.

    The areas with the most code that has no Recipe come first.
    """
    modules = [module for module in drawn.modules if module.is_product] or drawn.modules
    areas: list[list[Module]] = []
    for module in sorted(modules, key=lambda module: module.id):
        if not areas or _lines([*areas[-1], module]) > _AREA_LINES:
            areas.append([])
        areas[-1].append(module)
    return sorted(areas, key=lambda area: (-_lines(m for m in area if m.is_gap), -_lines(area)))


def known_text(cards: Sequence[Proposal], recipes: Sequence[Recipe], code: ReadableCode) -> str:
    """The miner's findings, and whatever else need not be found again."""
    shown = [card for card in cards if card.kind == "recipe.add" and _may_be_sent(card, code)]
    return _sections(
        {
            "Known already: accepted": _bullets([recipe.title for recipe in recipes]),
            "Known already: the miner's findings, and other cards that wait": _bullets(
                [_finding(card) for card in shown]
            ),
        }
    )


def area_brief(
    area: Sequence[Module], describe: Callable[[str], str], known: str, code: ReadableCode
) -> Brief:
    ids = [module.id for module in area]
    largest = sorted(area, key=lambda module: -module.lines)[:_MOST_DESCRIBED]
    descriptions = [describe(module.id) for module in largest]
    text = _sections({"Your area": "\n\n".join([listed(ids, _MOST_KNOWN), *descriptions])})
    starts = _starting_places(largest, code)
    excerpts = []
    for path, line in starts:
        with suppress(StillroomError):
            excerpts.append(code.numbered(path, line, _EXCERPT_LINES)[:_EXCERPT_CHARACTERS])
    return Brief(
        listed(ids, 2),
        f"{code.screened(text)}\n\n{known}",
        first_step=f"Begin with a call to `read_file`, such as for {starts[0][0]}."
        if starts
        else "",
        excerpts=_sections({"Some of its code. You have no tools": "\n\n".join(excerpts)}),
    )


def subject_brief(subject: Subject, code: ReadableCode) -> Brief:
    if subject.card and not _may_be_sent(subject.card, code):
        raise RefusedError(
            f"The card {subject.id} quotes a file that is personal or secret, so it is not sent.",
            f"Read it yourself, in the Inbox or with `stillroom show {subject.id}`.",
        )
    excerpts = []
    for path, line in subject.places[:_MOST_PLACES]:
        with suppress(StillroomError):
            excerpts.append(code.around(f"{path}:{line}", margin=4))
    cited = _sections({"The code that it cites": "\n\n".join(excerpts)})
    return Brief(subject.id, f"{subject.text[:_SUBJECT_CHARACTERS]}\n\n{cited}")


def question_brief(
    question: str, history: Sequence[tuple[str, str]], persona: str, found: str
) -> Brief:
    sections = {
        "Their preferences, which never outweigh your promises": persona,
        "Recipes and memories that may bear on it": found,
        "The question": question,
    }
    return Brief("question", _sections(sections), _recent(history))


def widget_brief(
    request: str, history: Sequence[tuple[str, str]], system_map: Mapping[str, Any]
) -> Brief:
    """The map that an IDE's agent reads, without what only concerns tools."""
    told = {name: value for name, value in system_map.items() if name not in ("token", "ways")}
    ways = system_map["ways"]
    example = ways["widget"]["example"]
    files = [{"path": path, "text": text} for path, text in example["files"].items()]
    told |= {"trials": ways["trials"], "example": {"name": "recipes", **example, "files": files}}
    contract = json.dumps(told, ensure_ascii=False, separators=(",", ":"))
    text = _sections({"The app and its bridge": contract, "The request": request})
    return Brief("widget", text, _recent(history))


def _starting_places(modules: Sequence[Module], code: ReadableCode) -> list[tuple[str, int]]:
    """The most used symbols, one in each file, and then other files from their first line."""
    readable = [path for module in modules for path in code.paths(module.id)]
    symbols = (symbol for module in modules for symbol in module.symbols)
    places: dict[str, int] = {}
    for symbol in sorted(symbols, key=lambda symbol: -symbol.uses):
        if symbol.path in readable:
            places.setdefault(symbol.path, symbol.line)
    for path in readable:
        places.setdefault(path, 1)
    return list(places.items())[:_MOST_PLACES]


def _may_be_sent(card: Proposal, code: ReadableCode) -> bool:
    """An imported card holds the text of its file, which may be one that is not meant for git."""
    return not is_personal(card) and not any(code.is_private(each.path) for each in card.evidence)


def _lines(modules: Iterable[Module]) -> int:
    return sum(module.lines for module in modules)


def _finding(card: Proposal) -> str:
    support = card.support
    return f"{card.title} ({support.follows} of {support.sites})" if support else card.title


def _bullets(lines: Sequence[str]) -> str:
    rest = [f"and {len(lines) - _MOST_KNOWN} more"] if len(lines) > _MOST_KNOWN else []
    return "\n".join(f"- {line}" for line in [*lines[:_MOST_KNOWN], *rest])


def _sections(texts: Mapping[str, str]) -> str:
    return "\n\n".join(f"## {heading}\n{text}" for heading, text in texts.items() if text)


def _recent(history: Sequence[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """Providers refuse a message that is empty."""
    return tuple((asked, said) for asked, said in history if asked and said)[-_MOST_TURNS:]
