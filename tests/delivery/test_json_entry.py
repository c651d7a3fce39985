import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stillroom.core.errors import FormatError
from stillroom.delivery.formats import JSON_SERVER, part_formats
from stillroom.delivery.json_editing import entry_text

FORMAT = part_formats()[JSON_SERVER]
ENTRY = {"command": "/opt/my python", "args": ["mcp"]}
PART = entry_text(ENTRY)
SPACES = ["", " ", "\n", "\r\n", "\n\t", "\n    "]
COMMENTS = ['// "a": {,\n', "/* },\n */", " // c\r\n"]
VALUES = ["1", '"http://x/*"', '"\\"},"', '{"stillroom": [null]}', '"é😀"']


@st.composite
def documents(draw, *, strict):
    def gap():
        pieces = st.sampled_from(SPACES if strict else SPACES + COMMENTS)
        return "".join(draw(st.lists(pieces, max_size=2)))

    def an_object(members):
        written = [f'{gap()}"{key}"{gap()}:{gap()}{value}{gap()}' for key, value in members]
        comma = "," if members and not strict and draw(st.booleans()) else ""
        return "{" + ",".join(written) + comma + gap() + "}"

    def some_members():
        return list(enumerate(draw(st.lists(st.sampled_from(VALUES), max_size=2))))

    members = some_members()
    if draw(st.booleans()):
        members.insert(draw(st.integers(0, 2)), ("mcpServers", an_object(some_members())))
    return (draw(st.sampled_from(["", "\ufeff"])) + gap() + an_object(members) + gap()).encode()


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(documents(strict=False), st.sampled_from([{**ENTRY, "command": "é"}, {"url": "x"}]))
def test_putting_in_replacing_and_taking_out_restores_the_bytes(content, other):
    added = FORMAT.splice(content, PART, {})
    assert FORMAT.read(added.content) == PART
    replaced = FORMAT.splice(added.content, entry_text(other), added.seam)
    assert FORMAT.read(replaced.content) == entry_text(other)
    assert FORMAT.splice(replaced.content, None, replaced.seam).content == content


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(documents(strict=True))
def test_strict_json_stays_strict_and_gains_only_our_entry(content):
    expected = json.loads(content)
    expected.setdefault("mcpServers", {})["stillroom"] = ENTRY
    assert json.loads(FORMAT.splice(content, PART, {}).content) == expected


@pytest.mark.parametrize("content", [None, b"", b"\n", b"// none yet", b"\xef\xbb\xbf"])
def test_a_missing_or_blank_file_comes_back_as_it_was(content):
    added = FORMAT.splice(content, PART, {})
    assert FORMAT.read(added.content) == PART
    assert FORMAT.splice(added.content, None, added.seam).content == content


def test_the_entry_takes_the_layout_of_the_file():
    content = b'{\r\n\t"mcpServers": {\r\n\t\t"db": 1\r\n\t}\r\n}'
    assert FORMAT.splice(content, entry_text({"a": 1}), {}).content == (
        b'{\r\n\t"mcpServers": {\r\n\t\t"stillroom": {\r\n\t\t\t"a": 1\r\n\t\t},\r\n'
        b'\t\t"db": 1\r\n\t}\r\n}'
    )


@pytest.mark.parametrize("order", [("a", "stillroom"), ("stillroom", "a"), ("a", "stillroom", "z")])
@pytest.mark.parametrize("indent", [None, 2])
def test_servers_added_later_are_kept(order, indent):
    seam = FORMAT.splice(None, PART, {}).seam
    edited = json.dumps({"mcpServers": dict.fromkeys(order, ENTRY)}, indent=indent).encode()
    left = json.loads(FORMAT.splice(edited, None, seam).content)
    assert left == {"mcpServers": {name: ENTRY for name in order if name != "stillroom"}}


def test_with_no_seam_a_file_goes_only_if_it_holds_nothing_else():
    ours = FORMAT.splice(None, PART, {}).content
    assert FORMAT.splice(ours, None, {}).content is None
    assert FORMAT.splice(b"// mine\n" + ours, None, {}).content.startswith(b"// mine\n")


def test_the_seam_holds_none_of_the_persons_text():
    seam = FORMAT.splice(b'{/* hunter2 */ "hunter2": "hunter2"}', PART, {}).seam
    assert "hunter2" not in json.dumps(seam)


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (b'{\n/* a\nb */ "x": 1\n"y": 2}', 4),
        (b"{,}", 1),
        (b"\n[]", 2),
        (b"{}\n/* open", 2),
        (b'{\n"mcpServers": []}', 2),
        (b'{"mcpServers": {},\n"mcpServers": {}}', 2),
        (b'{\n"\xe9": 1}', 2),
        pytest.param(b"[" * 100_000, 1, id="deep"),
    ],
)
def test_a_broken_file_is_refused_with_its_line(content, line):
    with pytest.raises(FormatError) as raised:
        FORMAT.splice(content, PART, {})
    assert raised.value.line == line
