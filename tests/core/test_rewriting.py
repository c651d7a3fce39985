import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from stillroom.core.errors import FormatError
from stillroom.core.formats.front_matter import read_document
from stillroom.core.formats.rewriting import rewrite, write_document
from stillroom.core.text import decode, encode

FILE = """\
---
# Agreed in review
Title:   "Prefer 路径 objects"
state: active               # or deprecated
owner: {team: core}
applies_to:
- src/**      # the library
# tests may do as they like
- tools/**
do: >
  Use pathlib,
  always.

# trailing note
---

Body,  with   odd spacing.
"""


@pytest.mark.parametrize(
    ("values", "old", "new"),
    [
        ({"state": "deprecated"}, "state: active ", "state: deprecated "),
        ({"title": "A: b"}, 'Title:   "Prefer 路径 objects"', "Title: 'A: b'"),
        ({"do": "Use it."}, "do: >\n  Use pathlib,\n  always.\n", "do: Use it.\n"),
        ({"owner": None}, "owner: {team: core}\n", ""),
        ({"when": "Always"}, "# trailing note\n", "# trailing note\nwhen: Always\n"),
        ({"applies_to": ["src/**", "*.py"]}, "- tools/**\n", "- '*.py'\n"),
        ({"applies_to": ["tools/**"]}, "- src/**      # the library\n", ""),
        ({"state": "active", "missing": None}, "", ""),
    ],
)
def test_only_the_lines_meant_change(values, old, new):
    assert rewrite(FILE, values) == FILE.replace(old, new)


def test_a_new_body_leaves_the_front_matter():
    assert rewrite(FILE, {}, "New.") == FILE.replace("Body,  with   odd spacing.", "New.")


def test_plain_markdown_gains_front_matter():
    assert rewrite("# A\n", {"state": "deprecated"}) == "---\nstate: deprecated\n---\n# A\n"


def test_a_bom_and_mixed_line_endings_survive():
    content = b"\xef\xbb\xbf---\r\ntitle: A\r\nstate: active\r\n---\nBody\r\nno newline"
    text = rewrite(decode(content), {"state": "deprecated"})
    assert encode(text, like=content) == content.replace(b"active", b"deprecated")


def test_an_edit_that_would_reach_further_is_refused():
    with pytest.raises(FormatError, match="cannot change safely"):
        rewrite("---\ndo: &same Use it\nwhen: *same\n---\n", {"do": "Other"})


TEXT = st.text(st.characters(exclude_categories=["Cs"])) | st.text("-: #\n'\"*&|>a0.")
SCALAR = TEXT | st.integers(-99, 99) | st.booleans()
VALUE = st.recursive(
    SCALAR,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=6,
)
VALUES = st.dictionaries(st.sampled_from(["title", "do", "checks", "other"]), VALUE)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@example({"title": "\n", "do": {}}, {"do": "a\n \n"})
@given(VALUES, VALUES)
def test_whatever_is_written_reads_back(first, second):
    text = write_document(first, "Body")
    assert read_document(text).values == first
    rewritten = read_document(rewrite(text, second))
    assert (rewritten.values, rewritten.body) == (first | second, "Body\n")


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.text("-: #\n'\"*&[]{}|>!?a\t\0"))
def test_any_front_matter_is_read_or_refused_with_a_line(source):
    text = f"---\n{source}\n---\n"
    try:
        line = read_document(text).line_of("a")
    except FormatError as error:
        line = error.line
    assert 1 <= line <= text.count("\n")
