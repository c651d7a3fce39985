from dataclasses import replace

import pytest

from stillroom.checks.check import parse_check
from stillroom.core.errors import FormatError
from stillroom.guard.guard import Guard
from stillroom.source.languages import LANGUAGES, language_of
from tests.guard.running import answers, findings, fixed, places, rule

# Each word says where it stands: in code, a note (a comment) or a string.
SAMPLES = {
    "a.py": '"""x_string"""\nx_code(f"x_string {x_code}", b\'x_string\')  # x_note\n',
    "a.js": "x_code(`x_string ${x_code('x_string')}`, /x_string/) // x_note\n/* x_note */",
    "a.tsx": '/** x_note */ let a: string = <p b="x_string">x_string {x_code}</p>',
    "a.ts": "type A = `x_string${x_code}`; x_code('x_string') // x_note",
    "a.go": 'package a // x_note\nvar x_code = "x_string" + `x_string` /* x_note */\n',
    "a.rs": '/// x_note\nfn x_code() { f("x_string", r#"x_string"#); /* x_note */ }',
    "A.java": '/** x_note */ class x_code { String a = "x_string" + """\nx_string"""; } // x_note',
    "a.kt": 'val x_code = "x_string ${x_code} $x_code" + """x_string""" // x_note\n/* x_note */',
    "a.swift": 'f("x_string \\(x_code)", #"x_string \\#(x_code)"#) /* x_note */ // x_note',
    "a.m": '#import <A.h>\n#define B x_code("x_string")\nid x_code = @"x_string"; // x_note\n',
    "a.dart": "/// x_note\nvar x_code = 'x_string ${x_code} $x_code' + r'x_string'; // x_note\n",
    "A.cs": '/// x_note\nclass x_code { string a = $"x_string {x_code}" + @"x_string"; } // x_note',
}


def matched(tree, check, code, path):
    found = findings(tree, check, code, path)
    assert {finding.state for finding in found} <= {"violation"}, found
    lines = code.split("\n")
    return [lines[each.line - 1][each.column - 1 : each.end_column - 1] for each in found]


def test_every_language_has_a_sample():
    assert {language_of(path).name for path in SAMPLES} == set(LANGUAGES)


@pytest.mark.parametrize("path", SAMPLES)
def test_code_comments_and_strings_are_told_apart(tree, path):
    code = SAMPLES[path]
    for zone, word in ((None, "x_code"), ("comments", "x_note"), ("strings", "x_string")):
        check = {"each": "text", "matches": r"x_\w+", "in": zone}
        assert matched(tree, check, code, path) == [word] * code.count(word)
    everywhere = {"each": "text", "matches": "x_", "in": "all"}
    assert len(matched(tree, everywhere, code, path)) == code.count("x_")


@pytest.mark.parametrize(
    ("pattern", "code", "expected"),
    [
        (".*TODO", "x = 1  # TODO", []),
        (r'key = "[^"]+"', 'key = "a"\nkey = ""\n# key = "b"', ['key = "a"']),
        (r"f\([^)]*\)\.g", 'f(")").g', ['f(")").g']),
        (r"[ \t]+$", "a = 1  \nb = 2  # note  \n", ["  "]),
        (r"[^\x00-\x7f]+", "名 = 'é'", ["名"]),
        ("(?i)ÉTÉ", "été = 1", ["été"]),
        ("ÉTÉ", "ÉTÉ = 1", ["ÉTÉ"]),
        (".{9,}", "# a long comment", []),
    ],
)
def test_a_pattern_sees_around_what_it_skips(tree, pattern, code, expected):
    assert matched(tree, {"each": "text", "matches": pattern}, code, "a.py") == expected


def test_a_bom_and_crlf_change_no_answer(tree):
    check = {"each": "text", "matches": r"^(\w) = old$", "fix": "$1 = new\n# Was old."}
    clean = "a = old\n'é'\nb = old\n"
    saved = "\ufeff" + clean.replace("\n", "\r\n")
    for code in (clean, saved):
        spans = [(f.line, f.column, f.end_line, f.end_column) for f in findings(tree, check, code)]
        assert spans == [(1, 1, 1, 8), (3, 1, 3, 8)]
    assert fixed(tree, check, saved) == "\ufeff" + fixed(tree, check, clean).replace("\n", "\r\n")


def test_conditions_see_the_match_and_its_place(tree):
    check = {
        "each": "text",
        "matches": "TODO.*",
        "in": "comments",
        "unless": {"function": "draft"},
        "require": {"text": {"matches": r"#\d+"}},
    }
    code = "# TODO #1\ndef draft():\n    a()  # TODO\n    b()\ndef f():\n    a()  # TODO\n    b()"
    [finding] = findings(tree, check, code)
    assert (finding.line, finding.function) == (6, "f")


def test_a_syntax_error_matters_only_where_the_syntax_does(tree):
    check, code = {"each": "text", "matches": "old"}, "def f(:\n    old\n"
    assert answers(tree, check, code) == [(1, "uncertain"), (2, "uncertain")]
    assert answers(tree, check | {"in": "all"}, code) == [(2, "violation")]
    assert answers(tree, check, "def f(:\n") == []


def test_paths_reach_files_in_other_languages(repository, tree):
    repository.write("docs/a.md", "Fine.\n" + "Long. " * 500 + "master\n")
    repository.write("docs/b.md", "Fine.")
    repository.write("docs/c.png", b"\0master")
    repository.write("other.md", "master")
    guard, check = Guard(tree), {"each": "text", "matches": "master", "paths": "docs"}
    report = guard.check_files([rule(check | {"in": "all"})])
    assert places(report) == [("docs/a.md", 2, "violation")]
    assert (report.coverage.layers["text"].files, report.coverage.skipped) == (2, {"binary": 1})
    assert places(guard.check_files([rule(check)])) == [("docs/a.md", 2, "uncertain")]
    assert guard.check_files([rule(check | {"paths": None})]).coverage.files == 0
    by_suffix = replace(rule(check | {"paths": None, "in": "all"}), applies_to=("/*.md",))
    assert places(guard.check_files([by_suffix])) == [("other.md", 1, "violation")]
    guard.verify_examples(check | {"in": "all", "fails": "The master's.", "passes": "A (main"})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"matches": None}, "needs `matches`"),
        ({"matches": "(?=a)"}, "RE2"),
        ({"matches": "a*"}, "empty text"),
        ({"in": "comment"}, "Did you mean `comments`"),
        ({"each": "call"}, "Use `each: text`"),
        ({"fix": "$2"}, "does not capture"),
    ],
)
def test_a_mistake_is_named(change, message):
    with pytest.raises(FormatError, match=message):
        parse_check({"each": "text", "matches": "(a)"} | change)
