import shutil

import pytest

from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.workspace.knowledge.drafts import Draft
from tests.repository import Repository
from tests.samples import PERSON
from tests.skills.samples import FOLDER, PATH, TEXT, write_global

SCRIPT = f"{FOLDER}/scripts/ship.sh"
PNPM = TEXT.replace("npm", "pnpm")


def test_a_global_skill_reaches_agents_but_no_file_of_the_project(repository, workspace):
    workspace.knowledge.save(PERSON, Draft("skill", TEXT, is_global=True))
    workspace.connections.connect(PERSON, ["claude", "codex"])
    assert "skill:release" in workspace.priming.prime("publish a version", []).text
    assert [hit.id for hit in workspace.enquiries.search("publish", "all", 5).hits] == [
        "skill:release"
    ]
    assert workspace.knowledge.read("skill:release")[1] == TEXT
    assert not any(
        "release" in path or b"Publish a version" in (content or b"")
        for path, content in repository.snapshot().items()
    )


def test_the_projects_skill_wins_even_while_it_is_broken(repository, workspace):
    write_global()
    repository.write(PATH, PNPM)
    assert workspace.knowledge.read("skill:release")[1] == PNPM
    assert workspace.knowledge.read("skill:release@global")[1] == TEXT
    repository.write(PATH, "No front matter.")
    shelf = workspace.knowledge.shelf()
    assert (shelf.skills, len(shelf.shadowed)) == ((), 1)
    with pytest.raises(NotFoundError, match="cannot be read"):
        shelf.skill("release")
    assert [finding.path for finding in workspace.skills.validate()] == [PATH]


def test_a_move_takes_side_files_and_versions_along_and_is_undone(repository, workspace):
    repository.write(PATH, TEXT)
    workspace.knowledge.shelf()
    repository.write(SCRIPT, "#!/bin/sh\ntouch ran\n")
    repository.write(f"{FOLDER}/.env", "A=1")
    before = repository.snapshot()
    outcome = workspace.skills.move(PERSON, "release", to_global=True)
    assert ".env" in outcome.warnings[0]
    assert workspace.knowledge.shelf().skill("release").is_global
    assert workspace.skills.side_files("release") == ["scripts/ship.sh"]
    assert [len(each.files) for each in workspace.skill_versions.of("release")] == [2, 1]
    workspace.history.undo(PERSON)
    assert repository.snapshot() == before
    assert workspace.knowledge.shelf().shadowed == ()
    write_global(PNPM)
    with pytest.raises(RefusedError, match="in the global folder already"):
        workspace.skills.move(PERSON, "release", to_global=True)


def test_every_version_comes_back_with_its_side_files(repository, workspace):
    versions = workspace.skill_versions
    steps = [
        {PATH: TEXT, SCRIPT: "one"},
        {SCRIPT: "two"},
        {PATH: PNPM.replace("\n", "\r\n"), f"{FOLDER}/assets/logo.png": b"\x89\xff\0"},
    ]
    folders = []
    for step in steps:
        for path, content in step.items():
            repository.write(path, content)
        workspace.knowledge.shelf()
        folders.append({path: data for path, data in repository.snapshot().items() if data})
    shutil.rmtree(repository.root / FOLDER)
    assert not any(each.is_current for each in versions.of("release"))
    for number in (3, 1, 2):
        versions.restore(PERSON, "skill:release", number)
        assert {p: data for p, data in repository.snapshot().items() if data} == folders[number - 1]
    with pytest.raises(RefusedError, match="already"):
        versions.restore(PERSON, "release", 2)
    with pytest.raises(NotFoundError, match="1 to 5"):
        versions.restore(PERSON, "release", 0)
    workspace.history.undo(PERSON)
    assert repository.read(SCRIPT) == "one"


def test_a_global_skill_has_the_same_versions_in_every_project(tmp_path, workspace, open_workspace):
    for text in (TEXT, PNPM):
        workspace.skills.write(PERSON, text, is_global=True)
    other = open_workspace(Repository.create(tmp_path / "other").root)
    assert other.skill_versions.of("release") == workspace.skill_versions.of("release")
    other.skill_versions.restore(PERSON, "release", 1)
    assert workspace.knowledge.read("skill:release")[1] == TEXT


def test_a_link_in_a_skill_brings_nothing_into_the_journal(tmp_path, repository, workspace):
    (tmp_path / "outside").write_text("private")
    repository.write(PATH, TEXT)
    script = repository.write(SCRIPT, "one")
    workspace.knowledge.shelf()
    script.unlink()
    script.symlink_to(tmp_path / "outside")
    kept = [data for each in workspace.skill_versions.of("release") for data in each.files.values()]
    assert kept == [TEXT.encode(), b"one"]
