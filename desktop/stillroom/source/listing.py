"""Which files belong to a project. Git knows best; without it, `.gitignore` is read directly."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from stillroom.core.git import run_git

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# A folder, as a prefix of paths, with the patterns of its `.gitignore`. The outermost comes first.
_Rules = tuple[tuple[str, "GitIgnoreSpec"], ...]

_SUBMODULE_MODE = "160000"


class Listing(NamedTuple):
    """`nested` holds submodules and other repositories, whose files are not the project's."""

    files: list[str]
    nested: list[str]


def list_files(root: Path) -> list[str]:
    """The relative path of every file that is not ignored, tracked or not, in order."""
    return list_project(root).files


def list_project(root: Path) -> Listing:
    paths = _ask_git(root)
    if paths is None:
        paths = _walk(root)
    paths = sorted({path: None for path in paths if "/.stillroom/" not in f"/{path}"})
    files = [path for path in paths if not path.endswith("/")]
    return Listing(files, [path[:-1] for path in paths if path.endswith("/")])


def is_ignored(root: Path, path: str) -> bool:
    parts = path.split("/")
    if any(part.lower() == ".git" for part in parts):
        return True
    if (root / ".git").exists():
        answer = run_git(root, "check-ignore", "--quiet", "--", f"./{path}").returncode
        if answer in (0, 1):
            return answer == 0
    rules: _Rules = ()
    folder = ""
    for part in parts[:-1]:
        rules = _with_rules_of(root, folder, rules)
        folder += part + "/"
        if _excludes(rules, folder):
            return True
    return _excludes(_with_rules_of(root, folder, rules), path)


def _ask_git(root: Path) -> list[str] | None:
    """The path of a repository within this one ends in a slash."""
    if not (root / ".git").exists():
        return None
    result = run_git(root, "ls-files", "-z", "-t", "--stage", "--others", "--exclude-standard")
    if result.returncode:
        return None
    # An entry is "? path" if it is untracked, and otherwise "H mode object stage<tab>path".
    return [
        entry[2:]
        if entry[0] == "?"
        else entry.partition("\t")[2] + ("/" if entry.startswith(_SUBMODULE_MODE, 2) else "")
        for entry in os.fsdecode(result.stdout).split("\0")[:-1]
    ]


def _walk(root: Path) -> list[str]:
    paths = []
    pending: list[tuple[str, _Rules]] = [("", ())]
    while pending:
        folder, rules = pending.pop()
        try:
            entries = list(os.scandir(f"{root}/{folder}"))
        except OSError:
            # Git, too, passes over a folder that it may not open.
            continue
        if any(entry.name == ".gitignore" for entry in entries):
            rules = _with_rules_of(root, folder, rules)
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            path = folder + entry.name + ("/" if is_folder else "")
            if entry.name == ".git" or (rules and _excludes(rules, path)):
                continue
            if is_folder:
                pending.append((path, rules))
            else:
                paths.append(path)
    return paths


def _with_rules_of(root: Path, folder: str, outer: _Rules) -> _Rules:
    file = root / folder / ".gitignore"
    try:
        if not file.is_file():
            return outer
        lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except OSError:
        return outer
    from pathspec import GitIgnoreSpec

    return (*outer, (folder, GitIgnoreSpec.from_lines(filter(_is_valid, lines), backend="re2")))


def _is_valid(line: str) -> bool:
    """Git passes over a malformed pattern, where pathspec would refuse the whole file."""
    from pathspec import GitIgnoreSpec

    try:
        GitIgnoreSpec.from_lines([line], backend="simple")
    except ValueError:
        return False
    return True


def _excludes(rules: _Rules, path: str) -> bool:
    printable = os.fsencode(path).decode(errors="replace")
    for folder, patterns in reversed(rules):
        verdict = patterns.check_file(printable[len(folder) :]).include
        if verdict is not None:
            return verdict
    return False
