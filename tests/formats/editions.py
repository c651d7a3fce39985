"""The frozen editions: each numbered folder here holds every stored format, as once written."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import apsw

from stillroom.guard import baseline
from stillroom.memory import lines
from stillroom.soul import accepted
from stillroom.workspace.safekeeping import archive, stores

FOLDER = Path(__file__).parent
# The state folder's name, in every edition.
PROJECT_ID = "0123456789abcdef"


def editions():
    folders = (folder for folder in FOLDER.iterdir() if folder.name.isdigit())
    return sorted(folders, key=lambda folder: int(folder.name))


def versions_today():
    return {name: len(migrations) for name, migrations in stores.MIGRATIONS.items()} | {
        "baseline": baseline.FORMAT,
        "persona": accepted.FORMAT,
        "memory export": lines.FORMAT,
        "export": archive.FORMAT,
    }


def versions_of(edition):
    return json.loads((edition / "versions.json").read_bytes())


def thaw_home(edition, home):
    """Each database is kept as the SQL that makes it."""
    shutil.copytree(edition / "home", home)
    for dump in home.rglob("*.db.sql"):
        with closing(apsw.Connection(str(dump.with_suffix("")))) as connection:
            connection.pragma("journal_mode", "wal")
            connection.execute(dump.read_text("utf-8")).fetchall()
        dump.unlink()
