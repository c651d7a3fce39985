import io

import pytest

from stillroom.core.settings.file import USER_FILE
from tests.agent.loopback import fail, say

SECRET = "sk-ant-" + "a1" * 12
BY_HAND = """\
# My models.
[providers.local]  # under the desk
kind = "openai"
url = "{url}"

# Who does what.
[jobs]
default = "local/small"  # quick
"""


def write_settings(content):
    USER_FILE.path.parent.mkdir(exist_ok=True)
    USER_FILE.path.write_bytes(content.encode())


def test_from_nothing_to_a_tested_model(cli, loopback, sample):
    USER_FILE.path.unlink()
    assert "no provider" in cli("provider", "list").out
    cli("provider", "add", "mine", "--kind", "openai", "--url", loopback.url, "--model", "a/b:7")
    cli("provider", "use", "scan", "mine/large")
    listed = cli("provider", "list", "--json")
    assert listed["providers"] == [
        {"name": "mine", "kind": "openai", "url": loopback.url, "key": None}
    ]
    assert [listed["jobs"][job] for job in ("ask", "scan", "embeddings")] == [
        "mine/a/b:7",
        "mine/large",
        None,
    ]
    assert not loopback.requests

    loopback.script(say("ready"), fail(401))
    assert cli("provider", "test", "mine", "--json")["answer"] == "ready"
    assert "wants a key" in cli("provider", "test", "mine/large", "--json", expect=2)["error"]
    log = cli("provider", "log", "--json")
    assert [(sent["model"], sent["outcome"]) for sent in log] == [
        ("mine/large", "HTTP 401"),
        ("mine/a/b:7", "answered"),
    ]
    assert cli("provider", "log", 1, "--json") == loopback.requests[0].body
    assert cli("provider", "log", "--clear", "--json") == []
    caps = cli("provider", "caps", "--per-day", 5000, "--json")
    assert (caps["tokens_per_day"], caps["tokens_today"]) == (5000, 15)

    cli("provider", "remove", "mine")
    assert set(cli("provider", "list", "--json")["jobs"].values()) == {None}
    # These settings belong to no branch.
    sample.git("switch", "-c", "other")
    for _ in range(4):
        cli("undo")
    assert not USER_FILE.path.exists()
    assert not sample.git("status", "--porcelain")


@pytest.mark.parametrize(("start", "ending"), [("", "\n"), ("\ufeff", "\r\n")])
def test_a_hand_written_file_keeps_its_comments(cli, loopback, start, ending):
    written = start + BY_HAND.format(url=loopback.url).rstrip().replace("\n", ending)
    write_settings(written)
    cli("provider", "use", "default", "local/large")
    cli("provider", "add", "second", "--kind", "gemini", "--url", loopback.url)
    now = USER_FILE.path.read_bytes().decode()
    assert now.startswith(f"{start}# My models.{ending}[providers.local]  # under the desk{ending}")
    assert 'default = "local/large"  # quick' in now
    assert f"# Who does what.{ending}[jobs]" in now
    assert now.count("\n") == now.count(ending)
    cli("provider", "remove", "local")
    assert "# Who does what." in USER_FILE.path.read_text()
    for _ in range(3):
        cli("undo")
    assert USER_FILE.path.read_bytes().decode() == written


def test_inline_tables_can_be_edited(cli, loopback):
    write_settings(f'providers = {{local = {{kind = "openai", url = "{loopback.url}"}}}}')
    cli("provider", "add", "second", "--kind", "openai", "--url", loopback.url, "--model", "b")
    cli("provider", "remove", "local")
    listed = cli("provider", "list", "--json")
    assert ([each["name"] for each in listed["providers"]], listed["jobs"]["ask"]) == (
        ["second"],
        "second/b",
    )


def test_a_layout_that_an_edit_would_garble_is_left_alone(cli, loopback):
    written = f'providers.a.kind = "openai"\nproviders.a.url = "{loopback.url}"\ncaps.retries = 1'
    write_settings(written)
    refusal = cli("provider", "add", "b", "--kind", "openai", "--url", loopback.url, expect=2)
    assert "Make this change by hand" in refusal.err
    assert USER_FILE.path.read_text() == written


def test_a_faulty_file_is_named_and_left_alone(cli):
    for written, expected in {
        "[providers": "not valid TOML",
        '[providers.ollama]\nbase_url = "x"': "has `base_url`, and takes only kind, url",
        f'[providers.anthropic]\napi_key = "{SECRET}"': "reads no key from a file",
        f"# {SECRET}": "copy into History",
        '[jobs]\nask = "gone/model"': "no such provider",
        "caps = 3": "needs a table",
    }.items():
        write_settings(written)
        error = cli("provider", "caps", "--retries", 1, expect=2).err
        assert str(USER_FILE.path) in error
        assert expected in error
        assert SECRET not in error
        assert USER_FILE.path.read_text() == written


def test_bad_requests_change_nothing_and_repeat_no_key(cli, loopback, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SECRET.encode())))
    before = USER_FILE.path.read_bytes()
    add = ("add", "b", "--kind", "openai", "--url")
    for arguments, expected in {
        ("add", "local", "--kind", "openai", "--url", loopback.url): "already",
        (*add, "localhost:1"): "must be a URL",
        (*add, f"{loopback.url}?key={SECRET}"): "no user, password or query",
        (*add, loopback.url, "--key-variable", SECRET): "name of an environment variable",
        (*add, loopback.url, "--model", SECRET): "seems to hold a key",
        ("use", "ask", "small"): "PROVIDER/MODEL",
        ("use", "ask", "local/small", "--automatic"): "Only embeddings",
        ("caps", "--retries", 99): "from 0 to 10",
        ("key", "local", SECRET): "never taken as an argument",
        ("key", SECRET): "no provider",
        ("key", "local"): "no keyring",
        ("log", 7): "no request 7",
    }.items():
        error = cli("provider", *arguments, expect=2).err
        assert expected in error
        assert SECRET not in error
    assert USER_FILE.path.read_bytes() == before


def test_a_projects_settings_name_no_provider(cli, loopback, sample):
    sample.write(".stillroom/settings.toml", USER_FILE.path.read_text())
    USER_FILE.path.unlink()
    assert cli("provider", "list", "--json")["providers"] == []
