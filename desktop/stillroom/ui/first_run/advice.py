"""What the guide says at each step. All of it follows from the snapshot, so Undo keeps it true."""

from PySide6.QtCore import QObject

from stillroom.ui.keys import PALETTE_KEYS
from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.widgets.buttons import key_name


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

    def at_the_end(self, snapshot: Snapshot) -> str:
        connected = [client for client in snapshot.clients if client.connected]
        count = len(snapshot.shelf.active_recipes)
        state = [self.tr("This project has %n Recipe(s).", "", count)]
        if connected:
            names = listed(client.name for client in connected)
            state.append(self.tr("Connected: {names}.").format(names=names))
            trial = self.tr("Try it: ask your agent what this project’s conventions are.")
        else:
            state.append(self.tr("No agent receives any until you connect its IDE."))
            trial = self.tr("Try it: Guard finds the code that breaks a Recipe.")
        palette = self.tr("{keys} finds everything else.").format(keys=key_name(PALETTE_KEYS))
        in_ides = [f"• {retold(client.next_step)}" for client in connected if client.next_step]
        return "\n".join([" ".join(state), *in_ides, f"{trial} {palette}"])
