import json
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from stillroom.core.errors import CancelledError
from stillroom.workspace.knowledge import files as knowledge_files
from stillroom.workspace.knowledge import library
from stillroom.workspace.search.embedding_model import install_model, stop_using_model
from tests.embedding import model_folder  # noqa: F401
from tests.program import stillroom, stillroom_json
from tests.samples import PERSON, write_recipe
from tests.waiting import wait_until

RECIPES = {
    "money": "# Money is in cents\nNever hold an amount as a float.",
    "retry": "# Retry with backoff\nWait longer after each failed request.",
    "dates": "# Use `parse_http_date`\nHeaders carry times in an odd format.",
    "deps": "# 安装依赖\n这个项目只用 pnpm 安装依赖，不要用别的工具。",
}
BY_MEANING = "how should currency and prices be represented"


def write(repository, **texts):
    for name, text in texts.items():
        repository.write(f".stillroom/recipes/{name}.md", text)


def found(workspace, query, *arguments, **options):
    return [hit.id for hit in workspace.searching.search(query, *arguments, **options).hits]


def reasons(workspace, query, **options):
    hits = workspace.searching.search(query, **options).hits
    return [(hit.id, {nudge.reason for nudge in hit.why.nudges}) for hit in hits]


def import_memories(repository, *lines):
    file = repository.root.parent / "memories.jsonl"
    file.write_text("".join(json.dumps(line) + "\n" for line in lines))
    stillroom(repository.root, "memory", "import", file)


def embedded_by(workspace):
    """How many texts `catch_up` has to embed."""
    totals = [0]
    workspace.searching.catch_up(lambda stage, done, total: totals.append(total))
    return totals[-1]


@pytest.fixture
def model(model_folder, repository):  # noqa: F811
    write(repository, **RECIPES)
    return install_model(str(model_folder))


def test_one_search_covers_recipes_skills_and_memories(repository, workspace):
    write(repository, tags="# Sign each release")
    skill = "---\nname: ship\ndescription: Make a release\n---\nTag it."
    repository.write(".stillroom/skills/ship/SKILL.md", skill)
    memory = workspace.memories.remember(PERSON, "We release on Tuesdays").memory

    assert found(workspace, "release", "memory") == [memory.id]
    assert found(workspace, "release", "recipes") == ["tags", "skill:ship"]
    assert len(found(workspace, "release")) == 3
    assert workspace.searching.similar_memories("release day", 5) == [memory]

    stillroom(repository.root, "memory", "forget", memory.id)
    assert found(workspace, "release", "memory") == []
    assert found(workspace, "release", "memory", include_inactive=True) == [memory.id]


def test_tie_breakers_settle_a_tie_and_bury_no_better_match(repository, workspace):
    scoped = "---\napplies_to: {}\n---\n# Cache pages"
    write(repository, a=scoped.format("api"), b=scoped.format("web"), c="# Cache images")
    assert found(workspace, "cache pages", paths=["web/app.py"]) == ["b", "a", "c"]

    for conversation in "123456":
        workspace.usage.helped(["c"], conversation)
        workspace.usage.wrong(["a"], conversation)
    assert reasons(workspace, "cache pages") == [("b", set()), ("a", {"wrong"}), ("c", {"helped"})]


def test_old_and_stale_memories_lose_a_tie(repository, workspace):
    repository.write("app/old.py", "")
    repository.write("app/use.py", "")
    stale = workspace.memories.remember(PERSON, "Routes live in app/old.py").memory
    (repository.root / "app/old.py").unlink()
    assert reasons(workspace, "routes") == [(stale.id, {"recent", "stale"})]

    now = datetime.now(UTC)
    import_memories(
        repository,
        {"id": "old", "text": "Deploy Monday", "at": (now - timedelta(days=400)).isoformat()},
        {"id": "new", "text": "Deploy Friday", "at": now.isoformat()},
    )
    assert reasons(workspace, "deploy") == [("new", {"recent"}), ("old", {"faded"})]
    assert found(workspace, "deploy monday")[0] == "old"


def test_without_a_model_search_says_so(repository):
    write(repository, **RECIPES)
    answer = stillroom_json(repository.root, "search", "--why", "cents")
    assert (answer["by_meaning"], answer["results"][0]["why"]["words"]) == (False, ["cents"])
    assert "model install" in answer["note"]
    assert "keyword only" in stillroom(repository.root, "search", "--backoff").stderr


def test_the_commands_set_up_meaning(repository, model_folder):  # noqa: F811
    write(repository, **RECIPES)
    stillroom(repository.root, "model", "install", model_folder)
    assert stillroom_json(repository.root, "index")["model"] == model_folder.name
    answer = stillroom_json(repository.root, "search", BY_MEANING)
    assert ([hit["id"] for hit in answer["results"]], answer["note"]) == (["money"], "")
    stillroom(repository.root, "model", "off")
    assert stillroom_json(repository.root, "search", BY_MEANING)["results"] == []


@pytest.mark.parametrize("query", ["sourdough starter", "xqzvjk", "penguins with odd feathers", ""])
def test_a_query_that_nothing_answers_gets_nothing_from_the_model(workspace, model, query):
    assert found(workspace, query) == []


@pytest.mark.parametrize("query", ["parse_http_date", "backoff", "怎么安装依赖"])
def test_exact_terms_and_unknown_languages_skip_the_model(workspace, model, query):
    results = workspace.searching.search(query)
    stop_using_model()
    assert not results.by_meaning
    assert results.hits == workspace.searching.search(query).hits != []


def test_the_model_does_not_overrule_a_name_that_it_does_not_know(repository, workspace, model):
    write(repository, long="# Builds\n" + "Compile, link and sign. " * 60 + "Ask Quokkafish.")
    assert found(workspace, "penguins without feathers near quokkafish") == ["long"]


def test_a_text_that_the_model_cannot_read_keeps_its_place(workspace, model):
    results = workspace.searching.search("should I install packages with pnpm")
    assert results.by_meaning
    assert (results.hits[0].id, results.hits[0].why.by_meaning) == ("deps", None)


def test_only_changes_are_embedded_until_the_model_changes(repository, workspace, model, tmp_path):
    assert (embedded_by(workspace), embedded_by(workspace)) == (4, 0)
    write(repository, retry="# Give up at once")
    assert embedded_by(workspace) == 1
    install_model(str(shutil.copytree(model.folder, tmp_path / "another")))
    assert embedded_by(workspace) == 4
    assert len(list(workspace.project.cache_folder.glob("vectors-*.db"))) == 1


def test_many_texts_are_embedded_in_the_background_after_a_cancel(repository, workspace, model):
    write(repository, **{f"note{number}": f"# Note {number}" for number in range(80)})

    def cancel_half_way(stage, done, total):
        if done:
            raise CancelledError

    with pytest.raises(CancelledError):
        workspace.searching.catch_up(cancel_half_way)
    assert 16 < workspace.searching.status().waiting < 84
    assert found(workspace, "failed request")[0] == "retry"
    wait_until(lambda: not workspace.searching.status().waiting)
    assert found(workspace, BY_MEANING) == ["money"]


def test_a_model_that_is_gone_or_broken_leaves_keywords(workspace, model, tmp_path):
    copy = install_model(str(shutil.copytree(model.folder, tmp_path / "copy")))
    for spoil in (lambda: copy.network.write_bytes(b"rubbish"), copy.network.unlink):
        spoil()
        results = workspace.searching.search("amount as float")
        assert [hit.id for hit in results.hits] == ["money"]
        assert "embedding model" in results.note


def test_damaged_vectors_are_made_again(repository, open_workspace, model):
    with open_workspace(repository.root) as first:
        first.searching.catch_up()
    for file in first.project.cache_folder.glob("*.db"):
        file.write_bytes(b"rubbish" * 1000)
    assert found(open_workspace(repository.root), BY_MEANING) == ["money"]


def test_erase_leaves_no_word_on_disk(repository, workspace, model):
    import_memories(repository, {"id": "m", "text": "The codename is quokkafish"})
    workspace.searching.catch_up()
    workspace.searching.erase()
    files = [file for file in workspace.project.cache_folder.iterdir() if file.is_file()]
    assert not any(b"quokkafish" in file.read_bytes() for file in files)
    assert found(workspace, BY_MEANING) == ["money"]


def test_a_watched_shelf_is_not_looked_at_until_it_changes(repository, workspace, monkeypatch):
    monkeypatch.setattr(knowledge_files, "_SETTLING_NANOSECONDS", 0)
    write(repository, **{f"note{number}": f"# Note {number}" for number in range(120)})
    looks = []

    def look(root):
        looks.append(root)
        return knowledge_files.signatures(root)

    monkeypatch.setattr(library, "signatures", look)

    def is_at_rest():
        looks.clear()
        return found(workspace, "note") and not looks

    wait_until(is_at_rest)
    write(repository, note7="# Apples")
    wait_until(lambda: found(workspace, "apples") == ["note7"])
    wait_until(is_at_rest)
    write_recipe(workspace, "Grapes")
    assert found(workspace, "grapes") == ["grapes"]
    shutil.rmtree(repository.root / ".stillroom")
    assert found(workspace, "grapes") == []
    write(repository, pears="# Pears")
    assert found(workspace, "pears") == ["pears"]
