"""A purge leaves none of a memory's words in the persona, or in anything that is kept for it."""

from stillroom.core.layout import stillroom_home
from stillroom.soul.accepted import read_accepted
from tests.workspace.persona.notes import PERSON, PNPM, files_under, texts

SECRET = "Always deploy through the zanzibar gateway."


def say_three_times(workspace, text):
    for day in "abc":
        said = workspace.memories.remember(PERSON, text, "preference", conversation=day)
    return said.memory.id


def holders_of(word):
    return [file for file, content in files_under(stillroom_home()).items() if word in content]


def test_a_purge_reaches_every_version_run_card_and_cache(workspace, open_workspace, tmp_path):
    (tmp_path / "other").mkdir()
    other = open_workspace(tmp_path / "other")
    memory_id = say_three_times(workspace, SECRET)
    say_three_times(workspace, PNPM)
    other.inbox.accept(PERSON, [other.persona.synthesize().card.id])
    workspace.persona.write(PERSON, "Answer briefly.")
    say_three_times(workspace, "Never use emoji in commit messages.")
    assert other.persona.synthesize().card
    assert SECRET in read_accepted().prose

    outcome = workspace.purging.purge(PERSON, [memory_id])

    assert holders_of(b"zanzibar") == []
    assert any("lost 1 preference" in warning for warning in outcome.warnings)
    assert texts(other) == ["Answer briefly.", PNPM]
    assert len(other.persona.last_run().stated) == 2
    other.persona.restore(PERSON, 1)
    assert texts(other) == [PNPM]
    other.history.undo(PERSON)
    assert texts(other) == ["Answer briefly.", PNPM]
    assert other.persona.synthesize().card
    assert holders_of(b"zanzibar") == []


def test_a_purge_of_something_else_leaves_the_persona_as_it_is(workspace):
    say_three_times(workspace, PNPM)
    workspace.inbox.accept(PERSON, [workspace.persona.synthesize().card.id])
    before = workspace.persona.current()
    workspace.purging.purge(PERSON, [workspace.memories.remember(PERSON, SECRET).memory.id])
    assert workspace.persona.current() == before
    assert workspace.persona.synthesize().card is None
