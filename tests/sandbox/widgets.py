"""Small widgets and a gate for them."""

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


def scripted(code, files=None):
    return widget(f"<!doctype html><body><script type=module>{code}</script>", files)


def gate(on_call=lambda call: None, **options):
    shout = Method("shout", Text, lambda arguments: arguments.text.upper())
    return Gate([shout], on_call, **options)
