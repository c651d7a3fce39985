"""Tells a project's main code from what stands beside it: examples, documentation and tooling."""

import re
from collections.abc import Collection

from stillroom.source.screening import is_test

# Below `src/` and the like, such a name is one of the product's own packages.
_SIDE_FOLDER = re.compile(
    r"((?!(src|lib|pkg|internal)/)[^/]+/){0,2}?"
    r"(?i:docs?|_?examples?|samples?|demos?|scripts?|bench|benchmarks?|perf[\w-]*|fuzz\w*|website"
    r"|site|playground|templates?|snippets|\.[\w-]+)(?=/)"
)
_TOOL_WRITTEN = re.compile(r"(.*/)?migrations(?=/(versions/)?\d)")


def side_folders(paths: Collection[str]) -> dict[str, str]:
    """For each file that is no part of the main code or its tests, the folder that makes it so."""
    folders = {path: match.group() for path in paths if (match := _SIDE_FOLDER.match(path))}
    packages = {path.rpartition("/")[0] for path in paths if path.endswith("/__init__.py")}
    folders = {
        path: folder
        for path, folder in folders.items()
        if folder.rpartition("/")[0] not in packages
    }
    folders |= {path: match.group() for path in paths if (match := _TOOL_WRITTEN.match(path))}
    has_main_code = any(path not in folders and not is_test(path) for path in paths)
    return folders if has_main_code else {}


def escaped(path: str) -> str:
    """A path as a pattern, though it may hold characters such as `[`."""
    return re.sub(r"[][*?{}\\]|^[!#]", r"\\\g<0>", path)


def folder_pattern(folder: str) -> str:
    return f"{escaped(folder)}/**"
