"""Having a model work corrections into a skill, and checking what comes back."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from stillroom.agent.providers.secrets_in_code import redact_code
from stillroom.core.bundled import bundled
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.formats.front_matter import read_document
from stillroom.core.formats.rewriting import rewrite
from stillroom.core.redaction import REDACTED, redact
from stillroom.core.text import one_line
from stillroom.memory.transcripts.corrections import telling_words
from stillroom.skills.markdown import unclosed_fence

if TYPE_CHECKING:
    from stillroom.agent.providers.run import ModelRun

_TAGS = ("<instructions>", "</instructions>", "<corrections>", "</corrections>")
_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_WRAPPINGS = (
    re.compile(r"(`{3,})(?:markdown|md)?\n(?P<inside>.*)\n\1", re.DOTALL),
    re.compile(r"<instructions>(?P<inside>.*)</instructions>", re.DOTALL),
)


def merged_text(run: "ModelRun", text: str, corrections: Sequence[str]) -> str:
    """The new text of a `SKILL.md`. The front matter is never the model's to change."""
    from pydantic_ai.direct import model_request
    from pydantic_ai.messages import ModelRequest

    body = read_document(text).body.strip("\n").rstrip()
    _require_no_secret(body)
    prompt = bundled("resources/prompts/skill_merge.md").read_text(encoding="utf-8").strip()
    listed = "\n".join(f"- {each}" for each in corrections)
    asked = f"<instructions>\n{body}\n</instructions>\n\n<corrections>\n{listed}\n</corrections>"
    request = ModelRequest.user_text_prompt(asked, instructions=prompt)
    response = run.wait(model_request(run.model, [request]))
    if response.finish_reason == "length":
        raise _unusable("was cut short")
    answer = _unwrapped(response.text or "", body)
    if prompt.partition("\n")[0] in answer or any(t in answer and t not in body for t in _TAGS):
        raise _unusable("only repeats what it was sent")
    return rewrite(text, {}, _checked(redact(answer, already_in=body), body, corrections))


def _require_no_secret(body: str) -> None:
    """It would be masked on the way out, and so lost from whatever came back."""
    for line, sent in zip(body.split("\n"), redact_code(body).split("\n"), strict=False):
        if line != sent:
            raise RefusedError(
                f"The skill was not sent, since it seems to hold a secret: {sent.strip()[:80]}",
                "Take that out, or accept the card as notes.",
            )


def _unwrapped(answer: str, body: str) -> str:
    answer = _THOUGHTS.sub("", answer.replace("\r\n", "\n")).strip()
    for wrapping in _WRAPPINGS:
        if (found := wrapping.fullmatch(answer)) and not body.startswith(answer[:3]):
            answer = found["inside"].strip()
    try:
        # A skill's own text may open with a rule, which is no front matter.
        return answer if body.startswith("---") else read_document(answer).body.strip()
    except FormatError as error:
        raise _unusable("breaks the format of a skill") from error


def _checked(answer: str, body: str, corrections: Sequence[str]) -> str:
    if not answer:
        raise _unusable("is empty")
    if one_line(answer) == one_line(body):
        raise _unusable("only repeats what it was sent")
    if unclosed_fence(answer) and not unclosed_fence(body):
        raise _unusable("leaves a code fence open")
    if answer.count(REDACTED) > sum(each.count(REDACTED) for each in (body, *corrections)):
        raise _unusable(f"has {REDACTED} in place of something that looks like a secret")
    before, after = telling_words(body), telling_words(answer)
    for correction in corrections:
        # One that only reorders steps brings no new word, and cannot be checked so.
        new_words = telling_words(correction) - before
        has_lost_some = telling_words(correction) & (before - after)
        if new_words and new_words.isdisjoint(after) and not (has_lost_some and after & before):
            raise _unusable(f'leaves out "{correction}"')
    return answer


def _unusable(fault: str) -> RefusedError:
    return RefusedError(
        f"The model's answer {fault}.", "The card is as it was, and can be accepted."
    )
