"""The person's providers, models and caps, as `settings.toml` in Stillroom's home has them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from stillroom.agent.providers.provider import Choice, Job, Provider, make_provider
from stillroom.core.errors import RefusedError
from stillroom.core.personal_settings import faults_located, table_in

MOST_RETRIES = 10
LONGEST_TIMEOUT_SECONDS = 3600


@dataclass(frozen=True)
class Caps:
    tokens_per_run: int = 400_000
    tokens_per_day: int = 2_000_000
    # How long a provider may be silent.
    timeout_seconds: float = 120
    retries: int = 2


@dataclass(frozen=True)
class ProviderSettings:
    providers: Mapping[str, Provider] = field(default_factory=dict)
    # Only what the person chose: see `choice_for`.
    jobs: Mapping[Job, Choice] = field(default_factory=dict)
    caps: Caps = Caps()
    # Whether every search may send text to the embeddings provider, an agent's too.
    embeds_automatically: bool = False

    def choice_for(self, job: Job) -> Choice | None:
        if job in self.jobs or job is Job.EMBEDDINGS:
            return self.jobs.get(job)
        return self.jobs.get(Job.DEFAULT)


def parse_provider_settings(content: bytes | None) -> ProviderSettings:
    """Other tables are other features' settings, and are left alone."""
    with faults_located():
        return provider_settings_in(table_in(content))


def provider_settings_in(table: Mapping[str, Any]) -> ProviderSettings:
    written = _section(table, "providers")
    providers = {name: _provider(name, _section(written, name)) for name in written}
    models = _section(table, "jobs")
    _require_known("jobs", models, list(Job))
    jobs = {Job(job): _choice(Job(job), model, providers) for job, model in models.items()}
    embeddings = _section(table, "embeddings")
    _require_known("embeddings", embeddings, ["automatic"])
    is_automatic = embeddings.get("automatic", False)
    if not isinstance(is_automatic, bool):
        raise RefusedError("`automatic` under [embeddings] must be true or false.")
    return ProviderSettings(providers, jobs, _caps(_section(table, "caps")), is_automatic)


def _provider(name: str, written: Mapping[str, Any]) -> Provider:
    if any(key.lower().endswith(("key", "token", "secret", "password")) for key in written):
        raise RefusedError(
            f"[providers.{name}] holds a key, and Stillroom reads no key from a file.",
            f"Remove that line, then run `stillroom provider key {name}`.",
        )
    _require_known(f"providers.{name}", written, ["kind", "url", "key_variable"])
    if not all(isinstance(value, str) for value in written.values()):
        raise RefusedError(f"Each value under [providers.{name}] must be a text in quotes.")
    return make_provider(name, **{"kind": name, **written})


def _choice(job: Job, written: object, providers: Mapping[str, Provider]) -> Choice:
    name, _, model = written.strip().partition("/") if isinstance(written, str) else ("", "", "")
    if not model.strip() or not model.isprintable():
        raise RefusedError(f'The model for {job} must be given as "PROVIDER/MODEL".')
    if name not in providers:
        raise RefusedError(
            f"The model for {job} is of {name}, and there is no such provider.",
            f"The providers are: {', '.join(providers) or 'none yet'}.",
        )
    provider = providers[name]
    if job is Job.EMBEDDINGS and not provider.kind.can_embed:
        raise RefusedError(f"{provider.kind.title} has no embedding models.")
    return Choice(provider, model.strip())


def _caps(written: Mapping[str, Any]) -> Caps:
    _require_known("caps", written, [each.name for each in fields(Caps)])
    caps = Caps(**written)
    for name in ("tokens_per_run", "tokens_per_day"):
        if type(tokens := getattr(caps, name)) is not int or tokens < 0:
            raise RefusedError(f"`{name}` must be a whole number, 0 or more.")
    if type(caps.retries) is not int or not 0 <= caps.retries <= MOST_RETRIES:
        raise RefusedError(f"`retries` must be a whole number from 0 to {MOST_RETRIES}.")
    seconds = caps.timeout_seconds
    if type(seconds) not in (int, float) or not 0 < seconds <= LONGEST_TIMEOUT_SECONDS:
        raise RefusedError(
            f"`timeout_seconds` must be above 0, and {LONGEST_TIMEOUT_SECONDS} at most."
        )
    return caps


def _section(table: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    section = table.get(name, {})
    if not isinstance(section, dict):
        raise RefusedError(f"`{name}` must be a table, under a heading in square brackets.")
    return section


def _require_known(section: str, written: Mapping[str, Any], known: Collection[str]) -> None:
    # A misspelt `url` or cap would send text to another place, or more of it.
    for key in written:
        if key not in known:
            raise RefusedError(f"[{section}] has `{key}`, and takes only {', '.join(known)}.")
