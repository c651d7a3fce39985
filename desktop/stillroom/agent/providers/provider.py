"""What a provider is, and the jobs that its models can be given."""

import ipaddress
import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from urllib.parse import urlsplit

from stillroom.core.errors import RefusedError


class Job(StrEnum):
    # Stands in for every job that has no model of its own, except embeddings.
    DEFAULT = "default"
    SCAN = "scan"
    ASK = "ask"
    FORGE = "forge"
    PERSONA = "persona"
    EMBEDDINGS = "embeddings"


@dataclass(frozen=True)
class Kind:
    name: str
    title: str
    own_url: str
    # Where its key is usually found. These are read only for `own_url`.
    key_variables: tuple[str, ...] = ()
    can_embed: bool = True


KINDS = {
    kind.name: kind
    for kind in (
        Kind("ollama", "Ollama", "http://localhost:11434"),
        Kind("openai", "OpenAI-compatible", "https://api.openai.com/v1", ("OPENAI_API_KEY",)),
        Kind(
            "anthropic",
            "Anthropic",
            "https://api.anthropic.com",
            ("ANTHROPIC_API_KEY",),
            can_embed=False,
        ),
        Kind(
            "gemini",
            "Gemini",
            "https://generativelanguage.googleapis.com",
            ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        ),
    )
}


@dataclass(frozen=True)
class Provider:
    name: str
    kind: Kind
    url: str
    # The environment variable that the person has named for its key.
    key_variable: str = ""

    @property
    def is_at_own_address(self) -> bool:
        return urlsplit(self.url)[:2] == urlsplit(self.kind.own_url)[:2]

    @property
    def needs_key(self) -> bool:
        """A server of the person's own may take none."""
        return bool(self.key_variable or (self.is_at_own_address and self.kind.key_variables))

    @property
    def key_variables(self) -> tuple[str, ...]:
        if self.key_variable:
            return (self.key_variable,)
        return self.kind.key_variables if self.is_at_own_address else ()

    @property
    def is_on_this_machine(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            return ipaddress.ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"


@dataclass(frozen=True)
class Choice:
    """A provider's model."""

    provider: Provider
    model: str

    def __str__(self) -> str:
        return f"{self.provider.name}/{self.model}"


def make_provider(name: str, kind: str, url: str = "", key_variable: str = "") -> Provider:
    """No refusal repeats a value, since a key may have been pasted in its place."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,31}", name):
        raise RefusedError(
            "A provider's name is up to 32 letters, digits, `-` and `_`.", "Choose another name."
        )
    known = KINDS.get(kind.strip().lower())
    if known is None:
        raise RefusedError(
            f"The kind of {name} must be one of: {', '.join(KINDS)}.",
            "Give one of these as its kind: in a command, with `--kind`.",
        )
    key_variable = key_variable.strip().removeprefix("$")
    if key_variable and not re.fullmatch(r"[A-Z_][A-Z0-9_]{0,63}", key_variable):
        raise RefusedError(
            f"The key variable of {name} must be the name of an environment variable, in capitals.",
            f"To store the key itself, run `stillroom provider key {name}`.",
        )
    return Provider(name, known, _address(name, url.strip() or known.own_url), key_variable)


def choose_among(names: Collection[str]) -> str:
    """The next step after a provider's name that is none of these."""
    add = "Add one in Settings, or with `stillroom provider add`."
    return f"The providers are: {', '.join(names)}. {add}" if names else add


def job_named(name: str) -> Job:
    try:
        return Job(name.strip().lower())
    except ValueError:
        raise RefusedError(f"There is no job {name}.", f"Use one of: {', '.join(Job)}.") from None


def _address(name: str, url: str) -> str:
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or not url.isprintable() or " " in url:
        raise RefusedError(
            f"The address of {name} must be a URL, as http://localhost:8080/v1 is.",
            "Start it with http:// or https://, or leave it out for the usual address of its kind.",
        )
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise RefusedError(
            f"The address of {name} must hold no user, password or query.",
            f"Store a key with `stillroom provider key {name}`.",
        )
    return parts._replace(netloc=parts.netloc.lower()).geturl().rstrip("/")
