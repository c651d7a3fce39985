"""Says that the IDEs' rule files are behind the Recipes, and offers to render them."""

from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.notices import Notice
from stillroom.ui.widgets.toast import Toast


class RulesNotice(Notice):
    def __init__(self, session: Session, toast: Toast) -> None:
        render = Button("")
        super().__init__("arrows-clockwise", "muted", render)
        self._session, self._toast, self._render = session, toast, render
        render.set_label(self.tr("Update them"))
        render.clicked.connect(self._deliver)
        session.refreshed.connect(self._draw)

    def _draw(self, snapshot: Snapshot) -> None:
        drift = self.tr("Your IDEs’ rules are behind the Recipes: {files}").format(
            files=listed(snapshot.drift[:3]) + ("…" if snapshot.drift[3:] else "")
        )
        self._render.setVisible(bool(snapshot.drift))
        self.say(drift if snapshot.drift else snapshot.drift_problem)

    def _deliver(self) -> None:
        def report(delivered: tuple[list[str], list[str]]) -> None:
            paths, warnings = delivered
            self._session.refresh()
            self._toast.say(self.tr("Updated %n rule file(s)", "", len(paths)), warnings=warnings)

        self._session.read(lambda workspace: workspace.rendering.deliver(), report)
