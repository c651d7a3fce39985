"""What the Ask panel shows before the first question."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from stillroom.agent.providers.provider import Choice
from stillroom.ui.theme.metrics import HUGE, LARGE, MEDIUM
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import Glyph, Label
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row


class Opening(QWidget):
    def __init__(
        self,
        start_with: Callable[[str], None],
        deep_scan: Callable[[], None],
        open_settings: Callable[[], None],
    ) -> None:
        super().__init__()
        self._title = Label(role="heading", wrap=True)
        self._text = Label(role="muted", wrap=True)
        newcomer = self.tr("What should a newcomer know here?")
        widget = self.tr("Make me a widget that ")
        ideas = (
            Button(self.tr("Brief a newcomer"), lambda: start_with(newcomer), glyph="book-open"),
            Button(self.tr("Make me a widget…"), lambda: start_with(widget), glyph="puzzle-piece"),
            Button(self.tr("Start a deep scan"), deep_scan, glyph="magnifying-glass"),
        )
        for idea in ideas:
            idea.setProperty("hinted", True)
        self._ideas = frame(column(*ideas))
        self._settings = Button(self.tr("Open Settings"), open_settings, role="primary")
        words = column(Glyph("sparkle", "accent", HUGE + MEDIUM), self._title, self._text)
        parts = (STRETCH, words, self._ideas, row(self._settings, STRETCH), STRETCH)
        self.setLayout(column(*parts, gap=LARGE, margins=(LARGE, LARGE)))
        self._ideas.hide()
        self._settings.hide()

    def show_model(self, choice: Choice | None, problem: str = "") -> None:
        self._ideas.setVisible(choice is not None)
        self._settings.setVisible(choice is None)
        if choice is None:
            self._title.setText(self.tr("Asking needs a model"))
            advice = self.tr(
                "Add Ollama, an OpenAI-compatible server, Anthropic or Gemini in Settings. "
                "The rest of Stillroom works without one."
            )
            self._text.setText(problem or advice)
            return
        if choice.provider.is_on_this_machine:
            text = self.tr("Answers cite your Recipes and memories. The agent can only propose.")
        else:
            text = self.tr(
                "Answers cite your Recipes and memories. Your question, and the code that "
                "the agent reads, go to {address}."
            )
        self._title.setText(self.tr("Ask about this project"))
        self._text.setText(text.format(address=choice.provider.url))
