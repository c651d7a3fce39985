"""The stages of long work, and why Guard passes over a file."""

from PySide6.QtCore import QT_TR_NOOP

PHRASES = (
    # Stages
    QT_TR_NOOP("Reading the code"),
    QT_TR_NOOP("Finding conventions"),
    QT_TR_NOOP("Reading layers, history and manifests"),
    QT_TR_NOOP("Reading rule files"),
    QT_TR_NOOP("Importing rules"),
    QT_TR_NOOP("Looking for changes"),
    QT_TR_NOOP("Rechecking Recipes"),
    QT_TR_NOOP("Following calls"),
    QT_TR_NOOP("Indexing"),
    QT_TR_NOOP("Embedding"),
    QT_TR_NOOP("Importing"),
    QT_TR_NOOP("Finding sessions"),
    QT_TR_NOOP("Reading sessions"),
    QT_TR_NOOP("Reading memory files"),
    QT_TR_NOOP("Collecting sources"),
    QT_TR_NOOP("Extracting signals"),
    QT_TR_NOOP("Asking the model for signals"),
    QT_TR_NOOP("Grouping signals"),
    QT_TR_NOOP("Wording axioms"),
    QT_TR_NOOP("Writing the persona"),
    QT_TR_NOOP("Filing the card"),
    QT_TR_NOOP("The analyst is at work"),
    QT_TR_NOOP("The producer is at work"),
    # Skipped files
    QT_TR_NOOP("{count:d} binary"),
    QT_TR_NOOP("{count:d} generated"),
    QT_TR_NOOP("{count:d} vendored"),
    QT_TR_NOOP("{count:d} minified"),
    QT_TR_NOOP("{count:d} too large"),
    QT_TR_NOOP("{count:d} symbolic link"),
    QT_TR_NOOP("{count:d} unsupported language"),
    QT_TR_NOOP("{count:d} not UTF-8"),
    QT_TR_NOOP("{count:d} unreadable"),
    # Where a memory was said
    QT_TR_NOOP("the window"),
    QT_TR_NOOP("the terminal"),
    QT_TR_NOOP("an agent"),
    QT_TR_NOOP("a script"),
)
