"""Text from a repository or an agent stays text."""

from PySide6.QtCore import QObject, QPoint, Qt, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QTextDocumentFragment
from PySide6.QtTest import QTest

from stillroom.ui.widgets.documents import MarkdownView
from tests.ui.samples import write_recipe

MARKUP = "<b>bold</b> & <img src=x.png>"


def test_markup_is_shown_as_typed_on_every_page(propose, start):
    propose(MARKUP, reason=f"Reason {MARKUP}", body=f"Body {MARKUP} [a](https://example.org 'b')")
    app = start()

    assert MARKUP in app.text().splitlines()
    assert f"Reason {MARKUP}" in app.text()
    assert f"Body {MARKUP} [a](https://example.org 'b')" in app.text()
    tip = app.list.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == MARKUP

    app.press("A")
    assert MARKUP in app.toast()
    app.click("Dismiss")
    app.click("Knowledge")
    assert f"Body {MARKUP}" in app.text()
    app.click("History")
    assert f'Accept "{MARKUP}"' in app.text()


def test_markdown_holds_no_image(project, start):
    write_recipe(project, "art", "Art", body="![one](one.png)\n\n<img src='two.png'>")
    [view] = start("Knowledge").visible(MarkdownView)
    assert "one" in view.toPlainText()
    assert "<img" not in view.toHtml()


def test_only_a_web_link_opens_and_only_on_a_click(project, start):
    write_recipe(project, "a", "A web link", body="[the docs](https://example.org/docs)")
    write_recipe(project, "b", "Another scheme", body="[the docs](editor://open)")
    opened = []

    class Browser(QObject):
        @Slot(QUrl)
        def open(self, url):
            opened.append(url.toString())

    browser = Browser()
    for scheme in ("https", "editor"):
        QDesktopServices.setUrlHandler(scheme, browser, "open")
    try:
        app = start("Knowledge")
        assert opened == []
        for title in ("A web link", "Another scheme"):
            app.select(title)
            [view] = app.visible(MarkdownView)
            QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(12, 8))
    finally:
        for scheme in ("https", "editor"):
            QDesktopServices.unsetUrlHandler(scheme)
    assert opened == ["https://example.org/docs"]
