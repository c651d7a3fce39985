from contextlib import ExitStack

import pytest

from tests.bridge.lsp.editor import Editor


@pytest.fixture
def start_editor(private_home):
    """Starts servers outside any project, and requires each to end without a complaint."""
    with ExitStack() as stack:

        def start(*arguments, **options):
            editor = Editor(private_home, *arguments, **options)
            stack.callback(editor.quit)
            return editor

        yield start


@pytest.fixture
def editor(start_editor):
    return start_editor()
