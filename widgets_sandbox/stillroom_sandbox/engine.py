"""What must be settled before WebEngine makes its first profile, since it reads it only then."""

import os
import sys
from functools import cache

from PySide6.QtWebEngineCore import QWebEngineUrlScheme

SCHEME = "widget"

CHROMIUM_FLAGS = (
    # These two close what no policy of a page can: preconnect and WebRTC. The quotes matter.
    '--host-resolver-rules="MAP * ~NOTFOUND"',
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--no-proxy-server",
    "--disable-gpu",
)


@cache
def prepare() -> None:
    for name in list(os.environ):
        # They can add flags, open a debugging port and turn Chromium's own sandbox off.
        if name.startswith("QTWEBENGINE_") and not name.endswith("_PATH"):
            del os.environ[name]
    os.environ["QTWEBENGINE_CHROMIUM_FLAGS"] = " ".join(CHROMIUM_FLAGS)
    # Otherwise the first view makes Qt recreate the native window.
    os.environ["QT_QUICK_BACKEND"] = "software"
    if sys.platform != "win32" and os.geteuid() == 0:
        # Chromium refuses to start as root with it.
        os.environ["QTWEBENGINE_DISABLE_SANDBOX"] = "1"

    scheme = QWebEngineUrlScheme(SCHEME.encode())
    scheme.setSyntax(QWebEngineUrlScheme.Syntax.Host)
    # A sandboxed page's origin is opaque, so even its own modules and fonts need CORS.
    scheme.setFlags(QWebEngineUrlScheme.Flag.CorsEnabled)
    QWebEngineUrlScheme.registerScheme(scheme)
