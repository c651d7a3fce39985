"""Small widgets and a gate for them."""

import threading

from pydantic import BaseModel

from stillroom_sandbox.bundle import Bundle
from stillroom_sandbox.calls import Gate, Method

MANIFEST = b'{"name": "sample", "slot": "dashboard", "permissions": []}'


class Text(BaseModel):
    text: str


def widget(html, files=None):
    texts = {"index.html": html, **(files or {})}
    encoded = {path: text.encode() for path, text in texts.items()}
    return Bundle.from_files({"widget.json": MANIFEST, **encoded})


def scripted(code):
    return widget(f"<!doctype html><body><script type=module>{code}</script>")


def gate(on_call=lambda call: None, **options):
    methods = [
        Method("shout", Text, lambda arguments: arguments.text.upper()),
        Method("thread", Text, lambda _: threading.current_thread().name),
    ]
    return Gate(methods, on_call, **options)
