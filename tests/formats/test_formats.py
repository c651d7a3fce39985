"""What any release has written, every later one opens."""

import shutil
from contextlib import closing

import apsw
import pytest

from stillroom.agent.providers.sent_log import SentLog
from stillroom.core.clock import system_clock
from stillroom.core.layout import stillroom_home
from stillroom.core.project_note import read_note
from stillroom.workspace.safekeeping.stores import MIGRATIONS
from tests.formats.editions import PROJECT_ID, editions, thaw_home, versions_of, versions_today
from tests.formats.life import FACT, GLOBAL_FACT, ask_widget, cli
from tests.samples import VIOLATING_CODE

RECIPE = "pass-stacklevel-to-warnings-warn"


@pytest.fixture(params=editions(), ids=lambda edition: edition.name)
def edition(request):
    return request.param


@pytest.fixture
def clone(edition, sample):
    shutil.copytree(edition / "work-tree", sample.root / ".stillroom")
    sample.write("shop/legacy.py", VIOLATING_CODE)
    (sample.root / ".git/stillroom-id").write_text(PROJECT_ID)
    return sample.root


def values(rows, key):
    return sorted(row[key] for row in rows)


def test_a_format_never_rises_without_a_new_edition():
    assert versions_of(editions()[-1]) == versions_today(), "Run python -m tests.formats.freeze"


def test_a_released_migration_never_changes(edition, tmp_path):
    thaw_home(edition, tmp_path / "home")
    stores = list((tmp_path / "home").rglob("*.db"))
    assert {store.name for store in stores} == MIGRATIONS.keys()
    schema = "SELECT name, sql FROM sqlite_schema ORDER BY name"
    for store in stores:
        frozen, made = apsw.Connection(str(store)), apsw.Connection(":memory:")
        version = frozen.pragma("user_version")
        assert version == versions_of(edition)[store.name]
        for migration in MIGRATIONS[store.name][:version]:
            made.execute(migration).fetchall()
        assert list(made.execute(schema)) == list(frozen.execute(schema))
        frozen.close()


def test_the_work_tree_opens(clone):
    [recipe] = cli(clone, "recipes")
    assert (recipe["id"], recipe["title"]) == (RECIPE, "Pass stacklevel to warnings.warn")
    assert "Tag it, then publish it." in str(cli(clone, "show", "release"))
    assert cli(clone, "settings", "get", "targets")["value"] == ["agents"]
    cli(clone, "guard", "--no-builtin")
    [finding] = cli(clone, "guard", "--no-builtin", "--no-baseline", expect=1)["findings"]
    assert (finding["rule"], finding["path"]) == (RECIPE, "shop/legacy.py")


def test_the_home_opens_and_its_operations_can_be_undone(edition, clone, open_workspace):
    thaw_home(edition, stillroom_home())
    note = read_note(PROJECT_ID)
    assert (note.root, len(note.root_commits[0])) == ("/projects/shop", 40)
    assert values(cli(clone, "memory", "list"), "text") == [GLOBAL_FACT, FACT]
    assert values(cli(clone, "proposals"), "title") == ["Name the replacement"]
    assert cli(clone, "settings", "get", "appearance")["value"] == "dark"
    assert "local/tiny" in str(cli(clone, "provider", "list"))
    assert "Answer briefly" in str(cli(clone, "soul", "show"))
    assert "Tag it, then publish it." in str(cli(clone, "show", "publish"))

    workspace = open_workspace(clone)
    assert ask_widget(workspace, "storage.get", key="count") == {"value": 7}
    [turn] = workspace.conversations.get("abc-def-1").turns
    assert (turn.tool, turn.client, turn.asked) == ("search", "cursor", "rounding")
    assert [each.fields["asked"] for each in workspace.signal_log.read("call")] == ["rounding"]
    with closing(SentLog(stillroom_home(), system_clock)) as log:
        [sent] = log.latest(5)
        assert (sent.model, sent.tokens, log.body(sent.id)) == ("local/tiny", 12, "Hi")

    cli(clone, "undo")
    assert "Log every order" in values(cli(clone, "proposals"), "title")
    while workspace.history.timeline().next_undo:
        cli(clone, "undo")
    assert cli(clone, "recipes") == cli(clone, "memory", "list") == []
    assert workspace.widgets.installed() == []
    assert "Answer briefly" not in str(cli(clone, "soul", "show"))


def test_the_export_opens(edition, clone):
    cli(clone, "import", edition / "export.zip")
    assert values(cli(clone, "memory", "list"), "text") == [GLOBAL_FACT, FACT]
    assert cli(clone, "undo")["operation"]["summary"].endswith('"Log every order"')


def test_a_memory_export_and_a_widget_folder_open(edition, workspace):
    root = workspace.project.root
    [lines] = (edition / "memory-export").glob("*.jsonl")
    cli(root, "memory", "import", lines)
    assert values(cli(root, "memory", "list"), "text") == [GLOBAL_FACT, FACT]
    cli(root, "widget", "import", edition / "widget")
    [widget] = workspace.widgets.installed()
    assert widget.bundle.files["index.html"] == b"<h1>Tally</h1>\n"
    assert list(widget.bundle.manifest.permissions) == ["storage"]
