"""What the packages below the window say is retold in Chinese, and the person's words are not."""

import re
from pathlib import Path

import pytest

import stillroom
from stillroom.core.bundled import bundled
from stillroom.ui.phrases.retelling import phrases, retold
from stillroom.ui.translation import Translation

PACKAGE = Path(stillroom.__file__).parent
FIELD = re.compile(r"\{[^{}]*\}")
CONTINUATION = re.compile(r"""["']\n +f?["']""")
# A sentence is put together from few pieces, so more would fit by chance.
MOST_PIECES = 3


@pytest.fixture
def translation(qapp):
    translation = Translation(qapp)
    translation.install("zh_CN")
    yield translation
    translation.remove()


def runs_in(text):
    """The stretches of words between punctuation, blind to case and to plurals."""
    stretches = set(re.split("[^a-z ]+", re.sub(r"\(s\)|s\b", "", text.lower())))
    return {tuple(stretch.split()) for stretch in stretches} - {()}


def runs_said_below_the_window():
    sources = [path for path in PACKAGE.rglob("*.py") if PACKAGE / "ui" not in path.parents]
    text = "\n".join(path.read_text("utf-8") for path in [bundled("config/clients.yaml"), *sources])
    return runs_in(CONTINUATION.sub("", text))


def is_made_of(run, pieces, most=MOST_PIECES):
    cuts = range(1, len(run)) if most > 1 else ()
    return run in pieces or any(
        run[:cut] in pieces and is_made_of(run[cut:], pieces, most - 1) for cut in cuts
    )


def test_every_phrase_is_still_said_below_the_window():
    """A message that is reworded there would quietly be English again."""
    said = runs_said_below_the_window()

    def is_said(source):
        return all(is_made_of(run, said) for run in runs_in(FIELD.sub("|", source)))

    assert not is_said("There is nothing at all left for you to undo.")
    assert [phrase.source for phrase in phrases() if not is_said(phrase.source)] == []


def test_no_phrase_is_hidden_by_another(translation):
    for phrase in phrases():
        text = FIELD.sub("7", phrase.source).replace("(s)", "s")
        assert (retold(text), "") == phrase.retell(text, retold)


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("Undo: Accept 3 cards", "撤销：接受 3 张卡片"),
        ('Accept "Try again. Then {stop}, 100%n"', "接受“Try again. Then {stop}, 100%n”"),
        ("Baseline 1 violation", "将 1 处违规纳入基线"),
        (
            "a.md is gone. Nothing was changed.\nTry again.",
            "a.md 已不存在。未做任何更改。\n请重试。",
        ),
        ("The moon is full. Try again.", "The moon is full. 请重试。"),
        ("提炼已停止。There is no key for local.", "提炼已停止。local 没有密钥。"),
        (
            "It needs a second kind of source, and an external source or a correction of yours.",
            "还需要：第二类来源，一个外部来源或你的一次纠正。",
        ),
        (
            "It has one kind of source: only you say so (curated); "
            "no support is external or questions it.",
            "来源单一：只有你这样说（本人确认），没有来自外部或提出质疑的佐证。",
        ),
        (
            "a.toml:3: `x` is no setting. Did you mean `y`?",
            "a.toml:3: `x` 不是设置项。你是指 `y` 吗？",
        ),
        ("Accept one of the two.", "Accept one of the two."),
        ("files, and the moon", "files, and the moon"),
        ("", ""),
    ],
)
def test_known_sentences_are_retold_and_all_else_is_kept(translation, english, chinese):
    assert retold(english) == chinese
    translation.install("en")
    assert retold(english) == english
