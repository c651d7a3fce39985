"""Runs a check on its own `passes` and `fails`."""

from stillroom.checks.check import Check
from stillroom.checks.evaluator import Evaluator, State
from stillroom.core.errors import RefusedError
from stillroom.source.languages import LANGUAGES
from stillroom.source.reading import Need
from stillroom.source.tree import SourceTree


def verify_examples(check: Check, tree: SourceTree) -> None:
    """Raises `RefusedError` for the first example that the check gets wrong."""
    evaluator = Evaluator(check)
    for example in check.passes:
        answers = _answers(evaluator, example, tree, "passes")
        if all(states - {State.PASS} for states in answers):
            verb = "flags" if State.VIOLATION in answers[0] else "is uncertain about"
            raise _refusal(f"The check {verb} its own `passes` example", example, check)
    for example in check.fails:
        answers = _answers(evaluator, example, tree, "fails")
        if not any(State.VIOLATION in states for states in answers):
            verb = "is uncertain about" if State.UNCERTAIN in answers[0] else "does not flag"
            raise _refusal(f"The check {verb} its own `fails` example", example, check)


def _answers(evaluator: Evaluator, example: str, tree: SourceTree, key: str) -> list[set[State]]:
    """The verdicts in each of the check's languages in which the example is valid code.

    Languages in which the check finds no site are left out, unless it finds none in any.
    """
    content = f"{example}\n".encode(errors="replace")
    # Not even an example that lacks the check's words is spared the test of its syntax.
    demand = (Need(evaluator.check.each), Need("file"))
    answers = []
    for name in evaluator.check.languages or LANGUAGES:
        grammars = LANGUAGES[name].grammars
        for suffix in {grammar: suffix for suffix, grammar in grammars.items()}.values():
            reading = tree.read_content(f"example{suffix}", content, demand)
            if not reading.problem and not reading.skipped:
                answers.append({verdict.state for verdict in evaluator.judge(reading)})
                break
    if not answers:
        raise RefusedError(
            f"The check's `{key}` example is not valid code: `{_shorten(example)}`.",
            "Write a complete statement in the check's language.",
        )
    return [states for states in answers if states] or [set()]


def _refusal(cause: str, example: str, check: Check) -> RefusedError:
    return RefusedError(
        f"{cause}: `{_shorten(example)}`.",
        f"Mend the check or the example. The check reads: {check.describe()}",
    )


def _shorten(example: str) -> str:
    return " ".join(example.split())[:200]
