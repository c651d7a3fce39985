"""What the app serves on its socket: MCP for relays, answers for hooks, and a second launch."""

import logging
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from stillroom import __version__
from stillroom.bridge.link import GREETING_SECONDS, greet
from stillroom.bridge.listener import Listener
from stillroom.core.errors import StillroomError
from stillroom.core.platform.link import Link
from stillroom.workspace.pool import Workspaces

# The window opens first. An IDE that comes sooner imports the SDK itself.
_HEAD_START_SECONDS = 3.0
_CLOSING_SECONDS = 3.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Launch:
    """What a second `stillroom app` was asked to do."""

    folder: Path | None = None
    scan: bool = False
    in_tray: bool = False


@dataclass(frozen=True)
class Visitor:
    """An IDE that has a conversation open. `client` is what it calls itself."""

    client: str
    folder: Path


def hand_over(launch: Launch) -> bool:
    """Passes a launch to the app that is running. False if there is none."""
    folder = str(launch.folder.absolute()) if launch.folder else ""
    flags = ("scan" if launch.scan else "", "tray" if launch.in_tray else "")
    if not (greeted := greet("launch", folder, *flags)):
        return False
    link, version = greeted
    link.close()
    if version != __version__:
        raise StillroomError(
            f"Stillroom {version} is running, and this is {__version__}.",
            "Quit it from its tray menu or its window, and start Stillroom again.",
        )
    return True


class Host:
    """Making one claims the socket. It calls back on threads of its own, never on the caller's."""

    def __init__(self, workspaces: Workspaces) -> None:
        # While paused, tools refuse and hooks say nothing.
        self.is_paused = False
        self._workspaces = workspaces
        self._listener = Listener()
        self._lock = threading.Lock()
        self._threads: dict[Link, threading.Thread] = {}
        self._visitors: dict[Link, Visitor] = {}
        self._is_closed = False
        self._imports = threading.Timer(_HEAD_START_SECONDS, _load_servers)
        self._imports.daemon = True

    def start(
        self, on_launch: Callable[[Launch], None], on_visitors_changed: Callable[[], None]
    ) -> None:
        self._on_launch, self._on_visitors_changed = on_launch, on_visitors_changed
        threading.Thread(target=self._accept, name="bridge", daemon=True).start()
        self._imports.start()

    @property
    def visitors(self) -> list[Visitor]:
        with self._lock:
            return list(dict.fromkeys(self._visitors.values()))

    def close(self) -> None:
        """Each relay then serves its IDE alone. Waits a little for the calls under way."""
        with self._lock:
            if self._is_closed:
                return
            self._is_closed = True
            threads = dict(self._threads)
        self._imports.cancel()
        self._listener.close()
        for link in threads:
            link.close()
        for thread in threads.values():
            thread.join(_CLOSING_SECONDS)

    def _accept(self) -> None:
        while link := self._listener.accept():
            with self._lock:
                if self._is_closed:
                    link.close()
                    return
                thread = threading.Thread(target=self._serve, args=(link,), daemon=True)
                self._threads[link] = thread
                thread.start()

    def _serve(self, link: Link) -> None:
        try:
            if greeting := link.receive(GREETING_SECONDS):
                version, purpose, *details = os.fsdecode(greeting).split("\0")
                link.send(__version__.encode())
                if version == __version__:
                    self._dispatch(link, purpose, details)
        except ConnectionError:
            _log.debug("A caller did not wait for its answer")
        except Exception:
            _log.exception("A connection to the bridge failed")
        finally:
            link.close()
            with self._lock:
                del self._threads[link]
                has_left = self._visitors.pop(link, None) and not self._is_closed
            if has_left:
                self._on_visitors_changed()

    def _dispatch(self, link: Link, purpose: str, details: list[str]) -> None:
        match purpose, details:
            case "mcp", [folder, connection]:
                self._converse(link, Path(folder), connection)
            case "hook", [client, folder]:
                self._answer_hook(link, client, Path(folder))
            case "launch", [folder, scan, in_tray]:
                self._on_launch(Launch(Path(folder) if folder else None, bool(scan), bool(in_tray)))

    def _converse(self, link: Link, folder: Path, connection: str) -> None:
        from stillroom.bridge.conversation import converse
        from stillroom.bridge.server import Bridge

        def introduce(client: str) -> None:
            with self._lock:
                self._visitors[link] = Visitor(client, folder)
            self._on_visitors_changed()

        bridge = Bridge(folder, connection, self._workspaces, lambda: self.is_paused, introduce)
        converse(link, bridge)

    def _answer_hook(self, link: Link, client: str, folder: Path) -> None:
        from stillroom.bridge.hooks.answering import answer

        if (payload := link.receive()) is not None:
            text = "" if self.is_paused else answer(client, folder, payload, self._workspaces)
            link.send(text.encode())


def _load_servers() -> None:
    """The SDK takes a second to import, which neither the window nor the first IDE should wait."""
    for module in ("conversation", "calls", "hooks.answering"):
        import_module(f"stillroom.bridge.{module}")
