"""Widgets in History, and in a purge."""

from contextlib import closing

from stillroom.core.clock import system_clock
from stillroom.forge.widget_data import FILE_NAME, WidgetData
from tests.samples import PERSON
from tests.workspace.memory.test_purging import TEXT, holders


def test_history_shows_a_widgets_files(workspace, widget_folder):
    operation = workspace.widgets.import_folder(PERSON, widget_folder()).operation
    diffs = {diff.path: diff for diff in workspace.history.diffs(operation)}
    assert diffs.keys() == {"notes/index.html", "notes/main.js", "notes/widget.json"}


def test_a_purge_reaches_what_a_widget_kept(workspace):
    memory = workspace.memories.remember(PERSON, TEXT).memory
    with closing(WidgetData(workspace.project.state_folder / FILE_NAME, system_clock)) as data:
        data.store("notes", "pinned", [TEXT, 'say "é"', 2])
        data.log("notes", "search", {"query": "zorblaxing"}, None)
        data.log("notes", "search", {"query": "invoices"}, None)
        workspace.purging.purge(PERSON, [memory.id])
        assert data.stored("notes") == {"pinned": r'["[erased]", "say \"\u00e9\"", 2]'}
        assert [call.arguments for call in data.calls("notes")] == ['{"query": "invoices"}']
    assert holders() == []
