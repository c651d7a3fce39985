"""What a card says of a widget or a tool. All of it but the preview is drawn natively."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLayout, QWidget

from stillroom.forge.widget import ForgedPreview
from stillroom.ui.hosting.frames import WidgetFrame
from stillroom.ui.hosting.stage import Stage
from stillroom.ui.pages.sections import Sections, section
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import TINY
from stillroom.ui.widgets.code import code_panel, numbered
from stillroom.ui.widgets.disclosure import Disclosure
from stillroom.ui.widgets.labels import Badge, Glyph, Label, Prose
from stillroom.ui.widgets.layouts import Item, column, frame, row

_PREVIEW_HEIGHT = 280
# A longer file comes in parts, so that none of it is cut and it opens at once.
_LINES_IN_A_PANEL = 500


class ForgedSections(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._sections = Sections(self)

    def card(self, forged: ForgedPreview) -> list[Item]:
        """Permissions come first, so that they are in sight whenever Accept is."""
        items: list[Item] = [self.permissions(forged)]
        if forged.bundle and (gate := forged.gate):
            stage = Stage(self._session, forged.bundle, lambda workspace: gate)
            title = forged.bundle.manifest.title or forged.name
            preview = WidgetFrame(title, stage, Badge(self.tr("Preview"), "accent"))
            preview.setFixedHeight(_PREVIEW_HEIGHT)
            items.append(preview)
        items.append(section(self.tr("Scan"), self._scan(forged)))
        if forged.is_update:
            items.append(section(self.tr("Changes"), self._sections.diffs(forged.diffs)))
        is_open = forged.bundle is None and not forged.is_update
        return [*items, self.source(forged.files, is_open=is_open)]

    def permissions(self, forged: ForgedPreview) -> QLayout:
        lines = column(gap=TINY)
        for permission, words in forged.permissions.items():
            is_new = permission in forged.new_permissions
            label = Label(retold(words), wrap=True)
            badges = [Badge(self.tr("New permission"), "warning")] if is_new else []
            glyph = Glyph("key", "warning" if is_new else "muted")
            lines.addLayout(row(glyph, label, *badges, grow=label))
        if not forged.permissions:
            lines.addWidget(Label(self.tr("Nothing: it asks for no permission."), wrap=True))
        limit = self.tr("It has no network, and changes nothing of yours except by a card.")
        lines.addWidget(Label(limit, "small", wrap=True))
        return section(self.tr("What it may do"), lines)

    def source(self, files: Mapping[str, bytes], *, is_open: bool = False) -> QLayout:
        listing = (
            Disclosure(path, partial(self._file, path, content), is_open=is_open)
            for path, content in files.items()
        )
        return section(self.tr("Source"), column(*listing, gap=TINY))

    def _scan(self, forged: ForgedPreview) -> QLayout:
        if not forged.findings:
            words = Label(self.tr("The scan found nothing."), wrap=True)
            return row(Glyph("check-circle", "good"), words, grow=words)
        lines = (f"`{f.file}:{f.line}` {f.message} {f.instead}" for f in forged.findings)
        return column(*map(Prose, lines), gap=TINY)

    def _file(self, path: str, content: bytes) -> QWidget:
        lines = content.decode(errors="replace").splitlines()
        if not path.endswith((".js", ".mjs", ".html", ".css")) and b"\0" in content:
            return Label(self.tr("%Ln byte(s), not text", "", len(content)), "small")

        def part(start: int) -> QWidget:
            shown = lines[start : start + _LINES_IN_A_PANEL]
            return code_panel(path, numbered(shown, start + 1, marked=0, ground=""))

        rest = (
            Disclosure(self.tr("From line %Ln", "", start + 1), partial(part, start))
            for start in range(_LINES_IN_A_PANEL, len(lines), _LINES_IN_A_PANEL)
        )
        return frame(column(part(0), *rest))
