"""What goes into the bundle beyond what PyInstaller finds, and what is taken out again."""

import re
from importlib.metadata import distribution
from pathlib import Path, PurePath

from stillroom.source.languages import LANGUAGES

CHECKOUT = Path(__file__).resolve().parents[2]
_PACKAGES = (CHECKOUT / "desktop/stillroom", CHECKOUT / "widgets_sandbox/stillroom_sandbox")

EXCLUDED_MODULES = [
    # The first two link to GPL libraries. The rest are tools that some library can use.
    *("readline", "dbm", "curses", "tkinter", "pydoc_data"),
    *("setuptools", "pkg_resources", "pip", "pytest", "_pytest", "hypothesis", "mypy"),
    *("PyInstaller", "pydantic.mypy", "pydantic.v1.mypy", "rich", "qtawesome", "qtpy"),
    # WebEngine links to these libraries. Their Python modules would bring all of QML with them.
    *(f"PySide6.Qt{name}" for name in ("Qml", "Quick", "QuickWidgets", "OpenGL", "Positioning")),
]
# Each of these runs at every start, a hook's too. Qt's would import Qt, and set variables that
# an editor made with Qt would inherit.
SKIPPED_START_UP_HOOKS = ("pyi_rth_pyside6", "pyi_rth_multiprocessing")

_UNUSED_QT = re.compile(
    r"VirtualKeyboard|Qt6Pdf|qpdf|EglFS|eglfs|egldevice|minimalegl|linuxfb|vkkhr|qvnc|qgtk3"
    r"|(qt|ivi|fullscreen)-shell|-server\.so"
    r"|/plugins/(generic|qmltooling|position)/|/qml/|devtools_resources",
    re.IGNORECASE,
)
_QT_TRANSLATION = re.compile(r"/translations/")
_OUR_LANGUAGES = re.compile(r"/(qtbase_zh_CN\.qm|qt_zh_CN\.qm|en-US\.pak|zh-CN\.pak)$")
# What Python's own modules link to, and the small helpers of X11 that desktops often lack. All else
# is the system's: a copy of its C++ or graphics libraries would clash with its drivers.
_CARRIED_SYSTEM_LIBRARY = re.compile(
    r"lib(python3|ssl|crypto|ffi|bz2|lzma|expat|uuid|mpdec|sqlite3"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util))[.\d]"
)


def hidden_modules() -> list[str]:
    """Commands, adapters, children and grammars are imported by name."""
    ours = [
        ".".join(file.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
        for package in _PACKAGES
        for file in package.rglob("*.py")
    ]
    grammars = {name for language in LANGUAGES.values() for name in language.grammars.values()}
    # The sandbox's scanner reads HTML too. The pack imports C# from a package of its own.
    grammars = (grammars | {"html"}) - {"csharp"}
    return [
        *ours,
        *(f"tree_sitter_language_pack.bindings.{name}" for name in grammars),
    ]


def data_files() -> list[tuple[str, str]]:
    """Each file, with its folder in the bundle."""
    # Our sources too: caches are versioned by a hash of the code that fills them.
    files = [
        (file, file.parent.relative_to(package.parent))
        for package in _PACKAGES
        for file in package.rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    ]
    files += [(CHECKOUT / name, Path("stillroom_data", name)) for name in ("config", "resources")]
    files.append((CHECKOUT / "SOUL.md", Path("stillroom_data")))
    fonts = Path(str(distribution("qtawesome").locate_file("qtawesome/fonts")))
    files += [(file, Path("qtawesome/fonts")) for file in fonts.glob("phosphor-*")]
    return [(str(file), str(folder)) for file, folder in files]


def is_wanted(name: str, source: str) -> bool:
    """Whether a file that PyInstaller found at `source` goes into the bundle, as `name`."""
    path = f"/{PurePath(name).as_posix()}"
    if "Qt" in path and _UNUSED_QT.search(path):
        return False
    if path.startswith("/PySide6/") and _QT_TRANSLATION.search(path):
        return bool(_OUR_LANGUAGES.search(path))
    return not is_system_library(source) or bool(_CARRIED_SYSTEM_LIBRARY.match(path[1:]))


def is_system_library(source: str) -> bool:
    is_system = source.startswith(("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/"))
    return is_system and PurePath(source).name.startswith("lib") and "-packages/" not in source
