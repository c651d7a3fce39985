"""Greeting the running app.

A hook imports this at every edit, so it keeps to the quickest modules of the standard library.
"""

import os

from stillroom import __version__
from stillroom.core.platform.link import Link, connect, run_folder

# An app that takes longer than this to greet is stuck, and the caller does without it.
GREETING_SECONDS = 2.0


def greet(purpose: str, *details: str) -> tuple[Link, str] | None:
    """A link to the app, and the app's version. Every release must keep this exchange as it is."""
    try:
        link = connect(run_folder(), GREETING_SECONDS)
    except OSError:
        return None
    try:
        link.send(b"\0".join(map(os.fsencode, (__version__, purpose, *details))))
        if version := link.receive(GREETING_SECONDS):
            return link, version.decode()
    except OSError:
        pass
    link.close()
    return None


def reach_app(purpose: str, *details: str) -> Link | None:
    """None unless an app of this very version is running."""
    if not (greeted := greet(purpose, *details)):
        return None
    link, version = greeted
    if version == __version__:
        return link
    link.close()
    return None
