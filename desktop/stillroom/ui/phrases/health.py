"""Why a Recipe is as healthy as it is, and what has become of its evidence."""

from PySide6.QtCore import QT_TR_NOOP

PHRASES = (
    # Standing
    QT_TR_NOOP("It has been retired."),
    QT_TR_NOOP("Guard holds the code to it."),
    QT_TR_NOOP("The code follows it in {follows:d} of {sites:d} place(s)."),
    QT_TR_NOOP("It was last written or used on {day}."),
    QT_TR_NOOP("It helped in {count:d} conversation(s)."),
    QT_TR_NOOP("Agents found it wrong in {count:d} conversation(s)."),
    QT_TR_NOOP(
        "No agent's task or search has called for it in {days:d} days of work on the project."
    ),
    QT_TR_NOOP("1 of {hits:d} hit(s) was a false alarm."),
    QT_TR_NOOP("{count:d} of {hits:d} hit(s) were false alarms."),
    QT_TR_NOOP("{count:d} of those are in {place}."),
    QT_TR_NOOP("They are in no one place, so mend the check by hand, or retire it."),
    # Quality
    QT_TR_NOOP("It could be written better."),
    QT_TR_NOOP("Say `when` it applies."),
    QT_TR_NOOP("Say what to `do`."),
    QT_TR_NOOP("Name the mistake in `dont`."),
    QT_TR_NOOP("Say why in `body`: what goes wrong without."),
    QT_TR_NOOP("Show an example in a code block in `body`."),
    QT_TR_NOOP("Give `applies_to`, so that it reaches only the files that it concerns."),
    QT_TR_NOOP(
        "Put it in lines that fit a rule file: a title of up to {title:d} characters, and "
        "`when`, `do` and `dont` of up to {line:d} each."
    ),
    QT_TR_NOOP("Name the exact function, type or file, with no hedge."),
    QT_TR_NOOP("Add `checks` for Guard to run."),
    QT_TR_NOOP("Prove a check with `passes` and `fails` examples."),
    QT_TR_NOOP("Cite the line or symbol that shows it in `sources`."),
    QT_TR_NOOP("Cite a second place in `sources`, to show that it is a habit."),
    # Drift
    QT_TR_NOOP(
        "Compliance is falling: {follows:d} of {sites:d} places follow it, where {followed:d} "
        "of {before:d} did."
    ),
    QT_TR_NOOP("Compliance is falling: {breaks:d} places break it, where {broke:d} did."),
    QT_TR_NOOP("Nothing in {folder} follows it."),
    QT_TR_NOOP("To keep the rule, reject this card and fix the code."),
    QT_TR_NOOP("Fix the code, or tell agents not to copy it."),
    QT_TR_NOOP("{old} moved to {new}."),
    QT_TR_NOOP("{symbol} moved from {old} to {new}."),
    QT_TR_NOOP("{old} was renamed to {new} in {path}."),
    QT_TR_NOOP("{symbol} is gone from {path}."),
    QT_TR_NOOP("{path} is gone."),
    QT_TR_NOOP("All that it applies to is gone: {patterns}."),
    QT_TR_NOOP("All that it cites is gone."),
    QT_TR_NOOP("What it speaks of is gone."),
    QT_TR_NOOP("It asks for what is gone."),
    QT_TR_NOOP("Its check matches nothing any more."),
    QT_TR_NOOP("See whether what it says still holds."),
    QT_TR_NOOP("The rule itself still holds."),
    # Relations
    QT_TR_NOOP("They ask for opposite things."),
    QT_TR_NOOP("They say the same."),
    QT_TR_NOOP("Both cite {path}."),
    QT_TR_NOOP('"{new}" replaces "{old}", and agents are still given both.'),
    QT_TR_NOOP('"{first}" and "{second}" ask for opposite things of the same files.'),
    QT_TR_NOOP("To keep the first instead, retire the second."),
    QT_TR_NOOP('"{title}" is the more specific.'),
)
