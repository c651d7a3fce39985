"""A widget's private profile and origin, in which its bundle is all that exists."""

import mimetypes
import secrets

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
    "img-src 'self' data:; font-src 'self' data:; connect-src 'none'; frame-src 'none'; "
    "worker-src 'none'; form-action 'none'; base-uri 'none'; sandbox allow-scripts"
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
# Python's own table, which is the same on every machine.
_TYPES = mimetypes.MimeTypes()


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
    requested = Signal()
    missing = Signal(str)

    def __init__(self, bundle: Bundle, host: str, parent: QObject) -> None:
        super().__init__(parent)
        self._files = {path: QByteArray(content) for path, content in bundle.files.items()}
        self._host = host

    def requestStarted(self, job: QWebEngineUrlRequestJob) -> None:
        self.requested.emit()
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
        content_type = _TYPES.guess_type(f"/{path}")[0] or "application/octet-stream"
        job.reply(content_type.encode(), body)
