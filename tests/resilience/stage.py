"""A project, its neighbour and a home, and all that a command may change there."""

import io
import json
import os
import shutil
from contextlib import closing, redirect_stderr, redirect_stdout
from typing import NamedTuple

import apsw

from stillroom.cli.main import run
from stillroom.core.project import find_project
from tests.repository import Repository
from tests.samples import write_sample_project


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Stage:
    """Takes over this process's environment, so it belongs in a process of its own."""

    def __init__(self, folder):
        self.work, self.home, self._saved = folder / "work", folder / "home", folder / "saved"
        self.data = self.home / "stillroom"
        self.home.mkdir(parents=True, exist_ok=True)
        os.environ.update(HOME=str(self.home), STILLROOM_HOME=str(self.data))
        self.project = Repository.create(self.work / "project")
        self.neighbour = Repository.create(self.work / "neighbour")
        write_sample_project(self.project)
        self.state_folder = find_project(self.project.root).state_folder

    def attempt(self, *arguments, project=None):
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            code = run(["-C", str((project or self.project).root), *arguments])
        return Result(code, out.getvalue(), err.getvalue())

    def run(self, *arguments, project=None):
        result = self.attempt(*arguments, "--json", project=project)
        assert result.code in (0, 1), result.err
        assert "Traceback" not in result.err, result.err
        return json.loads(result.out)

    def save(self):
        for folder in (self.project.root, self.home):
            shutil.copytree(folder, self._saved / folder.name, ignore=lambda *_: [".git"])

    def reset(self):
        for folder in (self.project.root, self.home):
            for entry in folder.iterdir():
                if entry.name != ".git":
                    shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
            shutil.copytree(self._saved / folder.name, folder, dirs_exist_ok=True)

    def forget_everything(self):
        shutil.rmtree(self.data)
        (self.project.root / ".git" / "stillroom-id").unlink()

    def shared_state(self):
        """What every project sees."""
        files = Repository(self.home).snapshot()
        theirs = {
            path: content
            for path, content in files.items()
            if path.startswith((".cline", "stillroom/skills", "stillroom/persona"))
        }
        return theirs | {"global records": _records(self.data / "global.db")}

    def state(self):
        """Times and random ids are left out, so that two runs of one command compare equal."""
        database = self.state_folder / "state.db"
        return {
            **self.project.snapshot(),
            **self.shared_state(),
            "records": _records(database),
            "journal": _rows(database, "SELECT door, action, reverses FROM operations"),
            "known files": _rows(database, "SELECT path, content FROM known_files ORDER BY 1"),
            "intents": _rows(database, "SELECT 1 FROM intents WHERE worktree = 'main'"),
            "integrity": _rows(database, "PRAGMA integrity_check"),
            "copies of hand edits": len(list(self.state_folder.glob("overwritten/*"))),
        }

    def files_holding(self, word):
        files = (file for file in self.home.rglob("*") if file.is_file())
        return [str(file) for file in files if word.encode() in file.read_bytes()]


def differences(one, other):
    missing = object()
    return {
        key: (one.get(key, "missing"), other.get(key, "missing"))
        for key in one.keys() | other.keys()
        if one.get(key, missing) != other.get(key, missing)
    }


def _records(database):
    sql = "SELECT collection, value ->> 'text' FROM records WHERE value IS NOT NULL ORDER BY 1, 2"
    return _rows(database, sql) if database.exists() else []


def _rows(database, sql):
    with closing(apsw.Connection(str(database))) as connection:
        is_made = connection.pragma("user_version") > 0
        return list(connection.execute(sql)) if is_made else []
