"""An editor for tests: pygls's client, talking to the real process."""

import asyncio
import re
from collections import defaultdict

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from tests.program import STILLROOM

PATIENCE_SECONDS = 60
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Editor:
    """Each method waits for its answer, so that tests read from top to bottom."""

    def __init__(self, folder, encoding="utf-16", *, modern=True):
        self.encoding = encoding
        self._runner = asyncio.Runner()
        self._texts, self._versions = {}, defaultdict(int)
        self._published, self._messages = defaultdict(asyncio.Queue), asyncio.Queue()
        client = self.client = LanguageClient("test", "1")
        # lsprotocol takes any action that has a command for a bare command.
        converter = client.protocol._converter
        converter.register_structure_hook(
            types.Command | types.CodeAction,
            lambda action, _: converter.structure(action, types.CodeAction),
        )

        @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def published(params):
            self._published[params.uri].put_nowait(params)

        @client.feature(types.WINDOW_SHOW_MESSAGE)
        def shown(params):
            self._messages.put_nowait(params.message)

        self._wait(client.start_io(*STILLROOM, "lsp", "--stdio", cwd=folder))
        self.process = client._server
        capabilities = types.ClientCapabilities()
        if modern:
            capabilities = types.ClientCapabilities(
                general=types.GeneralClientCapabilities(position_encodings=[encoding]),
                text_document=types.TextDocumentClientCapabilities(
                    hover=types.HoverClientCapabilities(content_format=[types.MarkupKind.Markdown])
                ),
                workspace=types.WorkspaceClientCapabilities(
                    workspace_edit=types.WorkspaceEditClientCapabilities(document_changes=True)
                ),
            )
        self._wait(client.initialize_async(types.InitializeParams(capabilities)))
        self._notify(client.initialized, types.InitializedParams())

    def open(self, file, text):
        uri = _uri(file)
        self._texts[uri] = text
        self._versions[uri] += 1
        item = types.TextDocumentItem(uri, "", self._versions[uri], text)
        self._notify(self.client.text_document_did_open, types.DidOpenTextDocumentParams(item))
        return self.diagnostics(file)

    def type(self, file, text):
        uri = _uri(file)
        self._texts[uri] = text
        self._versions[uri] += 1
        params = types.DidChangeTextDocumentParams(
            types.VersionedTextDocumentIdentifier(self._versions[uri], uri),
            [types.TextDocumentContentChangeWholeDocument(text)],
        )
        self._notify(self.client.text_document_did_change, params)

    def save(self, file):
        file.write_bytes(self.text(file).encode())
        params = types.DidSaveTextDocumentParams(_document(file))
        self._notify(self.client.text_document_did_save, params)

    def close(self, file):
        params = types.DidCloseTextDocumentParams(_document(file))
        self._notify(self.client.text_document_did_close, params)

    def text(self, file):
        return self._texts[_uri(file)]

    def diagnostics(self, file, *, until=lambda diagnostics: True):
        """The next that are published for the text as it is now, and are as expected."""
        uri = _uri(file)
        while True:
            params = self._wait(self._published[uri].get())
            if params.version in (None, self._versions[uri]) and until(params.diagnostics):
                return list(params.diagnostics)

    def message(self):
        return self._wait(self._messages.get())

    def hover(self, file, words):
        params = types.HoverParams(_document(file), self.range_of(file, words).start)
        return self._wait(self.client.text_document_hover_async(params))

    def actions(self, file, words, only=None):
        """By title, for the first place where `words` stand."""
        context = types.CodeActionContext([], only=only)
        params = types.CodeActionParams(_document(file), self.range_of(file, words), context)
        actions = self._wait(self.client.text_document_code_action_async(params))
        return {action.title: action for action in actions}

    def run(self, action):
        """Runs an action's command, and returns what the person is told."""
        params = types.ExecuteCommandParams(action.command.command, action.command.arguments)
        self._wait(self.client.workspace_execute_command_async(params))
        return self.message()

    def apply(self, file, action):
        if action.edit.document_changes:
            [change] = action.edit.document_changes
            assert change.text_document.version == self._versions[_uri(file)]
            [edit] = change.edits
        else:
            [edit] = action.edit.changes[_uri(file)]
        text, (start, end) = self.text(file), self._offsets(file, edit.range)
        self.type(file, text[:start] + edit.new_text + text[end:])
        return self.diagnostics(file)

    def underlined(self, file, diagnostic):
        return self.text(file)[slice(*self._offsets(file, diagnostic.range))]

    def range_of(self, file, words):
        text = self.text(file)
        codec, width = CODECS[self.encoding]

        def position(offset):
            lines = re.split(r"\r\n?|\n", text[:offset])
            return types.Position(len(lines) - 1, len(lines[-1].encode(codec)) // width)

        return types.Range(position(text.index(words)), position(text.index(words) + len(words)))

    def quit(self, *, politely=True):
        if self.process.returncode is not None:
            return
        if politely:
            self._wait(self.client.shutdown_async(None))
            self._notify(self.client.exit, None)
        else:
            self.process.stdin.close()
        complaints = self._wait(self.process.stderr.read())
        self._wait(self.client.stop())
        self._runner.close()
        assert (self.process.returncode, complaints.decode()) == (0, "")

    def _offsets(self, file, extent):
        text = self.text(file)
        codec, width = CODECS[self.encoding]
        starts = [0, *(ending.end() for ending in re.finditer(r"\r\n?|\n", text))]
        for position in (extent.start, extent.end):
            start = starts[position.line]
            before = text[start:].encode(codec)[: position.character * width]
            yield start + len(before.decode(codec))

    def _notify(self, send, params):
        async def on_the_loop():
            send(params)

        self._wait(on_the_loop())

    def _wait(self, awaitable):
        return self._runner.run(asyncio.wait_for(awaitable, PATIENCE_SECONDS))


def _uri(file):
    return file if isinstance(file, str) else file.as_uri()


def _document(file):
    return types.TextDocumentIdentifier(_uri(file))
