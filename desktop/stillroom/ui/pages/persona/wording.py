"""The persona's terms, in the person's language."""

from pathlib import Path

from PySide6.QtCore import QObject

from stillroom.soul.preferences import Kind, Share
from stillroom.soul.sources import Provenance
from stillroom.ui.pages.persona.topics import Revision
from stillroom.ui.theme.colours import Tone
from stillroom.ui.widgets.labels import Badge, dotted, tooltip

KIND_GLYPHS = {Kind.DISTILLED: "drop", Kind.STATED: "quotes", Kind.WRITTEN: "pencil-simple"}
_PROVENANCE_TONES: dict[Provenance, Tone] = {
    Provenance.SELF: "muted",
    Provenance.CURATED: "accent",
    Provenance.EXTERNAL: "good",
}


class PersonaWording(QObject):
    def kind(self, kind: Kind) -> str:
        return {
            Kind.DISTILLED: self.tr("Distilled"),
            Kind.STATED: self.tr("Yours, said often"),
            Kind.WRITTEN: self.tr("Yours, written by hand"),
        }[kind]

    def provenance(self, provenance: Provenance) -> str:
        return {
            Provenance.SELF: self.tr("Self"),
            Provenance.CURATED: self.tr("Curated"),
            Provenance.EXTERNAL: self.tr("External"),
        }[provenance]

    def provenance_badge(self, provenance: Provenance) -> Badge:
        meaning = {
            Provenance.SELF: self.tr("An agent’s own note"),
            Provenance.CURATED: self.tr("Your words, or your decision on a card"),
            Provenance.EXTERNAL: self.tr("A third party’s text"),
        }[provenance]
        badge = Badge(self.provenance(provenance), _PROVENANCE_TONES[provenance])
        badge.setToolTip(tooltip(meaning))
        badge.setAccessibleDescription(meaning)
        return badge

    def share(self, share: Share) -> str:
        if share.is_notes:
            folder = Path(share.name)
            if folder.is_relative_to(Path.home()):
                folder = "~" / folder.relative_to(Path.home())
            return self.tr("from the notes in {folder}").format(folder=folder)
        return self.tr("from memory")

    def revision(self, revision: Revision) -> str:
        match revision.added, revision.removed:
            case (), ():
                return self.tr("Brought the same preferences up to date")
            case (text,), ():
                return self.tr("Added “{text}”").format(text=text)
            case (), (text,):
                return self.tr("Removed “{text}”").format(text=text)
        added, removed = len(revision.added), len(revision.removed)
        return dotted(
            self.tr("Added %n preference(s)", "", added) if added else "",
            self.tr("Removed %n preference(s)", "", removed) if removed else "",
        )

    def tokens(self, count: int) -> str:
        return self.tr("%Ln token(s)", "", count)
