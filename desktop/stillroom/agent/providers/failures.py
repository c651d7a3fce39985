"""How a call to a provider can fail, in words that the person can act on."""

from collections.abc import Iterator
from typing import Any

from stillroom.agent.providers.outgoing import json_within, without_secrets
from stillroom.agent.providers.provider import Choice, Job
from stillroom.core.errors import StillroomError
from stillroom.core.redaction import REDACTED
from stillroom.core.text import counted, one_line

_QUOTED_CHARACTERS = 300
_CHOOSE_ANOTHER = "choose another model in Settings or with `stillroom provider use`."


class NoProviderError(StillroomError):
    """The job has no model."""


class ProviderError(StillroomError):
    """A provider refused, failed or could not be reached."""


class InvalidOutputError(ProviderError):
    """A model answered, and the answer is of no use. Another request may still do well."""


class CapReachedError(StillroomError):
    """The run or the day has no tokens left."""


def no_provider(job: Job) -> NoProviderError:
    what = "This needs a model" if job is Job.DEFAULT else f"The job `{job}` needs a model"
    return NoProviderError(
        f"{what}, and none is chosen.",
        "Choose one in Settings, or with `stillroom provider add` and `stillroom provider use`.",
    )


def causes_of(error: BaseException | None) -> Iterator[BaseException]:
    """The error and what lies behind it. Each client wraps what it meets in its own."""
    while error is not None:
        yield error
        error = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__


class Failures:
    """Words for one model's failures. A provider may quote the key back, and these never do."""

    def __init__(self, choice: Choice, key: str) -> None:
        self._choice = choice
        self._name = choice.provider.name
        self._url = choice.provider.url
        self._key = key

    def refused(self, status: int, body: str, tries: int, wait: float | None) -> ProviderError:
        said = f"HTTP {status}{self._quoted(_message_in(json_within(body.strip()) or body))}"
        if tries > 1:
            said += f"; tried {tries} times"
        # Gemini answers a wrong key with 400.
        if status in (401, 403) or "API_KEY_INVALID" in body:
            what = "refused the key" if self._key else "wants a key"
            return ProviderError(
                f"{self._name} {what} ({said}).",
                f"Give a valid one in Settings, or with `stillroom provider key {self._name}`.",
            )
        if status == 429:
            when = f"in {counted(round(wait), 'second')}" if wait and wait >= 1 else "later"
            return ProviderError(
                f"{self._name} is limiting your requests ({said}).",
                f"Try again {when}, or check your quota there.",
            )
        if status >= 500:
            return ProviderError(f"{self._name} failed on its side ({said}).", "Try again later.")
        if status == 404:
            return ProviderError(
                f"{self._name} has no model {self._choice.model} at {self._url} ({said}).",
                "Check the model's name and the address. Most OpenAI-compatible ones end in /v1.",
            )
        if status < 400:
            return ProviderError(
                f"{self._name} redirects to another address (HTTP {status}).",
                "Stillroom sends only to the one that you gave. Give the new one.",
            )
        return ProviderError(
            f"{self._name} refused the request ({said}).", f"If it does again, {_CHOOSE_ANOTHER}"
        )

    def unreachable(self, reason: str) -> ProviderError:
        return ProviderError(
            f"{self._name} cannot be reached at {self._url}{self._quoted(reason)}.",
            "Check that it is running, and that the address is right.",
        )

    def stalled(self, seconds: float) -> ProviderError:
        return ProviderError(
            f"{self._name} did not finish its answer in time ({seconds:g} s).",
            "Try again, or allow more time in Settings or with "
            "`stillroom provider caps --timeout SECONDS`.",
        )

    def cut(self, reason: str = "") -> ProviderError:
        return ProviderError(
            f"The answer from {self._name} broke off before its end{self._quoted(reason)}.",
            "Try again.",
        )

    def unreadable(self, reason: str) -> ProviderError:
        return ProviderError(
            f"The answer from {self._name} cannot be read{self._quoted(reason)}.",
            f"Check that {self._url} is the address of an API of the kind "
            f"`{self._choice.provider.kind.name}`.",
        )

    def invalid(self, reason: str) -> InvalidOutputError:
        return InvalidOutputError(
            f"{self._choice} gave no usable answer{self._quoted(reason)}.",
            f"Try again, or {_CHOOSE_ANOTHER}",
        )

    def _quoted(self, said: str) -> str:
        said = without_secrets(said.replace(self._key, REDACTED) if self._key else said)
        said = "".join(filter(str.isprintable, one_line(said)))[:_QUOTED_CHARACTERS].rstrip(".")
        return f": {said}" if said else ""


def _message_in(body: Any) -> str:
    if isinstance(body, list) and body:
        return _message_in(body[0])
    if isinstance(body, dict):
        return _message_in(body.get("error") or body.get("message") or body.get("detail"))
    # A gateway's page of HTML says no more than its status.
    return body if isinstance(body, str) and not body.lstrip().startswith("<") else ""
