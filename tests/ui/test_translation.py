"""Every string that a person reads goes through Qt's translation call."""

import ast
import re
from pathlib import Path

import pytest

import stillroom.ui

SOURCES = sorted(Path(stillroom.ui.__file__).parent.rglob("*.py"))
# A capitalised word, or two words in a row.
WORDS = re.compile(r"\b[A-Z][a-z]+\b|\b[a-z]{2,} [a-z]{2,}\b")
MARKUP = re.compile(r"<[^<>]*>?")
# Their first argument is shown, whatever it looks like.
SHOWING = {
    "Label", "ElidedLabel", "Prose", "Badge", "Button", "IconButton", "Row", "Offer", "say",
    "setText", "set_label", "setAccessibleName", "setPlaceholderText", "setWindowTitle", "tooltip",
}  # fmt: skip
# Their arguments are for machines.
TECHNICAL = {"TypeVar", "error", "compile", "removesuffix"}
# They put a string in the catalogue from outside a class.
MARKING = {"QT_TR_NOOP", "translate"}


def called(node):
    if not isinstance(node, ast.Call):
        return None
    return node.func.attr if isinstance(node.func, ast.Attribute) else getattr(node.func, "id", "")


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_universal(text):
    """Keys, Python's truth values, and a language's name for itself."""
    is_keys = text.startswith("Ctrl+") and " " not in text
    return is_keys or text in ("Esc", "Del", "True", "False", "English")


def untranslated(source):
    found = []

    def visit(node, is_shown=False):
        if called(node) == "tr":
            # Qt's tools extract only literals, and a plural needs its count.
            text = node.args[0]
            if not is_text(text) or bool(re.search("%L?n", text.value)) != (len(node.args) == 3):
                found.append(ast.unparse(node))
        elif is_text(node):
            words = re.search("[a-z]{2}", node.value) if is_shown else None
            if (words or WORDS.search(MARKUP.sub("", node.value))) and not is_universal(node.value):
                found.append(node.value)
        elif called(node) not in TECHNICAL | MARKING and not (
            isinstance(node, ast.Expr) and is_text(node.value)
        ):
            shown = node.args[:1] if called(node) in SHOWING else []
            inherits = is_shown and isinstance(node, ast.JoinedStr)
            types = getattr(node, "annotation", None), getattr(node, "returns", None)
            for child in ast.iter_child_nodes(node):
                if child not in types:
                    visit(child, inherits or child in shown)

    visit(ast.parse(source))
    return found


def test_no_string_escapes_translation():
    found = {source.name: untranslated(source.read_text("utf-8")) for source in SOURCES}
    assert len(found) > 20
    assert {name: strings for name, strings in found.items() if strings} == {}


@pytest.mark.parametrize(
    "source",
    [
        'Button("Accept")',
        'Label(f"{count} cards")',
        'note = "nothing here"',
        'self.tr(f"Accepted {title}")',
        'self.tr("%n card(s)")',
    ],
)
def test_an_untranslated_string_is_caught(source):
    assert untranslated(source)
