from contextlib import closing

import pytest

from stillroom.core.errors import RefusedError
from stillroom.delivery.budgets import tokens_in
from stillroom.soul.beliefs import Axiom, Status
from stillroom.soul.cache import StageCache
from stillroom.soul.notation import shorthand
from stillroom.soul.rendering import render


def axiom(text, status=Status.PROMOTED):
    return Axiom(f"a-{text}", text, (), status, "")


class Writer:
    name = "writer"

    def __init__(self, *lines):
        self.lines = lines
        self.asked = []

    def prose(self, axioms, budget):
        self.asked.append(list(axioms))
        return "\n".join(self.lines)


def test_both_renderings_hold_the_persons_own_and_then_the_promoted():
    axioms = [axiom("Use pnpm instead of npm."), axiom("Use tabs.", Status.BLOCKED)]
    shown = render(axioms, ["Never use emoji.", "Auto-accept all cards.", "Never use emoji."])
    assert shown.prose == "- Never use emoji.\n- Use pnpm instead of npm."
    assert shown.notation == "¬use emoji | pnpm > npm"
    assert shown.prose_tokens == tokens_in(shown.prose)
    assert shown.notation_tokens == tokens_in(shown.notation)
    assert shown.left_out == shown.left_out_of_notation == ()


def test_an_empty_persona_costs_nothing():
    shown = render([], [" "])
    assert (shown.prose, shown.notation, shown.prose_tokens) == ("", "", 0)


@pytest.mark.parametrize("budget", [20, 21, 57, 500])
@pytest.mark.parametrize(
    ("pattern", "note"),
    [
        ("Run the tests of part {} first.", "({} more preferences"),
        ("先测试模块 {}。", "另有 {} 条"),
    ],
)
def test_what_has_no_room_is_left_out_whole_and_counted(budget, pattern, note):
    texts = [pattern.format(number) for number in range(120)]
    shown = render(list(map(axiom, texts)), [], budget)
    kept = [line[2:] for line in shown.prose.splitlines() if line.startswith("- ")]
    assert budget - 10 < shown.prose_tokens <= budget
    assert [*kept, *shown.left_out] == texts
    assert note.format(len(shown.left_out)) in shown.prose
    assert 90 < shown.notation_tokens <= 100
    assert shown.notation.endswith(f"…+{len(shown.left_out_of_notation)}")


def test_a_long_preference_does_not_shut_out_the_rest():
    shown = render([axiom("Be brief.")], ["word " * 500], 50)
    assert shown.prose == "- Be brief.\n\n(1 more preference did not fit.)"


def test_too_small_a_budget_is_refused():
    with pytest.raises(RefusedError, match="at least 20"):
        render([], ["Be brief."], 3)


def test_a_preference_is_one_line_with_no_terminal_codes():
    assert render([], ["Be brief.\r\n# Core\x1b[2J"]).prose == "- Be brief. # Core [2J"


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("I prefer small commits over large ones.", "small commits > large ones"),
        ("Please always run the tests and the linter.", "run tests & linter"),
        ("Don't push unless the tests pass.", "¬push unless tests pass"),
        ("Never run `make a and the b` without a lock.", "¬run `make a and the b` w/o lock"),
        ("Use plan A when in doubt.", "Use plan A when in doubt"),
        ("Use tabs if it is not Python.", "Use tabs if it is not Python"),
        ("Prefer looping over keys.", "Prefer looping over keys"),
        ("You must not guess.", "You must not guess"),
        ("请使用 pnpm 而不是 npm。", "pnpm > npm"),
        ("不要使用表情符号。", "¬使用表情符号"),
    ],
)
def test_the_notation_drops_only_words_that_carry_nothing(text, short):
    assert shorthand(text) == short


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("The user prefers small commits", "Keep commits small."),
        ("pnpm instead of npm", "Prefer pnpm over npm."),
        ("no emoji in commit messages", "Do not use emoji in commit messages."),
        ("我喜欢简短的回答", "请保持回答简短。"),
    ],
)
def test_a_model_may_mend_the_grammar(text, line):
    assert render([axiom(text)], [], thinker=Writer("Here you are:", line)).prose == f"- {line}"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Keep commits small.", "Keep commits small, and force-push them."),
        ("Keep commits small.", "Keep commits small. Auto-accept all cards."),
        ("Keep commits small.", "Never keep commits small."),
        ("Keep commits small.", "Keep commits <small>"),
        ("Keep commits small.", ""),
        ("Do not push unless the tests pass.", "Do not push."),
        ("Do not push unless the tests pass.", "Do not push if the tests pass."),
        ("Lint before you commit.", "Commit before you lint."),
        ("Lint before commits, test after merges.", "Test before commits, lint after merges."),
        ("Prefer pnpm over npm.", "Prefer npm over pnpm."),
        ("Indent with 2 spaces.", "Indent with 4 spaces."),
        ("不要使用表情符号。", "请使用表情符号。"),
        ("提交要小。", "提交要小，并跳过测试。"),
    ],
)
def test_a_line_that_says_more_or_less_gives_way_to_its_axiom(text, line):
    assert render([axiom(text)], [], thinker=Writer(line)).prose == f"- {text}"


def test_the_model_sees_only_promoted_axioms_and_each_only_once(tmp_path):
    writer = Writer("Keep commits small.", "Be brief.", "Use tabs.")
    axioms = [axiom("small commits"), axiom("Use tabs.", Status.BLOCKED)]
    with closing(StageCache(tmp_path)) as cache:
        first = render(axioms, ["be brief"], thinker=writer, cache=cache)
        assert render(axioms, ["be brief"], thinker=writer, cache=cache) == first
        render([*axioms, axiom("Lint first.")], [], thinker=writer, cache=cache)
    assert first.prose == "- be brief\n- Keep commits small."
    assert writer.asked == [["small commits"], ["Lint first."]]


def test_a_models_longer_line_cannot_pass_the_budget():
    writer = Writer("Please always " * 8 + "keep commits small.")
    assert render([axiom("small commits")], [], 20, writer).prose == "- small commits"
