"""What Guard says of the text in an editor."""

from dataclasses import dataclass

from stillroom.core.errors import FormatError
from stillroom.core.layout import OUR_FOLDER, resource_at
from stillroom.guard.report import Finding
from stillroom.recipes.recipe import Recipe
from stillroom.source.listing import is_ignored
from stillroom.workspace.guard.buffers import Buffer, Span
from stillroom.workspace.knowledge.files import parse_file
from stillroom.workspace.workspace import Workspace


@dataclass(frozen=True)
class Mark:
    """A finding, at its place in a buffer. It has no `rule` if it is about a Recipe's own text."""

    finding: Finding
    span: Span
    rule: Recipe | None = None


@dataclass(frozen=True)
class Inspection:
    """`faults` tells of the rules that could not be applied. It is None if none were tried."""

    marks: tuple[Mark, ...] = ()
    faults: frozenset[str] | None = None

    def marks_touching(self, span: Span) -> list[Mark]:
        return [m for m in self.marks if m.span.start <= span.end and span.start <= m.span.end]


def inspect(workspace: Workspace, buffer: Buffer) -> Inspection:
    if resource_at(buffer.path) == "recipe":
        return Inspection(_recipe_marks(buffer))
    if f"/{OUR_FOLDER}/" in f"/{buffer.path}" or is_ignored(workspace.project.root, buffer.path):
        return Inspection()
    checking = workspace.checking
    findings = checking.check_contents([buffer.path], {buffer.path: buffer.content}).findings
    rules = {rule.id: rule for rule in checking.rules()}
    return Inspection(
        marks=tuple(
            Mark(finding, buffer.span_of(finding), rules.get(finding.rule))
            for finding in findings
            if finding.path == buffer.path
        ),
        faults=frozenset(
            f"{finding.path}:{finding.line}: {finding.message}"
            for finding in findings
            if finding.path != buffer.path
        ),
    )


def _recipe_marks(buffer: Buffer) -> tuple[Mark, ...]:
    try:
        recipe = parse_file(buffer.path, buffer.content)
    except FormatError as error:
        notes = [("violation", error.line, str(error))]
    else:
        assert isinstance(recipe, Recipe)
        notes = [("uncertain", line, doubt) for line, doubt in recipe.doubts]
    return tuple(
        Mark(Finding("", buffer.path, line, state, message, ""), buffer.line_span(line))
        for state, line, message in notes
    )
