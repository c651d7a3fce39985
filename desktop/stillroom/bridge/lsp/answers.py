"""One version of a document with Guard's verdict on it, in the protocol's terms."""

from dataclasses import dataclass

from lsprotocol import types

from stillroom.bridge.lsp import hover
from stillroom.bridge.lsp.positions import Positions
from stillroom.workspace.guard.buffers import Buffer
from stillroom.workspace.guard.fixing import QuickFix
from stillroom.workspace.guard.inspecting import Inspection, Mark
from stillroom.workspace.knowledge.selections import is_worth_a_card
from stillroom.workspace.workspace import Workspace

PROPOSE_COMMAND = "stillroom.proposeSelection"

_SEVERITIES = {
    "violation": types.DiagnosticSeverity.Warning,
    "uncertain": types.DiagnosticSeverity.Information,
}
# Each fix is tried on the file before it is offered, and a selection can hold hundreds.
_MAX_FIXED_MARKS = 5


@dataclass(frozen=True)
class Answers:
    uri: str
    version: int
    workspace: Workspace
    buffer: Buffer
    positions: Positions
    inspection: Inspection

    def diagnostics(self) -> list[types.Diagnostic]:
        return [self._diagnostic(mark) for mark in self.inspection.marks]

    def hover(self, position: types.Position, *, markdown: bool) -> types.Hover | None:
        cursor = self.positions.span_of(types.Range(position, position))
        marks = self.inspection.marks_touching(cursor)
        rules = {mark.rule.id: mark.rule for mark in marks if mark.rule}.values()
        if not rules:
            return None
        kind = types.MarkupKind.Markdown if markdown else types.MarkupKind.PlainText
        texts = map(hover.as_markdown if markdown else hover.as_plain_text, rules)
        contents = types.MarkupContent(kind, "\n\n---\n\n".join(texts))
        return types.Hover(contents, self.positions.range_of(marks[0].span))

    def quick_fixes(self, extent: types.Range, *, versioned: bool) -> list[types.CodeAction]:
        """For the findings at the cursor or, if it is on none, those on its line."""
        marks = self.inspection.marks_touching(self.positions.span_of(extent))
        if not marks:
            line = self.buffer.line_at(self.positions.span_of(extent).start)
            marks = self.inspection.marks_touching(self.buffer.line_span(line))
        # Two findings can be answered by the same comment.
        offers = {
            fix: mark
            for mark in marks[:_MAX_FIXED_MARKS]
            if mark.rule
            for fix in self.workspace.fixing.quick_fixes(self.buffer, mark.finding, mark.rule.title)
        }
        return [
            types.CodeAction(
                title=fix.title,
                kind=types.CodeActionKind.QuickFix,
                diagnostics=[self._diagnostic(offers[fix])],
                is_preferred=fix.mends,
                edit=self._edit(fix, versioned=versioned),
            )
            for fix in sorted(offers, key=lambda fix: not fix.mends)
        ]

    def card_actions(self, extent: types.Range) -> list[types.CodeAction]:
        if not is_worth_a_card(self.buffer, self.positions.span_of(extent)):
            return []
        title = "Propose the selection as a Recipe"
        command = types.Command(
            title=title, command=PROPOSE_COMMAND, arguments=[self.uri, self.version, extent]
        )
        return [types.CodeAction(title, kind=types.CodeActionKind.Refactor, command=command)]

    def _diagnostic(self, mark: Mark) -> types.Diagnostic:
        return types.Diagnostic(
            range=self.positions.range_of(mark.span),
            message=mark.finding.message,
            severity=_SEVERITIES[mark.finding.state],
            code=mark.finding.rule or None,
            source="stillroom",
        )

    def _edit(self, fix: QuickFix, *, versioned: bool) -> types.WorkspaceEdit:
        span, text = fix.replacement
        edit = types.TextEdit(self.positions.range_of(span), text)
        if not versioned:
            return types.WorkspaceEdit(changes={self.uri: [edit]})
        document = types.OptionalVersionedTextDocumentIdentifier(self.uri, self.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(document, [edit])])
