"""What the scanner looks for."""

from typing import NamedTuple


class Rule(NamedTuple):
    problem: str
    instead: str


EVALUATION = Rule("evaluates text as code", "Write a function, or use JSON.parse for data.")
OUTSIDE_RESOURCE = Rule(
    "is outside the widget",
    "Put the file in the widget's folder and use a relative path, or a data: URL for an image.",
)
NETWORK = Rule(
    "is a network call",
    "Get data with await stillroom.call(method, arguments), or import a file of the widget.",
)
FRAME = Rule("embeds another page in a frame", "Draw the content in this page, in a <div>.")
WORKER = Rule("starts a worker", "Do the work in the page, in short steps.")
STORAGE = Rule(
    "is browser storage", "Ask for the storage permission, and keep data through stillroom.call."
)
NAVIGATION = Rule("leaves the page", "Show and hide parts of this page, and show a URL as text.")
DIALOG = Rule("opens a dialog", "Show the message or the question in the page.")
TOO_TANGLED = Rule("takes too long to parse", "Mend its syntax, nest it less deeply, or split it.")

_GLOBALS_BY_RULE = {
    EVALUATION: "eval Function WebAssembly",
    NETWORK: (
        "fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource "
        "RTCPeerConnection webkitRTCPeerConnection navigator.sendBeacon"
    ),
    WORKER: "Worker SharedWorker importScripts navigator.serviceWorker",
    STORAGE: (
        "localStorage sessionStorage indexedDB caches cookieStore document.cookie navigator.storage"
    ),
    NAVIGATION: "location.assign location.replace",
    DIALOG: "alert confirm prompt",
}
GLOBALS = {name: rule for rule, names in _GLOBALS_BY_RULE.items() for name in names.split()}
ELEMENTS = dict.fromkeys(("iframe", "frame", "frameset", "object", "embed", "fencedframe"), FRAME)
ADDRESS_ATTRIBUTES = frozenset(
    ("src", "srcset", "href", "xlink:href", "action", "formaction", "poster", "ping", "background")
)
