"""The Settings page, with a real client and a scripted server."""

import subprocess
import sys

from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLineEdit

from stillroom.agent.providers.provider import Job
from stillroom.core.settings.file import USER_FILE
from tests.agent.loopback import fail, say, stall


def test_a_provider_is_added_tested_logged_and_removed(loopback, elsewhere, start, monkeypatch):
    USER_FILE.path.unlink()
    monkeypatch.setenv("MY_KEY", "plain-words-for-a-key")
    app = start()
    app.press("Ctrl+,")
    app.click("Providers")
    app.click("OpenAI-compatible")
    app.type("small", into="Default model")
    app.type("typed-key", into="Key")
    app.type("not an address\n", into="Address")
    assert "must be a URL" in app.text()
    app.type(f"{loopback.url}\n", into="Address")
    assert str(elsewhere.providers.model_for("ask")) == "openai/small"
    assert "This machine has no keyring" in app.text()
    assert "typed-key" not in USER_FILE.path.read_text()

    app.click("Set the key")
    app.click("Environment variable")
    app.type("MY_KEY\n")
    assert "Its key is read from MY_KEY" in app.text()

    loopback.script(fail(401), stall(), say("ready"))
    app.click("Test")
    assert "refused the key" in app.text()
    app.click("Test", settle=False)
    app.wait_until(loopback.has_stalled.is_set)
    app.click("Cancel")
    app.click("Test")
    assert "openai/small works" in app.text()

    app.click("Limits")
    assert f"{elsewhere.providers.tokens_today():,} of 2,000,000 tokens used" in app.text()
    app.click("What was sent")
    assert app.rows() == ["test · openai/small"] * 3
    assert "content: Answer with the one word: ready" in app.text()
    app.click("Clear the log")
    app.click("Clear it")
    assert "Nothing has been sent" in app.text()

    app.click("Providers")
    app.click("Remove openai")
    assert elsewhere.providers.model_for("ask") is None
    app.click("Undo")
    assert "Its key is read from MY_KEY" in app.text()


def test_models_and_caps_are_saved_undone_and_refused(loopback, elsewhere, start):
    saved = elsewhere.providers.settings
    app = start("Settings")
    app.window.resize(1024, 700)
    app.click("Providers")
    app.find(QAbstractButton, "Providers").setFocus()
    app.press("Right")
    app.choose("Widgets: provider", "local")
    app.type("large\n", into="Widgets: model")
    assert str(saved().jobs[Job.FORGE]) == "local/large"
    app.choose("Widgets: provider", "As the default")
    assert Job.FORGE not in saved().jobs
    app.click("Undo")
    assert app.field("Widgets: model").text() == "large"

    app.choose("Embeddings: provider", "local")
    app.type("vectors\n", into="Embeddings: model")
    assert f"will be sent to {loopback.url}" in app.toast()
    assert not saved().embeds_automatically
    app.click("Embed automatically")
    assert saved().embeds_automatically

    app.click("Limits")
    app.type("50,000\n", into="Tokens for a day")
    for typed, refusal in (("many", "a whole number"), ("-1", "0 or more")):
        app.type(f"{typed}\n", into="Tokens for a day")
        assert refusal in app.toast()
        assert app.field("Tokens for a day").text() == "50,000"
    assert saved().caps.tokens_per_day == 50_000

    for section in (
        "General",
        "Budgets",
        "Providers",
        "Models",
        "Limits",
        "What was sent",
        "Audit log",
    ):
        app.click(section)
        controls = app.visible(QAbstractButton | QAbstractScrollArea | QLineEdit)
        assert [control for control in controls if not control.accessibleName()] == []
    assert app.window.width() == 1024

    USER_FILE.path.write_text("[caps\n")
    app.click("Limits")
    app.wait_until(lambda: "settings.toml:1:" in app.text())
    assert app.field("Tokens for a day").text() == "50,000"
    assert not loopback.requests


def test_the_window_starts_without_the_libraries_that_only_a_change_needs():
    heavy = {"pydantic", "keyring", "tomlkit"}
    probe = f"import sys, stillroom.ui.app; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "set()\n"
