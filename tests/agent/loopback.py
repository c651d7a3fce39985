"""A scripted server on a loopback port, which each provider's real client can talk to.

The fixture `loopback` starts one and makes it the person's provider, `local`, with the model
`small` for every job but embeddings. Script it with one step for each request:

    loopback.script(call("read_file", path="a.py"), say("It holds one class."))

A step may be a function that takes the `Request` and gives a step. Once the script has run out,
`loopback.otherwise` answers. `loopback.configure("gemini")` makes it another kind of provider.
"""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from stillroom.core.settings.file import USER_FILE
from tests.agent.wire_formats import FORMATS, Answer

KINDS = tuple(FORMATS)


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict[str, str]
    text: str

    @property
    def body(self):
        return json.loads(self.text)

    @property
    def is_stream(self):
        return "streamGenerateContent" in self.path or bool(self.body.get("stream"))

    @property
    def tools(self):
        """The names of the tools on offer."""
        offered = self.body.get("tools", [])
        tools = [each for tool in offered for each in tool.get("functionDeclarations", [tool])]
        return [tool.get("function", tool)["name"] for tool in tools]


@dataclass(frozen=True)
class Raw:
    status: int
    # A text is sent as it is. None stands for the provider's own form of `message`.
    content: str | None = None
    message: str = ""
    headers: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Unfinished:
    answer: Answer | None
    # `stall` until the test ends, `drop` the connection, or `close` it as if all had been said.
    then: str


def say(text, **fields):
    return Answer(text, **fields)


def call(tool, /, **arguments):
    return Answer(calls=[(tool, arguments)])


def calls(*steps):
    """Several of `call` in one answer."""
    return Answer(calls=[each for step in steps for each in step.calls])


def fail(status, message="No.", retry_after="0"):
    headers = (("Retry-After", retry_after),) if retry_after else ()
    return Raw(status, message=message, headers=headers)


def garbage(content="<html>Welcome!</html>"):
    return Raw(200, content)


def stall(after=None):
    """Says nothing, or the start of the answer `after`, and then waits."""
    return Unfinished(after, "stall")


def cut(answer=None, *, cleanly=False):
    return Unfinished(answer or say("The first half of"), "close" if cleanly else "drop")


class Loopback(ThreadingHTTPServer):
    daemon_threads = False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.kind = "openai"
        self.requests = []
        self.otherwise = fail(400, "The script has run out.")
        # Gives the vector of a text, for requests to embed that the script has no step for.
        self.embed = lambda text: [1.0, float(len(text))]
        self.has_stalled = threading.Event()
        self.is_ending = threading.Event()
        self.steps = deque()
        self._thread = threading.Thread(target=self.serve_forever, args=(0.01,))
        self._thread.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}{'/v1' if self.kind == 'openai' else ''}"

    def script(self, *steps):
        self.steps.extend(steps)

    def configure(self, kind="openai", *, key_variable="", **caps):
        """Writes the person's settings. `caps` are the fields of `Caps`."""
        self.kind = kind
        lines = ["[providers.local]", f'kind = "{kind}"', f'url = "{self.url}"']
        lines += [f'key_variable = "{key_variable}"'] if key_variable else []
        lines += ["[jobs]", 'default = "local/small"']
        lines += ["[caps]", *(f"{name} = {value}" for name, value in caps.items())]
        USER_FILE.path.parent.mkdir(parents=True, exist_ok=True)
        USER_FILE.path.write_text("\n".join(lines) + "\n")

    def stop(self):
        self.is_ending.set()
        self.shutdown()
        self.server_close()
        self._thread.join()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        server, wire_format = self.server, FORMATS[self.server.kind]
        text = self.rfile.read(int(self.headers["Content-Length"])).decode()
        request = Request(self.path, {k.lower(): v for k, v in self.headers.items()}, text)
        if "embed" in self.path.lower() and not server.steps:
            vectors = list(map(server.embed, wire_format.texts_to_embed(request.body)))
            step = Raw(200, json.dumps(wire_format.vectors(vectors)))
        else:
            step = server.steps.popleft() if server.steps else server.otherwise
        # Only now, so that a test which waits for a request cannot take its step for the next.
        server.requests.append(request)
        # A client that has given up is no fault of the server's.
        with suppress(ConnectionError):
            self._perform(step(request) if callable(step) else step, request, wire_format)

    def log_message(self, *arguments):
        pass

    def _perform(self, step, request, wire_format):
        if isinstance(step, Raw):
            error = json.dumps(wire_format.error(step.status, step.message))
            self._start(step.status, "application/json", step.headers)
            self._write(error if step.content is None else step.content, "")
            return
        answer, then = (step.answer, step.then) if isinstance(step, Unfinished) else (step, None)
        if answer:
            if request.is_stream:
                said, end = wire_format.events(answer)
            else:
                whole = json.dumps(wire_format.whole(answer))
                said, end = [whole[:-9]], [whole[-9:]]
            self._start(200, "text/event-stream" if request.is_stream else "application/json")
            self._write(*said, *([] if then else end))
        if then == "stall":
            self.server.has_stalled.set()
            self.server.is_ending.wait()
        elif then != "drop":
            self._write("")

    def _start(self, status, content_type, headers=()):
        self.send_response(status)
        usual = {"Content-Type": content_type, "Transfer-Encoding": "chunked"}
        for name, value in (*usual.items(), ("Connection", "close"), *headers):
            self.send_header(name, value)
        self.end_headers()

    def _write(self, *chunks):
        """An empty chunk ends the answer."""
        for chunk in map(str.encode, chunks):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))


@pytest.fixture
def loopback(private_home):
    server = Loopback()
    server.configure()
    yield server
    server.stop()
