"""`stillroom lsp`: the requests that it answers."""

import signal
from functools import cached_property

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from stillroom import __version__
from stillroom.bridge.lsp.answers import PROPOSE_COMMAND
from stillroom.bridge.lsp.documents import Documents
from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError, StillroomError
from stillroom.workspace.cards.suggesting import Filed

_KINDS = (types.CodeActionKind.QuickFix, types.CodeActionKind.Refactor)


class Server(LanguageServer):
    def __init__(self) -> None:
        # pygls miscounts lines when it applies a partial change to a text with a form feed.
        super().__init__("stillroom", __version__, types.TextDocumentSyncKind.Full)
        self.feature(types.TEXT_DOCUMENT_DID_OPEN)(_opened)
        self.feature(types.TEXT_DOCUMENT_DID_CHANGE)(_changed)
        self.feature(types.TEXT_DOCUMENT_DID_SAVE)(_saved)
        self.feature(types.TEXT_DOCUMENT_DID_CLOSE)(_closed)
        self.feature(types.TEXT_DOCUMENT_HOVER)(_hover)
        self.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(_KINDS))(_actions)
        self.command(PROPOSE_COMMAND)(_propose)

    @cached_property
    def documents(self) -> Documents:
        """Made on first use, when the event loop runs."""
        return Documents(self)

    def shutdown(self) -> None:
        if "documents" in vars(self):
            self.documents.close()
        super().shutdown()  # type: ignore[no-untyped-call]


def serve() -> None:
    """Returns when the editor says so, or closes stdin."""
    # Python's own handler would wait for the thread that reads stdin.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Server().start_io()


def _opened(server: Server, params: types.DidOpenTextDocumentParams) -> None:
    server.documents.opened(params.text_document.uri)


def _changed(server: Server, params: types.DidChangeTextDocumentParams) -> None:
    server.documents.changed(params.text_document.uri)


def _saved(server: Server, params: types.DidSaveTextDocumentParams) -> None:
    server.documents.saved(params.text_document.uri)


def _closed(server: Server, params: types.DidCloseTextDocumentParams) -> None:
    server.documents.closed(params.text_document.uri)


async def _hover(server: Server, params: types.HoverParams) -> types.Hover | None:
    answers = await server.documents.answers(params.text_document.uri)
    if answers is None:
        return None
    return answers.hover(params.position, markdown=_shows_markdown(server.client_capabilities))


async def _actions(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    answers = await server.documents.answers(params.text_document.uri)
    if answers is None:
        return []
    wanted = params.context.only or _KINDS
    actions = []
    if types.CodeActionKind.QuickFix in wanted:
        versioned = _checks_versions(server.client_capabilities)
        actions += await server.documents.off_the_loop(
            lambda: answers.quick_fixes(params.range, versioned=versioned)
        )
    if types.CodeActionKind.Refactor in wanted:
        actions += answers.card_actions(params.range)
    return actions


async def _propose(server: Server, uri: str, version: int, extent: types.Range) -> None:
    try:
        filed = await _file_card(server.documents, uri, version, extent)
    except StillroomError as error:
        server.documents.tell(f"No card was filed. {error}", types.MessageType.Warning)
        return
    card = filed.proposal
    state = "is now" if filed.is_new else "is already"
    server.documents.tell(
        f'"{card.title}" {state} in the inbox. '
        f"Review it in the app, or run `stillroom accept {card.id}`.",
        types.MessageType.Info,
    )


async def _file_card(documents: Documents, uri: str, version: int, extent: types.Range) -> Filed:
    answers = await documents.answers(uri)
    if answers is None:
        raise RefusedError("The file is not open, or is in no project.")
    if answers.version != version:
        raise RefusedError("The text has changed since it was selected.", "Select it again.")
    selection = answers.positions.span_of(extent)
    return await documents.off_the_loop(
        lambda: answers.workspace.suggesting.suggest_selection(Door.LSP, answers.buffer, selection)
    )


def _shows_markdown(client: types.ClientCapabilities) -> bool:
    hover = client.text_document.hover if client.text_document else None
    return hover is not None and types.MarkupKind.Markdown in (hover.content_format or ())


def _checks_versions(client: types.ClientCapabilities) -> bool:
    edits = client.workspace.workspace_edit if client.workspace else None
    return edits is not None and bool(edits.document_changes)
