import pytest

from stillroom.memory.transcripts.lessons import lessons_in
from tests.memory.transcripts.examples import examples, precision_and_recall

FILLER = "The service reads its settings at the start and keeps them until it is stopped. "


def texts(message):
    return [lesson.text for lesson in lessons_in(message)]


def test_no_junk_and_nearly_every_lesson_is_found_in_the_tuning_examples():
    assert [text for text, is_lasting in examples("tuning") if texts(text) and not is_lasting] == []
    assert precision_and_recall("tuning")[1] >= 0.9


def test_precision_holds_on_examples_that_were_kept_aside():
    precision, recall = precision_and_recall("held_out")
    assert precision >= 0.8
    assert recall >= 0.7


@pytest.mark.parametrize(
    ("message", "text", "kind"),
    [
        ("no, use pnpm", "Use pnpm", "preference"),
        ("Fix it. From now on, don’t use var.\r\n", "Don't use var.", "preference"),
        ("ok, we decided to drop IE. Thanks", "We decided to drop IE.", "decision"),
        ("This repo uses Node.js 22.", "This repo uses Node.js 22.", "fact"),
        ("Never run `git add . && git push`.", "Never run `git add . && git push`.", "preference"),
        ("帮我修一下，以后都用 pnpm。谢谢", "以后都用 pnpm。", "preference"),
    ],
)
def test_a_lesson_is_the_sentence_alone(message, text, kind):
    assert lessons_in(message) == [(text, kind)]


def test_a_typed_list_gives_each_rule():
    message = "Here are my rules:\n- never use var\n- always add a test\n2. fix the header"
    assert texts(message) == ["Never use var", "Always add a test"]


@pytest.mark.parametrize("separator", ["\n", " ", "\n\n"])
def test_a_long_paste_gives_nothing(separator):
    paste = separator.join(["Never use eval.", *[FILLER] * 15, "Always pin versions."])
    assert texts(paste) == []


def test_speech_beside_injected_or_pasted_text_is_kept():
    reminder = "<system-reminder>Never use tabs.</system-reminder>"
    assert texts(f"{reminder}\nnever use var\n```\nAlways pin versions.\n```") == ["Never use var"]
    log = "\n".join(["ERROR never reached the server"] * 40)
    assert texts(f"never use var\n{log}") == ["Never use var"]


def test_secrets_are_redacted():
    assert texts(f"always use the token ghp_{'a1' * 18} for releases") == [
        "Always use the token REDACTED for releases"
    ]


@pytest.mark.parametrize(
    "unit", ["x <a-b>", "`", '" ', "no, ", "this ", "以后", "\n", " ", "\ud800"]
)
def test_a_huge_odd_message_gives_nothing(unit):
    assert texts(unit * 200_000) == []
