"""The person's providers, and the way to add one."""

from stillroom.agent.providers.provider import Provider
from stillroom.agent.providers.settings import ProviderSettings
from stillroom.ui.pages.settings.provider_form import ProviderForm
from stillroom.ui.pages.settings.provider_panel import ProviderPanel
from stillroom.ui.pages.settings.section import Section, introduction
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import MEDIUM
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.layouts import STRETCH, Pane, column, row


class ProvidersSection(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._panels: dict[str, ProviderPanel] = {}
        self._is_adding = False
        self._list = column(gap=MEDIUM)
        self._form = ProviderForm(session)
        self._add = Button(self.tr("Add a provider"), self._open_form, glyph="plus", keys="Ctrl+N")
        text = self.tr(
            "A model lets Stillroom answer questions, make widgets and scan deeply. It is called "
            "only when you start one of these. Secrets and ignored files are never sent."
        )
        self._pane = Pane(self.tr("Providers"))
        content = column(self._list, self._form, row(self._add, STRETCH), gap=MEDIUM)
        self._pane.present(introduction(self.tr("Providers"), text), content)
        self.setLayout(column(self._pane))
        self.setFocusProxy(self._pane)
        self._form.hide()
        self._add.hide()
        self._form.closed.connect(self._close_form)
        self._form.added.connect(self._keep_key)
        # The key of a provider that was just added, until its panel is there to store it.
        self._new_keys: dict[str, str] = {}

    @property
    def has_unsaved_typing(self) -> bool:
        return self._form.has_typing

    def read(self) -> None:
        self.session.read(lambda workspace: workspace.providers.settings(), self._show, self.report)

    def _show(self, settings: ProviderSettings) -> None:
        for name, panel in list(self._panels.items()):
            if name not in settings.providers:
                del self._panels[name]
                panel.hide()
                panel.deleteLater()
        for provider in settings.providers.values():
            models = [each.model for each in settings.jobs.values() if each.provider == provider]
            self._panel_for(provider).show_provider(provider, next(iter(models), ""))
        self._form.set_taken(settings.providers)
        self._draw_form()

    def _panel_for(self, provider: Provider) -> ProviderPanel:
        if provider.name not in self._panels:
            panel = self._panels[provider.name] = ProviderPanel(self.session, provider)
            self._list.addWidget(panel)
            if key := self._new_keys.pop(provider.name, ""):
                panel.key.store(key)
        return self._panels[provider.name]

    def _keep_key(self, name: str, key: str) -> None:
        self._new_keys[name] = key
        self._is_adding = False
        self.read()

    def _open_form(self) -> None:
        self._is_adding = True
        self._draw_form()
        self._form.setFocus()

    def _close_form(self) -> None:
        self._is_adding = False
        self._draw_form()

    def _draw_form(self) -> None:
        is_open = self._is_adding or not self._panels
        if not is_open and self._form.isVisible():
            self.setFocus()
        self._form.setVisible(is_open)
        self._add.setVisible(not is_open)
