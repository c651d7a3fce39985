"""The findings that concern every client: the app, the Recipes and the rule files."""

from collections.abc import Iterator, Sequence

from stillroom import __version__
from stillroom.bridge.doctor.report import Finding
from stillroom.bridge.link import greet
from stillroom.core.errors import StillroomError
from stillroom.core.text import counted
from stillroom.delivery.delivery import ClientStatus
from stillroom.workspace.workspace import Workspace

_MOST_NAMED = 5


def app_version() -> str | None:
    """None if no app is running."""
    if not (greeted := greet("none")):
        return None
    link, version = greeted
    link.close()
    return version


def app_finding(version: str | None) -> Finding:
    if version is None:
        return Finding("ok", "app", "The app is not running, so servers and hooks answer alone.")
    if version == __version__:
        return Finding("ok", "app", f"The app is running, at version {version}.")
    message = (
        f"The running app is version {version}, so servers and hooks of {__version__} skip it."
    )
    return Finding("fault", "app", message, "Quit the app, and start it again.")


def recipe_findings(workspace: Workspace) -> Iterator[Finding]:
    shelf = workspace.knowledge.shelf()
    for problem in shelf.problems:
        mend = "Correct or delete the file. No agent receives it until then."
        yield Finding("fault", "recipes", str(problem), mend)
    for doubt in shelf.doubts:
        yield Finding("note", "recipes", str(doubt))
    if shelf.active_recipes or shelf.skills:
        recipes = counted(len(shelf.active_recipes), "active Recipe")
        yield Finding("ok", "recipes", f"{recipes} and {counted(len(shelf.skills), 'skill')}.")
    elif not shelf.problems:
        mend = "Run `stillroom scan`, and accept some cards."
        yield Finding("note", "recipes", "There are no Recipes to deliver yet.", mend)


def rule_file_finding(workspace: Workspace) -> Finding:
    try:
        drift = workspace.rendering.drift()
    except StillroomError as error:
        return Finding("fault", "rules", error.cause, error.next_step or "Correct the file.")
    if not drift:
        return Finding("ok", "rules", "No rule file is out of date.")
    more = f" and {len(drift) - _MOST_NAMED} more" if len(drift) > _MOST_NAMED else ""
    message = f"Out of date: {', '.join(drift[:_MOST_NAMED])}{more}."
    return Finding("fault", "rules", message, "Run `stillroom deliver`.")


def unconnected_findings(clients: Sequence[ClientStatus]) -> Iterator[Finding]:
    if waiting := [client for client in clients if client.installed and not client.connected]:
        message = f"Installed, and not connected: {', '.join(client.name for client in waiting)}."
        mend = f"Run `stillroom connect {' '.join(client.id for client in waiting)}`."
        yield Finding("note", "clients", message, mend)
    elif not any(client.connected for client in clients):
        yield Finding(
            "note", "clients", "No client is connected.", "Run `stillroom connect CLIENT`."
        )
