"""Writes the licences of all that the bundle holds into its `licences/` folder."""

import re
import shutil
import subprocess
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from contents import CHECKOUT
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
# Some wheels, Qt's among them, name a standard licence and hold no copy of it.
_STANDARD_TEXTS = Path("/usr/share/common-licenses")
_HEADING = """\
Stillroom is under the MIT licence. This bundle also holds Python and the libraries below, whose
licence files are in the folders beside this one.

Qt and PySide6 are used under the GNU LGPL, version 3. They are unchanged shared libraries in
_internal/PySide6, which you may replace. Their sources are at https://code.qt.io, and the notices
of the code that Qt and its Chromium include are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
The Phosphor icon font, which comes with QtAwesome, is under the MIT licence.
"""


def requirements() -> list[str]:
    """The distributions that Stillroom needs, directly or not."""
    seen: set[tuple[str, str]] = set()
    waiting = [("stillroom", "")]
    while waiting:
        name, extra = waiting.pop()
        for needed in map(Requirement, distribution(name).requires or ()):
            if needed.marker is None or needed.marker.evaluate({"extra": extra}):
                wanted = {(str(canonicalize_name(needed.name)), e) for e in ("", *needed.extras)}
                waiting += wanted - seen
                seen |= wanted
    return sorted({name for name, _ in seen})


def write(bundle: str, system_libraries: Iterable[str]) -> None:
    folder = Path(bundle, "licences")
    lines = [_HEADING]
    _copy(CHECKOUT / "LICENSE", folder / "stillroom/LICENSE")
    _copy(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), folder / "python/LICENSE.txt")
    for name in ("Apache-2.0", "GPL-3", "LGPL-2.1", "LGPL-3"):
        _copy(_STANDARD_TEXTS / name, folder / "standard" / name)
    for name in requirements():
        package = distribution(name)
        lines.append(f"{name} {package.version}: {_declared_licence(package)}")
        for file in package.files or ():
            if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc", ".pyi"):
                _copy(Path(str(file.locate())), folder / name / "-".join(file.parts[1:]))
    for library in sorted(system_libraries):
        owner = _debian_package(Path(library))
        lines.append(f"{Path(library).name}: from the system's package {owner}".strip())
        _copy(Path("/usr/share/doc", owner, "copyright"), folder / owner / "copyright")
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _declared_licence(package: Distribution) -> str:
    fields = package.metadata
    classifiers = [each for each in fields.get_all("Classifier", []) if each.startswith("License")]
    declared = [
        *fields.get_all("License-Expression", []),
        *(each.rpartition(" :: ")[2] for each in classifiers),
        *fields.get_all("License", []),
        "see its folder",
    ]
    return str(declared[0]).partition("\n")[0]


def _debian_package(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    search = ["dpkg-query", "--search", f"*/{library.name}"]
    return subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]


def _copy(source: Path, target: Path) -> None:
    if source.is_file():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    else:
        print(f"Warning: the bundle lacks a licence text, since there is no {source}.")
