"""Commands that show and change the settings."""

import json
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from stillroom.cli.invocation import Invocation, bold, command, dim, plain, shared_options
from stillroom.core.errors import RefusedError
from stillroom.core.settings.catalogue import SETTINGS, Setting, Source, setting_named

if TYPE_CHECKING:
    from stillroom.core.settings.in_force import InForce
    from stillroom.workspace.settings.configuring import Configuring


def _complete_key(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    return [key for key in SETTINGS if key.startswith(start)]


_key = click.argument("key", shell_complete=_complete_key)
_in_project = click.option("--project", is_flag=True, help="In the project's file, not in yours.")


@command("list")
def list_settings(invocation: Invocation) -> None:
    """Show each setting, and where its value comes from."""
    from stillroom.core.settings.file import SettingsFile
    from stillroom.core.settings.in_force import settings_in_force

    root = _configuring(invocation).root
    in_force = settings_in_force(root)
    listed = [_described(setting, in_force) for setting in SETTINGS.values()]
    width = max(map(len, SETTINGS))
    lines = [
        f"{bold(each['key'].ljust(width))}  {plain(_written(each['value'])):<10}  "
        + dim(each["source"] + (", the last good value" if each["last_good"] else ""))
        for each in listed
    ]
    files = dict.fromkeys((SettingsFile(), SettingsFile(root)))
    invocation.answer(listed, [*lines, "", *(dim(f"{f.source}: {f.path}") for f in files)])


@command("get")
@_key
def get(invocation: Invocation, key: str) -> None:
    """Print one setting's value."""
    from stillroom.core.settings.in_force import settings_in_force

    described = _described(setting_named(key), settings_in_force(_configuring(invocation).root))
    value = described["value"]
    invocation.answer(described, [plain(value if isinstance(value, str) else _written(value))])


@command("set")
@_key
@click.argument("value")
@_in_project
def set_setting(invocation: Invocation, key: str, value: str, project: bool) -> None:
    """Give a setting a value. Put commas between the names of a list."""
    source = Source.PROJECT if project else None
    outcome = _configuring(invocation, is_for_project=project).set(
        invocation.door, key, value, source
    )
    invocation.report(outcome, if_nothing="It has that value already.")


# So that -1 is refused as a value, and not as an option.
set_setting.ignore_unknown_options = True


@command("unset")
@_key
@_in_project
def unset(invocation: Invocation, key: str, project: bool) -> None:
    """Take a setting out of the file."""
    source = Source.PROJECT if project else None
    outcome = _configuring(invocation, is_for_project=project).unset(invocation.door, key, source)
    invocation.report(outcome, if_nothing="It was not set there.")


@click.group(
    "settings", commands=[list_settings, get, set_setting, unset], invoke_without_command=True
)
@shared_options
@click.pass_context
def settings(context: click.Context) -> None:
    """Show and change your settings, and the project's."""
    if not context.invoked_subcommand:
        context.invoke(list_settings)


def _configuring(invocation: Invocation, *, is_for_project: bool = False) -> "Configuring":
    """A person may well set their own in any folder, which does not make a project of it."""
    from stillroom.core.project import known_projects, project_around
    from stillroom.workspace.settings.without_project import configuring_without_project

    here = invocation.base
    if is_for_project or invocation.folder or project_around(here) or here in known_projects():
        # The home folder is refused as a project.
        with suppress(RefusedError):
            return invocation.workspace.configuring
    invocation.mention_settings_faults_at_the_end(None)
    return configuring_without_project()


def _described(setting: Setting[Any], in_force: "InForce") -> dict[str, Any]:
    return {
        "key": setting.key,
        "value": in_force[setting],
        "source": in_force.sources_of(setting)[-1],
        "last_good": in_force.is_kept(setting),
        "default": setting.default,
        "takes": setting.kind.expected,
        "set_by": setting.set_by,
    }


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


COMMANDS = (settings,)
