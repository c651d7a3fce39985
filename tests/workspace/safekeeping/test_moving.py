import json
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from stillroom.core.layout import stillroom_home
from stillroom.workspace.safekeeping import moving_in
from stillroom.workspace.safekeeping.archive import MANIFEST
from stillroom.workspace.workspace import Workspace
from tests.formats.editions import PROJECT_ID, editions
from tests.formats.life import FACT, GLOBAL_FACT, ask_widget, cli, live_in

EXPORT = editions()[-1] / "export.zip"


@pytest.fixture
def change_machine(tmp_path, monkeypatch):
    numbers = count()
    return lambda: monkeypatch.setenv("STILLROOM_HOME", str(tmp_path / f"home-{next(numbers)}"))


def memories(root):
    return sorted(memory["text"] for memory in cli(root, "memory", "list"))


def files_in_home():
    files = filter(Path.is_file, stillroom_home().rglob("*"))
    return {
        file.relative_to(stillroom_home()).as_posix() for file in files if file.suffix != ".lock"
    }


def test_everything_personal_appears_in_another_clone_on_another_machine(
    sample, tmp_path, change_machine
):
    live_in(sample, tmp_path)
    sample.commit()
    (stillroom_home() / "skills/publish/.env").write_text("TOKEN=secret")
    commands = (["proposals"], ["memory", "list"], ["soul", "show"], ["recipes"])
    before = [cli(sample.root, *command) for command in commands]
    history = {each["summary"] for each in cli(sample.root, "history")}
    exported = cli(sample.root, "export")
    file = Path(exported["file"])
    assert ".env" in exported["warnings"][0]
    assert file.stat().st_mode & 0o077 == 0
    with ZipFile(file) as archive:
        assert not [name for name in archive.namelist() if "cache" in name or "sent" in name]

    change_machine()
    cli(tmp_path, "import", file)
    clone = tmp_path / "another name"
    sample.git("clone", ".", clone)
    assert [cli(clone, *command) for command in commands] == before
    assert {each["summary"] for each in cli(clone, "history")} == history
    assert cli(clone, "settings", "get", "appearance")["value"] == "dark"
    assert cli(clone, "audit")[0]["action"] == "import"
    with Workspace(clone) as workspace:
        assert ask_widget(workspace, "storage.get", key="count") == {"value": 7}
        assert workspace.conversations.get("abc-def-1").turns[0].asked == "rounding"
    cli(clone, "undo")
    assert "Log every order" in [card["title"] for card in cli(clone, "proposals")]


def test_what_was_here_is_kept_and_a_repeat_changes_nothing(sample, tmp_path, change_machine):
    cli(sample.root, "memory", "add", FACT)
    cli(sample.root, "settings", "set", "appearance", "dark")
    file = cli(sample.root, "export", tmp_path / "all.zip")["file"]
    assert "--force" in cli(sample.root, "export", file, expect=2)["next_step"]

    change_machine()
    sample.git("clone", ".", clone := tmp_path / "clone")
    cli(clone, "memory", "add", "Found here first")
    cli(clone, "settings", "set", "appearance", "light")
    [kept] = cli(clone, "import", file)["set_aside"]
    assert "light" in Path(kept).read_text()
    assert memories(clone) == ["Found here first", FACT]

    cli(clone, "settings", "set", "appearance", "system")
    again = cli(clone, "import", file)
    assert (again["files"], again["set_aside"]) == (0, [])
    assert memories(clone) == ["Found here first", FACT]


def export_after(root, memory):
    cli(root, "memory", "add", memory)
    return cli(root, "export")["file"]


def test_a_later_export_brings_the_project_up_to_date(sample, tmp_path, change_machine):
    exports = [export_after(sample.root, text) for text in (FACT, "Orders ship on Fridays")]
    change_machine()
    sample.git("clone", ".", clone := tmp_path / "clone")
    for file in (*exports, exports[0]):
        cli(clone, "import", file)
        cli(clone, "search", "orders")
    assert memories(clone) == [FACT, "Orders ship on Fridays"]
    assert len(cli(clone, "search", "Fridays")["results"]) == 1
    assert len(list(stillroom_home().glob("set-aside/projects/*/state.db.*"))) == 1


@pytest.mark.parametrize("last_step", [0, 4])
def test_an_import_that_is_cut_short_is_whole_at_the_next_open(repository, monkeypatch, last_step):
    steps, put_in_place = count(), moving_in.put_in_place

    def dying(file, target):
        if next(steps) >= last_step:
            raise SystemExit
        put_in_place(file, target)

    (repository.root / ".git/stillroom-id").write_text(PROJECT_ID)
    with monkeypatch.context() as patch:
        patch.setattr(moving_in, "put_in_place", dying)
        with pytest.raises(SystemExit):
            cli(repository.root, "import", EXPORT)
    assert memories(repository.root) == [GLOBAL_FACT, FACT]
    assert cli(repository.root, "settings", "get", "appearance")["value"] == "dark"
    assert not (stillroom_home() / "importing").exists()


@pytest.mark.parametrize(
    ("members", "head", "words"),
    [
        ({}, {"format": 99}, "format 99"),
        ({}, {"files": {}}, "not those that"),
        ({}, {"format": "one"}, "cannot be read"),
        ({"../outside": b"x"}, {}, "no export does"),
        ({"skills/../../outside": b"x"}, {}, "no export does"),
        ({"/outside": b"x"}, {}, "no export does"),
        ({"skills/a\\..\\b": b"x"}, {}, "no export does"),
        ({f"projects/{PROJECT_ID}/cache/main/conventions-2.db": b"x"}, {}, "no export does"),
        ({f"projects/{PROJECT_ID}/state.db": b"garbage" * 99}, {}, "state.db in"),
        ({"skills/a/zeros": 51_000_000}, {}, "times its size"),
    ],
)
def test_a_bad_archive_is_refused_and_nothing_changes(tmp_path, members, head, words):
    with ZipFile(EXPORT) as good:
        contents = {name: good.read(name) for name in good.namelist()} | members
    manifest = json.loads(contents.pop(MANIFEST)) | {"files": dict.fromkeys(contents, 0)} | head
    with ZipFile(file := tmp_path / "bad.zip", "w", ZIP_DEFLATED) as bad:
        for name, content in contents.items():
            bad.writestr(name, bytes(content))
        bad.writestr(MANIFEST, json.dumps(manifest))
    assert words in cli(tmp_path, "import", file, expect=2)["error"]
    assert files_in_home() == set()


def test_a_download_that_was_cut_short_is_refused(tmp_path):
    (tmp_path / "half.zip").write_bytes(EXPORT.read_bytes()[:-500])
    assert "is damaged" in cli(tmp_path, "import", tmp_path / "half.zip", expect=2)["error"]


def test_the_doctor_mends_a_store_that_holds_an_import_up(repository):
    (repository.root / ".git/stillroom-id").write_text(PROJECT_ID)
    stillroom_home().mkdir(exist_ok=True)
    (stillroom_home() / "global.db").write_text("not a database" * 500)
    assert "stillroom doctor" in cli(repository.root, "import", EXPORT, expect=2)["next_step"]
    cli(repository.root, "doctor")
    assert memories(repository.root) == [GLOBAL_FACT, FACT]


def test_history_of_its_own_is_replaced_only_on_request_and_can_come_back(
    sample, tmp_path, change_machine
):
    exports = [export_after(sample.root, text) for text in (FACT, "Noted there")]
    change_machine()
    sample.git("clone", ".", clone := tmp_path / "clone")
    cli(clone, "import", exports[0])
    cli(clone, "memory", "add", "Kept here")

    refusal = cli(clone, "import", exports[1], expect=2)
    assert refusal["error"].startswith(f"{clone} has History here")
    assert memories(clone) == [FACT, "Kept here"]
    way_back = cli(clone, "export")["file"]
    cli(clone, "import", exports[1], "--replace")
    assert memories(clone) == [FACT, "Noted there"]
    cli(clone, "import", way_back, "--replace")
    assert memories(clone) == [FACT, "Kept here"]
