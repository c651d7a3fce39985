"""The schemas of `state.db`, a project's personal state, and of `global.db`, the person's."""

from pathlib import Path

from stillroom.core.layout import stillroom_home
from stillroom.core.storage.database import Database
from stillroom.core.storage.store import Store

STATE_FILE = "state.db"
GLOBAL_FILE = "global.db"

# A memory's record leaves out the fields that have their usual value, so these indexes are small.
_RECORDS = """
    CREATE TABLE records (
        collection TEXT,
        key TEXT,
        value TEXT,
        revision INTEGER NOT NULL,
        PRIMARY KEY (collection, key)
    );
    CREATE INDEX records_by_revision ON records (collection, revision);
""" + "".join(
    f"CREATE INDEX records_by_{field} ON records (collection, value ->> '{field}') "
    f"WHERE value ->> '{field}' IS NOT NULL;"
    for field in ("digest", "gist", "kind", "is_pinned", "is_forgotten", "by")
)

# Tells a database from one that took its place, whose revisions count from 1 again.
_IDENTITY = "CREATE TABLE identity AS SELECT lower(hex(randomblob(8))) AS name"

# Append only: a released migration never changes.
GLOBAL_MIGRATIONS = (_RECORDS, _IDENTITY)
MIGRATIONS = (
    _RECORDS
    + """
    CREATE TABLE operations (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,
        actor TEXT NOT NULL,
        door TEXT NOT NULL,
        action TEXT NOT NULL,
        summary TEXT NOT NULL,
        worktree TEXT NOT NULL,
        branch TEXT,
        head TEXT,
        reverses TEXT NOT NULL
    );
    CREATE TABLE edits (
        operation INTEGER NOT NULL,
        is_to_memory INTEGER NOT NULL,
        edit TEXT NOT NULL
    );
    CREATE INDEX edits_by_operation ON edits (operation, is_to_memory);
    CREATE TABLE audit (
        id INTEGER PRIMARY KEY,
        at TEXT NOT NULL,
        actor TEXT NOT NULL,
        door TEXT NOT NULL,
        action TEXT NOT NULL,
        summary TEXT NOT NULL,
        refusal TEXT
    );
    CREATE TABLE proposals (
        id TEXT PRIMARY KEY,
        origin TEXT NOT NULL,
        proposal TEXT NOT NULL
    );
    CREATE TABLE uses (id TEXT PRIMARY KEY, recalls INTEGER NOT NULL, last_recalled TEXT NOT NULL);
    CREATE TABLE recalls (id TEXT, at TEXT, by TEXT, PRIMARY KEY (id, at, by));
    CREATE TABLE feedback (
        id TEXT,
        verdict TEXT,
        conversation TEXT,
        at TEXT NOT NULL,
        PRIMARY KEY (id, verdict, conversation)
    );
    CREATE TABLE intents (worktree TEXT PRIMARY KEY, edits TEXT NOT NULL);
    CREATE TABLE known_files (
        worktree TEXT,
        path TEXT,
        digest TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (worktree, path)
    );
    CREATE TABLE seams (
        worktree TEXT,
        path TEXT,
        format TEXT,
        seam TEXT NOT NULL,
        PRIMARY KEY (worktree, path, format)
    );
    CREATE TABLE guard_runs (
        worktree TEXT NOT NULL,
        at TEXT NOT NULL,
        violations INTEGER NOT NULL,
        baselined INTEGER NOT NULL,
        uncertain INTEGER NOT NULL
    );
    CREATE TABLE made_folders (worktree TEXT, path TEXT, PRIMARY KEY (worktree, path));
    """,
    _IDENTITY,
    "CREATE TABLE daily_uses (id TEXT, day TEXT, recalls INTEGER NOT NULL, PRIMARY KEY (id, day))",
)


def open_state(state_folder: Path) -> Database:
    return Store(state_folder / STATE_FILE, MIGRATIONS)


def has_state(state_folder: Path) -> bool:
    return (state_folder / STATE_FILE).exists()


def state_folders(projects_folder: Path) -> list[Path]:
    """Those of all the projects that have a state."""
    return sorted(file.parent for file in projects_folder.glob(f"*/{STATE_FILE}"))


def global_state_file() -> Path:
    return stillroom_home() / GLOBAL_FILE


def open_global_state() -> Database:
    return Store(global_state_file(), GLOBAL_MIGRATIONS)
