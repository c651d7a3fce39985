"""The command that an editor starts as a language server."""

import click

from stillroom.cli.invocation import Invocation, command


@command("lsp")
@click.option(
    "--stdio", is_flag=True, expose_value=False, help="Talk on stdin and stdout, as is the default."
)
def lsp(invocation: Invocation) -> None:
    """Serve Guard to an editor, as a language server."""
    from stillroom.bridge.lsp.server import serve

    serve()


COMMANDS = (lsp,)
