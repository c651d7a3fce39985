"""The fields of a Recipe and of a skill, as forms."""

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from stillroom.recipes.recipe import KINDS
from stillroom.ui.pages.wording import Wording
from stillroom.ui.theme.metrics import LARGE, MEDIUM, TINY
from stillroom.ui.widgets.labels import Label
from stillroom.ui.widgets.layouts import column, row
from stillroom.ui.widgets.segments import Segments
from stillroom.ui.widgets.source_edit import TextBox
from stillroom.workspace.knowledge.drafts import Fields, RecipeFields, SkillFields

_LONGEST_LINE = 1_000_000


class RecipeForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        wording = Wording(self)
        self._title = _line(self.tr("Title"), self.tr("What to do, in one line"))
        self._kind = Segments(self.tr("Kind"), {kind: wording.entry_kind(kind) for kind in KINDS})
        self._applies_to = _line(
            self.tr("Files"), self.tr("All files, or patterns such as src/**/*.py, tests/**")
        )
        self._when = _box(self.tr("When"), self.tr("The situation that it is for"), lines=2)
        self._do = _box(self.tr("Do"), self.tr("The right way"), lines=3)
        self._dont = _box(self.tr("Don’t"), self.tr("The mistake to avoid"), lines=3)
        self._body = _box(self.tr("Notes"), self.tr("Reasons and examples, in Markdown"))
        title, body = _labelled(self._title), _labelled(self._body)
        layout = column(
            row(title, _labelled(self._kind), gap=LARGE, grow=title),
            _labelled(self._when),
            row(_labelled(self._do), _labelled(self._dont), gap=LARGE),
            _labelled(self._applies_to),
            body,
            Label(self.tr("Guard’s checks are written under File text."), "small"),
            gap=MEDIUM,
            grow=body,
        )
        self.setLayout(layout)
        self.setFocusProxy(self._title)

    def fill(self, fields: Fields) -> None:
        assert isinstance(fields, RecipeFields)
        self._title.setText(fields.title)
        self._kind.set_value(fields.kind)
        self._applies_to.setText(fields.applies_to)
        self._when.setText(fields.when)
        self._do.setText(fields.do)
        self._dont.setText(fields.dont)
        self._body.setText(fields.body)

    def fields(self) -> RecipeFields:
        return RecipeFields(
            title=self._title.text(),
            kind=self._kind.value,
            applies_to=self._applies_to.text(),
            when=self._when.text(),
            do=self._do.text(),
            dont=self._dont.text(),
            body=self._body.text(),
        )


class SkillForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name = _line(self.tr("Name"), self.tr("Lower case with hyphens: cut-a-release"))
        self._description = _box(
            self.tr("Description"), self.tr("What it does, and when an agent should use it"), 3
        )
        self._body = _box(self.tr("Instructions"), self.tr("The steps, in Markdown"))
        body = _labelled(self._body)
        fields = (_labelled(self._name), _labelled(self._description), body)
        self.setLayout(column(*fields, gap=MEDIUM, grow=body))
        self.setFocusProxy(self._name)

    def fill(self, fields: Fields) -> None:
        assert isinstance(fields, SkillFields)
        self._name.setText(fields.name)
        self._description.setText(fields.description)
        self._body.setText(fields.body)

    def fields(self) -> SkillFields:
        return SkillFields(self._name.text(), self._description.text(), self._body.text())


def _line(name: str, placeholder: str) -> QLineEdit:
    line = QLineEdit(placeholderText=placeholder, maxLength=_LONGEST_LINE)
    line.setAccessibleName(name)
    return line


def _box(name: str, placeholder: str, lines: int = 0) -> TextBox:
    box = TextBox(name)
    box.setPlaceholderText(placeholder)
    if lines:
        box.setFixedHeight(lines * box.fontMetrics().lineSpacing() + LARGE + TINY)
    return box


def _labelled(field: QWidget) -> QLayout:
    return column(Label(field.accessibleName(), "section"), field, gap=TINY)
