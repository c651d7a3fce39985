"""How well a Recipe is written. Each point is earned by something present, never by length."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from stillroom.recipes.recipe import Recipe

WEIGHTS = {
    "completeness": 0.25,
    "depth": 0.2,
    "delivery": 0.15,
    "actionability": 0.25,
    "provenance": 0.15,
}

# Rule files are read in every chat, so a longer line costs more than it tells.
_LONGEST_TITLE = 100
_LONGEST_LINE = 300

_PLACEHOLDER = re.compile(r"(?:todo|tbd|n ?a|none|x+|lorem ipsum.*)?", re.I)
_REASON = re.compile(
    r"\b(?:because|so|since|otherwise|why|reason|or else|without|prevents?|avoids?|ensures?|keeps?"
    r"|lets|can|cannot|could|would|helps?|makes?|breaks?|fails?|hides?|easier|harder|safer"
    r"|weil|damit|porque|parce|потому|чтобы)\b|因为|以免|否则|ため",
    re.I,
)
_CODE_BLOCK = re.compile(r"^(?:```|~~~).*\n[ \t]*[^\s`~]|\n\n(?: {4}|\t)\S", re.M)
_CODE_NAME = re.compile(r"`[^`\n]+`|\w\w[._/]\w\w|\w\(|[a-z][A-Z]")
_VAGUE = re.compile(
    r"\b(?:best practices?|properly|appropriate(?:ly)?|as needed|clean code|good code|be careful"
    r"|where possible|if possible|try to)\b",
    re.I,
)


@dataclass(frozen=True)
class Quality:
    """`score` and each of `parts` run from 0 to 1. `missing` has the most valuable advice first."""

    score: float
    parts: Mapping[str, float]
    missing: tuple[str, ...]


@dataclass(frozen=True)
class _Point:
    part: str
    is_earned: Callable[[Recipe], object]
    advice: str
    # A fact orders nothing, and a pattern seldom can be checked.
    kinds: tuple[str, ...] = ("rule", "pattern", "fact")


def _is_said(text: str) -> bool:
    return not _PLACEHOLDER.fullmatch(" ".join(re.findall(r"\w+", text)))


def _examples(recipe: Recipe) -> set[str]:
    return {key.lower() for check in recipe.checks for key in check} & {"passes", "fails"}


def _fits_a_rule_file(recipe: Recipe) -> bool:
    lines = [line for line in (recipe.when, recipe.do, recipe.dont) if _is_said(line)]
    is_short = all(len(line) <= _LONGEST_LINE for line in lines)
    return is_short and len(recipe.title) <= _LONGEST_TITLE and bool(lines or recipe.kind == "fact")


def _is_concrete(recipe: Recipe) -> bool:
    orders = f"{recipe.title}\n{recipe.do}\n{recipe.dont}"
    return bool(_CODE_NAME.search(orders) or recipe.checks) and not _VAGUE.search(orders)


_ORDERS = ("rule", "pattern")
_POINTS = (
    _Point("completeness", lambda r: _is_said(r.when), "Say `when` it applies."),
    _Point("completeness", lambda r: _is_said(r.do), "Say what to `do`.", _ORDERS),
    _Point("completeness", lambda r: _is_said(r.dont), "Name the mistake in `dont`.", _ORDERS),
    _Point(
        "depth", lambda r: _REASON.search(r.body), "Say why in `body`: what goes wrong without."
    ),
    _Point(
        "depth",
        lambda r: _CODE_BLOCK.search(r.body) or _examples(r),
        "Show an example in a code block in `body`.",
    ),
    _Point(
        "delivery",
        lambda r: r.applies_to,
        "Give `applies_to`, so that it reaches only the files that it concerns.",
    ),
    _Point(
        "delivery",
        _fits_a_rule_file,
        f"Put it in lines that fit a rule file: a title of up to {_LONGEST_TITLE} characters, and "
        f"`when`, `do` and `dont` of up to {_LONGEST_LINE} each.",
    ),
    _Point("actionability", _is_concrete, "Name the exact function, type or file, with no hedge."),
    _Point("actionability", lambda r: r.checks, "Add `checks` for Guard to run.", ("rule",)),
    _Point(
        "actionability",
        lambda r: "fails" in _examples(r),
        "Prove a check with `passes` and `fails` examples.",
        ("rule",),
    ),
    _Point(
        "provenance",
        lambda r: any(source.line or source.symbol for source in r.sources),
        "Cite the line or symbol that shows it in `sources`.",
    ),
    _Point(
        "provenance",
        lambda r: len(set(r.sources)) > 1,
        "Cite a second place in `sources`, to show that it is a habit.",
    ),
)


def quality_of(recipe: Recipe) -> Quality:
    parts = {}
    lost: dict[str, float] = {}
    for part, weight in WEIGHTS.items():
        points = [point for point in _POINTS if point.part == part and recipe.kind in point.kinds]
        missed = [point for point in points if not point.is_earned(recipe)]
        parts[part] = round(1 - len(missed) / len(points), 2)
        lost |= {point.advice: weight / len(points) for point in missed}
    missing = sorted(lost, key=lambda advice: -lost[advice])
    return Quality(round(abs(1 - sum(lost.values())), 2), parts, tuple(missing))
