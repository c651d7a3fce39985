"""Each catalogue is current and complete, and the running app finds all that is in it."""

import ast
import importlib
import re
import runpy
import shutil
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from stillroom.ui.translation import ENGLISH, LANGUAGES, Translation, best_language

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py"))
MEND = "Run packaging/translations.py, translate what is new, and run it again."
COUNT = re.compile("%L?n")


@pytest.fixture(params=[language for language in LANGUAGES if language != ENGLISH])
def catalogue(request, qapp):
    """The path of a language's `.ts`, with that language installed."""
    translation = Translation(qapp)
    translation.install(request.param)
    yield SCRIPT["FOLDER"] / f"stillroom_{request.param}.ts"
    translation.remove()


def messages(catalogue):
    """From (context, source, comment) to the translation's forms, which are none if unfinished."""
    found = {}
    for context in ElementTree.parse(catalogue).getroot():
        for message in context.findall("message"):
            key = context.findtext("name"), message.findtext("source")
            translation = message.find("translation")
            forms = [form.text for form in list(translation) or [translation] if form.text]
            found[*key, message.findtext("comment", "")] = [] if translation.get("type") else forms
    return found


def placeholders(text):
    fields = [part[1:] for part in Formatter().parse(text) if part[1] is not None]
    return set(fields), set(COUNT.findall(text)), sorted(re.findall("`[^`]+`", text))


def calls_of_tr():
    """Each `self.tr` in the source: the class that it is written in, its text, and its comment."""
    for path in sorted(SCRIPT["SOURCES"].rglob("*.py")):
        name = ".".join(path.relative_to(SCRIPT["SOURCES"].parents[1]).with_suffix("").parts)
        module = importlib.import_module(name)
        for definition in ast.parse(path.read_text("utf-8")).body:
            for node in ast.walk(definition):
                if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "tr":
                    assert ast.unparse(node.func) == "self.tr", name
                    source, comment, *_ = *(each.value for each in node.args[:2]), ""
                    yield getattr(module, definition.name), source, comment or ""


def with_descendants(kind):
    return [kind, *(each for child in kind.__subclasses__() for each in with_descendants(child))]


def asked(source):
    return 1 if COUNT.search(source) else -1


def test_the_catalogue_holds_exactly_the_strings_of_the_source(catalogue, tmp_path):
    fresh = Path(shutil.copy(catalogue, tmp_path))
    SCRIPT["update"](fresh)
    assert messages(fresh).keys() ^ messages(catalogue).keys() == set(), MEND


def test_every_string_is_translated_with_its_placeholders_and_code(catalogue):
    for (_, source, _), forms in messages(catalogue).items():
        assert forms, f"{source!r} is not translated. {MEND}"
        for form in forms:
            assert placeholders(form) == placeholders(source), source


def test_the_compiled_catalogue_says_the_same(catalogue):
    for key, forms in messages(catalogue).items():
        found = QCoreApplication.translate(*key, asked(key[1]))
        assert [found] == [COUNT.sub("1", form) for form in forms[:1]], MEND


def test_every_string_is_found_from_its_class_and_from_each_subclass(catalogue):
    """lupdate files a string where it is written, but `tr` starts from the object's own class."""
    translations, calls = messages(catalogue), list(calls_of_tr())
    missed = [
        (kind.__name__, source)
        for written_in, source, comment in calls
        for kind in with_descendants(written_in)
        if [kind.tr(source, comment, asked(source))]
        != [COUNT.sub("1", form) for form in translations[written_in.__name__, source, comment][:1]]
    ]
    assert len(calls) > 1000
    assert missed == []


def test_a_language_can_be_changed_and_brings_qt_s_own_words_and_its_dates(qapp):
    def sample():
        count = QCoreApplication.translate("InboxPage", "%n card(s)", "", 2)
        return count, QCoreApplication.translate("QLineEdit", "&Copy"), QLocale().monthName(5)

    translation = Translation(qapp)
    try:
        assert translation.install("zh_CN")
        assert sample() == ("2 张卡片", "复制(&C)", "五月")
        assert not translation.install("zh_CN")
        assert translation.install("en")
        assert sample() == ("2 cards", "&Copy", "May")
    finally:
        translation.remove()


@pytest.mark.parametrize(
    ("locales", "language"),
    [
        (["zh_CN"], "zh_CN"),
        (["zh_SG"], "zh_CN"),
        (["zh-Hans"], "zh_CN"),
        (["de_DE", "zh_CN", "en_US"], "zh_CN"),
        (["en_GB", "zh_CN"], "en"),
        (["zh_TW"], "en"),
        (["C"], "en"),
    ],
)
def test_the_system_s_first_language_that_we_have_is_taken(locales, language):
    wanted = [name for locale in locales for name in QLocale(locale).uiLanguages()]
    assert best_language(wanted) == language
