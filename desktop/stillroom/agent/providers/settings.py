"""The person's providers, models and caps, as `settings.toml` in Stillroom's home has them."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any

from stillroom.agent.providers.provider import Choice, Job, Provider, choose_among, make_provider
from stillroom.core.errors import RefusedError, StillroomError
from stillroom.core.formats.toml_keys import Keys, line_of, spelling
from stillroom.core.redaction import redact
from stillroom.core.settings import catalogue
from stillroom.core.settings.faults import Fault, SettingsError
from stillroom.core.settings.file import USER_FILE
from stillroom.core.settings.in_force import settings_in_force
from stillroom.core.settings.kinds import Flag
from stillroom.core.settings.last_good import LastGood
from stillroom.core.settings.reading import hint_at

_MEANWHILE = "The last good providers and models are kept, and nothing is sent automatically."


@dataclass(frozen=True)
class Caps:
    tokens_per_run: int = catalogue.TOKENS_PER_RUN.default
    tokens_per_day: int = catalogue.TOKENS_PER_DAY.default
    # How long a provider may be silent.
    timeout_seconds: float = catalogue.TIMEOUT_SECONDS.default
    retries: int = catalogue.RETRIES.default


@dataclass(frozen=True)
class ProviderSettings:
    providers: Mapping[str, Provider] = field(default_factory=dict)
    # Only what the person chose: see `choice_for`.
    jobs: Mapping[Job, Choice] = field(default_factory=dict)
    caps: Caps = Caps()
    # Whether every search may send text to the embeddings provider, an agent's too.
    embeds_automatically: bool = False
    # The model, and its address, that may merge corrections into skills unasked.
    merges_skills_with: str = ""
    # Why these are the last good ones, if they are.
    fault: Fault | None = None

    def choice_for(self, job: Job) -> Choice | None:
        if job in self.jobs or job is Job.EMBEDDINGS:
            return self.jobs.get(job)
        return self.jobs.get(Job.DEFAULT)


class TableError(RefusedError):
    """Knows the keys that are at fault, and not yet their line."""

    keys: Keys = ()


def provider_settings() -> ProviderSettings:
    """Read anew each time, so that a hand edit holds at once. Never raises."""
    in_force = settings_in_force()
    caps = Caps(**{cap.name: in_force[cap] for cap in catalogue.CAPS})
    last_good = LastGood(USER_FILE.path, "models")
    try:
        text = USER_FILE.text_of(USER_FILE.content())
        settings = parse_provider_settings(text)
    except SettingsError as error:
        settings = ProviderSettings()
        with suppress(StillroomError):
            settings = provider_settings_in(last_good.recall())
        return replace(settings, caps=caps, fault=replace(error.fault, meanwhile=_MEANWHILE))
    # Leave to send unasked is never kept: the faulty edit may have been meant to take it back.
    tables = _spelt(USER_FILE.table_of(text))
    last_good.keep({name: tables[name] for name in ("providers", "jobs") if name in tables})
    return replace(settings, caps=caps)


def parse_provider_settings(text: str) -> ProviderSettings:
    """Without the caps, which are in the list of settings."""
    try:
        return provider_settings_in(USER_FILE.table_of(text))
    except TableError as error:
        key = redact(".".join(error.keys))
        problem = redact(str(error))
        fault = Fault(USER_FILE.name, line_of(text, error.keys), key, f"`{key}`: {problem}")
        raise SettingsError(fault) from error


def provider_settings_in(table: Mapping[str, Any]) -> ProviderSettings:
    table = _spelt(table)
    written = _section(table, ("providers",))
    providers = {name: _provider(name, _section(written, ("providers", name))) for name in written}
    jobs = {}
    for job, model in _known(_section(table, ("jobs",)), ("jobs",), list(Job)).items():
        with _at("jobs", job):
            jobs[Job(job)] = _choice(Job(job), model, providers)
    embeddings = _known(_section(table, ("embeddings",)), ("embeddings",), ["automatic"])
    with _at("embeddings", "automatic"):
        if (is_automatic := Flag().read(embeddings.get("automatic", False))) is None:
            raise RefusedError("It must be true or false.")
    skills = _known(_section(table, ("skills",)), ("skills",), ["merge_automatically_with"])
    merger = str(skills.get("merge_automatically_with", ""))
    return ProviderSettings(providers, jobs, Caps(), is_automatic, merger)


def _provider(name: str, written: Mapping[str, Any]) -> Provider:
    for key, value in written.items():
        with _at("providers", name, key):
            if key.lower().endswith(("key", "token", "secret", "password")):
                raise RefusedError(
                    "Stillroom reads no key from a file.",
                    f"Remove that line, then run `stillroom provider key {name}`.",
                )
            if not isinstance(value, str):
                raise RefusedError("It must be a text in quotes.")
    fields = _known(written, ("providers", name), ["kind", "url", "key_variable"])
    with _at("providers", name):
        return make_provider(name, **{"kind": name, **fields})


def _choice(job: Job, written: object, providers: Mapping[str, Provider]) -> Choice:
    name, _, model = written.strip().partition("/") if isinstance(written, str) else ("", "", "")
    if not model.strip() or not model.isprintable():
        raise RefusedError(
            f'The model for {job} must be given as "PROVIDER/MODEL".',
            "`stillroom provider list` shows the providers' names.",
        )
    alike = (each for key, each in providers.items() if key.lower() == name.lower())
    provider = providers.get(name) or next(alike, None)
    if provider is None:
        raise RefusedError(
            f"The model for {job} is of {name}, and there is no such provider.",
            choose_among(providers),
        )
    if job is Job.EMBEDDINGS and not provider.kind.can_embed:
        raise RefusedError(
            f"{provider.kind.title} has no embedding models.", "Choose a model of another provider."
        )
    return Choice(provider, model.strip())


def _section(table: Mapping[str, Any], keys: Keys) -> Mapping[str, Any]:
    section = table.get(keys[-1], {})
    with _at(*keys):
        if not isinstance(section, dict):
            raise RefusedError("It must be a table, under a heading in square brackets.")
    return section


def _known(written: Mapping[str, Any], keys: Keys, known: Collection[str]) -> dict[str, Any]:
    """A misspelt `url` would send text to another place, so no key is passed over."""
    spelt = _spelt(written)
    for key in spelt:
        with _at(*keys, key):
            if key not in known:
                meant = catalogue.SETTINGS.get(key)
                raise RefusedError(
                    f"[{'.'.join(keys)}] has `{key}`, and takes only {', '.join(known)}.",
                    hint_at(meant, (*keys, key)) if meant else "",
                )
    return spelt


def _spelt(table: Mapping[str, Any]) -> dict[str, Any]:
    return {spelling(key): value for key, value in table.items()}


@contextmanager
def _at(*keys: str) -> Iterator[None]:
    try:
        yield
    except StillroomError as error:
        located = TableError(error.cause, error.next_step)
        located.keys = keys
        raise located from error
