import json
import sqlite3
from contextlib import closing

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.forge.methods import METHODS, READS
from stillroom.forge.widget import Size
from tests.samples import PERSON, VIOLATING_CODE

ARGUMENTS = {
    "recipes.search": {"query": "stacklevel"},
    "memory.search": {"query": "queue"},
    "signals.list": {"type": "violation"},
    "files.read": {"path": "shop/orders.py"},
    "storage.get": {"key": "k"},
    "storage.set": {"key": "k", "value": 1},
    "tools.run": {"name": "any"},
    "ask.offer": {"text": "Why?"},
    "recipes.propose": {"title": "Name things", "do": "Name.", "sources": ["shop/orders.py:5"]},
}


def call(gate, method, **arguments):
    arguments = arguments or ARGUMENTS.get(method, {})
    return json.loads(gate.answer(json.dumps({"method": method, "arguments": arguments})))


def test_every_method_needs_its_permission_and_leaves_a_trail(workspace, install):
    gate = install()
    for method in METHODS:
        assert "needs the permission" in call(gate, method)["error"]
    assert "unknown" in call(gate, "recipes.delete")["error"]
    trail = workspace.widgets.calls_of("notes")
    assert [each.method for each in reversed(trail)] == [*METHODS, "recipes.delete"]
    assert all(each.refusal for each in trail)


def test_every_reading_gives_the_rows_that_the_contract_promises(sample, workspace, install):
    sample.write("shop/late.py", VIOLATING_CODE)
    workspace.checking.check_files()
    workspace.memories.remember(PERSON, "We chose RQ for the job queue", "decision")
    workspace.signal_log.send("violation", client="cursor", rule="stacklevel", path="a.py")
    kinds = ("recipes", "memory", "guard", "signals", "map", "files:shop/**")
    gate = install(*(f"read:{kind}" for kind in kinds))
    for method, signature in READS.items():
        promised = signature.returns.split("}")[0].removeprefix("[{")
        fields = promised.replace("…", "client, rule, path").split(", ")
        assert list(call(gate, method)["value"][0]) == fields, method


def test_files_are_read_only_under_the_globs(sample, install, tmp_path):
    sample.write(".gitignore", "*.env\n")
    sample.write("shop/local.env", "private")
    sample.write("other.txt", "private")
    (tmp_path / "outside.txt").write_text("private")
    links = {"out": tmp_path / "outside.txt", "other": "../other.txt", "local": "local.env"}
    for name, target in links.items():
        (sample.root / "shop" / name).symlink_to(target)
    gate = install("read:files:shop/**", "read:files:.git/**")
    for path in ("local.env", "../other.txt", "../.git/config", "../../outside.txt", "\0", *links):
        assert "failed in the host" not in call(gate, "files.read", path=f"shop/{path}")["error"]
    listed = {row["path"] for row in call(gate, "files.list")["value"]}
    assert "shop/orders.py" in listed
    assert listed.isdisjoint({"other.txt", "shop/local.env", "shop/out"})


@pytest.mark.parametrize("permission", ["network", "read:files:", "read:files:!a", "run:"])
def test_a_permission_that_means_nothing_is_refused(install, permission):
    with pytest.raises(RefusedError, match=r"no permission|may not start"):
        install(permission)


def test_storage_is_private_has_a_quota_and_outlasts_undo(workspace, install, open_workspace):
    other, gate = install("storage", name="other"), install("storage")
    call(gate, "storage.set", key="k", value="x" * 200_000)
    assert "quota" in call(gate, "storage.set", key="more", value="x" * 100_000)["error"]
    assert call(other, "storage.get") == {"value": None}

    workspace.history.undo(PERSON)
    assert "No widget" in call(gate, "storage.get")["error"]
    restarted = open_workspace(workspace.project.root)
    restarted.history.redo(PERSON)
    assert call(restarted.widgets.gate_for("notes"), "storage.get") == {"value": "x" * 200_000}


def test_a_running_widget_loses_what_is_revoked_and_gains_nothing_by_an_update(workspace, install):
    gate = install("read:recipes")
    workspace.widgets.revoke(PERSON, "notes", "read:recipes")
    assert "not granted" in call(gate, "recipes.list")["error"]
    workspace.history.undo(PERSON)
    assert call(gate, "recipes.list")["value"]
    install("read:recipes", "read:memory")
    assert "replaced" in call(gate, "memory.list")["error"]


def test_settings_and_removal_are_undoable_and_only_the_persons(workspace, install):
    widgets = workspace.widgets
    install(name="a"), install(name="b")
    widgets.arrange(PERSON, ["b", "a"])
    widgets.resize(PERSON, "a", Size(2, 400))
    widgets.set_enabled(PERSON, "a", False)
    widgets.remove(PERSON, "a")
    assert [each.id for each in widgets.installed()] == ["b"]
    workspace.history.undo(PERSON)
    second = widgets.installed()[1]
    assert (second.id, second.size, second.enabled) == ("a", Size(2, 400), False)
    for door in (Door.MCP, Door.WIDGET):
        with pytest.raises(RefusedError):
            widgets.set_enabled(door, "a", True)


def test_a_widget_proposes_through_its_own_door(workspace, install):
    gate = install("propose")
    assert [call(gate, "recipes.propose")["value"]["new"] for _ in range(2)] == [True, False]
    [card] = workspace.inbox.cards()
    assert card.proposal.origin == "widget"
    assert workspace.history.audit(1)[0].actor == "widget"


def test_a_preview_keeps_nothing_and_cannot_propose(workspace, install, widget_folder):
    gate = install("storage")
    preview = workspace.widgets.preview_of_folder(widget_folder("storage", "propose"))
    assert preview.new_permissions == ("propose",)
    assert [diff.path for diff in preview.diffs] == ["notes/widget.json"]
    call(preview.gate, "storage.set")
    assert (call(preview.gate, "storage.get"), call(gate, "storage.get")) == (
        {"value": 1},
        {"value": None},
    )
    assert "until it is installed" in call(preview.gate, "recipes.propose")["error"]


def test_a_file_changed_after_approval_does_not_run(workspace, install):
    install()
    with closing(sqlite3.connect(workspace.project.state_folder / "state.db")) as state, state:
        [(stored,)] = state.execute("SELECT value FROM records WHERE collection = 'widget'")
        record = json.loads(stored)
        record["files"]["main.js"] = ""
        sql = "UPDATE records SET value = ? WHERE collection = 'widget'"
        state.execute(sql, [json.dumps(record)])
    assert workspace.widgets.installed() == []
    with pytest.raises(RefusedError, match="changed since it was approved"):
        workspace.widgets.gate_for("notes")
    workspace.widgets.remove(PERSON, "notes")
    assert workspace.widgets.damaged() == {}
