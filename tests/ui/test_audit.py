"""The audit log in Settings."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from stillroom.core.actors import Action, Door
from stillroom.core.errors import RefusedError
from stillroom.ui.pages.settings import audit


def test_requests_are_paged_filtered_and_explained(elsewhere, start, monkeypatch):
    monkeypatch.setattr(audit, "PAGE_SIZE", 3)
    for number in range(4):
        elsewhere.audit_log.add(Door.TERMINAL, Action.WRITE, f"Write 10{number}")
    with pytest.raises(RefusedError):
        elsewhere.configuring.set(Door.MCP, "editor", "100%")
    refused = 'Set editor to "100%"'
    app = start("Settings")
    app.click("Audit log")

    app.click("Refused")
    assert app.rows() == [refused]
    [reason] = [entry.refusal for entry in elsewhere.history.audit(50) if entry.refusal]
    assert {reason, "an agent", "Agent", "configure"} <= set(app.text().split("\n"))
    app.click("All")
    app.type("0%", into="Filter")
    assert app.rows() == [refused]
    app.type("10", into="Filter")
    assert app.rows() == [refused, "Write 103", "Write 102"]

    app.click("Older")
    elsewhere.audit_log.add(Door.TERMINAL, Action.WRITE, "Write 104")
    app.click("Audit log")
    assert app.rows() == ["Write 101", "Write 100"]
    assert "5–6 of 6" in app.text()
    assert not app.find(QAbstractButton, "Older").isEnabled()
    app.click("Newer")
    assert app.rows()[0] == "Write 104"
    app.choose("Door", "Widget")
    assert "Nothing matches" in app.text()
