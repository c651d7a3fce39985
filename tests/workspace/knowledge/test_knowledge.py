import os
import shutil
from dataclasses import replace

import pytest

from stillroom.core.errors import ConflictError, FormatError, NotFoundError
from stillroom.workspace.knowledge import files as knowledge_files
from stillroom.workspace.knowledge.drafts import Draft, RecipeFields, SkillFields
from tests.samples import PERSON, STACKLEVEL_RECIPE, VIOLATING_CODE, recipe_ids, write_recipe

A = ".stillroom/recipes/a.md"


def found(workspace, query):
    return [hit.id for hit in workspace.searching.search(query).hits]


@pytest.mark.parametrize("settling_time", [0, 10**12], ids=["settled", "just written"])
def test_the_next_answer_shows_every_outside_change(sample, workspace, monkeypatch, settling_time):
    monkeypatch.setattr(knowledge_files, "_SETTLING_NANOSECONDS", settling_time)
    assert found(workspace, "apples") == []
    sample.git("switch", "--create", "feature")
    file = sample.write(A, "# Apples")
    assert found(workspace, "apples") == ["a"]

    times = file.stat()
    file.write_text("# Grapes")
    os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert (found(workspace, "apples"), found(workspace, "grapes")) == ([], ["a"])

    file.rename(file.with_name("b.md"))
    assert found(workspace, "grapes") == ["b"]
    sample.commit()
    sample.git("switch", "main")
    assert found(workspace, "grapes") == []


@pytest.mark.parametrize("damage", [shutil.rmtree, None], ids=["deleted", "damaged"])
def test_the_index_is_disposable(repository, open_workspace, damage):
    first = open_workspace(repository.root)
    write_recipe(first, "Apples")
    first.close()
    if damage:
        damage(first.project.cache_folder)
    for file in first.project.cache_folder.glob("*.db"):
        file.write_bytes(b"rubbish" * 1000)
    second = open_workspace(repository.root)
    assert found(second, "apples") == ["apples"]
    assert len(second.history.timeline().operations) == 1


def test_a_broken_file_is_reported_and_hides_no_other(repository, workspace, tmp_path):
    recipes = repository.write(A, "# Apples").parent
    repository.write(".stillroom/recipes/broken.md", "---\ntitle: B\ndo: a: b\n---\n")
    repository.write(".stillroom/recipes/huge.md", "x" * 300_000)
    repository.write(".stillroom/recipes/more/a.md", "# Twin")
    repository.write(".stillroom/recipes/.#a.md", "an editor's lock")
    repository.write(".stillroom/skills/s/SKILL.md", "No front matter")
    (recipes / os.fsdecode(b"caf\xe9.md")).write_text("# Latin")
    (tmp_path / "private.md").write_text("# Private")
    (recipes / "link.md").symlink_to(tmp_path / "private.md")

    shelf = workspace.knowledge.shelf()

    assert [recipe.title for recipe in shelf.recipes] == ["Apples"]
    assert [(problem.stem, problem.line) for problem in shelf.problems] == [
        ("caf\\udce9", 1),
        ("broken", 3),
        ("huge", 1),
        ("link", 1),
        ("a", 1),
        ("SKILL", 1),
    ]
    with pytest.raises(NotFoundError, match=r"broken\.md:3"):
        workspace.knowledge.read("broken")


def test_a_broken_recipe_is_uncertain_rather_than_a_pass(repository, workspace):
    repository.write(A, STACKLEVEL_RECIPE.replace("require", "requires"))
    [finding] = workspace.checking.check_code(VIOLATING_CODE, "a.py").findings
    assert (finding.rule, finding.path, finding.line, finding.state) == ("a", A, 4, "uncertain")


def test_a_retired_recipe_stays_but_reaches_no_agent(repository, workspace):
    repository.write(A, STACKLEVEL_RECIPE)
    workspace.connections.connect(PERSON, ["agents"])
    workspace.knowledge.retire(PERSON, "a")

    assert (
        repository.read(A) == STACKLEVEL_RECIPE.removesuffix("---\n") + "state: deprecated\n---\n"
    )
    assert found(workspace, "stacklevel") == []
    assert workspace.priming.prime("stacklevel").entries == ()
    assert workspace.checking.check_code(VIOLATING_CODE, "a.py").findings == ()
    assert not any(b"stacklevel" in c for p, c in repository.snapshot().items() if c and p != A)
    assert [hit.id for hit in workspace.searching.browse("stackl", "recipes").hits] == ["a"]

    workspace.knowledge.reinstate(PERSON, "a")
    assert "stacklevel" in repository.read("AGENTS.md")


def test_a_form_rewrites_only_the_fields_that_changed(repository, workspace):
    content = b"---\r\nTitle: A  # mine\r\napplies_to: src, lib\r\nextra: [1,2]\r\n---\r\nBody\r\n"
    repository.write(A, content)
    draft = workspace.knowledge.draft(A)
    assert workspace.knowledge.save(PERSON, draft.with_fields(draft.fields())).operation is None
    workspace.knowledge.save(PERSON, draft.with_fields(replace(draft.fields(), title="B")))
    assert repository.read(A).encode() == content.replace(b"A  #", b"B  #")


def test_a_save_never_overwrites_an_edit_made_meanwhile(repository, workspace):
    repository.write(A, "# A\n")
    draft = workspace.knowledge.draft(A)
    repository.write(A, "# By hand\n")
    with pytest.raises(ConflictError):
        workspace.knowledge.save(PERSON, draft.with_text("# In the window\n"))
    assert repository.read(A) == "# By hand\n"


def test_new_recipes_and_skills_are_written_from_forms(workspace):
    forms = {
        "recipe": RecipeFields(title="Use UTC", applies_to="*.{py,go}, src"),
        "skill": SkillFields("cut-release", "Releasing", "Tag it."),
    }
    for resource, fields in forms.items():
        with pytest.raises(FormatError):
            workspace.knowledge.save(PERSON, Draft(resource))
        workspace.knowledge.save(PERSON, Draft(resource).with_fields(fields))
    assert workspace.knowledge.shelf().recipe("use-utc").applies_to == ("*.{py,go}", "src")
    assert found(workspace, "release") == ["skill:cut-release"]


def test_a_failure_to_render_is_reported_and_undoes_nothing(repository, workspace):
    write_recipe(workspace, "A")
    workspace.connections.connect(PERSON, ["agents"])
    repository.write("AGENTS.md", repository.read("AGENTS.md") * 2)
    outcome = workspace.knowledge.save(PERSON, Draft("recipe", "# B"))
    assert "AGENTS.md" in outcome.warnings[0]
    assert recipe_ids(workspace) == ["a", "b"]


def test_prime_puts_the_task_first_and_keeps_to_its_budget(repository, workspace):
    for number in range(40):
        repository.write(f".stillroom/recipes/r{number}.md", f"# Rule {number}\n\n{'Text. ' * 20}")
    repository.write(".stillroom/recipes/zone.md", "# Store timestamps in UTC")
    repository.write(".stillroom/recipes/web.md", "---\napplies_to: web\n---\n# Format timestamps")

    briefing = workspace.priming.prime("add a timestamp column", ["db/models.py"], budget=200)

    ids = [entry.id for entry in briefing.entries]
    assert ids[0] == "zone"
    assert "web" not in ids
    assert len(ids) + briefing.left_out == 41
    assert len(briefing.text) <= 200 * 4
    assert f"{briefing.left_out} more did not fit" in briefing.text


def test_prime_leaves_out_rules_for_other_languages(repository, workspace):
    repository.write(A, STACKLEVEL_RECIPE)
    sizes = [len(workspace.priming.prime("fix", [p]).entries) for p in ("README.md", "a.py", "src")]
    assert sizes == [0, 1, 1]


def test_an_index_damaged_deep_inside_is_rebuilt(repository, open_workspace):
    first = open_workspace(repository.root)
    write_recipe(first, "Apples")
    first.close()
    [index] = first.project.cache_folder.glob("library*.db")
    index.write_bytes(index.read_bytes()[:4096].ljust(index.stat().st_size, b"\xff"))
    assert found(open_workspace(repository.root), "apples") == ["apples"]


def test_a_misspelt_key_is_pointed_out(repository, workspace):
    repository.write(A, STACKLEVEL_RECIPE.replace("checks:", "owner: me\ncheck:"))
    [doubt] = workspace.knowledge.shelf().doubts
    assert str(doubt) == f"{A}:4: `check` has no effect. Did you mean `checks`?"


def test_a_linked_folder_is_not_even_listed(repository, workspace, tmp_path):
    repository.write("../private/diary.md", "# Private")
    (repository.root / ".stillroom").mkdir()
    (repository.root / ".stillroom/recipes").symlink_to(tmp_path / "private")
    assert [problem.path for problem in workspace.knowledge.shelf().problems] == [
        ".stillroom/recipes"
    ]


def test_the_person_is_told_when_their_text_was_redacted(workspace):
    outcome = workspace.knowledge.save(PERSON, Draft("recipe", "# A\nDB_PASSWORD=correcthorse"))
    assert "REDACTED" in outcome.warnings[0]
