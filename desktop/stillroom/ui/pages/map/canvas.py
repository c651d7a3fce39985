"""The picture: it zooms, pans, and lights up the links of the selected module."""

from collections.abc import Collection

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from stillroom.panorama.project_map import Module, ProjectMap
from stillroom.ui.pages.map import items
from stillroom.ui.pages.map.items import BandItem, LinkItem, Mark, ModuleItem
from stillroom.ui.pages.map.layout import Layout
from stillroom.ui.theme.metrics import HUGE, LARGE
from stillroom.ui.widgets.labels import tooltip

_STEP = 1.25
_FARTHEST, _NEAREST = 0.05, 3.0
_LARGEST_FIT = 1.1
_READABLE = 0.7
_WHEEL_NOTCH = 120
_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_H: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_L: 1}
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_K: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_J: 1}


class Canvas(QGraphicsView):
    # The selection has changed.
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.modules: dict[str, ModuleItem] = {}
        self.links: list[LinkItem] = []
        self.selected = ""
        self._layout = Layout({}, (), ())
        self._matches: Collection[str] | None = None
        self._shows_all_links = False
        # Until the person zooms or pans, the picture follows the size of the window.
        self._is_fitted = True
        self._pressed_at = QPoint()

        self.setScene(QGraphicsScene(self))
        self.setAccessibleName(self.tr("Modules"))
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setResizeAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    def show_layout(self, layout: Layout, project_map: ProjectMap) -> None:
        """Keeps the selection, and the zoom too unless the modules are other ones."""
        is_same = layout.boxes.keys() == self._layout.boxes.keys()
        self._layout = layout
        self.scene().clear()
        self.modules = {
            module_id: self._module_item(module_id, project_map) for module_id in layout.boxes
        }
        self.links = [LinkItem(curve) for curve in layout.curves]
        left = min((box.left for box in layout.boxes.values()), default=0) - HUGE
        right = max((box.right for box in layout.boxes.values()), default=0) + HUGE
        bands = [BandItem(band, self._band_title(band.layer), left, right) for band in layout.bands]
        for item in (*bands, *self.links, *self.modules.values()):
            self.scene().addItem(item)
        # Room around the picture lets it be dragged, and zoomed about any point.
        bounds = self.scene().itemsBoundingRect()
        margin = 2 * max(bounds.width(), bounds.height(), self.width())
        self.setSceneRect(bounds.adjusted(-margin, -margin, margin, margin))
        self._matches = None
        if self._is_fitted or not is_same:
            self.fit()
        self.select(self.selected if self.selected in self.modules else "", reveal=False)

    def select(self, module_id: str, *, reveal: bool = True) -> None:
        self.selected = module_id
        self._emphasise()
        self.setAccessibleDescription(module_id)
        if module_id and reveal:
            self._reveal(self.modules[module_id].boundingRect())
        self.picked.emit()

    def show_matches(self, matches: Collection[str] | None) -> None:
        """Fades all other modules. None is for no filter."""
        self._matches = matches
        self._emphasise()

    def show_all_links(self, shows_all: bool) -> None:
        self._shows_all_links = shows_all
        self._emphasise()

    def zoom_in(self) -> None:
        self._zoom_by(_STEP, self.viewport().rect().center())

    def zoom_out(self) -> None:
        self._zoom_by(1 / _STEP, self.viewport().rect().center())

    def fit(self) -> None:
        """To the modules that match the filter, or else to the whole picture."""
        area = QRectF() if self._matches else self.scene().itemsBoundingRect()
        for module_id in self._matches or ():
            area |= self.modules[module_id].boundingRect()
        self._is_fitted = True
        if not area.isEmpty():
            room = self.viewport().rect().adjusted(LARGE, LARGE, -LARGE, -LARGE)
            zoom = min(room.width() / area.width(), room.height() / area.height(), _LARGEST_FIT)
            self._set_zoom(zoom)
            self.centerOn(area.center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom_by(_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        place = event.position().toPoint()
        if (place - self._pressed_at).manhattanLength() >= QApplication.startDragDistance():
            self._is_fitted = False
        elif event.button() == Qt.MouseButton.LeftButton:
            under = (item for item in self.items(place) if isinstance(item, ModuleItem))
            self.select(next((item.module.id for item in under), ""), reveal=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        among = list(self._matches or self.modules)
        if key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            self.zoom_in()
        elif key == Qt.Key.Key_Minus:
            self.zoom_out()
        elif key == Qt.Key.Key_0:
            self.fit()
        elif key == Qt.Key.Key_Escape and self.selected:
            self.select("")
        elif key not in _ACROSS | _DOWN or not among:
            event.ignore()
        elif not self.selected:
            self.select(among[0])
        elif key in _ACROSS:
            self.select(self._layout.beside(self.selected, _ACROSS[key], among))
        else:
            self.select(self._layout.beneath(self.selected, _DOWN[key], among))

    def _module_item(self, module_id: str, project_map: ProjectMap) -> ModuleItem:
        box = self._layout.boxes[module_id]
        module = box.module
        lines = self.tr("%Ln line(s)", "", module.lines)
        item = ModuleItem(box, lines, _marks(module, project_map))
        item.setToolTip(tooltip(f"{module.id}\n{module.description}".strip()))
        return item

    def _band_title(self, layer: int | None) -> str:
        if layer is None:
            return self.tr("Tests, examples and tools")
        return self.tr("Layer {number}").format(number=layer)

    def _emphasise(self) -> None:
        linked: set[str] = set()
        for item in self.links:
            link = item.curve.link
            ends = {link.source: items.OUTGOING[1], link.target: items.INCOMING[1]}
            item.light(ends.get(self.selected))
            if item.tone:
                linked.update(ends)
            is_background = bool(self.selected) or self._matches is not None
            item.setVisible(bool(item.tone) or item.curve.is_main or self._shows_all_links)
            item.setOpacity(0.25 if is_background and not item.tone else 1)
        for module_id, module in self.modules.items():
            if module_id == self.selected:
                module.emphasise("selected")
            elif self.selected:
                module.emphasise("linked" if module_id in linked else "faded")
            elif self._matches is not None:
                module.emphasise("linked" if module_id in self._matches else "faded")
            else:
                module.emphasise("plain")

    def _reveal(self, area: QRectF) -> None:
        is_in_view = self.viewport().rect().contains(self.mapFromScene(area).boundingRect())
        if self.zoom < _READABLE / 2:
            self._set_zoom(_READABLE)
        elif is_in_view:
            return
        self._is_fitted = False
        self.centerOn(area.center())

    def _zoom_by(self, factor: float, about: QPoint) -> None:
        held = self.mapToScene(about)
        self._is_fitted = False
        self._set_zoom(self.zoom * factor)
        off_centre = QPointF(about) - QRectF(self.viewport().rect()).center()
        self.centerOn(held - off_centre / self.zoom)

    def _set_zoom(self, zoom: float) -> None:
        zoom = max(_FARTHEST, min(zoom, _NEAREST))
        self.setTransform(QTransform.fromScale(zoom, zoom))


def _marks(module: Module, project_map: ProjectMap) -> list[Mark]:
    marks = [
        items.IN_FOLDER_CYCLE if cycle in project_map.folder_cycles else items.IN_CYCLE
        for cycle in project_map.cycles
        if module.id in cycle
    ]
    if module.recipes:
        marks.append(items.HAS_RECIPES)
    if module.is_gap:
        marks.append(items.IS_GAP)
    return marks
