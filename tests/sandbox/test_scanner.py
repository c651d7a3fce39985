from itertools import count
from types import SimpleNamespace

import pytest

from stillroom_sandbox import scan_rules as rules
from stillroom_sandbox.scanner import scan


@pytest.mark.parametrize(
    ("path", "source", "rule"),
    [
        ("a.js", "eval(text)", rules.EVALUATION),
        ("a.js", "new Function(text)", rules.EVALUATION),
        ("a.js", "setTimeout('go()', 1)", rules.EVALUATION),
        ("a.js", "window['fetch'](url)", rules.NETWORK),
        ("a.js", "navigator?.sendBeacon(url)", rules.NETWORK),
        ("a.js", "localStorage.getItem('a')", rules.STORAGE),
        ("a.js", "document.createElement('iframe')", rules.FRAME),
        ("a.js", "image.src = `https://example.org/${name}`", rules.OUTSIDE_RESOURCE),
        ("a.js", "location.href = url", rules.NAVIGATION),
        ("a.mjs", "import a from 'https://example.org/a.js'", rules.OUTSIDE_RESOURCE),
        ("a.css", "a { background: URL( //example.org/a ) }", rules.OUTSIDE_RESOURCE),
        ("a.html", "<SCRIPT SRC=https://example.org/a.js></SCRIPT>", rules.OUTSIDE_RESOURCE),
        ("a.html", "<style>@import 'https://example.org';</style>", rules.OUTSIDE_RESOURCE),
        ("a.html", "<script type=module>new WebSocket(url)</script>", rules.NETWORK),
        ("a.html", "<p onclick=\"alert('x')\">", rules.DIALOG),
        ("a.html", "<iframe></iframe>", rules.FRAME),
    ],
)
def test_a_finding_has_its_file_its_line_and_an_alternative(path, source, rule):
    [finding] = scan({path: f"\ufeff\r\n\r\n{source}".encode()})

    assert (finding.file, finding.line, finding.instead) == (path, 3, rule.instead)


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("a.js", "// fetch(url)\nconst text = 'eval(x)'; store.fetch(); ({ localStorage: 1 })"),
        ("a.js", "const prompt = 'Why?'; function show(alert) { return prompt + alert }"),
        ("a.js", "document.createElementNS('http://www.w3.org/2000/svg', 'g')"),
        ("a.js", "import a from './a.js'; setTimeout(() => a(), 1)"),
        ("a.css", "/* url(http://example.org) */ a { background: url('data:image/png,x') }"),
        ("a.html", "<!-- <iframe> --><svg xmlns='http://www.w3.org/2000/svg'/><a href='#top'>"),
        ("a.html", "<script type=application/json>fetch</script><p>fetch(url)"),
        ("a.txt", "eval(text)"),
    ],
)
def test_what_only_looks_forbidden_passes(path, source):
    assert scan({path: source.encode()}) == []


def test_broken_and_deeply_nested_code_is_still_scanned():
    source = b"eval(1);\xff" + b"[" * 5000

    assert scan({"a.html": b"<p \"'=<a =>" + b"<div>" * 5000}) == []
    assert [finding.line for finding in scan({"a.js": source})] == [1]


def test_text_is_read_whole_where_a_character_spans_two_chunks():
    source = f"'{'你好' * 2000}';\nfetch(url)"

    assert [finding.line for finding in scan({"a.js": source.encode()})] == [2]


def test_a_file_that_outlasts_the_deadline_is_a_finding(monkeypatch):
    clock = SimpleNamespace(monotonic=count(step=10).__next__)
    monkeypatch.setattr("stillroom_sandbox.syntax.time", clock)

    [finding] = scan({"a.html": b"<div>" * 5000})

    assert finding.message == "This file takes too long to parse."


@pytest.mark.parametrize(
    "code",
    [
        "rows.map(prompt => prompt)",
        "rows.map(({prompt}) => prompt)",
        "for (const [confirm, {a: alert}] of rows) console.log(confirm, alert)",
        "function show(prompt = '') { return prompt }",
        "{ const location = {}; location.href = 1 }",
    ],
)
def test_a_local_name_is_not_taken_for_the_browsers(code):
    assert scan({"a.js": code.encode()}) == []
    assert len(scan({"a.js": f"{code}; window.prompt()".encode()})) == 1
