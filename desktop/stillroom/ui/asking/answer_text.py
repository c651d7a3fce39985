"""An answer as it arrives, with its citations as numbered links."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QTimer, QUrl, Signal
from PySide6.QtGui import QGuiApplication

from stillroom.agent.citing import Citation
from stillroom.ui.widgets.documents import MarkdownView
from stillroom.ui.widgets.labels import tooltip

# Pieces come faster than Markdown is worth laying out.
_REDRAW_MILLISECONDS = 50
_SCHEME = "cite"


class AnswerText(MarkdownView):
    """A model may repeat what a file told it to write, so its own links are only spelled out."""

    # The Citation.
    cited = Signal(object)

    def __init__(self) -> None:
        self._citations: Sequence[Citation] = ()
        super().__init__("", spell_out_links=True)
        self.setAccessibleName(self.tr("Answer"))
        self.written = ""
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MILLISECONDS)
        self._redraw.timeout.connect(self._draw)
        self.hide()

    def add(self, piece: str) -> None:
        self.written += piece
        if not self._redraw.isActive():
            self._redraw.start()

    def finish(self, text: str, citations: Sequence[Citation] = ()) -> None:
        self._redraw.stop()
        self.written, self._citations = text, citations
        self._draw()

    def copy_source(self) -> None:
        QGuiApplication.clipboard().setText(self.written)

    def _draw(self) -> None:
        self.setVisible(bool(self.written.strip()))
        self.set_source(self.written)

    def _html(self) -> str:
        html = super()._html()
        for number, citation in enumerate(self._citations, 1):
            link = f'<a href="{_SCHEME}:{number}" style="text-decoration:none">[{number}]</a>'
            html = html.replace(f"[{escape(citation.id, quote=False)}]", link)
        return html

    def _name_link(self, url: QUrl) -> None:
        citation = self._citation_at(url)
        self.setToolTip(tooltip(citation.title) if citation else "")

    def _open(self, url: QUrl) -> None:
        if citation := self._citation_at(url):
            self.cited.emit(citation)

    def _citation_at(self, url: QUrl) -> Citation | None:
        return self._citations[int(url.path()) - 1] if url.scheme() == _SCHEME else None
