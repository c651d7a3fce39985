import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stillroom.core.errors import FormatError
from stillroom.delivery.markdown_block import BEGIN, END, MarkdownBlock

FORMAT = MarkdownBlock()
BLOCK = BEGIN + b"\nours\n" + END + b"\n"
PIECES = [b"# Title", b"text", b"\n", b"\r\n", b"\r", b" ", b"```", b"~~~", b"\xe9", b"<!-- a -->"]
DOCUMENTS = st.builds(
    lambda bom, pieces: bom + b"".join(pieces),
    st.sampled_from([b"", b"\xef\xbb\xbf"]),
    st.lists(st.sampled_from(PIECES), max_size=12),
)
PARTS = st.lists(st.sampled_from(["- rule", "é", "\n", "  ```\n", " "]), max_size=6).map("".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.none() | DOCUMENTS, PARTS, PARTS)
def test_putting_in_replacing_and_taking_out_restores_the_bytes(content, first, second):
    added = FORMAT.splice(content, first, {})
    assert FORMAT.read(added.content) == first
    assert added.content.startswith(content or b"")
    replaced = FORMAT.splice(added.content, second, added.seam)
    assert FORMAT.read(replaced.content) == second
    assert FORMAT.splice(replaced.content, None, replaced.seam).content == content


@pytest.mark.parametrize(
    ("original", "expected"),
    [(None, b"top\nend\n"), (b"mine\n", b"top\nmine\nend\n"), (b"mine", b"top\nmine\nend\n")],
)
def test_later_edits_are_kept(original, expected):
    added = FORMAT.splice(original, "ours", {})
    assert FORMAT.splice(b"top\n" + added.content + b"end\n", None, added.seam).content == expected


def test_the_block_takes_the_line_ends_of_the_file():
    content = FORMAT.splice(b"mine\r\n", "a\nb", {}).content
    assert content == b"mine\r\n\r\n" + BEGIN + b"\r\na\r\nb\r\n" + END + b"\r\n"


def test_with_no_seam_a_file_goes_only_if_it_holds_nothing_else():
    assert FORMAT.splice(BLOCK, None, {}).content is None
    assert FORMAT.splice(b"mine\n\n" + BLOCK, None, {}).content == b"mine\n"


def test_markers_quoted_in_a_code_fence_are_the_persons():
    assert FORMAT.read(b"```\n" + BLOCK + b"```\n") is None


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (b"a\n" + BEGIN + b"\nmine\n", 2),
        (b"a\nb\n" + END + b"\n" + BEGIN, 3),
        (BLOCK + BLOCK, 4),
        (BEGIN + b"\n" + BLOCK, 2),
        ("text".encode("utf-16"), 1),
    ],
)
def test_a_broken_file_is_refused_with_its_line(content, line):
    with pytest.raises(FormatError) as raised:
        FORMAT.splice(content, "ours", {})
    assert raised.value.line == line
