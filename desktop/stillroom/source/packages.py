"""Where a file stands among the project's modules, which its relative imports depend on."""

import os
from pathlib import Path

from stillroom.source.languages import Language


class ModulePaths:
    """Remembers what it has seen on disk, so make a new one for each reading of the tree."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._package_starts: dict[str, int | None] = {"": None}

    def of(self, language: Language, path: str) -> str:
        """The path, without its suffix, from the folder that imports start at."""
        start = 0
        if language.package_file:
            start = self._package_start(path.rpartition("/")[0], language.package_file) or 0
        return path[start : path.rfind(".")]

    def _package_start(self, folder: str, package_file: str) -> int | None:
        """Where the name of the outermost package around `folder` begins in its path."""
        if folder not in self._package_starts:
            parent, _, name = folder.rpartition("/")
            start = self._package_start(parent, package_file)
            if start is None and os.path.lexists(f"{self._root}/{folder}/{package_file}"):
                start = len(folder) - len(name)
            self._package_starts[folder] = start
        return self._package_starts[folder]
