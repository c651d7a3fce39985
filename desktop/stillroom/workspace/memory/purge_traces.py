"""What a purge takes from the logs, copies and caches, which are outside the journal."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from stillroom.agent.providers import sent_log
from stillroom.core.clock import system_clock
from stillroom.core.errors import DamagedCacheError
from stillroom.core.layout import stillroom_home
from stillroom.core.storage.backups import backups_of, replace_backups
from stillroom.core.storage.cache import surviving_damage
from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import DamagedStoreError
from stillroom.core.storage.files import remove_database
from stillroom.evolution import drift_store
from stillroom.forge import widget_data
from stillroom.memory.json_lines import as_lines
from stillroom.memory.signal_log import void_waiting_signals
from stillroom.search.index import Index
from stillroom.search.vectors import remove_vectors
from stillroom.workspace.ides.activity import Activity
from stillroom.workspace.memory.purge_plan import Plan
from stillroom.workspace.safekeeping import setting_aside, stores
from stillroom.workspace.sessions.agent_sessions import forget_given_everywhere

_ID_LISTS = ("told", "made", "memories")


def erase_logs(plan: Plan) -> None:
    folder = plan.state_folder
    void_waiting_signals(folder / "signals")
    for file in (*folder.glob("conversations/*"), *folder.glob("signals/*.jsonl")):
        _overwrite_lines(file, partial(_remains_of_entry, plan))
    for file in stillroom_home().glob("*.log*"):
        _overwrite_lines(file, partial(_remains_of_line, plan))
    for file in folder.glob("overwritten/*"):
        text = file.read_bytes().decode(errors="surrogateescape")
        if plan.wordings.are_quoted_in(text):
            file.write_bytes(plan.scrubbed(text).encode(errors="surrogateescape"))
    with closing(Activity(folder, system_clock)) as activity:
        activity.erase(plan.wordings.show_in, plan.ids)
    for file in folder.glob(widget_data.FILE_NAME):
        with closing(widget_data.WidgetData(file, system_clock)) as widgets:
            widgets.erase(plan.wordings.scrubbed, plan.wordings.show_in)
    if (stillroom_home() / sent_log.FILE_NAME).exists():
        with closing(sent_log.SentLog(stillroom_home(), system_clock)) as sent:
            sent.erase(plan.wordings.show_in)


def erase_caches(plan: Plan) -> None:
    """Of every work tree. Call it once the records are gone, or an index would learn them anew."""
    for folder in plan.state_folder.glob("cache/*/"):
        remove_vectors(folder)
        with closing(Index(folder)) as index:
            surviving_damage(index.erase)
        forget_given_everywhere(folder, plan.ids)
        if plan.paths and (folder / drift_store.FILE_NAME).exists():
            with closing(drift_store.DriftStore(folder)) as findings, suppress(DamagedCacheError):
                for recipe_id in plan.ids:
                    findings.forget(recipe_id)
        for interrupted in folder.glob("deep-scan-*"):
            interrupted.unlink()


def databases_of(plan: Plan) -> Iterator[Path]:
    """Those that may have held the text. A Recipe's was in the library's index too."""
    patterns = [stores.STATE, "activity-*.db", widget_data.FILE_NAME, "cache/*/search-*.db"]
    if plan.paths:
        patterns += ["cache/*/library-*.db", "cache/*/sessions-*.db", "cache/*/drift-*.db"]
    for pattern in patterns:
        yield from plan.state_folder.glob(pattern)
    yield stillroom_home() / sent_log.FILE_NAME


def compact(file: Path) -> bool:
    """A store's backups are made anew too. False if a reader is in the way."""
    is_store = file.name in stores.MIGRATIONS
    try:
        with closing(Database(file)) as database:
            is_clear = database.compact()
    except DamagedStoreError:
        if is_store:
            raise
        remove_database(file)
        return True
    if is_store:
        replace_backups(file)
    return is_clear


def copies_out_of_reach() -> Iterator[str]:
    """Warns of what is in the home, but cannot be edited safely."""
    if setting_aside.is_anything_set_aside():
        yield (
            f"The files in {stillroom_home() / setting_aside.FOLDER} are never changed, and may "
            "still hold the text. Delete those that you no longer need."
        )
    if any((stillroom_home() / stores.EXPORTS).glob("*")):
        yield f"The exports in {stillroom_home() / stores.EXPORTS} may still hold the text."
    for store in stores.places_of_stores():
        if not store.exists() and backups_of(store):
            yield (
                f"{store} is missing, and its backups may still hold the text. "
                "Run `stillroom doctor`, and purge the same ids again."
            )


def _remains_of_line(plan: Plan, line: bytes) -> bytes:
    return b"" if plan.wordings.show_in(line.decode(errors="replace")) else line


def _remains_of_entry(plan: Plan, line: bytes) -> bytes:
    """A turn or a signal stays, without its words, if they led to the memory or show it."""
    try:
        entry = dict(json.loads(line))
    except (ValueError, TypeError):
        return _remains_of_line(plan, line)
    ids = plan.ids
    if entry.get("id") in ids:
        return b""
    lists = {name: entry[name] for name in _ID_LISTS if name in entry}
    remains = entry | {name: [i for i in each if i not in ids] for name, each in lists.items()}
    # `prime` brings a standing decision whatever it is asked, so being told one shows nothing.
    has_made_it = remains.get("made") != entry.get("made")
    if "asked" in entry and (has_made_it or plan.wordings.show_in(entry["asked"])):
        remains["asked"] = ""
    return line if remains == entry else as_lines([remains]).rstrip()


def _overwrite_lines(file: Path, remains_of: Callable[[bytes], bytes]) -> None:
    """In place and padded, so that nothing is lost of what other processes append meanwhile."""
    with suppress(FileNotFoundError), file.open("r+b", buffering=0) as opened:
        before, offset = file.stat(), 0
        for line in opened.read().split(b"\n"):
            if (remains := remains_of(line)) != line:
                opened.seek(offset)
                opened.write(remains.ljust(len(line)))
            offset += len(line) + 1
        # Conversations are ordered by this time.
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
