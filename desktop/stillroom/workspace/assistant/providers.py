"""The person's providers and their models. They hold for all projects, and no project names one."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.agent.cancelling import Cancel
from stillroom.agent.providers import keys
from stillroom.agent.providers.failures import no_provider
from stillroom.agent.providers.meter import Meter
from stillroom.agent.providers.provider import (
    Choice,
    Job,
    Provider,
    choose_among,
    job_named,
    make_provider,
)
from stillroom.agent.providers.sent_log import SentLog
from stillroom.agent.providers.settings import (
    ProviderSettings,
    parse_provider_settings,
    provider_settings,
    provider_settings_in,
)
from stillroom.agent.providers.trying import Tested as Tested
from stillroom.agent.providers.trying import try_model
from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.clock import Clock
from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.layout import stillroom_home
from stillroom.core.redaction import redact
from stillroom.core.settings.catalogue import setting_named
from stillroom.core.settings.edits import Values, settings_edit
from stillroom.core.settings.file import USER_FILE
from stillroom.workspace.operator import Operator, Outcome

if TYPE_CHECKING:
    from stillroom.agent.providers.run import ModelRun


class Providers:
    """Only `test` and a run send anything. Whatever touches a key may wait for the keyring."""

    def __init__(self, root: Path, operator: Operator, clock: Clock) -> None:
        self.log = SentLog(stillroom_home(), clock)
        self._root = root
        self._operator = operator
        self._clock = clock

    @property
    def file(self) -> Path:
        return USER_FILE.path

    def settings(self) -> ProviderSettings:
        return provider_settings()

    def named(self, name: str) -> Provider:
        providers = self.settings().providers
        if name not in providers:
            raise NotFoundError(f"There is no provider {redact(name)}.", choose_among(providers))
        return providers[name]

    def model_for(self, job: str) -> Choice | None:
        return self.settings().choice_for(job_named(job))

    def tokens_today(self) -> int:
        return self.log.tokens_on(self.log.today())

    def add(
        self,
        door: Door,
        name: str,
        kind: str,
        url: str = "",
        *,
        key_variable: str = "",
        model: str = "",
    ) -> Outcome:
        """With no `url`, it is the kind's own. A `model` becomes the default for every job."""
        provider = make_provider(name, kind, url, key_variable)

        def values(settings: ProviderSettings) -> Values:
            if name in settings.providers:
                raise RefusedError(
                    f"There is a provider {name} already.", "Remove it, or choose another name."
                )
            return {
                ("providers", name, "kind"): provider.kind.name,
                ("providers", name, "url"): provider.url,
                ("providers", name, "key_variable"): provider.key_variable or None,
                **({("jobs", Job.DEFAULT.value): f"{name}/{model.strip()}"} if model else {}),
            }

        outcome = self._configure(door, f"Add the provider {name}", values)
        if provider.url.startswith("http:") and not provider.is_on_this_machine:
            return outcome.with_warnings(f"What is sent to {provider.url} is not encrypted.")
        return outcome

    def remove(self, door: Door, name: str) -> Outcome:
        """Its jobs lose their model. Its key stays in the keyring, so that undo restores all."""

        def values(settings: ProviderSettings) -> Values:
            provider = self.named(name)
            jobs = [job for job, choice in settings.jobs.items() if choice.provider == provider]
            gone = [("providers", name), *(("jobs", job.value) for job in jobs)]
            if Job.EMBEDDINGS in jobs:
                gone.append(("embeddings", "automatic"))
            return dict.fromkeys(gone)

        return self._configure(door, f"Remove the provider {name}", values)

    def use(self, door: Door, job: str, model: str | None, *, automatic: bool = False) -> Outcome:
        """`model` is PROVIDER/MODEL, or None for none.

        `automatic` is for embeddings: it lets every search send text, an agent's too.
        """
        chosen = job_named(job)
        values: dict[tuple[str, ...], str | bool | None] = {("jobs", chosen.value): model}
        if chosen is Job.EMBEDDINGS:
            # Leave to send is given for one model, and never passes to the next.
            values["embeddings", "automatic"] = True if model and automatic else None
        elif automatic:
            raise RefusedError("Only embeddings can be automatic.", "Leave out --automatic.")
        summary = f"Use {model or 'no model'} for {chosen}"
        outcome = self._configure(door, summary, lambda settings: values)
        if chosen is Job.EMBEDDINGS and (choice := self.model_for(chosen)):
            return outcome.with_warnings(what_embeddings_send(choice, automatic=automatic))
        return outcome

    def set_caps(self, door: Door, **caps: float) -> Outcome:
        """Takes any of the fields of `Caps`."""
        values: dict[tuple[str, ...], object] = {}
        for name, value in caps.items():
            cap = setting_named(f"caps.{name}")
            values[cap.keys] = cap.checked(value)
        return self._configure(door, "Change the caps on models", lambda settings: values)

    def key_source(self, name: str) -> str | None:
        """`keyring`, an environment variable's name, or None. The key itself is never shown."""
        key = keys.find_key(self.named(name))
        return key.source if key else None

    def set_key(self, name: str, key: str) -> None:
        """The journal never holds a key, so this is no operation, and cannot be undone."""
        keys.store_key(self.named(name), key)

    def forget_key(self, name: str) -> bool:
        return keys.forget_key(self.named(name))

    def set_key_variable(self, door: Door, name: str, variable: str) -> Outcome:
        """Names the environment variable that holds the key. An empty name takes that back."""

        def values(settings: ProviderSettings) -> Values:
            old = self.named(name)
            new = make_provider(name, old.kind.name, old.url, variable)
            return {("providers", name, "key_variable"): new.key_variable or None}

        return self._configure(door, f"Change where the key for {name} is read", values)

    def test(self, name: str, model: str = "", cancel: Cancel | None = None) -> Tested:
        """Sends one fixed sentence to `model`, or to the first model that a job has there."""
        provider, jobs = self.named(name), self.settings().jobs
        chosen = [(job, jobs[job]) for job in Job if job in jobs and jobs[job].provider == provider]
        if model:
            asked = Choice(provider, model.strip())
            chosen = [*(each for each in chosen if each[1] == asked), (Job.DEFAULT, asked)]
        if not chosen:
            raise RefusedError(
                f"No job uses a model of {name}.",
                f"Name the model to test: `stillroom provider test {name}/MODEL`.",
            )
        job, choice = chosen[0]
        with self._open("test", choice, cancel) as run:
            return try_model(run, embeds=job is Job.EMBEDDINGS)

    def open_run(self, job: str, cancel: Cancel | None = None) -> "ModelRun":
        """Call it only for work that the person started. Raises `NoProviderError`."""
        choice = self.model_for(job)
        if choice is None:
            raise no_provider(job_named(job))
        return self._open(job_named(job).value, choice, cancel)

    def close(self) -> None:
        self.log.close()

    def _open(self, purpose: str, choice: Choice, cancel: Cancel | None) -> "ModelRun":
        key = keys.require_key(choice.provider)
        from stillroom.agent.providers.run import ModelRun

        caps = self.settings().caps
        meter = Meter(self.log, caps, self._root.name, purpose, choice)
        secret = key.secret if key else ""
        return ModelRun(choice, secret, caps, meter, cancel or Cancel(), self._clock)

    def _configure(
        self, door: Door, summary: str, values: Callable[[ProviderSettings], Values]
    ) -> Outcome:
        def build(shelf: object) -> Change:
            written = parse_provider_settings(USER_FILE.text_of(USER_FILE.content()))
            edit = settings_edit(USER_FILE, values(written))
            provider_settings_in(USER_FILE.table_of(USER_FILE.text_of(edit.after)))
            return Change(summary, () if edit.after == edit.before else (edit,))

        return self._operator.submit(door, Action.CONFIGURE, build)


def what_embeddings_send(choice: Choice, *, automatic: bool) -> str:
    when = (
        "This happens by itself, in every project: an agent's search or task is sent too."
        if automatic
        else "This happens only when you run `stillroom index` or `stillroom search`. "
        "An agent's search sends nothing."
    )
    return f"Recipes, skills, memories and queries will be sent to {choice.provider.url}. {when}"
