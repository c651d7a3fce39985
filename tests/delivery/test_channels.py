"""What reaches which client, through the workspace."""

import os
from dataclasses import replace

import pytest

from stillroom.core.errors import RefusedError
from stillroom.delivery.clients import known_clients
from stillroom.delivery.fitting import ranked
from stillroom.delivery.readers import readers_of
from stillroom.recipes.recipe import Recipe
from tests.repository import Repository
from tests.samples import PERSON

ALL = list(known_clients())
SKILL = "---\nname: release\ndescription: Cut a release.\nlicense: MIT\n---\nRun scripts/tag.\n"
SOURCE = ".stillroom/skills/release"


@pytest.fixture
def project(repository):
    repository.write(".stillroom/recipes/pnpm.md", "---\ndo: Say pnpm.\n---\n# Packages\n")
    repository.write(".stillroom/recipes/py.md", "---\napplies_to: ['*.py']\ndo: Say py.\n---\n")
    repository.write(f"{SOURCE}/SKILL.md", SKILL)
    repository.write(f"{SOURCE}/scripts/tag it", "#!/bin/sh\n")
    return repository


def files_with(project, text, client):
    return [
        path
        for path, content in project.snapshot().items()
        if content and text.encode() in content and client in readers_of(path)
    ]


@pytest.mark.parametrize("client", ALL)
def test_each_client_alone_meets_each_rule_once(project, workspace, client):
    workspace.connections.connect(PERSON, [client])
    for text in ("Say pnpm.", "Say py.", "`prime`"):
        assert len(files_with(project, text, client)) == 1
    assert workspace.connections.duplicates() == []


def test_clients_that_read_anothers_file_get_no_copy_and_the_rest_is_listed(project, workspace):
    workspace.connections.connect(PERSON, ALL)
    counts = {client: len(files_with(project, "Say pnpm.", client)) for client in ALL}
    assert counts == {**dict.fromkeys(ALL, 1), "copilot": 2}
    listed = {(each.client.id, each.kind) for each in workspace.connections.duplicates()}
    assert listed >= {("copilot", "rule"), ("claude", "opening"), ("cursor", "hook")}
    assert {client for client, _ in listed}.isdisjoint({"codex", "gemini", "trae"})

    workspace.connections.disconnect(PERSON, ["codex", "agents"])
    assert files_with(project, "Say pnpm.", "cursor") == [".cursor/rules/stillroom.mdc"]


def test_a_block_keeps_its_text_when_a_client_with_files_is_connected(project, workspace):
    workspace.connections.connect(PERSON, ["codex"])
    alone = project.read("AGENTS.md")
    workspace.connections.connect(PERSON, ["cursor"])
    assert project.read("AGENTS.md") == alone
    [twice] = workspace.connections.duplicates()
    assert (twice.client.id, twice.ids) == ("cursor", ("py",))


def test_a_client_keeps_its_own_file_for_what_a_shared_one_lacks(project, workspace):
    project.write(".stillroom/recipes/db.md", "---\nread_by: [codex]\ndo: Say db.\n---\n")
    workspace.connections.connect(PERSON, ["codex", "cline"])
    assert files_with(project, "Say db.", "cline") == [".clinerules/stillroom.md"]
    assert files_with(project, "Say pnpm.", "cline") == ["AGENTS.md"]


def test_what_guard_cannot_catch_ranks_first():
    checked = Recipe("A", id="a", checks=({"forbid": "print"},))
    recipes = [checked, Recipe("Z", id="z", kind="fact"), replace(checked, id="m", priority=1)]
    assert [recipe.id for recipe in ranked(recipes)] == ["m", "z", "a"]


def test_a_stray_copy_of_a_rule_file_is_stale_and_its_edits_are_kept(project, workspace):
    workspace.connections.connect(PERSON, ["claude"])
    copy, text = ".claude/rules/stillroom-old.md", project.read(".claude/rules/stillroom.md")
    project.write(copy, f"{text}Mine.\n")
    assert workspace.rendering.drift() == [copy]
    assert workspace.rendering.deliver()[0] == [copy]
    [kept] = (workspace.project.state_folder / "overwritten").iterdir()
    assert kept.read_text().endswith("Mine.\n")

    project.write(".claude/rules/stillroom copy.md", text)
    workspace.connections.disconnect(PERSON, None)
    assert not list(project.root.glob(".claude/rules/*"))


def test_a_teammate_renders_the_same_bytes_and_imports_none(
    project, workspace, open_workspace, tmp_path, monkeypatch
):
    workspace.wiki.write(PERSON)
    workspace.connections.connect(PERSON, ALL)
    project.commit()
    assert "settings.local.json" not in project.git("ls-files")
    project.git("-c", "core.autocrlf=true", "clone", ".", str(tmp_path / "clone"))
    monkeypatch.setenv("STILLROOM_HOME", str(tmp_path / "theirs"))
    teammate = open_workspace(Repository(tmp_path / "clone").root)
    assert teammate.rendering.drift() == []
    assert teammate.scanning.scan().rule_files == ()


def test_the_budget_is_the_projects_to_set(project, workspace):
    project.write(".stillroom/settings.toml", "[Budgets]\nalways-rules = 0\nskill_tokens = 1\n")
    workspace.connections.connect(PERSON, ["cursor"])
    [topic] = files_with(project, "Say pnpm.", "cursor")
    assert "stillroom-topic-pnpm" in topic
    left_out = {each.channel: each.left_out for each in workspace.rendering.portions()}
    assert left_out == {
        "always": ("pnpm",),
        "paths": (),
        "topics": (),
        "skills": ("skill:release",),
    }


def test_a_skill_is_copied_whole_and_as_seldom_as_can_be(project, workspace):
    project.write(f"{SOURCE}/empty", "")
    project.write(f"{SOURCE}/key.json", "secret")
    project.write(".gitignore", f"/{SOURCE}/key.json\n")
    workspace.connections.connect(PERSON, ["cursor", "claude", "copilot"])
    copy = project.root / ".claude/skills/release"
    assert sorted(file.name for file in copy.rglob("*")) == ["SKILL.md", "scripts", "tag it"]
    assert os.access(copy / "scripts/tag it", os.X_OK)
    assert (copy / "SKILL.md").read_text().startswith(SKILL.rpartition("Run")[0])
    assert not (project.root / ".agents").exists()

    (copy / "notes.md").write_text("mine")
    (project.root / SOURCE / "SKILL.md").unlink()
    assert len(workspace.rendering.drift()) == 2
    workspace.rendering.deliver()
    assert [file.name for file in copy.rglob("*")] == ["notes.md"]


def test_the_original_of_an_imported_skill_is_left_alone(project, workspace):
    project.write(".claude/skills/release/SKILL.md", SKILL + "Mine.\n")
    workspace.connections.connect(PERSON, ["claude", "cursor"])
    assert project.read(".claude/skills/release/SKILL.md") == SKILL + "Mine.\n"
    assert not (project.root / ".agents").exists()


def test_a_planted_marker_claims_no_file_outside_its_skill(repository, workspace):
    repository.write("README.md", "Mine.")
    marker = "<!-- stillroom:generated from x. With: ../../../README.md link/README.md %00 -->"
    repository.write(".claude/skills/a/SKILL.md", marker)
    (repository.root / ".claude/skills/a/link").symlink_to("../../..")
    assert workspace.rendering.deliver()[0] == [".claude/skills/a/SKILL.md"]


def test_the_wiki_arrives_and_leaves_as_a_skill(sample, workspace):
    workspace.connections.connect(PERSON, ["codex"])
    workspace.wiki.write(PERSON)
    skill = sample.root / ".agents/skills/stillroom-wiki"
    link = "../../../.stillroom/wiki/architecture.md"
    assert f"({link})" in (skill / "SKILL.md").read_text()
    assert (skill / link).is_file()
    workspace.history.undo(PERSON)
    assert not (sample.root / ".agents").exists()


@pytest.mark.parametrize(
    "links",
    [
        {"CLAUDE.md": "AGENTS.md", "GEMINI.md": "AGENTS.md", ".clinerules": "AGENTS.md"},
        {".claude/skills": "../.agents/skills", ".trae/rules": "../.claude/rules"},
        {".claude/skills": "../.stillroom/skills"},
    ],
)
@pytest.mark.parametrize("clients", [ALL, ["claude", "gemini"], ["trae", "cline", "codex"]])
def test_linked_files_stay_links_and_settle(project, workspace, links, clients):
    for path in ("AGENTS.md", ".agents/skills/.keep", ".claude/rules/mine.md", ".trae/.keep"):
        project.write(path, "Mine.\n")
    for link, target in links.items():
        (project.root / link).symlink_to(target)
    start = project.snapshot()
    assert workspace.connections.connect(PERSON, clients).warnings == ()
    assert workspace.rendering.drift() == []
    assert workspace.connections.disconnect(PERSON, None).warnings == ()
    assert project.snapshot() == start
    assert all((project.root / link).is_symlink() for link in links)


def test_windsurfs_former_folder_is_not_hidden(project, workspace):
    project.write(".windsurf/rules/mine.md", "Mine.")
    workspace.connections.connect(PERSON, ["windsurf"])
    assert files_with(project, "Say pnpm.", "windsurf") == [".windsurf/rules/stillroom.md"]


def test_a_file_of_the_persons_is_never_taken_for_a_side_file(project, workspace):
    project.write(".claude/skills/release/scripts/tag it", "mine")
    with pytest.raises(RefusedError, match="not written by Stillroom"):
        workspace.connections.connect(PERSON, ["claude"])
