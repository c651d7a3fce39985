"""Freezes today's formats as a new edition: `python -m tests.formats.freeze`.

`--replace` writes over the latest edition, which is only for one that was never released.
"""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from stillroom.core.project_note import revise_note, state_folder
from stillroom.core.state import open_state
from stillroom.workspace.safekeeping import archive, stores
from tests.formats.editions import FOLDER, PROJECT_ID, editions, versions_today
from tests.formats.life import cli, live_in
from tests.repository import Repository
from tests.samples import write_sample_project


def freeze(edition, scratch):
    home = scratch / "home"
    os.environ.update(HOME=str(scratch / "person"), STILLROOM_HOME=str(home))
    sample = Repository.create(scratch / "shop")
    write_sample_project(sample)
    (sample.root / ".git/stillroom-id").write_text(PROJECT_ID)
    live_in(sample, scratch)

    cli(sample.root, "memory", "export", edition / "memory-export")
    cli(sample.root, "widget", "export", "tally", edition / "widget")
    shutil.copytree(sample.root / ".stillroom", edition / "work-tree")
    _replace_paths(home)
    cli(sample.root, "export", edition / "export.zip")
    for file in home.rglob("*"):
        path = file.relative_to(home).as_posix()
        if file.is_file() and (archive.may_hold(path) or path == stores.SENT):
            _keep(file, edition / "home" / path)
    (edition / "versions.json").write_text(json.dumps(versions_today(), indent=2) + "\n")

    for file in filter(Path.is_file, edition.rglob("*")):
        for path in (scratch, sys.prefix):
            assert os.fsencode(path) not in file.read_bytes(), f"{file} names {path}"


def _replace_paths(home):
    revise_note(PROJECT_ID, root="/projects/shop", anchor="/projects/shop/.git")
    with closing(open_state(state_folder(PROJECT_ID))) as state:
        state.run("UPDATE made_folders SET path = replace(path, ?, '/stillroom')", str(home))


def _keep(file, frozen):
    frozen.parent.mkdir(parents=True, exist_ok=True)
    if file.suffix != ".db":
        shutil.copy(file, frozen)
        return
    with closing(sqlite3.connect(file)) as connection:
        [version] = connection.execute("PRAGMA user_version").fetchone()
        dump = [*connection.iterdump(), f"PRAGMA user_version = {version};\n"]
    frozen.with_suffix(".db.sql").write_text("\n".join(dump), "utf-8")


if __name__ == "__main__":
    number = max(1, len(editions()) + ("--replace" not in sys.argv))
    with TemporaryDirectory() as folder:
        draft, final = Path(folder, "edition"), FOLDER / str(number)
        freeze(draft, Path(folder).resolve())
        shutil.rmtree(final, ignore_errors=True)
        shutil.copytree(draft, final)
