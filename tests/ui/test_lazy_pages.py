"""The window opens with the Inbox alone, and a page that is out of sight costs nothing."""

import subprocess
import sys

from stillroom.ui.pages.page import Page
from stillroom.ui.widgets.code import CodeView, Line

# Each takes longer to import than the Inbox takes to build.
SLOW = ("pydantic", "mcp", "markdown_it", "numpy", "tomlkit", "pygments.lexers")


def test_the_window_imports_no_slow_library_and_no_page_but_the_inbox():
    script = "import sys, stillroom.ui.app, stillroom.ui.pages.inbox.page; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not set(SLOW) & set(modules)
    pages = {name.split(".")[-2] for name in modules if name.endswith(".page")}
    assert pages == {"pages", "editing", "inbox"}


def test_a_page_is_built_at_its_first_visit_and_catches_up_at_each(start, propose):
    propose("Name things plainly")
    app = start()
    assert [page.title for page in app.window.findChildren(Page)] == ["Inbox"]

    app.click("Knowledge")
    assert not app.rows()
    app.click("Inbox")
    app.press("A")
    app.click("Knowledge")
    assert app.rows() == ["Name things plainly"]


def test_each_tab_leads_to_its_own_page(start):
    view = start().window.view
    pages = [view.page_named(tab.name) for tab in view.tabs]
    assert [page.tab_name for page in pages] == [tab.name for tab in view.tabs]


def test_code_is_shown_at_once_and_coloured_when_its_lexer_is_ready(qtbot):
    view = CodeView("Code", [Line("let answer = 42")], "ocaml")
    qtbot.addWidget(view)

    def inks():
        return len(view.document().firstBlock().textFormats())

    assert (view.toPlainText(), inks()) == ("let answer = 42", 1)
    qtbot.waitUntil(lambda: inks() > 1, timeout=60_000)
