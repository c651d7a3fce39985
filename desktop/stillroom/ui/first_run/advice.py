"""What the guide says at each step. All of it follows from the snapshot, so Undo keeps it true."""

from PySide6.QtCore import QObject

from stillroom.ui.keys import PALETTE_KEYS, key_name
from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.widgets.labels import dotted

_MOST_NEXT_STEPS = 3


class Advice(QObject):
    def on_folder(self) -> str:
        return self.tr("Start with a project that you work on. The rest takes about a minute.")

    def on_scan(self, *, has_stopped: bool) -> str:
        if has_stopped:
            return self.tr("The scan did not finish. Scan again, or go on without it.")
        return self.tr("Looking for the conventions that your code keeps. No file is changed.")

    def on_review(self, decided: int, goal: int) -> str:
        if not goal:
            return self.tr(
                "There is no card to review. That is usual in a small or new project: "
                "once connected, your agent proposes cards as you work."
            )
        if decided >= goal:
            return self.tr("That is enough for a start. The other cards can wait in the Inbox.")
        return self.tr(
            "The best cards come first. Accept one (A) and it becomes a Recipe for your agents, "
            "or reject it (R). Decided: {decided} of {goal}."
        ).format(decided=decided, goal=goal)

    def on_connecting(self, snapshot: Snapshot) -> str:
        found = [client for client in snapshot.clients if client.is_found]
        if not found:
            return self.tr(
                "No IDE was found on this machine or in the project. Pick yours from the list, "
                "or connect AGENTS.md, which most agents read."
            )
        if not (waiting := [client.name for client in found if not client.connected]):
            return self.tr("Every IDE that was found is connected already.")
        return self.tr(
            "Found: {names}. Below is all that Connect (C) writes, and one Undo takes it back. "
            "Click an IDE to connect it alone."
        ).format(names=listed(waiting))

    def summary(self, snapshot: Snapshot) -> str:
        names = listed(client.name for client in snapshot.clients if client.connected)
        return dotted(
            self.tr("%n Recipe(s)", "", len(snapshot.shelf.active_recipes)),
            self.tr("Connected {client}").format(client=names) if names else "",
            self.tr("%n card(s) left", "", len(snapshot.cards)) if snapshot.cards else "",
        )

    def at_the_end(self, snapshot: Snapshot) -> str:
        connected = [client for client in snapshot.clients if client.connected]
        lines = [retold(client.next_step) for client in connected if client.next_step]
        if len(lines) > _MOST_NEXT_STEPS:
            lines = [self.tr("Connections says what is left to do in each IDE.")]
        if connected:
            lines.append(self.tr("Try asking your agent what this project’s conventions are."))
        else:
            lines.append(self.tr("No agent receives your Recipes until you connect its IDE."))
        keys = key_name(PALETTE_KEYS)
        lines.append(self.tr("{keys} finds any action, Recipe or memory.").format(keys=keys))
        return "\n".join(f"•  {line}" for line in lines)
