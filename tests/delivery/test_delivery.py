import pytest

from stillroom.core.change import Change, FileEdit, PartEdit
from stillroom.core.errors import FormatError, NotFoundError, RefusedError
from stillroom.core.layout import SETTINGS_FILE
from stillroom.delivery.formats import JSON_SERVER, MARKDOWN_BLOCK
from stillroom.delivery.rule_text import MARKER
from tests.delivery.samples import RECIPES

ALWAYS = ".claude/rules/stillroom.md"
CLINE_GLOBAL = "~/.cline/data/settings/cline_mcp_settings.json"
MARKED = f"{MARKER} -->\n".encode()


def test_stale_files_of_ours_go_and_no_others(desk, repository):
    desk.recipes = RECIPES
    desk.connect("claude")
    theirs = {
        ".claude/rules/stillroom-notes-12345678.md": f"Theirs begin {MARKER}\n".encode(),
        ".claude/rules/my-copy.md": repository.read(ALWAYS).encode(),
    }
    for path, content in theirs.items():
        repository.write(path, content)
    desk.recipes = []
    assert len(desk.drift()) == 3
    desk.render()
    assert {path for path in repository.snapshot() if "rules/" in path} == {ALWAYS, *theirs}


def test_a_checkout_with_crlf_is_no_drift(desk, repository):
    desk.recipes = RECIPES
    desk.connect("claude", "cursor", "agents")
    for path, content in repository.snapshot().items():
        if content:
            repository.write(path, content.replace(b"\n", b"\r\n"))
    assert desk.drift() == []
    desk.disconnect()
    assert repository.snapshot() == {}


def test_a_hand_edit_is_drift(desk, repository):
    desk.connect("claude")
    repository.write(ALWAYS, repository.read(ALWAYS) + "More.\n")
    assert desk.drift() == [ALWAYS]


def test_a_misspelt_target_is_reported_on_request_only(desk, repository):
    repository.write(SETTINGS_FILE, 'targets = ["cluade"]')
    assert desk.delivery.plan(RECIPES).change().edits == ()
    with pytest.raises(NotFoundError, match=r"'cluade'.*settings\.toml"):
        desk.drift()


def test_broken_markers_matter_only_once_the_client_is_connected(desk, repository):
    repository.write("AGENTS.md", "<!-- stillroom:end -->\n")
    desk.connect("claude")
    repository.write("AGENTS.md", "")
    desk.connect("agents")
    repository.write("AGENTS.md", "<!-- stillroom:end -->\n")
    for step in (desk.render, desk.disconnect):
        with pytest.raises(FormatError, match=r"AGENTS\.md:1"):
            step()


def test_a_linked_agents_file_stays_a_link(desk, repository):
    repository.write("CLAUDE.md", "Mine.\n")
    (repository.root / "AGENTS.md").symlink_to("CLAUDE.md")
    desk.connect("agents")
    assert "`prime`" in repository.read("CLAUDE.md")
    desk.disconnect()
    assert (repository.root / "AGENTS.md").is_symlink()
    assert repository.read("CLAUDE.md") == "Mine.\n"


@pytest.mark.parametrize(("link", "client"), [(".claude", "claude"), ("AGENTS.md", "agents")])
def test_a_link_out_of_the_project_is_refused(desk, repository, tmp_path, link, client):
    (repository.root / link).symlink_to(tmp_path / "outside")
    assert desk.drift() == []
    with pytest.raises(RefusedError, match="out of the project"):
        desk.connect(client)


@pytest.mark.parametrize(
    ("edit", "before_connecting", "once_connected"),
    [
        (FileEdit(ALWAYS, None, MARKED), None, "rule_file"),
        (FileEdit(ALWAYS, MARKED, None), "rule_file", "rule_file"),
        (FileEdit(ALWAYS, b"theirs", None), None, None),
        (FileEdit(ALWAYS, None, b"unmarked"), None, None),
        (FileEdit(".claude/rules/other.md", None, MARKED), None, None),
        (FileEdit(".cursor/rules/stillroom.mdc", None, MARKED), None, None),
        (FileEdit(".mcp.json", b"{}", None), None, None),
        (FileEdit("AGENTS.md", MARKED, None), None, None),
        (PartEdit(".mcp.json", JSON_SERVER, None, "{}"), None, "client_config"),
        (PartEdit(".mcp.json", JSON_SERVER, "{}", None), "client_config", "client_config"),
        (PartEdit(".mcp.json", MARKDOWN_BLOCK, None, "x"), None, None),
        (PartEdit("AGENTS.md", MARKDOWN_BLOCK, None, "x"), None, None),
        (PartEdit("~/.claude.json", JSON_SERVER, None, "{}"), None, None),
        (PartEdit(CLINE_GLOBAL, JSON_SERVER, None, "{}"), None, None),
        (FileEdit(".claude/skills/a/SKILL.md", None, MARKED), None, "rule_file"),
        (FileEdit(".claude/skills/a/SKILL.md", b"theirs", None), None, None),
        (FileEdit(".claude/skills/a/run.sh", None, b"unlisted"), None, None),
        (PartEdit("README.md", MARKDOWN_BLOCK, "x", None), None, None),
    ],
)
def test_what_may_be_written(desk, repository, edit, before_connecting, once_connected):
    change = Change("Write", (edit,))
    assert desk.delivery.resource_of(edit, change) == before_connecting
    desk.connect("claude")
    assert desk.delivery.resource_of(edit, change) == once_connected
