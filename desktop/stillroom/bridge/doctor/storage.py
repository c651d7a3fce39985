"""The findings about the stores. Restoring one is the only mend that the doctor makes itself."""

from collections.abc import Iterator

from stillroom.bridge.doctor.report import Finding
from stillroom.core.actors import Door
from stillroom.core.text import counted
from stillroom.workspace.safekeeping.restoring import Restored, restore_damaged_stores
from stillroom.workspace.safekeeping.stores import GLOBAL, SENT, STATE, WIDGETS

_MOST_NAMED = 5
_HOLDINGS = {
    STATE: "memories, decisions on cards, widgets and History",
    GLOBAL: "global memories",
    WIDGETS: "the values that widgets stored",
    SENT: "the log of requests to models, and the day's count of tokens",
}


def mend_stores(door: Door) -> Iterator[Finding]:
    checked = restore_damaged_stores(door)
    yield from map(_of_restored, checked.restored)
    for failure in checked.failures:
        yield Finding("fault", "storage", failure.cause, failure.next_step)
    if checked.sound:
        yield Finding(
            "ok", "storage", f"{counted(len(checked.sound), 'store')} checked, and sound."
        )


def _of_restored(restored: Restored) -> Finding:
    holdings = _HOLDINGS[restored.store.name]
    lines = [f"{restored.store} {restored.fault.replace('is ', 'was ', 1)}."]
    if restored.backup_from:
        moment = f"{restored.backup_from.astimezone():%Y-%m-%d %H:%M:%S}"
        lines.append(f"Restored from the backup of {moment}.")
        lines.append(f"Missing: any later change to {holdings}.")
    else:
        lines.append(f"It had no sound backup, and starts empty. Missing: {holdings}.")
    if lost := restored.lost_operations:
        more = f" and {len(lost) - _MOST_NAMED} more" if len(lost) > _MOST_NAMED else ""
        lines.append(f"No longer in History: {'; '.join(lost[:_MOST_NAMED])}{more}.")
    if restored.set_aside:
        lines.append(f"What was there is kept as {restored.set_aside}.")
    is_state = restored.store.name == STATE
    mend = "Your Recipes are as they were. `stillroom scan` files the open cards again."
    return Finding("note", "storage", "\n".join(lines), mend if is_state else None)
