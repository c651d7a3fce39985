"""What any page with a search box shows: why a result ranks as it does, and what search lacks."""

from PySide6.QtWidgets import QFrame

from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import Glyph, Label, dotted
from stillroom.ui.widgets.layouts import column, row
from stillroom.ui.widgets.notices import JobStrip, Notice
from stillroom.workspace.search.results import Hit, IndexStatus, Reason


class MeaningNotice(QFrame):
    """Says that search is by keyword only, and offers the model.

    Search again when `session.model_download` has finished.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._job = session.model_download
        self._status: IndexStatus | None = None
        self._download = Button(self.tr("Download the model"), self._job.start)
        self._notice = Notice("info", "accent", self._download)
        strip = JobStrip(self._job, self.tr("Setting up search by meaning"))
        self.setLayout(column(self._notice, strip, gap=0))
        self._job.running_changed.connect(self._draw)

    def show_status(self, status: IndexStatus | None) -> None:
        """Takes the status that came with the results, or None while there is no query."""
        self._status = status
        self._draw()

    def _draw(self) -> None:
        status = None if self._job.is_running else self._status
        self._download.setVisible(bool(status and not status.model))
        self._notice.say(self._words_for(status) if status else "")

    def _words_for(self, status: IndexStatus) -> str:
        if status.problem:
            return self.tr("Search is by keyword only. {problem}").format(
                problem=retold(status.problem)
            )
        if not status.model:
            return self.tr(
                "Search is by keyword only. A 23 MB model from Hugging Face adds meaning, "
                "and runs on this computer."
            )
        if status.waiting:
            return self.tr("The model has yet to read %Ln text(s).", "", status.waiting)
        return ""


class WhyStrip(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self._label = Label(role="small", wrap=True)
        items = (Glyph("magnifying-glass"), self._label)
        self.setLayout(row(*items, gap=MEDIUM, margins=(LARGE, SMALL), grow=self._label))
        self.hide()

    def explain(self, hit: Hit | None) -> None:
        self.setVisible(hit is not None)
        if hit:
            self._label.setText(dotted(*self._matching(hit), *self._tie_breaking(hit)))

    def _matching(self, hit: Hit) -> list[str]:
        why = hit.why
        parts = [self.tr("Score {score:.0%}").format(score=hit.score)]
        if why.words:
            template = self.tr("keywords {share:.0%}: {words}")
            parts.append(template.format(share=why.by_words, words=listed(why.words)))
        elif why.is_by_context:
            template = self.tr("keywords {share:.0%}, in the turns around it")
            parts.append(template.format(share=why.by_words))
        if why.by_meaning is not None:
            parts.append(self.tr("meaning {share:.0%}").format(share=why.by_meaning))
        return parts

    def _tie_breaking(self, hit: Hit) -> list[str]:
        names: dict[Reason, str] = {
            "fits_paths": self.tr("fits the files at hand"),
            "helped": self.tr("has helped"),
            "wrong": self.tr("was reported wrong"),
            "used": self.tr("in use"),
            "needs_revision": self.tr("needs revision"),
            "pinned": self.tr("pinned"),
            "priority": self.tr("priority"),
            "checked": self.tr("checked by Guard"),
            "recent": self.tr("recent"),
            "faded": self.tr("long unused"),
            "stale": self.tr("cites a file that is gone"),
            "decaying": self.tr("decaying"),
            "inactive": self.tr("no longer active"),
        }
        return [f"{names[nudge.reason]} {nudge.amount:+.1%}" for nudge in hit.why.nudges]
