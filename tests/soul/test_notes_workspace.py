import pytest

from stillroom.core.errors import NotFoundError
from stillroom.soul import notes
from stillroom.soul.notes import read_notes

BLOCK = "<!-- stillroom:begin -->\n- Prefer tabs.\n<!-- stillroom:end -->\n"


@pytest.fixture
def read(tmp_path):
    def read(files, **options):
        folder = tmp_path / "notes"
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_notes(folder, **options)

    return read


def test_front_matter_decides_the_provenance_and_then_the_name(read):
    found = read(
        {
            "MEMORY.md": "a",
            "USER.md": "b",
            "a.md": '\ufeff---\r\nSource: "External" # a blog\r\ntitle: a: b\r\n---\r\nc',
            "b.md": "---\nSOURCE:\tCURATED\n---\nd",
            "c.md": "source: external\n",
            "d.md": "---\nsource: rumour\n---\ne",
            "old/user.md": "---\nsource: self\n---\nf",
        }
    )
    kinds = ["self", "curated", "external", "curated", "self", "self", "self"]
    assert [source.provenance for source in found.sources] == kinds
    [problem] = found.problems
    assert "d.md" in problem
    assert "rumour" in problem


def test_our_own_output_is_a_source_only_on_request(read):
    files = {"SOUL.md": f"---\nsource: external\n---\n{BLOCK}", "AGENTS.md": f"{BLOCK}Mine."}
    assert [source.text for source in read(files).sources] == ["\n\n\nMine."]
    included = read(files, include_soul=True).sources
    assert [(each.provenance, BLOCK in each.text) for each in included] == [("self", True)] * 2


def test_a_copy_shares_its_origin_even_with_a_line_added(read):
    long = "".join(f"- Fact {number}\n" for number in range(6))
    files = {"a.md": "Short.\n", "b.md": "Short.\r\n\r\n", "c.md": long, "d.md": f"{long}- More\n"}
    found = read(files | {"e.md": "# Tuesday\nShort.\n"})
    assert [source.origin for source in found.sources] == ["a.md", "a.md", "c.md", "c.md", "e.md"]


def test_a_secret_goes_and_no_line_moves(read):
    key = "-----BEGIN PRIVATE KEY-----\nabc\n-----END PRIVATE KEY-----"
    [source] = read({"a.md": f"{key}\npassword: hunter22\nLast"}).sources
    assert "abc" not in source.text
    assert "hunter22" not in source.text
    assert source.text.split("\n")[4] == "Last"


def test_what_cannot_be_read_is_named_and_the_rest_is_kept(read, tmp_path, monkeypatch):
    monkeypatch.setattr(notes, "MAX_BYTES", 1_000_000)
    (tmp_path / "outside.md").write_text("I prefer secrets.")
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/link.md").symlink_to(tmp_path / "outside.md")
    (tmp_path / "notes/up").symlink_to(tmp_path)
    (tmp_path / "notes/loop.md").symlink_to("loop.md")
    found = read({"good.md": "Fine.", "huge.md": "x" * 1_000_001, "latin.md": b"caf\xe9"})
    assert [source.path for source in found.sources] == ["good.md"]
    causes = ("larger than", "not UTF-8", "link out", "link out")
    assert all(cause in problem for cause, problem in zip(causes, found.problems, strict=True))


def test_a_missing_folder_is_an_error_and_an_empty_one_is_not(tmp_path):
    (tmp_path / "empty").mkdir()
    assert read_notes(tmp_path / "empty").sources == ()
    with pytest.raises(NotFoundError, match="not a folder"):
        read_notes(tmp_path / "missing")


@pytest.mark.parametrize(("label", "kind"), [("external", "self"), ("curated", "curated")])
def test_a_file_and_its_copy_are_one_kind_of_source(read, label, kind):
    long = "".join(f"- Fact {number}\n" for number in range(6))
    found = read({"a.md": f"---\nsource: {label}\n---\n{long}", "b.md": long})
    assert [source.provenance for source in found.sources] == [kind, kind]


def test_citing_an_address_does_not_make_a_note_external(read):
    found = read({"a.md": "---\nsource: https://example.com/post\n---\nI prefer tabs."})
    assert (found.sources[0].provenance, len(found.problems)) == ("self", 1)
