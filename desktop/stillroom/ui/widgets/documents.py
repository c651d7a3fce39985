"""Read-only text that is as tall as its content, and rendered Markdown."""

from html import escape
from math import ceil
from typing import Any

from PySide6.QtCore import QByteArray, QEvent, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QSizePolicy, QTextBrowser

from stillroom.ui.lexers import is_compiled
from stillroom.ui.theme.colours import colours
from stillroom.ui.theme.metrics import HUGE, code_font
from stillroom.ui.widgets.highlighting import coloured
from stillroom.ui.widgets.labels import tooltip

_SCHEMES_TO_OPEN = ("http", "https")


class Document(QTextBrowser):
    """Scrolls with the pane that it is in. It loads nothing, and follows no link by itself."""

    def __init__(self, name: str) -> None:
        super().__init__(openLinks=False)
        self._colours = colours()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(0)
        self.document().setIndentWidth(HUGE)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.horizontalScrollBar().rangeChanged.connect(self._fit)

    def compose(self) -> None:
        """Fills the document in the colours of the palette in use."""
        raise NotImplementedError

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        # Given None, Qt would go on to read the file itself.
        return QByteArray()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # The style also changes, with no new colours, each time that a parent is given a parent.
        if event.type() == QEvent.Type.StyleChange and colours() is not self._colours:
            self._colours = colours()
            self.compose()

    def colourable(self, language: str) -> str:
        """No language until its lexer is ready, and then the document is composed again."""
        return language if language and is_compiled(language, self, self.compose) else ""

    def _fit(self) -> None:
        bar = self.horizontalScrollBar()
        bar_height = bar.sizeHint().height() if bar.maximum() else 0
        self.setFixedHeight(ceil(self.document().size().height()) + bar_height)


class MarkdownView(Document):
    """HTML in the source is shown as text, and an image as a link.

    `spell_out_links` is for text under review, which could hide words in a link's target or title.
    """

    def __init__(self, source: str, *, spell_out_links: bool = False) -> None:
        super().__init__("")
        self._source = source
        self._disabled = ["image", "link", "reference"] if spell_out_links else ["image"]
        self.setAccessibleName(self.tr("Text"))
        self.anchorClicked.connect(self._open)
        self.highlighted.connect(self._name_link)
        self.compose()

    def set_source(self, source: str) -> None:
        self._source = source
        self.compose()

    def compose(self) -> None:
        palette, family = colours(), code_font().family()
        rules = {
            "p": "margin-top:0;margin-bottom:10px;line-height:125%",
            "h1,h2,h3,h4": "font-size:large;margin-top:14px;margin-bottom:6px",
            "a": f"color:{palette.accent}",
            "code": f"font-family:'{family}';color:{palette.accent}",
            "pre": "white-space:pre-wrap;margin:0",
            "pre > code": f"color:{palette.text}",
            "blockquote": f"color:{palette.muted};margin-left:16px",
            "table": "border-collapse:collapse;margin-top:8px;margin-bottom:8px",
            "td,th": f"border:1px solid {palette.line};padding:4px",
            "td.code": f"background:{palette.panel};padding:10px",
        }
        self.document().setDefaultStyleSheet(
            "".join(f"{selector}{{{rule}}}" for selector, rule in rules.items())
        )
        self.setHtml(html := self._html())
        # Tab stops at each link.
        has_links = "<a href=" in html
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if has_links else Qt.FocusPolicy.ClickFocus)

    def _html(self) -> str:
        from markdown_it import MarkdownIt

        parser = MarkdownIt("commonmark", {"html": False, "highlight": self._highlighted})
        html: str = parser.enable("table").disable(self._disabled).render(self._source)
        # In Qt's rich text, only a table's cell can have padding.
        html = html.replace("<pre>", '<table width="100%"><tr><td class="code"><pre>')
        return html.replace("</pre>", "</pre></td></tr></table>")

    def _highlighted(self, code: str, language: str, attributes: str) -> str:
        pieces = coloured(code.removesuffix("\n"), self.colourable(language))
        return "".join(f'<span style="color:{ink}">{escape(text)}</span>' for text, ink in pieces)

    def _name_link(self, url: QUrl) -> None:
        self.setToolTip("" if url.isEmpty() else tooltip(url.toString()))

    def _open(self, url: QUrl) -> None:
        if url.scheme() in _SCHEMES_TO_OPEN:
            QDesktopServices.openUrl(url)
