"""A notes workspace for the persona's tests, and the steps that they share."""

from stillroom.core.actors import Door
from stillroom.workspace.persona.views import Options

PERSON = Door.TERMINAL
TESTS = "Always run the tests before committing."
PNPM = "Use pnpm instead of npm."


class NotesFolder:
    def __init__(self, folder):
        self.folder = folder
        self.soul = folder / "SOUL.md"
        folder.mkdir(exist_ok=True)

    def write(self, name, source, *lines):
        """The first of `lines` is the file's line 6."""
        file = self.folder / "memory" / f"{name}.md"
        file.parent.mkdir(exist_ok=True)
        said = "".join(f"- {line}\n" for line in lines)
        file.write_text(f"---\nsource: {source}\n---\n# {name}\n\n{said}", "utf-8")
        return file

    def support(self, *lines):
        for source in ("self", "curated", "external"):
            self.write(source, source, *lines)
        return self

    def run(self, workspace, **options):
        return workspace.persona.synthesize(Options(self.folder, **options))

    def accept(self, workspace, **options):
        card = self.run(workspace, **options).card
        workspace.inbox.accept(PERSON, [card.id])
        return card


def texts(workspace):
    return [preference.text for preference in workspace.persona.current().preferences]


def persona_cards(workspace):
    cards = (card.proposal for card in workspace.inbox.cards())
    return [card for card in cards if card.kind == "persona.update"]


def files_under(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
