"""A TCP and a UDP socket on 127.0.0.1 for each way out, so that a leak names its cause."""

import select
import socket
import threading
from contextlib import ExitStack, suppress

LOOPBACK = "127.0.0.1"


class Listener(ExitStack):
    def __init__(self, names):
        super().__init__()
        self.heard = set()
        self.addresses = {}
        self._names = {}
        for name in names:
            self._listen(name)
        self._is_done = threading.Event()
        thread = threading.Thread(target=self._serve)
        thread.start()
        self.callback(thread.join)
        self.callback(self._is_done.set)

    def aim(self, ways):
        """One page that tries all of `ways`."""
        parts = [html.replace("HOST", self.addresses[name]) for name, html in ways.items()]
        return "<!doctype html><body><script>console.log('began')</script>" + "\n".join(parts)

    def _listen(self, name):
        while name not in self.addresses:
            tcp = self.enter_context(socket.create_server((LOOPBACK, 0)))
            udp = self.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            # The port may be taken for UDP.
            with suppress(OSError):
                udp.bind(tcp.getsockname())
                self.addresses[name] = f"{LOOPBACK}:{tcp.getsockname()[1]}"
                self._names |= {tcp: name, udp: name}

    def _serve(self):
        while not self._is_done.is_set():
            for ready in select.select(list(self._names), [], [], 0.05)[0]:
                self.heard.add(self._names[ready])
                if ready.type == socket.SOCK_STREAM:
                    ready.accept()[0].close()
                else:
                    ready.recv(2048)
