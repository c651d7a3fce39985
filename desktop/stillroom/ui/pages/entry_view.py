"""A Recipe or skill to read, or what is wrong with a broken file."""

from PySide6.QtWidgets import QFrame

from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.sections import Sections, heading, section
from stillroom.ui.pages.wording import Wording, kind_of
from stillroom.ui.theme.metrics import MEDIUM, SMALL, TINY
from stillroom.ui.widgets.documents import MarkdownView
from stillroom.ui.widgets.labels import Badge, ElidedLabel, Glyph, Label, Prose
from stillroom.ui.widgets.layouts import Item, Pane, column, frame, row
from stillroom.workspace.shelf import Entry, Problem


class EntryView(Pane):
    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Recipe or skill"))
        self._wording = Wording(self)
        self._sections = Sections(self)

    def show_item(self, item: Entry | Problem) -> None:
        items = self._problem(item) if isinstance(item, Problem) else self._entry(item)
        self.present(*items, subject=item.path)

    def _entry(self, entry: Entry) -> list[Item]:
        badges = [Badge(self._wording.entry_kind(kind_of(entry)), "accent")]
        if isinstance(entry, Recipe) and not entry.is_active:
            badges.append(Badge(self.tr("Retired: not delivered or enforced"), "warning"))
        elif isinstance(entry, Recipe) and entry.checks:
            badges.append(Badge(self.tr("Checked by Guard"), "good"))
        items: list[Item] = [
            column(heading(entry.title, *badges), ElidedLabel(entry.path, "path")),
            self._sections.guidance(entry),
        ]
        if isinstance(entry, Recipe) and entry.doubts:
            items.insert(1, self._doubts(entry))
        if entry.body:
            items.append(MarkdownView(entry.body))
        if isinstance(entry, Recipe) and entry.sources:
            places = [
                ElidedLabel(f"{source.path}:{source.line}" if source.line else source.path, "path")
                for source in entry.sources
            ]
            items.append(section(self.tr("Sources"), column(*places, gap=TINY)))
        return items

    def _doubts(self, recipe: Recipe) -> QFrame:
        template = self.tr("Line {line}: {message}")
        doubts = [Prose(template.format(line=line, message=text)) for line, text in recipe.doubts]
        words = column(*doubts, gap=TINY)
        layout = row(Glyph("warning", "warning"), words, margins=(MEDIUM, SMALL), grow=words)
        return frame(layout, "doubt")

    def _problem(self, problem: Problem) -> list[Item]:
        top = heading(self.tr("This file cannot be used"), Badge(self.tr("Broken"), "danger"))
        return [
            column(top, ElidedLabel(f"{problem.path}:{problem.line}", "path")),
            Prose(problem.message),
            Label(self.tr("No agent receives it until it is mended."), "muted", wrap=True),
        ]
