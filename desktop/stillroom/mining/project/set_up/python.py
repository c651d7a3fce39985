"""Python: lock files, pyproject.toml, tox and nox."""

import re
from collections.abc import Iterator

from stillroom.mining.project.set_up.toolchain import (
    Command,
    Folder,
    Manager,
    Toolchain,
    Version,
    jobs_among,
    least_version,
)
from stillroom.panorama.files import table

_PYPROJECT = "pyproject.toml"
# For each lock file: its tool, and the tool's words for installing everything and for adding.
_LOCKS = {
    "uv.lock": ("uv", "sync", "add"),
    "poetry.lock": ("poetry", "install", "add"),
    "pdm.lock": ("pdm", "install", "add"),
    "Pipfile.lock": ("pipenv", "install --dev", "install"),
}
# Each tool's job and command, its table in pyproject.toml, and its section in other files.
_TOOLS = (
    ("test", "pytest", "pytest", r"^\[(tool:)?pytest\]"),
    ("lint", "ruff check", "ruff", ""),
    ("lint", "flake8", "", r"^\[flake8\]"),
    ("format", "black .", "black", ""),
)
_OWN_FILES = {"pytest": ("pytest.ini", "conftest.py"), "ruff check": ("ruff.toml", ".ruff.toml")}
_SHARED_FILES = ("setup.cfg", "tox.ini", ".flake8")
_TOX_ENVIRONMENT = re.compile(r"^\[testenv:([\w-]+)\]", re.MULTILINE)
_NOX_SESSION = re.compile(r"^@(?:nox\.)?session\b([^@]{0,400}?)^def (\w+)", re.MULTILINE)


def read(folder: Folder) -> Toolchain | None:
    if not folder.first(_PYPROJECT, "setup.py", "setup.cfg", "requirements.txt", "Pipfile"):
        return None
    toolchain = Toolchain(version=_version(folder))
    prefix = ""
    locks = [lock for lock in _LOCKS if folder.first(lock)]
    if len(locks) == 1:
        tool, install, add = _LOCKS[locks[0]]
        prefix = f"{tool} run "
        rivals = ("pip", "poetry" if tool == "uv" else "uv")
        toolchain.manager = Manager(tool, f"{tool} {add}", rivals, folder.source(locks[0]))
        toolchain.scripts += folder.commands(locks[0], {"install": f"{tool} {install}"})
    else:
        toolchain.usual += _with_pip(folder)
    tools, tasks = list(_tools(folder, prefix)), list(_tasks(folder, prefix))
    # Tests run quicker without the task runner, whereas its lint runs every linter.
    direct = [command for command in tools if command.job == "test"]
    toolchain.scripts += [task for task in tasks if task.job != "test"]
    toolchain.usual += [*direct, *tasks, *tools]
    return toolchain


def _with_pip(folder: Folder) -> list[Command]:
    if name := folder.first("requirements-dev.txt", "requirements.txt"):
        return folder.commands(name, {"install": f"pip install -r {name}"})
    is_package = "build-system" in folder.toml(_PYPROJECT)
    name = _PYPROJECT if is_package else folder.first("setup.py")
    return folder.commands(name, {"install": "pip install -e ."}) if name else []


def _tools(folder: Folder, prefix: str) -> Iterator[Command]:
    """Those that the project has settings for."""
    settings = table(folder.toml(_PYPROJECT), "tool")
    for job, command, key, section in _TOOLS:
        if key == "black" and "ruff" in settings:
            # Its settings often outlive the move to `ruff format`.
            continue
        sources = [folder.source(_PYPROJECT, rf"^\[tool\.{key}\b")] if key in settings else []
        sources += map(folder.source, filter(folder.first, _OWN_FILES.get(command, ())))
        shared = (folder.source(name, section) for name in _SHARED_FILES if section)
        sources += (source for source in shared if source.line)
        yield from (Command(job, prefix + command, source) for source in sources[:1])
    if folder.first("manage.py"):
        yield Command("test", f"{prefix}python manage.py test", folder.source("manage.py"))


def _tasks(folder: Folder, prefix: str) -> Iterator[Command]:
    settings = table(folder.toml(_PYPROJECT), "tool")
    sessions = _NOX_SESSION.findall(folder.text("noxfile.py"))
    runners = (
        (f"{prefix}poe", _PYPROJECT, table(settings, "poe", "tasks")),
        ("pdm run", _PYPROJECT, table(settings, "pdm", "scripts")),
        ("hatch run", _PYPROJECT, table(settings, "hatch", "envs", "default", "scripts")),
        (f"{prefix}tox -e", _PYPROJECT, table(settings, "tox", "env")),
        (f"{prefix}tox -e", "tox.ini", _TOX_ENVIRONMENT.findall(folder.text("tox.ini"))),
        (f"{prefix}nox -s", "noxfile.py", [name for rest, name in sessions if "name=" not in rest]),
    )
    for runner, file, names in runners:
        for job, name in jobs_among(names):
            line = rf"^(\[testenv:|\[tool\.tox\.env\.|def ){name}\b|^{name} *=(?! *\[)"
            yield Command(job, f"{runner} {name}", folder.source(file, line))
    if (default := folder.source("tox.ini", r"^\[testenv\]")).line:
        yield Command("test", f"{prefix}tox -e py", default)


def _version(folder: Folder) -> Version | None:
    document = folder.toml(_PYPROJECT)
    requirement = table(document, "project").get("requires-python")
    requirement = requirement or table(document, "tool", "poetry", "dependencies").get("python")
    if number := least_version(requirement):
        return Version("Python", number, folder.source(_PYPROJECT, r"^(requires-)?python *="))
    pattern = r"""\bpython_requires *= *["']?[>~]= *(\d\.\d{1,3})"""
    in_settings = folder.version("Python", "setup.cfg", pattern)
    return in_settings or folder.version("Python", "setup.py", pattern)
