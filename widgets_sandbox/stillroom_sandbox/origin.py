"""A widget's private profile and origin, in which its bundle is all that exists."""

import secrets
from pathlib import PurePosixPath

import shiboken6
from PySide6.QtCore import QBuffer, QByteArray, QObject, QUrl, Signal
from PySide6.QtWebEngineCore import (
    QWebEngineProfile,
    QWebEngineSettings,
    QWebEngineUrlRequestInfo,
    QWebEngineUrlRequestInterceptor,
    QWebEngineUrlRequestJob,
    QWebEngineUrlSchemeHandler,
)

from stillroom_sandbox.bundle import ENTRY, Bundle
from stillroom_sandbox.engine import SCHEME

_POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; font-src 'self' data:; connect-src 'self'; frame-src 'none'; "
    "worker-src 'none'; form-action 'none'; base-uri 'none'; "
    # Without allow-forms a form gets no submit event. form-action keeps it from being sent.
    "sandbox allow-scripts allow-forms"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Access-Control-Allow-Origin": "*",
    "X-DNS-Prefetch-Control": "off",
}
_Attribute = QWebEngineSettings.WebAttribute
_TURNED_OFF = (
    _Attribute.AutoLoadIconsForPage,
    _Attribute.DnsPrefetchEnabled,
    _Attribute.ErrorPageEnabled,
    _Attribute.FocusOnNavigationEnabled,
    _Attribute.FullScreenSupportEnabled,
    _Attribute.HyperlinkAuditingEnabled,
    _Attribute.JavascriptCanAccessClipboard,
    _Attribute.JavascriptCanOpenWindows,
    _Attribute.JavascriptCanPaste,
    _Attribute.LocalContentCanAccessFileUrls,
    _Attribute.LocalStorageEnabled,
    _Attribute.NavigateOnDropEnabled,
    _Attribute.PdfViewerEnabled,
    _Attribute.PluginsEnabled,
    _Attribute.ScreenCaptureEnabled,
    _Attribute.WebGLEnabled,
)
# The engine insists on these. It tells images and fonts by their content.
_TYPES = {
    ".html": b"text/html",
    ".css": b"text/css",
    ".js": b"text/javascript",
    ".mjs": b"text/javascript",
    ".json": b"application/json",
    ".svg": b"image/svg+xml",
}


class Profile(QWebEngineProfile):
    """Off the record, as every profile without a name is."""

    def __init__(self, bundle: Bundle, parent: QObject) -> None:
        super().__init__(parent)
        host = f"w{secrets.token_hex(12)}"
        self.entry = QUrl(f"{SCHEME}://{host}/{ENTRY}")
        self.files = _Files(bundle, host, self)
        self.installUrlSchemeHandler(SCHEME.encode(), self.files)
        self._interceptor = _Interceptor(host, self)
        self.setUrlRequestInterceptor(self._interceptor)
        self.downloadRequested.connect(lambda download: download.cancel())

        settings = self.settings()
        for attribute in _TURNED_OFF:
            settings.setAttribute(attribute, False)
        settings.setDefaultTextEncoding("utf-8")
        settings.setUnknownUrlSchemePolicy(
            QWebEngineSettings.UnknownUrlSchemePolicy.DisallowUnknownUrlSchemes
        )


class _Interceptor(QWebEngineUrlRequestInterceptor):
    def __init__(self, host: str, parent: QObject) -> None:
        super().__init__(parent)
        self._host = host

    def interceptRequest(self, info: QWebEngineUrlRequestInfo) -> None:
        url = info.requestUrl()
        is_own = (url.scheme(), url.host()) == (SCHEME, self._host)
        info.block(not is_own and url.scheme() != "data")


class _Files(QWebEngineUrlSchemeHandler):
    """Serves nothing until `release`, so the renderer can start while isolation is checked."""

    requested = Signal()
    missing = Signal(str)

    def __init__(self, bundle: Bundle, host: str, parent: QObject) -> None:
        super().__init__(parent)
        self._files = {path: QByteArray(content) for path, content in bundle.files.items()}
        self._host = host
        self._is_released = False
        self._held: list[QWebEngineUrlRequestJob] = []

    def release(self) -> None:
        self._is_released = True
        while self._held:
            if shiboken6.isValid(job := self._held.pop()):
                self._serve(job)

    def requestStarted(self, job: QWebEngineUrlRequestJob) -> None:
        self.requested.emit()
        if self._is_released:
            self._serve(job)
        else:
            self._held.append(job)

    def _serve(self, job: QWebEngineUrlRequestJob) -> None:
        url = job.requestUrl()
        path = url.path().removeprefix("/")
        if url.host() != self._host or path not in self._files:
            self.missing.emit(path)
            job.fail(QWebEngineUrlRequestJob.Error.UrlNotFound)
            return
        # Each value must be a list, whatever the stub says: a lone value is dropped in silence.
        headers = {
            QByteArray(name.encode()): [QByteArray(value.encode())]
            for name, value in _HEADERS.items()
        }
        job.setAdditionalResponseHeaders(headers)  # type: ignore[arg-type]
        body = QBuffer(job)
        body.setData(self._files[path])
        job.reply(_TYPES.get(PurePosixPath(path).suffix.lower(), b"application/octet-stream"), body)
