"""The command that sets up shell completion."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

from stillroom.cli.invocation import Invocation, command

_SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@command("completion")
@click.argument("shell", type=click.Choice(list(_SHELLS), case_sensitive=False))
def completion(invocation: Invocation, shell: str) -> None:
    """Print the script that completes commands, options, cards, Recipes and clients.

    \b
    ~/.bashrc                   eval "$(stillroom completion bash)"
    ~/.zshrc, after compinit    eval "$(stillroom completion zsh)"
    ~/.config/fish/config.fish  stillroom completion fish | source
    """
    program = click.get_current_context().find_root().command
    script = _SHELLS[shell](program, {}, "stillroom", "_STILLROOM_COMPLETE").source()
    invocation.answer({"script": script}, [script])


COMMANDS = (completion,)
