import json
import os

import pytest

from stillroom_sandbox.bundle import MAX_BYTES, MAX_FILES, Bundle
from stillroom_sandbox.errors import SandboxError
from tests.sandbox.widgets import MANIFEST

FILES = {"widget.json": MANIFEST, "index.html": b"<p>Hello"}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "widget").mkdir()
    for path, content in FILES.items():
        (tmp_path / "widget" / path).write_bytes(content)
    return tmp_path / "widget"


def test_a_folder_gives_the_same_bundle_as_its_files_without_the_hidden_ones(folder):
    (folder / ".DS_Store").write_text("x")
    (folder / "lib").mkdir()
    (folder / "lib/a.js").write_text("1")

    assert Bundle.from_folder(folder) == Bundle.from_files({"lib/a.js": b"1", **FILES})


def test_a_manifest_may_have_a_bom_and_crlf():
    saved = b"\xef\xbb\xbf" + MANIFEST.replace(b",", b",\r\n\t")

    assert Bundle.from_files(FILES | {"widget.json": saved}).manifest.name == "sample"


def test_a_manifest_may_say_who_made_it():
    credited = MANIFEST.replace(b"{", b'{"version": "1.0", "author": {"name": "A"}, ')

    assert Bundle.from_files(FILES | {"widget.json": credited}).manifest.name == "sample"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"widget.json": b"{"}, "widget.json is not valid: Invalid JSON"),
        ({"widget.json": b"\xff\xfe"}, "widget.json is not valid"),
        ({"widget.json": b'{"slot": "page"}'}, "name: Field required"),
        ({"widget.json": b'{"name": "a\\nb", "slot": "page"}'}, "name: must be one line"),
        ({"widget.json": MANIFEST.replace(b"dashboard", b"roof")}, "slot: .*'sidebar'"),
        ({"widget.json": MANIFEST.replace(b"[]", b'"all"')}, "permissions: "),
        ({"widget.json": MANIFEST.replace(b"permissions", b"permision")}, "permision: "),
        ({"../a.js": b""}, "leads out"),
        ({"/a.js": b""}, "leads out"),
        ({"..\\a.js": b""}, "not a plain relative path"),
        ({"C:a.js": b""}, "not a plain relative path"),
        ({"a\0.js": b""}, "not a plain relative path"),
        ({".git/config": b""}, "hidden"),
        ({"INDEX.html": b""}, "cannot share a folder"),
        ({"index.html/a.js": b""}, "cannot share a folder"),
        ({"big.js": b" " * MAX_BYTES}, "too large"),
        ({f"{number}.js": b"" for number in range(MAX_FILES)}, "too large"),
    ],
)
def test_bad_files_are_refused_with_the_cause(files, cause):
    with pytest.raises(SandboxError, match=cause):
        Bundle.from_files(FILES | files)


@pytest.mark.parametrize("missing", FILES)
def test_a_missing_file_is_named(folder, missing):
    (folder / missing).unlink()

    with pytest.raises(SandboxError, match=f"has no {missing}"):
        Bundle.from_folder(folder)


@pytest.mark.parametrize("target", ["../secret", "..", "nowhere", "link"])
def test_a_link_out_is_refused(folder, target):
    (folder.parent / "secret").write_text("x")
    (folder / "link").symlink_to(target)

    with pytest.raises(SandboxError, match="link is a symbolic link"):
        Bundle.from_folder(folder)


def test_a_pipe_is_refused_rather_than_read(folder):
    os.mkfifo(folder / "pipe")

    with pytest.raises(SandboxError, match="pipe is not a regular file"):
        Bundle.from_folder(folder)


def test_a_file_changed_after_approval_has_another_digest_and_never_reaches_the_loaded_bundle(
    folder,
):
    approved = Bundle.from_folder(folder)
    (folder / "index.html").write_text("<p>Other")

    assert approved.files["index.html"] == b"<p>Hello"
    assert Bundle.from_folder(folder).digest != approved.digest


def named(name):
    return FILES | {"widget.json": json.dumps({"name": name, "slot": "page"}).encode()}


@pytest.mark.parametrize("name", ["../escaped", "/a", "a\\b", "..", "C:a", "a.", " a", "NUL.txt"])
def test_a_name_that_is_not_one_folder_name_is_refused(name):
    with pytest.raises(SandboxError, match="must do as a folder name"):
        Bundle.from_files(named(name))


@pytest.mark.parametrize("name", ["My Widget", "Größe (v1.2)", "console"])
def test_a_name_may_be_written_as_people_do(name):
    assert Bundle.from_files(named(name)).manifest.name == name
