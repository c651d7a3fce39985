"""The stages that a model does. Each answer is held to what the model was shown."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, create_model
from pydantic_ai import Agent, NativeOutput, PromptedOutput

from stillroom.agent.prompts import prompt_text
from stillroom.agent.providers.run import ModelRun
from stillroom.core.text import one_line
from stillroom.soul.cache import key_of
from stillroom.soul.faithfulness import sums_up
from stillroom.soul.model_findings import is_quoted, sentences_in, vetted
from stillroom.soul.sources import Source
from stillroom.soul.thinker import Finding

_EXTRACT, _WORD, _PROSE = "persona_extract", "persona_word", "persona_prose"
# A server on this machine has few cores, and a request that waits there counts as silent.
_LOCAL_REQUESTS, _REMOTE_REQUESTS = 2, 4
_REPAIRS = 1
_MOST_STATEMENTS_SHOWN = 8
# More than a batch of real preferences holds, and few enough for a grammar.
_MOST_FINDINGS = 300

# The bounds end a small model's answer, which could otherwise repeat itself for ever.
_Sentence = Annotated[str, Field(max_length=600)]


class Found(BaseModel):
    note: int
    quote: _Sentence
    statement: _Sentence
    is_denied: bool = False


class Findings(BaseModel):
    findings: list[Found]


class Lines(BaseModel):
    lines: list[_Sentence]


FormT = TypeVar("FormT", Findings, Lines)


class ModelThinker:
    """A `Thinker`. It needs no tools, and never tells the model where a note came from."""

    def __init__(self, run: ModelRun) -> None:
        self._run = run
        self._prompts = {name: prompt_text(name) for name in (_EXTRACT, _WORD, _PROSE)}
        self.name = f"{run.name}:{key_of(self._prompts, Findings.model_json_schema())}"
        self.concurrency = _LOCAL_REQUESTS if run.is_on_this_machine else _REMOTE_REQUESTS

    def extract(self, sources: Sequence[Source]) -> list[list[Finding]]:
        notes = [source.text for source in sources]
        most = min(sum(1 for note in notes for _ in sentences_in(note)) or 1, _MOST_FINDINGS)
        findings: list[list[Finding]] = [[] for _ in notes]
        for found in self._ask(_EXTRACT, _numbered("note", notes), Findings, most).findings:
            index = _index_of(found, notes)
            if finding := vetted(found.quote, found.statement, found.is_denied, notes[index]):
                findings[index].append(finding)
            elif not is_quoted(found.quote, notes[index]):
                # For the caller, which drops an invented quotation and says so.
                findings[index].append(Finding(found.quote, found.quote))
        return [list(dict.fromkeys(each)) for each in findings]

    def word(self, groups: Sequence[Sequence[str]]) -> list[str]:
        """A group keeps its first statement if no line of the answer is true to it."""
        shown = [group[:_MOST_STATEMENTS_SHOWN] for group in groups]
        request = _numbered("group", ("\n".join(map(one_line, group)) for group in shown))
        lines = list(map(one_line, self._ask(_WORD, request, Lines, len(groups)).lines))
        return [next((line for line in lines if sums_up(line, each)), each[0]) for each in shown]

    def prose(self, axioms: Sequence[str], budget: int) -> str:
        """A line for each. `render` ties them to their axioms, and holds them to the budget."""
        request = f"{_numbered('preference', axioms)}\n\nUse at most {budget} tokens in all."
        return "\n".join(map(one_line, self._ask(_PROSE, request, Lines, len(axioms)).lines))

    def _ask(self, prompt: str, request: str, form: type[FormT], most: int) -> FormT:
        model = self._run.model
        has_schemas = model.profile.get("supports_json_schema_output")
        bounded = _with_at_most(most, form) if self._run.is_on_this_machine else form
        agent = Agent[None, FormT](
            model,
            name=prompt,
            instructions=self._prompts[prompt],
            output_type=NativeOutput(bounded, strict=False)
            if has_schemas
            else PromptedOutput(bounded),
            retries=_REPAIRS,
        )
        return self._run.wait_in_turn(agent.run(request)).output


def _with_at_most(most: int, form: type[FormT]) -> type[FormT]:
    """Only in the schema, for a local server's grammar. A longer answer is still read."""
    [(name, field)] = form.model_fields.items()
    bounded: Any = (field.annotation, Field(json_schema_extra={"maxItems": most}))
    return create_model(form.__name__, __base__=form, **{name: bounded})


def _numbered(tag: str, texts: Iterable[str]) -> str:
    enclosed = (text.strip().replace(f"</{tag}", f"< /{tag}") for text in texts)
    return "\n".join(
        f'<{tag} number="{number}">\n{text}\n</{tag}>' for number, text in enumerate(enclosed, 1)
    )


def _index_of(found: Found, notes: Sequence[str]) -> int:
    """Small models copy better than they count."""
    named = min(max(found.note, 1), len(notes)) - 1
    holding = (
        index for index in (named, *range(len(notes))) if is_quoted(found.quote, notes[index])
    )
    return next(holding, named)
