"""Tells the project's own code from tests, and from files that are not worth parsing."""

import re

MAX_FILE_BYTES = 1_000_000

_VENDORED = re.compile(
    r"(^|/)(node_modules|bower_components|site-packages|_?vendor(ed)?|third[_-]party|\.yarn)/"
)
_GENERATED_NAME = re.compile(r"(^|/)dist/|(\.pb(\.gw)?\.go|_pb2(_grpc)?\.pyi?|\.generated\.\w+)$")
_MINIFIED_NAME = re.compile(r"[.-]min\.[cm]?js$")
_GENERATED_HEADER = re.compile(
    rb"^[ \t]*(#|//|/?\*).{0,200}(@generated|generated.{0,200}do not (edit|modify))",
    re.IGNORECASE | re.MULTILINE,
)
_HEADER_BYTES = 1000
_MINIFIED_MEAN_LINE = 500

_TEST = re.compile(
    r"(^|/)(tests?|specs?|__tests__|testdata|e2e|\w+[_-]tests)/"
    r"|(^|/)(test_[^/]*|tests|conftest)\.py$|_test\.\w+$|[.-](test|spec)\.\w+$"
)


def is_test(path: str) -> bool:
    return _TEST.search(path) is not None


def skip_by_name(path: str) -> str:
    """Why a file is skipped unopened, or nothing."""
    if _VENDORED.search(path):
        return "vendored"
    if _MINIFIED_NAME.search(path):
        return "minified"
    return "generated" if _GENERATED_NAME.search(path) else ""


def skip_by_content(content: bytes) -> str:
    """Why a file is skipped unparsed, or nothing."""
    if len(content) > MAX_FILE_BYTES:
        return "too large"
    if b"\0" in content:
        return "binary"
    try:
        content.decode()
    except UnicodeDecodeError:
        return "not UTF-8"
    header = content[:_HEADER_BYTES]
    if b"generated" in header.lower() and _GENERATED_HEADER.search(header):
        return "generated"
    if len(content) > _MINIFIED_MEAN_LINE * (content.count(b"\n") + 2):
        return "minified"
    return ""
