"""IDEs: which clients receive the Recipes, and the files that this takes."""

from PySide6.QtWidgets import QFrame

from stillroom.core.actors import Door
from stillroom.delivery.delivery import ClientStatus
from stillroom.ui.pages.page import Page
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.theme.metrics import HUGE, LARGE, MEDIUM, TINY
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import Badge, ElidedLabel, Glyph, Label
from stillroom.ui.widgets.layouts import STRETCH, Pane, column, row


class ClientPanel(QFrame):
    def __init__(self, session: Session, client: ClientStatus) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._session = session
        self._client = client
        self._glyph = Glyph("link-break", size=HUGE)
        self._badge = Badge(self.tr("Connected"), "good")
        self._button = Button("", self._toggle)
        files = self.tr("Writes {files}").format(files=", ".join(client.files))
        name = Label(client.name, "strong")
        name.setMinimumHeight(HUGE)
        words = column(row(name, self._badge, STRETCH), ElidedLabel(files, "small"), gap=TINY)
        items = (self._glyph, words, self._button)
        self.setLayout(row(*items, gap=LARGE, margins=(LARGE, MEDIUM), grow=words))

    def draw(self, client: ClientStatus) -> None:
        self._client = client
        self._badge.setVisible(client.connected)
        if client.connected:
            self._glyph.change("link", "good")
            label, name = self.tr("Disconnect"), self.tr("Disconnect {client}")
        else:
            self._glyph.change("link-break", "muted")
            label, name = self.tr("Connect"), self.tr("Connect {client}")
        self._button.set_label(label)
        self._button.setAccessibleName(name.format(client=client.name))

    def _toggle(self) -> None:
        client = self._client
        if client.connected:
            self._session.perform(
                lambda workspace: workspace.connections.disconnect(Door.WINDOW, [client.id]),
                self.tr("Disconnected {client}").format(client=client.name),
            )
        else:
            self._session.perform(
                lambda workspace: workspace.connections.connect(Door.WINDOW, [client.id]),
                self.tr("Connected {client}").format(client=client.name),
            )


class IdesPage(Page):
    glyph = "link"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._panels: dict[str, ClientPanel] = {}
        self._view = Pane(self.title)
        self.set_content(self.header(), self._view)

    @property
    def title(self) -> str:
        return self.tr("IDEs")

    def draw(self, snapshot: Snapshot) -> None:
        if not self._panels:
            self._panels = {c.id: ClientPanel(self.session, c) for c in snapshot.clients}
            introduction = self.tr(
                "A connected agent receives your accepted Recipes, and nothing else. "
                "In a file that you own, Stillroom touches only its own entry, "
                "and Disconnect takes that out again."
            )
            panels = column(*self._panels.values(), gap=MEDIUM)
            self._view.present(Label(introduction, "muted", wrap=True), panels)
        for client in snapshot.clients:
            self._panels[client.id].draw(client)
        count = sum(client.connected for client in snapshot.clients)
        self.subtitle.setText(
            self.tr("%n connected", "", count) if count else self.tr("None connected yet")
        )
