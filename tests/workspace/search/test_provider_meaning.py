"""A provider's embeddings: what they find, and above all when they are not asked."""

import pytest

from stillroom.core.actors import Door
from tests.agent.loopback import fail, garbage, say
from tests.agent.scripts import ask

TOPICS = (
    ("money", "invoice"),
    ("network", "socket"),
    ("file",),
    ("sister",),
    ("train",),
    ("rate",),
)


def vector_of(text):
    return [0.01 + any(word in text.lower() for word in topic) for topic in TOPICS]


@pytest.fixture
def searching(loopback, repository, workspace):
    repository.write(".stillroom/recipes/decimals.md", "# Keep money in decimals\n")
    repository.write(".stillroom/recipes/timeouts.md", "# Give network calls a timeout\n")
    loopback.embed = vector_of
    return workspace.searching


def found(searching, query, **options):
    return [hit.id for hit in searching.search(query, **options).hits]


@pytest.mark.parametrize("kind", ["openai", "ollama", "gemini"])
def test_only_what_the_person_asks_for_is_sent(kind, searching, workspace, loopback):
    loopback.configure(kind)
    outcome = workspace.providers.use(Door.TERMINAL, "embeddings", "local/vectors")
    assert "An agent's search sends nothing" in outcome.warnings[0]

    def use_without_asking():
        searching.catch_up()
        searching.embed_in_background()
        searching.browse("invoice", "all")
        assert found(searching, "invoice") == []

    use_without_asking()
    assert not loopback.requests

    assert searching.catch_up(may_send=True).model == "local/vectors"
    assert found(searching, "invoice", may_send=True) == ["decimals"]
    use_without_asking()
    # The model's measure, the Recipes, and the query.
    assert [sent.job for sent in workspace.providers.log.latest(9)] == ["embeddings"] * 3
    assert len(loopback.requests) == 3
    assert workspace.providers.test("local", "vectors").answer == "A vector of 6 numbers"


def test_a_question_is_not_sent_to_the_embeddings_provider(searching, workspace, loopback):
    workspace.providers.use(Door.TERMINAL, "embeddings", "local/vectors")
    loopback.otherwise = say("In decimals.")
    ask(workspace, "How do we write an invoice?")
    assert [sent.job for sent in workspace.providers.log.latest(9)] == ["ask"]


def test_automatic_embeddings_serve_agents_until_the_model_changes(searching, workspace, loopback):
    outcome = workspace.providers.use(Door.TERMINAL, "embeddings", "local/a", automatic=True)
    assert "an agent's search or task is sent too" in outcome.warnings[0]
    searching.browse("sock", "all")
    assert not loopback.requests
    assert found(searching, "socket") == ["timeouts"]

    workspace.providers.use(Door.TERMINAL, "embeddings", "local/b")
    assert found(searching, "socket") == []


def test_a_failing_provider_leaves_keyword_search(searching, workspace, loopback):
    workspace.providers.use(Door.TERMINAL, "embeddings", "local/vectors")
    searching.catch_up(may_send=True)
    for step in (fail(401), garbage(), garbage('{"data": []}')):
        loopback.script(step)
        results = searching.search("money matters", may_send=True)
        assert [hit.id for hit in results.hits] == ["decimals"]
        assert results.note.startswith("Search is by keyword only. ")
        assert "local" in results.note

    loopback.embed = lambda text: [*vector_of(text), 0]
    assert "no longer the model" in searching.search("invoice", may_send=True).note
    searching.catch_up(may_send=True)
    assert found(searching, "invoice", may_send=True) == ["decimals"]

    searching.erase()
    assert not list(workspace.project.cache_folder.rglob("vectors-*"))
