"""Violations as an agent is told of them: where each is, and the right form."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import indent

from stillroom.checks.check import parse_check
from stillroom.core.redaction import redact
from stillroom.core.text import one_line
from stillroom.guard.report import Finding
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import language_of

# Codex spills more than 2,500 tokens to a file, and Claude Code more than 10,000 characters.
MAX_BYTES = 6000

_PLACES_PER_RULE = 8
_MAX_FIELD_CHARACTERS = 400


def describe_violations(findings: Sequence[Finding], rules: Sequence[Recipe], root: Path) -> str:
    recipes = {rule.id: rule for rule in rules}
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.rule, finding.message), []).append(finding)
    lines: list[str] = []
    room, shown = MAX_BYTES, 0
    for (rule, _), alike in groups.items():
        heading = ["", *_advice(alike[0], recipes.get(rule))]
        for finding in alike[:_PLACES_PER_RULE]:
            addition = [*heading, *_place(finding, root)]
            size = len("\n".join(addition).encode(errors="replace")) + 1
            if size > room:
                break
            lines += addition
            room, shown, heading = room - size, shown + 1, []
    if shown < len(findings):
        lines += ["", f"{len(findings) - shown} more did not fit. The `guard` tool lists them."]
    # A file's name need not be valid text, which a client's JSON parser may insist on.
    return "\n".join(lines).encode(errors="replace").decode()


def _advice(finding: Finding, recipe: Recipe | None) -> Iterator[str]:
    """The message, and whatever of the right form it leaves out."""
    message = _clipped(one_line(finding.message))
    yield f"[{finding.rule}] {message}"
    if recipe is None:
        return
    if one_line(recipe.do).rstrip(".") not in message:
        yield f"  Do: {_clipped(one_line(recipe.do))}"
    example = _example(recipe, finding)
    if one_line(example) not in message:
        yield _code("  Right form:", example)


def _example(recipe: Recipe, finding: Finding) -> str:
    """Empty unless it is plain which of the Recipe's checks made the finding."""
    language = language_of(finding.path)
    checks = [
        check
        for check in map(parse_check, recipe.checks)
        if finding.message.startswith(check.message.rstrip("."))
        and (not check.languages or (language and language.name in check.languages))
    ]
    example = checks[0].passes[0] if len(checks) == 1 and checks[0].passes else ""
    return example if isinstance(example, str) else ""


def _place(finding: Finding, root: Path) -> Iterator[str]:
    place = f"  {one_line(finding.path)}:{finding.line}"
    yield place if finding.whole_file else _code(f"{place}:", finding.code)
    if fix := finding.fix:
        content = (root / finding.path).read_bytes()
        before = content[: fix.start].rpartition(b"\n")[2].decode("utf-8-sig", errors="replace")
        after = content[fix.end :].partition(b"\n")[0].decode(errors="replace")
        yield _code("    Mended:", before + fix.text + after)


def _code(label: str, code: str) -> str:
    code = _clipped(redact(code.strip()))
    return f"{label}\n{indent(code, ' ' * 6)}" if "\n" in code else f"{label} {code}"


def _clipped(text: str) -> str:
    return text if len(text) <= _MAX_FIELD_CHARACTERS else text[:_MAX_FIELD_CHARACTERS] + "…"
