"""The schema of `state.db`, a project's personal state."""

from pathlib import Path

from stillroom.core.database import Database, open_store

# Append only: a released migration never changes.
MIGRATIONS = (
    """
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
        reverses TEXT NOT NULL,
        edits TEXT NOT NULL
    );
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
    CREATE TABLE records (
        collection TEXT,
        key TEXT,
        value TEXT NOT NULL,
        PRIMARY KEY (collection, key)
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
)


def open_state(state_folder: Path) -> Database:
    return open_store(state_folder / "state.db", MIGRATIONS)
