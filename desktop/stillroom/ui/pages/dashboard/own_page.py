"""A widget that has a page to itself."""

from stillroom.forge.widget import InstalledWidget
from stillroom.ui.hosting.actions import WidgetActions
from stillroom.ui.hosting.frames import InstalledFrame
from stillroom.ui.pages.page import Page
from stillroom.ui.theme.metrics import LARGE
from stillroom.ui.widgets.layouts import column, frame


class OwnPage(Page):
    """It keeps the frame, so that a widget cannot pass for one of Stillroom's pages."""

    def __init__(self, widget: InstalledWidget, actions: WidgetActions) -> None:
        super().__init__(actions.session)
        self.tile = InstalledFrame(widget, actions)
        self.set_content(frame(column(self.tile, margins=(LARGE, LARGE))))

    @property
    def title(self) -> str:
        return self.tile.widget.title
