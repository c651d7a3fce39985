"""Connections: the clients on this machine, what connecting one writes, and whether it works."""

from stillroom.bridge.doctor.report import Report
from stillroom.core.actors import Door
from stillroom.core.progress import Progress
from stillroom.delivery.delivery import ClientStatus
from stillroom.ui import tabs
from stillroom.ui.pages.connections.client_view import ClientView
from stillroom.ui.pages.page import Page, footer
from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.theme.metrics import LARGE, MEDIUM
from stillroom.ui.widgets.buttons import Button, Tick
from stillroom.ui.widgets.labels import Label, dotted
from stillroom.ui.widgets.layouts import column, frame, split
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.workspace.history import Mark
from stillroom.workspace.ides.client_overview import ClientOverview, take_client_overview
from stillroom.workspace.ides.connecting import Preview
from stillroom.workspace.workspace import Workspace

_FOR_ANY_AGENT = "agents"


class ConnectionsPage(Page):
    tab_name = tabs.CONNECTIONS

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._clients: tuple[ClientStatus, ...] = ()
        self._wants_those_found = False
        self._shown: ClientOverview | None = None
        self._reports: dict[str, Report] = {}
        self._under_test = ""
        self._journal = Mark()

        self.list: RowList[ClientStatus] = RowList(self.tr("Clients"), lambda c: c.id, self._row)
        self.list.setSelectionMode(RowList.SelectionMode.ExtendedSelection)
        self._view = ClientView()
        self._connect = Button(self.tr("Connect"), self._connect_shown, role="primary", keys="C")
        self._test = Button(self.tr("Test connection"), self._test_shown, keys="T")
        self._disconnect = Button(self.tr("Disconnect"), self._disconnect_shown, keys="D")
        self._globally = Tick(self.tr("Also write the file for all projects"), keys="G")
        self._global_words = Label(wrap=True)
        choice = self._globally.beside(column(self._global_words))
        self._global_choice = frame(column(choice, margins=(LARGE, MEDIUM)), "footer")
        buttons = footer(self._connect, self._test, end=self._disconnect)
        detail = frame(column(self._view, self._global_choice, buttons, gap=0, grow=self._view))
        body = split(self.list, detail, detail_share=0.72)
        body.setFocusProxy(self.list)
        found = Button(self.tr("Select those found"), self.select_found, role="quiet", keys="F")
        self.set_content(self.header(found), body)
        self._draw_controls()

        self.list.picked.connect(self._pick)
        self._globally.clicked.connect(self._read)
        session.asked.connect(self._read)

    def draw(self, snapshot: Snapshot) -> None:
        # A test says nothing about what has been written since.
        if self._journal != snapshot.timeline.mark:
            self._journal = snapshot.timeline.mark
            self._reports.clear()
            self._present()
        count = sum(client.connected for client in snapshot.clients)
        self.subtitle.setText(
            self.tr("%n connected", "", count) if count else self.tr("None connected yet")
        )
        # Not by `connected`: a row would jump away as it is connected.
        self.list.set_items(sorted(snapshot.clients, key=lambda client: not client.is_found))
        if self._wants_those_found:
            self.select_found()

    def select_found(self) -> None:
        """Where none is found, the file that most agents read. Waits until clients are listed."""
        self._wants_those_found = not self.list.items
        found = [client for client in self.list.items if client.is_found]
        waiting = [client for client in found if not client.connected]
        ids = [client.id for client in waiting or found] or [_FOR_ANY_AGENT]
        self.list.set_items(self.list.items, select=ids)

    def enter(self) -> None:
        super().enter()
        self._read()
        # A trial on another page takes the place of a test that is under way.
        if self._under_test:
            self._start_test(self._under_test)

    def _row(self, client: ClientStatus) -> Row:
        state = self.tr("Connected") if client.connected else self.tr("Not connected")
        in_project = self.tr("In this project") if client.in_project else ""
        return Row(
            client.name,
            dotted(self.tr("Installed") if client.installed else in_project, state),
            "link" if client.connected else "link-break",
            "good" if client.connected else "muted",
            dimmed=not (client.is_found or client.connected),
        )

    def _pick(self) -> None:
        if (clients := tuple(self.list.selected)) != self._clients:
            self._clients = clients
            self._globally.setChecked(False)
        self._read()

    def _read(self) -> None:
        self._draw_controls()
        if (clients := self._clients) and self.isVisible():
            globally = self._globally.isChecked()
            self.session.read(
                lambda each: take_client_overview(each.connections, clients, globally=globally),
                self._show,
            )

    def _show(self, overview: ClientOverview) -> None:
        if overview != self._shown and self._is_wanted(overview):
            self._shown = overview
            self._present()

    def _is_wanted(self, overview: ClientOverview) -> bool:
        return (overview.clients, overview.globally) == (self._clients, self._globally.isChecked())

    def _present(self) -> None:
        if shown := self._shown:
            is_testing = shown.client.id == self._under_test
            self._view.show_client(shown, self._reports.get(shown.client.id), is_testing=is_testing)
        self._draw_controls()

    def _draw_controls(self) -> None:
        """A button works only while the preview of what it would do is on show."""
        shown = self._shown
        is_ready = shown is not None and self._is_wanted(shown)
        is_alone = shown is not None and not shown.others
        is_connected = shown is not None and all(each.connected for each in shown.clients)
        connect = shown.connect if shown else None
        has_writes = isinstance(connect, Preview) and bool(connect.diffs)

        self._connect.set_label(self.tr("Connect again") if is_connected else self.tr("Connect"))
        self._connect.setVisible(not is_connected or has_writes)
        self._connect.setEnabled(is_ready and isinstance(connect, Preview))
        self._test.setVisible(is_connected and is_alone)
        self._test.setEnabled(is_ready and not self._under_test)
        self._disconnect.setVisible(is_connected and is_alone)
        self._disconnect.setEnabled(is_ready)

        unfinished = [each for each in shown.clients if each.next_step] if shown else []
        global_file = listed(each.global_file for each in unfinished if each.global_file)
        self._global_choice.setVisible(bool(global_file))
        words = self.tr("Also add the MCP server to {file}, which serves all your projects")
        self._global_words.setText(words.format(file=global_file))

    def _connect_shown(self) -> None:
        if shown := self._shown:
            ids, globally = [each.id for each in shown.clients], shown.globally
            self.session.perform(
                lambda each: each.connections.connect(Door.WINDOW, ids, globally=globally),
                self.tr("Connected {client}").format(client=_names(shown)),
            )

    def _disconnect_shown(self) -> None:
        if shown := self._shown:
            self.session.perform(
                lambda each: each.connections.disconnect(Door.WINDOW, [shown.client.id]),
                self.tr("Disconnected {client}").format(client=shown.client.name),
            )

    def _test_shown(self) -> None:
        if self._shown:
            self._start_test(self._shown.client.id)

    def _start_test(self, client_id: str) -> None:
        journal = self._journal

        def test(workspace: Workspace, progress: Progress) -> Report:
            # The MCP client is slow to import.
            from stillroom.bridge.doctor.examination import examine

            return examine(workspace, [client_id], progress)

        def finish(report: Report | None) -> None:
            self._under_test = ""
            if report and journal == self._journal:
                self._reports[client_id] = report
            self._present()
            # Nothing watches the clients' files, and the test may have found them changed.
            self._read()

        def fail(error: Exception) -> None:
            finish(None)
            self.session.failed.emit(error)

        self._under_test = client_id
        self._reports.pop(client_id, None)
        self.session.attempt(test, finish, fail)
        self._present()
        self._view.verticalScrollBar().setValue(0)


def _names(overview: ClientOverview) -> str:
    return listed(client.name for client in overview.clients)
