import pytest

from stillroom.agent.readable import ReadableCode, is_secret_file
from stillroom.core.errors import StillroomError
from stillroom.source.tree import SourceTree

TOKEN = "ghp_" + "a1" * 18
KEY = "-----BEGIN RSA PRIVATE KEY-----\nhidden\nhidden\n-----END RSA PRIVATE KEY-----"


@pytest.fixture
def code(repository, tmp_path):
    return ReadableCode(SourceTree(repository.root, tmp_path / "cache"))


def test_ignored_secret_and_linked_files_are_neither_listed_read_nor_searched(
    repository, code, tmp_path
):
    hidden = [".env", "deploy/prod.pem", "added.txt"]
    for path in hidden:
        repository.write(path, "hidden\n")
    repository.write("app.py", "shown = 1\n")
    repository.commit()
    repository.write(".gitignore", "added.txt\nlocal/\n")
    repository.write("local/notes.md", "hidden\n")
    (tmp_path / "outside.txt").write_text("hidden\n")
    links = {"out.txt": tmp_path / "outside.txt", "env.txt": ".env", "up": tmp_path}
    for name, target in links.items():
        (repository.root / name).symlink_to(target)

    assert code.paths() == [".gitignore", "app.py"]
    assert list(code.matches("hidden|shown")) == ["app.py:1: shown = 1"]
    hidden += ["local/notes.md", "out.txt", "env.txt", "up/outside.txt", "../outside.txt"]
    for path in (*hidden, ".git/config", str(tmp_path / "outside.txt"), "a\0b", ""):
        with pytest.raises(StillroomError):
            code.lines(path)


def test_a_secret_in_code_is_hidden_from_search_too_and_lines_keep_their_numbers(repository, code):
    repository.write("app.py", f'\ufeffA = "{TOKEN}"\r\nB = """{KEY}"""\r\nlast = 1'.encode())
    assert code.numbered("app.py", 1, 9).splitlines()[1:] == [
        '1: A = "REDACTED"',
        '2: B = """REDACTED',
        "3: ",
        "4: ",
        '5: """',
        "6: last = 1",
    ]
    assert not list(code.matches("ghp_a|hidden"))
    with pytest.raises(StillroomError, match="RE2"):
        list(code.matches("(?<=a)b"))


def test_code_about_secrets_is_no_file_of_secrets():
    assert all(map(is_secret_file, ["a/.env.local", "id_ed25519", ".aws/config", "secrets.yaml"]))
    assert all(map(is_secret_file, ["secrets/db.txt", "credentials/db", "a.tfvars.json"]))
    assert not is_secret_file("credentials/store.go")
    assert not any(map(is_secret_file, ["src/secrets.py", "keys.go", "env.ts", "credentials.rs"]))
