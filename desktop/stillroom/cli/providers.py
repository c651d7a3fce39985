"""Commands for the providers of models, their keys and their caps."""

import json
import sys
from typing import Any

import click

from stillroom.agent.providers.provider import KINDS, Job
from stillroom.cli.invocation import Invocation, bold, command, dim, plain, shared_options, warn
from stillroom.core.errors import RefusedError

_LONGEST_KEY = 16_384


@command("add")
@click.argument("name")
@click.option("--kind", type=click.Choice(list(KINDS)), help="Needed unless NAME is a kind.")
@click.option("--url", default="", help="Its address, if not the kind's usual one.")
@click.option("--model", default="", help="Make this model of it the default for every job.")
@click.option("--key-variable", default="", help="The environment variable that holds its key.")
def add(
    invocation: Invocation, name: str, kind: str | None, url: str, model: str, key_variable: str
) -> None:
    """Add a provider. The kind `openai` is for any OpenAI-compatible server. Nothing is sent."""
    providers = invocation.workspace.providers
    invocation.report(
        providers.add(
            invocation.door, name, kind or name, url, key_variable=key_variable, model=model
        )
    )
    if providers.named(name).needs_key and not providers.key_source(name):
        warn(f"Give its key with `stillroom provider key {name}`.")
    if not providers.model_for(Job.DEFAULT):
        warn(f"Choose a model with `stillroom provider use default {name}/MODEL`.")


@command("list")
def list_providers(invocation: Invocation) -> None:
    """Show the providers, where each one's key is, and the model for each job."""
    from stillroom.core.text import counted

    providers = invocation.workspace.providers
    settings = providers.settings()
    listed = [
        {"name": name, "kind": each.kind.name, "url": each.url, "key": providers.key_source(name)}
        for name, each in settings.providers.items()
    ]
    choices = {job.value: settings.choice_for(job) for job in Job}
    jobs = {job: str(choice) if choice else None for job, choice in choices.items()}
    lines = []
    for each in listed:
        source = f"key from {each['key']}" if each["key"] else "no key"
        lines.append(f"{bold(str(each['name']))}  {each['kind']}  {each['url']}  {dim(source)}")
    lines += ["", *(f"{job:<11}{plain(model or 'no model')}" for job, model in jobs.items()), ""]
    if settings.embeds_automatically:
        lines.append("Embeddings are automatic: an agent's search sends text too.")
    today = providers.tokens_today()
    lines.append(dim(f"{counted(today, 'token')} today. The settings are in {providers.file}."))
    data = {
        "providers": listed,
        "jobs": jobs,
        "automatic_embeddings": settings.embeds_automatically,
        "tokens_today": today,
        "file": str(providers.file),
    }
    invocation.answer(data, lines if listed else ["There is no provider. See `provider add -h`."])


@command("remove")
@click.argument("name")
@click.option("--forget-key", is_flag=True, help="Take its key from the keyring too, for good.")
def remove(invocation: Invocation, name: str, forget_key: bool) -> None:
    """Remove a provider. The jobs that used it lose their model."""
    providers = invocation.workspace.providers
    if forget_key:
        providers.forget_key(name)
    invocation.report(providers.remove(invocation.door, name))


# Click's own error for a stray argument would print it.
@click.command("key", context_settings={"allow_extra_args": True})
@shared_options
@click.argument("name")
@click.option("--forget", is_flag=True, help="Take the key from the keyring.")
@click.option("--variable", help="Read the key from this environment variable instead.")
@click.pass_obj
def key(invocation: Invocation, name: str, forget: bool, variable: str | None) -> None:
    """Put a provider's key in the OS keyring, from stdin or a hidden prompt."""
    if click.get_current_context().args:
        raise RefusedError(
            "A key is never taken as an argument: other programs and your shell's history see it.",
            "Leave it out to be asked for it, or pipe it in.",
        )
    if forget and variable is not None:
        raise click.UsageError("Give either --forget or --variable.")
    providers = invocation.workspace.providers
    providers.named(name)
    if variable is not None:
        invocation.report(providers.set_key_variable(invocation.door, name, variable))
        return
    if forget:
        said = "The key is forgotten." if providers.forget_key(name) else "The keyring had no key."
    else:
        providers.set_key(name, _read_key())
        said = f"The key is in the keyring. Try it with `stillroom provider test {name}`."
    invocation.answer({"provider": name, "key": providers.key_source(name)}, [said])


@command("use")
@click.argument("job", type=click.Choice([job.value for job in Job]))
@click.argument("model", metavar="PROVIDER/MODEL")
@click.option("--automatic", is_flag=True, help="For embeddings: let agents' searches send too.")
def use(invocation: Invocation, job: str, model: str, automatic: bool) -> None:
    """Choose the model for a job, or `none`. A job with none uses the default's."""
    providers = invocation.workspace.providers
    chosen = None if model.lower() == "none" else model
    invocation.report(providers.use(invocation.door, job, chosen, automatic=automatic))


@command("test")
@click.argument("name", metavar="PROVIDER[/MODEL]")
def test(invocation: Invocation, name: str) -> None:
    """Send one fixed sentence, to see that the address, the key and the model work."""
    from dataclasses import asdict

    provider_name, _, model = name.partition("/")
    tested = invocation.workspace.providers.test(provider_name, model)
    said = f"{tested.model} answered in {tested.seconds:g} s, for {tested.tokens} tokens:"
    invocation.answer(asdict(tested), [plain(said), dim(tested.answer)])


@command("log")
@click.argument("request", type=click.IntRange(1, 2**62), required=False)
@click.option("--limit", type=click.IntRange(min=1), default=20, show_default=True)
@click.option("--clear", is_flag=True, help="Empty the log, for good.")
def log(invocation: Invocation, request: int | None, limit: int, clear: bool) -> None:
    """List what was sent to providers, the newest first, or show one REQUEST in full."""
    from dataclasses import asdict

    sent_log = invocation.workspace.providers.log
    if request and clear:
        raise click.UsageError("--clear empties the whole log, and takes no REQUEST.")
    if request:
        body = sent_log.body(request)
        invocation.answer(body, [plain(json.dumps(body, indent=2, ensure_ascii=False))])
        return
    if clear:
        sent_log.clear()
    latest = sent_log.latest(limit)
    lines = [
        plain(f"{sent.id:>4}  {sent.job}  {sent.model}  {sent.tokens:,} tokens  {sent.outcome}  ")
        + dim(f"{sent.project}  {sent.at}")
        for sent in latest
    ]
    invocation.answer(list(map(asdict, latest)), lines or ["The log is empty."])


@command("caps")
@click.option("--per-run", "tokens_per_run", type=int, help="Tokens for one scan or question.")
@click.option("--per-day", "tokens_per_day", type=int, help="Tokens a day, in all projects.")
@click.option("--timeout", "timeout_seconds", type=int, help="Seconds that it may be silent.")
@click.option("--retries", type=int, help="Further tries when a provider is busy or fails.")
def caps(invocation: Invocation, **given: Any) -> None:
    """Show or change the caps on tokens, time and retries."""
    from dataclasses import asdict

    providers = invocation.workspace.providers
    lines = []
    if changes := {name: value for name, value in given.items() if value is not None}:
        outcome = providers.set_caps(invocation.door, **changes)
        lines = invocation.outcome_lines(outcome, "Nothing to change.")
    data = {**asdict(providers.settings().caps), "tokens_today": providers.tokens_today()}
    lines += [f"{name.replace('_', ' '):<16}{value:>10,}" for name, value in data.items()]
    invocation.answer(data, lines)


@click.group("provider", commands=[add, list_providers, remove, key, use, test, log, caps])
@shared_options
def provider() -> None:
    """Set up the models that the built-in agent uses. They hold for all projects."""


def _read_key() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("Key", hide_input=True, err=True))
    return sys.stdin.buffer.read(_LONGEST_KEY).decode(errors="replace")


COMMANDS = (provider,)
