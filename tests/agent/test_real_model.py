"""Against a real `llama-server`: see docs/quality.md. A small model is mostly wrong, so these hold
only that each job ends in a verified result or a clear message."""

import os

import pytest

from stillroom.agent.cancelling import Cancel
from stillroom.agent.providers.failures import InvalidOutputError, ProviderError
from stillroom.core.errors import StillroomError
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.persona.views import Options
from tests.agent.scripts import agents_cards, ask, deep_scan
from tests.samples import PERSON

ADDRESS = os.environ.get("STILLROOM_TEST_LLAMA_URL", "")

pytestmark = [
    pytest.mark.skipif(not ADDRESS, reason="STILLROOM_TEST_LLAMA_URL names no llama-server"),
    pytest.mark.timeout(900),
]


@pytest.fixture
def workspace(sample, open_workspace):
    sample.write(".stillroom/recipes/warn.md", "# Pass stacklevel=2 to warnings.warn\n")
    workspace = open_workspace(sample.root)
    workspace.providers.add(PERSON, "llama", "openai", ADDRESS, model="small")
    workspace.providers.set_caps(PERSON, timeout_seconds=300, tokens_per_run=20_000)
    return workspace


def test_an_answer_streams(workspace, record_property):
    pieces = []
    answer = ask(workspace, "What do we pass to warnings.warn?", on_text=pieces.append)
    record_property("outcome", answer)
    assert len(pieces) > 1
    assert "".join(pieces) == answer.text
    assert {citation.id for citation in answer.citations} <= {"warn"}
    assert workspace.providers.tokens_today() == answer.tokens > 0


@pytest.mark.parametrize("job", ["scan", "check", "widget"])
def test_a_job_files_whole_cards_or_says_why_not(sample, workspace, job, record_property):
    jobs = {
        "scan": lambda: deep_scan(workspace),
        "check": lambda: workspace.assistant.write_check("warn", Cancel()),
        "widget": lambda: ask(workspace, "Make me a widget that lists my Recipes"),
    }
    before = sample.snapshot()
    try:
        outcome = jobs[job]()
    except StillroomError as error:
        outcome = error
    record_property("outcome", outcome)
    assert not isinstance(outcome, ProviderError), outcome
    assert workspace.providers.tokens_today() > 0, outcome
    assert sample.snapshot() == before
    if job != "scan" and isinstance(outcome, StillroomError):
        assert not agents_cards(workspace)
    for card in agents_cards(workspace):
        workspace.inbox.accept(PERSON, [card.id])
        if isinstance(recipe := workspace.inbox.preview(card).entry, Recipe):
            workspace.checking.verify_examples(recipe)
            assert card.evidence


def test_a_persona_rests_on_real_lines_and_is_paid_for_once(workspace, tmp_path, record_property):
    notes = {
        "USER.md": "I prefer small commits.\n",
        "MEMORY.md": "The build was slow.\nThe user prefers small commits.\nAlways use tabs.\n",
        "review.md": "---\nsource: external\n---\nPlease keep commits small.\n",
    }
    folder = tmp_path / "notes"
    folder.mkdir()
    for name, text in notes.items():
        (folder / name).write_text(text)
    try:
        synthesis = workspace.persona.synthesize(Options(workspace=folder))
    except InvalidOutputError as error:
        record_property("outcome", error)
        assert not workspace.inbox.cards()
        return
    record_property("outcome", (synthesis.run.distillation, synthesis.prose))
    for axiom in synthesis.run.axioms:
        for signal in (each for principle in axiom.principles for each in principle.signals):
            assert signal.quote in notes[signal.path].splitlines()[signal.line - 1]
    assert "tabs" not in synthesis.prose
    assert workspace.persona.current().prose == ""
    paid = workspace.providers.tokens_today()
    assert workspace.persona.synthesize(Options(workspace=folder)).prose == synthesis.prose
    assert workspace.providers.tokens_today() == paid > 0
