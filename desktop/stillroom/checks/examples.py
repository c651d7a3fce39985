"""Runs a check on its own `passes` and `fails`, and its fix on the latter."""

from dataclasses import replace
from typing import NamedTuple

from stillroom.checks.check import Check, Example
from stillroom.checks.cross_file import CrossFile
from stillroom.checks.evaluator import Evaluator, State, Verdict
from stillroom.checks.fix import Remedy, apply_fixes
from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.source.languages import LANGUAGES, language_of
from stillroom.source.reading import Need, Reading
from stillroom.source.tree import SourceTree

# A fix can uncover a site that lay inside the one that it mended.
_FIX_ROUNDS = 5


class _Answer(NamedTuple):
    """What the check says of one file."""

    reading: Reading
    content: bytes
    verdicts: list[Verdict]

    @property
    def states(self) -> set[State]:
        return {verdict.state for verdict in self.verdicts}

    @property
    def is_valid(self) -> bool:
        return not self.reading.problem and not self.reading.skipped


def verify_examples(check: Check, tree: SourceTree) -> None:
    """Raises `RefusedError` if a query does not compile, or for the first example got wrong."""
    trial = _Trial(check, tree)
    if check.layer == "query":
        trial.verify_query()
    for example in check.passes:
        trial.verify_passes(example)
    for example in check.fails:
        trial.verify_fails(example)


class _Trial:
    def __init__(self, check: Check, tree: SourceTree) -> None:
        self._check = check
        self._tree = tree
        self._evaluator = Evaluator(check)
        # A snippet has no place, so it is neither in a test nor outside one.
        self._anywhere = Evaluator(replace(check, tests="include"))

    def verify_query(self) -> None:
        need = self._evaluator.need._replace(words=((),))
        for path in (path for name in self._check.languages for path in _example_paths(name)):
            reading = self._tree.read_example(path, b"\n", (need,))
            causes = [fact["doubt"] for fact in reading.facts.get(need.key, ()) if "doubt" in fact]
            if cause := reading.problem or "".join(causes):
                raise RefusedError(
                    f"The check cannot run, because {cause}.",
                    "Use the node types and fields of that language's tree-sitter grammar.",
                )

    def verify_passes(self, example: Example) -> None:
        outcomes = [_states(answers) for answers in self._outcomes(example, "passes")]
        if all(states - {State.PASS} for states in outcomes):
            verb = "flags" if State.VIOLATION in outcomes[0] else "is uncertain about"
            raise self._refusal(f"The check {verb} its own `passes` example", example)

    def verify_fails(self, example: Example) -> None:
        outcomes = self._outcomes(example, "fails")
        flagged = [answers for answers in outcomes if State.VIOLATION in _states(answers)]
        if not flagged:
            is_unsure = State.UNCERTAIN in _states(outcomes[0])
            verb = "is uncertain about" if is_unsure else "does not flag"
            raise self._refusal(f"The check {verb} its own `fails` example", example)
        if remedy := self._check.fix:
            faults = ["".join(self._fault_of(remedy, each) for each in one) for one in flagged]
            if all(faults):
                raise self._refusal(f"{faults[0]}, from the `fails` example", example)

    def _fault_of(self, remedy: Remedy, answer: _Answer) -> str:
        """What goes wrong when a file is fixed, or nothing."""
        original = answer.content
        for _ in range(_FIX_ROUNDS):
            broken = [each.fact for each in answer.verdicts if each.state is State.VIOLATION]
            fixes = [remedy.fix(fact, answer.reading, answer.content) for fact in broken]
            content = apply_fixes(answer.content, filter(None, fixes))
            if content == answer.content:
                break
            answer = self._answer(answer.reading.path, content)
        result = _shorten(answer.content.decode(errors="replace"))
        if not answer.is_valid:
            return f"The fix makes `{result}`, which is not valid code"
        if answer.states <= {State.PASS}:
            return ""
        if answer.content == original:
            return "The fix makes nothing new"
        return f"The fix makes `{result}`, which the check still flags"

    def _outcomes(self, example: Example, key: str) -> list[list[_Answer]]:
        """The answers for each way to read the example as valid code.

        Languages in which the check finds no site are left out, unless it finds none in any.
        """
        if isinstance(example, str):
            outcomes = [[answer] for answer in self._read_snippet(example)]
        else:
            answers = self._read_project(dict(example), key)
            outcomes = [answers] if all(answer.is_valid for answer in answers) else []
        if not outcomes:
            raise RefusedError(
                f"The check's `{key}` example is not valid code: `{_shorten(example)}`.",
                "Write a complete statement in the check's language.",
            )
        return [answers for answers in outcomes if _states(answers)] or [[]]

    def _read_snippet(self, code: str) -> list[_Answer]:
        content = f"{code}\n".encode(errors="replace")
        if not self._evaluator.needs_syntax and not self._check.languages:
            return [self._answer("example.txt", content)]
        valid = []
        for name in self._check.languages or LANGUAGES:
            answers = (self._answer(path, content) for path in _example_paths(name))
            valid += [answer for answer in answers if answer.is_valid]
        return valid

    def _answer(self, path: str, content: bytes) -> _Answer:
        reading = self._tree.read_example(path, content, self._demand(path))
        return _Answer(reading, content, self._anywhere.judge(reading))

    def _read_project(self, example: dict[str, str], key: str) -> list[_Answer]:
        """The answer for each file in the check's scope."""
        files = {path: f"{code}\n".encode(errors="replace") for path, code in example.items()}
        try:
            with self._tree.scratch(files) as project:
                return self._judge_project(project)
        except NotFoundError as error:
            raise RefusedError(f"In the `{key}` example, {error.cause}", error.next_step) from error

    def _judge_project(self, project: SourceTree) -> list[_Answer]:
        evaluator, check = self._evaluator, self._check
        files = project.survey().files
        demands = {path: self._demand(path) for path in files if self._covers(path)}
        cross_file = CrossFile(project, [check], files, use_cache=False)
        answers = []
        for reading in project.read(demands, use_cache=False):
            facts = cross_file.facts(check, reading) if check.layer == "cross_file" else None
            content = project.content(reading.path)
            answers.append(_Answer(reading, content, evaluator.judge(reading, facts)))
        return answers

    def _covers(self, path: str) -> bool:
        language = language_of(path)
        if not language and not self._evaluator.reads_plain(path):
            return False
        return self._evaluator.scope.covers(path, language.name if language else "")

    def _demand(self, path: str) -> tuple[Need, ...]:
        # Not even an example that lacks the check's words is spared the test of its syntax.
        return (self._evaluator.need, *([Need("file")] if language_of(path) else []))

    def _refusal(self, cause: str, example: Example) -> RefusedError:
        return RefusedError(
            f"{cause}: `{_shorten(example)}`.",
            f"Mend the check or the example. The check reads: {self._check.describe()}",
        )


def _states(answers: list[_Answer]) -> set[State]:
    return {state for answer in answers for state in answer.states}


def _example_paths(language: str) -> list[str]:
    """One for each of the language's grammars."""
    suffixes = {grammar: suffix for suffix, grammar in LANGUAGES[language].grammars.items()}
    return [f"example{suffix}" for suffix in suffixes.values()]


def _shorten(example: Example) -> str:
    text = example if isinstance(example, str) else "; ".join(map(": ".join, example))
    return " ".join(text.split())[:200]
