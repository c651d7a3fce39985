"""What the shell offers for an argument when Tab is pressed."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from stillroom.cli.invocation import plain
from stillroom.core.errors import StillroomError

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from stillroom.workspace.workspace import Workspace

Titles = dict[str, str]
Completer = Callable[[click.Context, click.Parameter, str], list["CompletionItem"]]


def _cards(workspace: "Workspace") -> Titles:
    return {each.proposal.id: each.proposal.title for each in workspace.inbox.cards()}


def _recipes(workspace: "Workspace") -> Titles:
    return {each.id: each.title for each in workspace.knowledge.shelf().recipes}


def _ids_of(*sources: Callable[["Workspace"], Titles]) -> Completer:
    def complete(
        context: click.Context, parameter: click.Parameter, typed: str
    ) -> list["CompletionItem"]:
        from stillroom.core.project import project_around
        from stillroom.workspace.workspace import Workspace

        # A key press must neither make a project of any folder, nor print over the prompt.
        if not (folder := project_around(context.obj.folder or Path())):
            return []
        try:
            with Workspace(folder) as workspace:
                return [item for source in sources for item in _offer(source(workspace), typed)]
        except StillroomError:
            return []

    return complete


card = _ids_of(_cards)
recipe = _ids_of(_recipes)
card_or_recipe = _ids_of(_cards, _recipes)


def client(
    context: click.Context, parameter: click.Parameter, typed: str
) -> list["CompletionItem"]:
    from stillroom.delivery.clients import known_clients

    return _offer({each.id: each.name for each in known_clients().values()}, typed)


def path(context: click.Context, parameter: click.Parameter, typed: str) -> list["CompletionItem"]:
    return click.Path().shell_complete(context, parameter, typed)


def _offer(titles: Titles, typed: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    return [
        CompletionItem(name, help=" ".join(plain(title).split()))
        for name, title in titles.items()
        if name.startswith(typed) and _is_one_word(name)
    ]


def _is_one_word(name: str) -> bool:
    """A Recipe's id is a file's name from a clone, and bash puts it on the line unquoted."""
    return all(character.isalnum() or character in "-_." for character in name)
