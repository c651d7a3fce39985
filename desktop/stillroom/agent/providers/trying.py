"""The Test button: one fixed sentence to a model."""

import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stillroom.agent.providers.run import ModelRun

_PROMPT = "Answer with the one word: ready"
_ANSWER_TOKENS = 256


@dataclass(frozen=True)
class Tested:
    # As PROVIDER/MODEL.
    model: str
    # Empty if the model spent its few tokens on thinking, which shows that it works as well.
    answer: str
    seconds: float
    tokens: int


def try_model(run: "ModelRun", *, embeds: bool) -> Tested:
    from pydantic_ai.direct import model_request
    from pydantic_ai.messages import ModelRequest

    # Building the client imports it, which is none of the provider's time.
    model = run.model
    started = time.monotonic()
    if embeds:
        answer = f"A vector of {len(run.embed([_PROMPT])[0])} numbers"
    else:
        messages = [ModelRequest.user_text_prompt(_PROMPT)]
        request = model_request(model, messages, model_settings={"max_tokens": _ANSWER_TOKENS})
        answer = (run.wait(request).text or "").strip()
    return Tested(run.name, answer, round(time.monotonic() - started, 2), run.tokens)
