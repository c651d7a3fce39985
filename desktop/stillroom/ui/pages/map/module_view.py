"""The Map's side panel: one module, those that match the filter, or the project at a glance."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLayout, QWidget

from stillroom.panorama.project_map import Link, Module, ProjectMap
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import LANGUAGES
from stillroom.ui.pages.map import items
from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL, TINY
from stillroom.ui.widgets.buttons import Button, LinkButton
from stillroom.ui.widgets.disclosure import Disclosure
from stillroom.ui.widgets.labels import Badge, ElidedLabel, Glyph, Label, Prose, dotted, tooltip
from stillroom.ui.widgets.layouts import STRETCH, Item, Pane, column, frame, row

# A longer list folds the rest away.
_FEW = 6
_MANY = 30

Build = Callable[[], QWidget]


class ModuleView(Pane):
    def __init__(
        self,
        select: Callable[[str], None],
        open_recipe: Callable[[str], None],
        write_about: Callable[[str], None],
    ) -> None:
        super().__init__("", margin=LARGE)
        self.setAccessibleName(self.tr("Module"))
        self.setMinimumWidth(260)
        self._select, self._open_recipe, self._write_about = select, open_recipe, write_about

    def show_project(self, drawn: ProjectMap, shown: Sequence[Module]) -> None:
        hint = self.tr("Each module stands above those that it uses. Select one for all its links.")
        parts: list[Item] = [
            column(Label(self.tr("At a glance"), "heading"), Label(hint, "muted", wrap=True))
        ]
        if gaps := sorted((each for each in shown if each.is_gap), key=lambda each: -each.lines):
            title = self.tr("%n module(s) with no knowledge", "", len(gaps))
            parts.append(self._listing(title, self._modules(gaps), items.IS_GAP))
        cycles = [each for each in drawn.cycles if any(module.id in each for module in shown)]
        cycles.sort(key=lambda cycle: cycle in drawn.folder_cycles)
        parts += [self._cycle(drawn, cycle) for cycle in cycles[:_MANY]]
        ids = {module.id for module in shown}
        users = Counter(link.target for link in drawn.links if link.source in ids)
        used = [
            partial(
                LinkButton, each.name, partial(self._select, each.id), self._users(users[each.id])
            )
            for each in sorted(shown, key=lambda each: -users[each.id])[:_FEW]
            if users[each.id] > 1
        ]
        if used:
            parts.append(self._listing(self.tr("Most used"), used))
        calls = self.tr("Calls: {resolved} resolved, {external} external, {unresolved} unresolved")
        counts = {name: QLocale().toString(count) for name, count in vars(drawn.calls).items()}
        notes = column(Label(calls.format(**counts), "small", wrap=True))
        if drawn.partly_read:
            partly = self.tr("%n file(s) could be read only in part", "", len(drawn.partly_read))
            note = Label(partly, "small", wrap=True)
            note.setToolTip(tooltip("\n".join(drawn.partly_read[:_MANY])))
            notes.addWidget(note)
        self.present(*parts, notes)

    def show_matches(self, matches: Sequence[Module]) -> None:
        if matches:
            title = self.tr("%n matching module(s)", "", len(matches))
            self.present(self._listing(title, self._modules(matches), most=_MANY))
        else:
            self.present(Label(self.tr("No module matches."), "muted", wrap=True))

    def show_module(self, module: Module, drawn: ProjectMap, recipes: Mapping[str, Recipe]) -> None:
        by_id = {each.id: each for each in drawn.modules}
        parts: list[Item] = [self._summary(module), *self._knowledge(module, recipes)]
        for title, links, mark in (
            (self.tr("Uses"), drawn.uses(module.id), items.OUTGOING),
            (self.tr("Used by"), drawn.used_by(module.id), items.INCOMING),
        ):
            ends = [(by_id[e.target if e.source == module.id else e.source], e) for e in links]
            # Tests are the heaviest users of nearly everything.
            ends.sort(key=lambda end: not end[0].is_product)
            rows = [partial(self._link, *end) for end in ends]
            if rows:
                parts.append(self._listing(dotted(title, str(len(rows))), rows, mark))
        parts += [self._cycle(drawn, cycle) for cycle in drawn.cycles if module.id in cycle]
        if symbols := [f"`{symbol.name}`" for symbol in module.symbols if symbol.uses]:
            parts.append(column(Label(self.tr("Most called"), "section"), Prose(listed(symbols))))
        self.present(*parts, subject=module.id)

    def _summary(self, module: Module) -> QLayout:
        kind = self.tr("Layer {number}").format(number=module.layer)
        if not module.is_product:
            kind = self.tr("Tests") if module.is_test else self.tr("Example or tool")
        language = Label(LANGUAGES[module.languages[0]].title, "small")
        layout = column(row(Badge(kind, "accent"), language, STRETCH), Prose(module.name, "title"))
        if module.id != module.name:
            layout.addWidget(ElidedLabel(module.id, "path"))
        if module.description:
            layout.addWidget(Prose(module.description))
        size = dotted(self.tr("%n file(s)", "", module.files), self._lines(module), module.manifest)
        layout.addWidget(Label(size, "small", wrap=True))
        return layout

    def _knowledge(self, module: Module, recipes: Mapping[str, Recipe]) -> list[Item]:
        own, general = (
            [partial(self._recipe, recipes[each]) for each in ids if each in recipes]
            for ids in (module.recipes, module.general_recipes)
        )
        if own:
            layout = self._listing(self.tr("Its Recipes"), own, items.HAS_RECIPES)
        else:
            layout = column(self._lack(module))
        if general:
            title = self.tr("%n project-wide Recipe(s)", "", len(general))
            layout.addWidget(Disclosure(title, partial(_built, general)))
        return [layout]

    def _lack(self, module: Module) -> QWidget:
        layout = column(margins=(MEDIUM, MEDIUM))
        text = self.tr("No Recipe is particular to it.")
        if module.is_gap:
            layout.addWidget(Label(self.tr("Knowledge is missing"), "strong"))
            text = self.tr("It is large or much used, and no Recipe is particular to it.")
        write = Button(self.tr("Write a Recipe"), partial(self._write_about, module.id))
        layout.addWidget(Label(text, wrap=True))
        layout.addLayout(row(write, STRETCH))
        return frame(layout, "doubt" if module.is_gap else "panel")

    def _cycle(self, drawn: ProjectMap, cycle: Sequence[str]) -> QLayout:
        members = self._modules([each for each in drawn.modules if each.id in cycle])
        if cycle in drawn.folder_cycles:
            title = self.tr("Folder cycle of %n module(s)", "", len(cycle))
            return self._listing(title, members, items.IN_FOLDER_CYCLE)
        return self._listing(
            self.tr("Cycle of %n module(s)", "", len(cycle)), members, items.IN_CYCLE
        )

    def _listing(
        self, title: str, rows: Sequence[Build], mark: items.Mark | None = None, most: int = _FEW
    ) -> QLayout:
        glyphs = [Glyph(*mark, MEDIUM + 2)] if mark else []
        heading = row(*glyphs, Label(title, "section"), STRETCH, gap=SMALL - 2)
        # To fold one row away would save no room.
        most = len(rows) if len(rows) == most + 1 else most
        layout = column(heading, _built(rows[:most]), gap=TINY)
        if rest := rows[most:]:
            layout.addWidget(Disclosure(self.tr("%n more", "", len(rest)), partial(_built, rest)))
        return layout

    def _modules(self, modules: Sequence[Module]) -> list[Build]:
        return [
            partial(LinkButton, each.name, partial(self._select, each.id), self._lines(each))
            for each in modules
        ]

    def _link(self, other: Module, link: Link) -> QWidget:
        imports = self.tr("%n import(s)", "", link.imports) if link.imports else ""
        calls = self.tr("%n call(s)", "", link.calls) if link.calls else ""
        button = LinkButton(other.name, partial(self._select, other.id), calls or imports)
        button.setToolTip(tooltip(f"{other.id}\n{dotted(imports, calls)}\n{link.example}".strip()))
        return button

    def _recipe(self, recipe: Recipe) -> QWidget:
        return LinkButton(recipe.title, partial(self._open_recipe, recipe.path))

    def _users(self, count: int) -> str:
        return self.tr("%n user(s)", "", count)

    def _lines(self, module: Module) -> str:
        return self.tr("%Ln line(s)", "", module.lines)


def _built(rows: Sequence[Build]) -> QWidget:
    return frame(column(*(build() for build in rows), gap=0))
