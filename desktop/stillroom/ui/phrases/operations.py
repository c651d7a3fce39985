"""The summaries of operations, which History keeps, and the warnings that come with them."""

from PySide6.QtCore import QT_TR_NOOP

PHRASES = (
    # Taking back
    QT_TR_NOOP("Undo: {summary!s}"),
    QT_TR_NOOP("Redo: {summary!s}"),
    QT_TR_NOOP("Go back to the start"),
    QT_TR_NOOP("Go back to just after operation {number:d}"),
    QT_TR_NOOP("Nothing changed: there was nothing left to take back."),
    QT_TR_NOOP("No file changed: that had been taken back by other means."),
    # Cards
    QT_TR_NOOP("Accept {subject!s}"),
    QT_TR_NOOP("Reject {subject!s}"),
    QT_TR_NOOP("Reject for good {subject!s}"),
    QT_TR_NOOP("Postpone {subject!s}"),
    QT_TR_NOOP('"{title}"'),
    QT_TR_NOOP("{count:d} cards"),
    QT_TR_NOOP("the card about memory {id}"),
    # Recipes and skills
    QT_TR_NOOP('Write "{title}"'),
    QT_TR_NOOP('Edit "{title}"'),
    QT_TR_NOOP('Reinstate "{title}"'),
    QT_TR_NOOP('Move "{title}" to the project'),
    QT_TR_NOOP('Move "{title}" to the global folder'),
    QT_TR_NOOP('Restore version {number:d} of "{name}"'),
    QT_TR_NOOP("Outside edit: {changes!s}"),
    QT_TR_NOOP("Switch to {branch}: {changes!s}"),
    QT_TR_NOOP("Write the wiki"),
    QT_TR_NOOP("Something looked like a secret, and was saved as {mark}."),
    QT_TR_NOOP("Your team loses the skill once you commit this."),
    # Memory
    QT_TR_NOOP("Remember fact {id}"),
    QT_TR_NOOP("Remember preference {id}"),
    QT_TR_NOOP("Remember decision {id}"),
    QT_TR_NOOP("Reinforce memory {id}"),
    QT_TR_NOOP("Edit memory {id}"),
    QT_TR_NOOP("Confirm {memories!s}"),
    QT_TR_NOOP("Pin {memories!s}"),
    QT_TR_NOOP("Unpin {memories!s}"),
    QT_TR_NOOP("Forget {memories!s}"),
    QT_TR_NOOP("Bring back {memories!s}"),
    QT_TR_NOOP("Move {memories!s} to global memory"),
    QT_TR_NOOP("Move {memories!s} to this project"),
    QT_TR_NOOP("memory {id}"),
    QT_TR_NOOP("{count:d} memories"),
    QT_TR_NOOP("Promote memory {id} to a Recipe"),
    QT_TR_NOOP("Import 1 memory"),
    QT_TR_NOOP("Import {count:d} memories"),
    QT_TR_NOOP("Import {count:d} remark(s) from past chats"),
    QT_TR_NOOP("Leave out {count:d} remark(s) from past chats"),
    QT_TR_NOOP(
        "Exports, your own backups and your IDE's transcripts are not Stillroom's to erase, "
        "and may still hold the text."
    ),
    # Guard
    QT_TR_NOOP("Baseline {count:d} violation(s)"),
    QT_TR_NOOP('False alarm of "{title}" at {place}'),
    QT_TR_NOOP("Fix {count:d} violation(s) in {files:d} file(s)"),
    QT_TR_NOOP("Turn on {rule}"),
    QT_TR_NOOP("Turn off {rule}"),
    # Clients
    QT_TR_NOOP("Connect {clients}"),
    QT_TR_NOOP("Disconnect {clients}"),
    QT_TR_NOOP("Update the rule files"),
    QT_TR_NOOP("The rule files were not all updated."),
    # Widgets and tools
    QT_TR_NOOP('Install the widget "{name}"'),
    QT_TR_NOOP('Update the widget "{name}"'),
    QT_TR_NOOP('Remove the widget "{name}"'),
    QT_TR_NOOP('Resize the widget "{name}"'),
    QT_TR_NOOP('Enable the widget "{name}"'),
    QT_TR_NOOP('Disable the widget "{name}"'),
    QT_TR_NOOP('Grant {permission} for the widget "{name}"'),
    QT_TR_NOOP('Revoke {permission} for the widget "{name}"'),
    QT_TR_NOOP("Arrange the widgets"),
    QT_TR_NOOP('Remove the tool "{name}"'),
    # Models
    QT_TR_NOOP("Add the provider {name}"),
    QT_TR_NOOP("Remove the provider {name}"),
    QT_TR_NOOP("Use no model for {job}"),
    QT_TR_NOOP("Change the caps on models"),
    QT_TR_NOOP("Change where the key for {name} is read"),
    QT_TR_NOOP("What is sent to {address} is not encrypted."),
)
