"""Other tools' rule files, a `.gitignore`, code in the journal, search terms and secrets."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from stillroom.core.errors import FormatError
from stillroom.core.masking import masked_edit, unmask
from stillroom.core.redaction import redact
from stillroom.delivery.ignore_lines import IgnoreLines
from stillroom.importing.bans import bans_in
from stillroom.importing.header import read_header, scope_of
from stillroom.importing.markdown import paragraphs_of, without_unseen
from stillroom.importing.sections import outline_of
from stillroom.search.terms import terms
from tests.properties.seeded import WORDS, made_of, seeded

MARKDOWN = made_of(
    *(
        "# Title\n",
        "## Rules\n",
        "- Never use `print`.\n",
        "Prose. ",
        "\n",
        "```\n",
        "**Naming**\n",
    ),
    *("<!--", "-->", "| a | b |\n|---|---|\n", "> ", "  ", "不要使用 `eval`。", "===\n"),
)


@seeded
@given(made_of("globs:", "x:", " ", "\n", "- ", "*.ts", "[", "]", '"', ",", "#", "\xa0"), MARKDOWN)
def test_a_rule_files_lines_keep_their_numbers_whatever_its_header(header, body):
    text = f"---\ndescription: x\n{header}\n---\n{body}"
    read = read_header(text)
    assert read.body.endswith(body)
    assert without_unseen(read.body).count("\n") == text.count("\n")
    with suppress(FormatError):
        assert all(each.lstrip("!").startswith("web/") for each in scope_of(read, "web/"))


@seeded
@given(MARKDOWN)
def test_markdown_is_cut_up_the_same_after_blank_lines(text):
    paragraphs, moved = list(paragraphs_of(text)), list(paragraphs_of(f"\n\n{text}"))
    assert [(each.line + 2, each.text) for each in paragraphs] == [(e.line, e.text) for e in moved]
    assert len(outline_of(text).sections) == len(outline_of(f"\n\n{text}").sections)
    assert "`" in text or not list(bans_in(paragraphs, ()))


@seeded
@given(made_of("dist/", "# Stillroom", "\n", "\r\n", " ").map(str.encode) | st.none(), WORDS)
def test_our_lines_leave_a_gitignore_as_it_was(content, name):
    added = IgnoreLines().splice(content, name, {})
    assert IgnoreLines().read(added.content) == name
    assert IgnoreLines().splice(added.content, None, added.seam).content == content


CODE = made_of("a = 1", "b()", "\n", "\r\n", "\n\n", " ").map(str.encode)


@seeded
@given(CODE, CODE, CODE)
def test_masked_code_comes_back_whole(head, old, new):
    before, after = head + old, head + new
    edit = masked_edit("a.py", before, after)
    assert (unmask(edit.after, before), unmask(edit.before, after)) == (after, before)


@seeded
@given(st.lists(st.text("abcxyz", min_size=3, max_size=6), min_size=2, max_size=4), st.text())
def test_a_name_has_the_same_terms_in_any_style_and_company(words, other):
    expected = ["".join(words), *words]
    assert terms("_".join(words)) == terms("".join(map(str.title, words))) == expected
    assert terms(f"{other} {'_'.join(words)}") == [*terms(other), *expected]


SECRETS = st.sampled_from(["ghp_" + "a1B2" * 9, "AKIA" + "Q7" * 8, "sk-ant-" + "x9Y" * 8])
AROUND = made_of("word", " ", "\n", '"', "=", "密码", "token: ", "(", "http://")


@seeded
@given(AROUND, SECRETS, AROUND)
def test_a_secret_goes_wherever_it_stands_and_redacting_again_changes_nothing(head, secret, tail):
    redacted = redact(f"{head} {secret} {tail}")
    assert secret[-12:] not in redacted
    assert redact(redacted) == redacted
    assert redacted.count("\n") == (head + tail).count("\n")
