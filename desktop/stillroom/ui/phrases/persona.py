"""What a synthesis says of itself, and why a belief stands or is blocked."""

from PySide6.QtCore import QT_TR_NOOP

PHRASES = (
    # Operations and cards
    QT_TR_NOOP("Write the preference {id}"),
    QT_TR_NOOP("Remove the preference {id}"),
    QT_TR_NOOP("Restore version {number:d} of the persona"),
    QT_TR_NOOP("Update your persona: {steps!s}"),
    QT_TR_NOOP("add {count:d} preference(s)"),
    QT_TR_NOOP("update {count:d} preference(s)"),
    QT_TR_NOOP("withdraw {count:d} preference(s)"),
    QT_TR_NOOP("write its text anew"),
    QT_TR_NOOP("Distilled from memory."),
    QT_TR_NOOP("Distilled from {folder}."),
    QT_TR_NOOP("Offered as your own: {count:d} preference(s) stated three times."),
    QT_TR_NOOP("Blocked and left out: {count:d} belief(s)."),
    # Runs
    QT_TR_NOOP("A model found and generalised the statements."),
    QT_TR_NOOP("Every quotation was checked."),
    QT_TR_NOOP(
        "No model was used: explicit statements of preference were grouped by similarity, and "
        "each group is worded by its most central statement."
    ),
    QT_TR_NOOP("Filed the card {id}."),
    QT_TR_NOOP("Your persona changes when you accept it."),
    QT_TR_NOOP("You have rejected this very change, so no card was filed."),
    QT_TR_NOOP("There is nothing to distil in memory, so no card was filed."),
    QT_TR_NOOP("There is nothing to distil in {folder}, so no card was filed."),
    QT_TR_NOOP("No belief passes the bar yet, so no card was filed."),
    QT_TR_NOOP("Your persona would not change, so no card was filed."),
    QT_TR_NOOP("Your persona has lost {count:d} support(s)."),
    QT_TR_NOOP("A run would review it."),
    QT_TR_NOOP("{count:d} new memories have not been distilled."),
    QT_TR_NOOP("A run is worth starting."),
    # The bar
    QT_TR_NOOP("You wrote it."),
    QT_TR_NOOP("You have said so at least three times."),
    QT_TR_NOOP("It has {count:d} independent support(s) ({kinds!s}), and one is external."),
    QT_TR_NOOP("It has {count:d} independent support(s) ({kinds!s}), and one questions it."),
    QT_TR_NOOP("self"),
    QT_TR_NOOP("curated"),
    QT_TR_NOOP("external"),
    QT_TR_NOOP("it has {count:d} independent support(s) of the {needed:d} needed"),
    QT_TR_NOOP("it has one kind of source: only the agent says so (self)"),
    QT_TR_NOOP("it has one kind of source: only you say so (curated)"),
    QT_TR_NOOP("it has one kind of source: only third parties say so (external)"),
    QT_TR_NOOP("no support is external or questions it"),
    QT_TR_NOOP("It needs {needs!s}."),
    QT_TR_NOOP("a statement in 1 more file or conversation"),
    QT_TR_NOOP("a statement in {count:d} more files or conversations"),
    QT_TR_NOOP("a second kind of source"),
    QT_TR_NOOP("your own word for it (curated)"),
    QT_TR_NOOP("an external source or a correction of yours"),
    QT_TR_NOOP("Its opposite is at least as well supported: {belief}."),
    QT_TR_NOOP("Say which of the two you want, or remove the notes that no longer hold."),
    QT_TR_NOOP("No evidence can unblock it."),
    QT_TR_NOOP("You have denied it ({place}), and have never asked for it."),
    QT_TR_NOOP("Its source is gone."),
    QT_TR_NOOP("Its source no longer says this."),
    QT_TR_NOOP("Its source now denies this."),
    # Refusals
    QT_TR_NOOP("You have written that preference already."),
    QT_TR_NOOP("A preference needs some words."),
    QT_TR_NOOP("Say in a sentence how you want an agent to work."),
    QT_TR_NOOP('That would loosen a promise of the core: "{promise}"'),
)
