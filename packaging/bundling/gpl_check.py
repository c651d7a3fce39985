"""Finds the files in a bundle that would put the whole of it under the GPL."""

import re
from pathlib import Path

# The Qt modules that we need, all offered under the LGPL. Any other is refused, since Qt adds
# GPL-only ones (Charts, Graphs, Quick3D, VirtualKeyboard, ...) with most releases. Before you add
# one, look it up at https://doc.qt.io/qt-6/licensing.html.
_LGPL_QT_MODULES = {
    *("Core", "DBus", "Gui", "Network", "OpenGL", "PrintSupport", "Svg", "Widgets", "XcbQpa"),
    *("Qml", "QmlMeta", "QmlModels", "QmlWorkerScript", "Quick", "QuickWidgets", "Positioning"),
    *("WebChannel", "WebEngineCore", "WebEngineProcess", "WebEngineWidgets"),
    *("WaylandClient", "WlShellIntegration"),
}
_QT_MODULE = re.compile(r"(?:lib)?Qt6?([A-Z0-9]\w*)")
# A plugin bears no module's name, and QML is where most GPL-only modules hide. We use no QML.
_GPL_PLUGIN = re.compile(
    r"/qml/|virtualkeyboard|lottie|quick3d|assetimporters|wayland-compositor|integration-server",
    re.IGNORECASE,
)
_GPL_LIBRARY = re.compile(r"(lib|_)?(readline|history|gdbm|gdbm_compat|jbig|x264|x265)\.")


def gpl_files(bundle: Path) -> list[str]:
    paths = (file.relative_to(bundle) for file in bundle.rglob("*") if not file.is_dir())
    return sorted(path.as_posix() for path in paths if _is_refused(path))


def _is_refused(path: Path) -> bool:
    if (module := _QT_MODULE.match(path.name)) and module[1] not in _LGPL_QT_MODULES:
        return True
    if "PySide6" in path.parts and _GPL_PLUGIN.search(path.as_posix()):
        return True
    is_library = not {".so", ".dll", ".dylib", ".pyd"}.isdisjoint(path.suffixes)
    return is_library and _GPL_LIBRARY.match(path.name) is not None
