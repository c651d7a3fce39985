import subprocess
import sys

import pytest

from stillroom.checks.check import parse_check
from stillroom.core.errors import FormatError

STACKLEVEL = {
    "each": "call",
    "language": "python",
    "where": {"name": "warnings.warn"},
    "require": {"keywords": "stacklevel"},
    "passes": 'warnings.warn("old", stacklevel=2)',
    "fails": 'warnings.warn("old")',
}
ELABORATE = {
    "each": "call",
    "language": ["go", "python"],
    "paths": ["src/**"],
    "tests": "skip",
    "where": {"arguments": 2, "name": {"any": ["a", "b*"], "not": "bb"}},
    "unless": {"awaited": False, "text": {"matches": "^x"}},
    "require": {"arguments": {"min": 1}, "keywords": {"any": ["c", "d"]}, "values": ["e=1", "f=2"]},
    "message": "No.",
}
OTHER_LAYERS = [
    {"each": "text", "matches": "a", "in": ["code", "strings"], "fix": ""},
    {"each": "node", "language": "go", "query": "(_) @a", "words": ["b"], "fix": "$a"},
    {"each": "cycle", "fails": {"a.py": "import b", "b.py": "import a"}},
    {**STACKLEVEL, "fix": {"keyword": "stacklevel=2"}},
]


@pytest.mark.parametrize("data", [STACKLEVEL, ELABORATE, *OTHER_LAYERS])
def test_a_check_is_written_back_as_it_was_read(data):
    assert parse_check(data).to_data() == data


def test_checks_that_mean_the_same_share_a_fingerprint():
    typed = {
        "Require": {"Keywords": {"any": ["stacklevel"]}},
        "where": {"name": ["warnings.warn"]},
        "language": ["Py"],
        "each": "CALL",
    }
    assert parse_check(typed).fingerprint == parse_check(STACKLEVEL).fingerprint


@pytest.mark.parametrize(
    "change",
    [{"language": "go"}, {"tests": "skip"}, {"paths": "a"}, {"unless": {"function": "f"}},
     {"require": {"keywords": {"not": "stacklevel"}}}],
)  # fmt: skip
def test_any_change_of_meaning_changes_the_fingerprint(change):
    assert parse_check(STACKLEVEL | change).fingerprint != parse_check(STACKLEVEL).fingerprint


def test_a_check_describes_itself():
    assert parse_check(STACKLEVEL).describe() == (
        "For each Python call where name is `warnings.warn`, "
        "require that keywords include `stacklevel`."
    )
    banned = {"each": "call", "tests": "skip", "where": {"name": ["eval", "exec"]}}
    assert parse_check(banned).describe() == (
        "Forbids every call outside tests where name is `eval` or `exec`."
    )
    typed = {"each": "function", "tests": "skip", "paths": ["src/**", "!src/old/**"]}
    assert parse_check(typed | {"require": {"returns": {"matches": "."}}}).describe() == (
        "For each function in `src/**` outside tests and `src/old/**`, "
        "require that `returns` is not empty."
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"requires": {}}, "Did you mean `require`"),
        ({"each": "calls"}, "Did you mean `call`"),
        ({"each": None}, "needs `each`"),
        ({"language": "cobol"}, "Use one of: python"),
        ({"where": {"keyword": "a"}}, "Did you mean `keywords`"),
        ({"where": {"bases": "A"}}, "not a field of `call`"),
        ({"where": "warnings.warn"}, "must map fields to values"),
        ({"where": {"name": None}}, "must be a text"),
        ({"where": {"name": [["a"]]}}, "must be a text"),
        ({"where": {"name": []}}, "empty value"),
        ({"where": {"name": {"match": "a"}}}, "Did you mean `matches`"),
        ({"where": {"name": {"matches": "(?<=a)b"}}}, "not a valid regular expression"),
        ({"where": {"inside": "loops"}}, "Did you mean `loop`"),
        ({"where": {"arguments": "two"}}, "must be a number"),
        ({"where": {"awaited": "maybe"}}, "true or false"),
        ({"require": None}, "`require` is empty"),
        ({"passes": "x" * 20_000}, "characters long"),
    ],
)
def test_a_mistake_is_named(change, message, capfd):
    with pytest.raises(FormatError) as caught:
        parse_check(STACKLEVEL | change)
    assert message in str(caught.value)
    assert capfd.readouterr().err == ""


def test_reading_a_check_loads_no_heavy_library():
    script = (
        "import sys; from stillroom.checks.check import parse_check;"
        f"parse_check({STACKLEVEL}); print({{'tree_sitter', 'apsw', 're2'}} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
