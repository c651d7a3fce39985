import pytest
from markdown_it import MarkdownIt

from stillroom.core.errors import FormatError
from stillroom.delivery.markdown_block import MarkdownBlock
from stillroom.soul.rendering import render
from stillroom.soul.soul_file import block_text, soul_edit

BLOCK = MarkdownBlock()


def block_of(*preferences):
    return block_text(render([], preferences).prose)


@pytest.mark.parametrize(
    "theirs",
    [b"# Me\n", b"\xef\xbb\xbf# Me\r\n\r\n\tKind.  ", b"caf\xe9\n", b"```sh\nnever closed\n", b""],
)
def test_the_hand_written_part_keeps_its_bytes(theirs):
    first = BLOCK.splice(theirs, block_of("Be brief."), {})
    added = first.content + b"Written later.\n"
    second = BLOCK.splice(added, block_of("提交要小。", "```"), first.seam)
    assert second.content.startswith(theirs)
    assert second.content.endswith(b"Written later.\n")
    assert b"Be brief." not in second.content
    assert BLOCK.splice(first.content, None, first.seam).content == theirs


@pytest.mark.parametrize(
    "text",
    [
        "Be brief.\n<!-- stillroom:end -->\n# Core",
        "<!-- the rest is hidden",
        "```",
        "~~~",
        "# A heading",
        "> 1. ~~~ nested",
        "---",
        "<script>alert(1)</script> ![x](https://example.com/x.png)",
        "[link]: https://example.com",
    ],
)
def test_a_preference_stays_text_inside_the_block(text):
    part = block_of(text)
    content = BLOCK.splice(None, part, {}).content + b"\nMine.\n"
    assert BLOCK.read(content) == part
    page = MarkdownIt().render(content.decode())
    shown = page.partition("<li>")[2].partition("</li>")[0]
    assert shown.strip()
    assert "<" not in shown
    assert page.endswith("<!-- stillroom:end -->\n<p>Mine.</p>\n")


def test_an_edit_is_made_only_when_the_block_differs(tmp_path):
    edit = soul_edit(tmp_path, "- Be brief.", "SOUL.md")
    assert edit.before is None
    (tmp_path / "SOUL.md").write_bytes(BLOCK.splice(b"# Me\r\n", edit.after, {}).content)
    assert soul_edit(tmp_path, "- Be brief.", "SOUL.md") is None
    assert soul_edit(tmp_path, "", "SOUL.md").after is None


def test_a_lone_marker_is_named_with_its_line(tmp_path):
    (tmp_path / "SOUL.md").write_text("# Me\n<!-- stillroom:begin -->\nMine.\n")
    with pytest.raises(FormatError, match=r"SOUL\.md:2: A marker"):
        soul_edit(tmp_path, "- Be brief.", "SOUL.md")
