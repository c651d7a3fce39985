"""Our hooks in JSON, and our table in TOML."""

import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stillroom.delivery.formats import JSON_FLAT_HOOKS, JSON_HOOKS, TOML_SERVER, part_formats
from stillroom.delivery.json_editing import entry_text
from stillroom.delivery.json_hooks import hooks_text

HOOKS, FLAT_HOOKS, TOML = map(part_formats().get, (JSON_HOOKS, JSON_FLAT_HOOKS, TOML_SERVER))
THEIRS = {"command": "prettier"}
GAPS = ["", " ", "\n", "\r\n\t", ' // "a": [,\n', "/* ], */"]
ENTRY = {"command": 'C:\\my "python" é', "args": ["mcp"], "env": {"A B": "c"}}
TOML_LINES = [
    "# note",
    "",
    '[mcp_servers.db]\nargs = [\n  ["x"],\n]',
    "[other]\nx = nan",
    "[[list]]\nwhen = 2020-01-01",
]


def grouped(command, events=("Start", "Stop")):
    return hooks_text({e: [{"matcher": "Edit", "hooks": [{"command": command}]}] for e in events})


@st.composite
def hook_files(draw):
    def gap():
        return "".join(draw(st.lists(st.sampled_from(GAPS), max_size=2)))

    def listed(brackets, items):
        comma = "," if items and draw(st.booleans()) else ""
        inner = ",".join(f"{gap()}{item}{gap()}" for item in items)
        return f"{brackets[0]}{inner}{comma}{gap()}{brackets[1]}"

    def some(*choices):
        return draw(st.lists(st.sampled_from(choices), unique=True))

    events = [f'"{e}":{listed("[]", some(json.dumps(THEIRS), "1"))}' for e in some("Stop", "Other")]
    return (gap() + listed("{}", some('"version": 1', f'"hooks": {listed("{}", events)}'))).encode()


@settings(derandomize=True, database=None, deadline=None, max_examples=120)
@given(hook_files(), st.sampled_from([HOOKS, FLAT_HOOKS]), st.sampled_from([2, 1]))
def test_hooks_go_in_change_and_come_out_leaving_the_bytes(content, hooks, event_count):
    first = grouped("stillroom hook a")
    second = grouped("/new/stillroom hook a", ("Start", "Stop")[:event_count])
    added = hooks.splice(content, first, {})
    assert hooks.read(added.content) == first
    changed = hooks.splice(added.content, second, added.seam)
    assert hooks.read(changed.content) == second
    assert hooks.splice(changed.content, None, changed.seam).content == content


def test_our_hooks_go_last_and_the_persons_later_ones_stay():
    added = FLAT_HOOKS.splice(
        json.dumps({"version": 1, "hooks": {"Stop": [THEIRS]}}).encode(),
        grouped("stillroom hook a"),
        {},
    )
    edited = json.loads(added.content)
    assert edited["hooks"]["Stop"][0] == THEIRS
    edited["hooks"]["Start"][0]["hooks"].append(THEIRS)
    left = FLAT_HOOKS.splice(json.dumps(edited, indent=2).encode(), None, added.seam).content
    start = [{"matcher": "Edit", "hooks": [THEIRS]}]
    assert json.loads(left) == {"version": 1, "hooks": {"Start": start, "Stop": [THEIRS]}}


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(
    st.lists(st.sampled_from(TOML_LINES), unique=True),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["", "\ufeff"]),
)
def test_a_table_goes_in_changes_and_comes_out_leaving_the_bytes(lines, newline, bom):
    content = (bom + "\n".join(lines).replace("\n", newline)).encode()
    added = TOML.splice(content, entry_text({"command": "old"}), {})
    changed = TOML.splice(added.content, entry_text(ENTRY), added.seam)
    assert changed.content.startswith(content)
    assert tomllib.loads(changed.content.decode("utf-8-sig"))["mcp_servers"]["stillroom"] == ENTRY
    assert TOML.splice(changed.content, None, changed.seam).content == content


@pytest.mark.parametrize("own", ["", '\n[mcp_servers.stillroom.tools.prime]\napproval = "yes"\n'])
def test_tables_added_later_are_kept_with_their_comments(own):
    added = TOML.splice(b"a = 1\n", entry_text(ENTRY), {})
    later = b"\n# The database\n[mcp_servers.db]\nb = 2\n"
    left = TOML.splice(added.content + own.encode() + later, None, added.seam).content
    assert left.replace(b"\n\n\n", b"\n\n") == b"a = 1\n" + later
