import pytest

from stillroom.bridge.arguments import FinishArguments, ReadArguments
from stillroom.bridge.knowledge_tools import finish, read
from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.settings.file import USER_FILE
from stillroom.skills.changes import cautions
from stillroom.workspace.sessions.conversing import Caller
from stillroom.workspace.skills.cards import has_notes, is_merged
from tests.agent.loopback import fail, say
from tests.memory.transcripts.chats import (
    claude_call,
    claude_line,
    claude_session,
    codex_context,
    codex_session,
)
from tests.samples import PERSON
from tests.skills.samples import BODY, PATH, TEXT, write_global

PNPM = "Publish with pnpm, not npm."
SIGN = "Sign the tag with GPG."
MERGED = BODY.replace("npm", "pnpm")
CALLER = Caller("connection", "claude-code")


@pytest.fixture
def skill(repository):
    return repository.write(PATH, TEXT)


def close(workspace, summary="Released.", **given):
    return finish(workspace, FinishArguments(summary=summary, **given), CALLER)


def correct(workspace, *learned):
    close(workspace, edited=["skill:release"], learned=list(learned))
    return workspace.skill_learning.cards()


def text_of(card):
    return card.change.edits[0].after.decode()


def test_corrections_gather_on_one_card_of_notes_and_call_no_model(workspace, skill, loopback):
    [first] = correct(workspace, PNPM, "The office closes at six.")
    assert [(place.path, place.line, place.code) for place in first.evidence] == [(PATH, 10, PNPM)]
    assert correct(workspace, "publish with pnpm - not npm") == [first]
    [card] = correct(workspace, SIGN)
    assert (card.kind, skill.read_text(), loopback.requests) == ("skill.update", TEXT, [])
    with pytest.raises(NotFoundError):
        workspace.inbox.accept(PERSON, [first.id])
    workspace.inbox.accept(PERSON, [card.id])
    assert skill.read_text().startswith(f"{TEXT}\n## Corrections\n")
    assert skill.read_text().endswith(f"- {PNPM}\n- {SIGN}\n")
    assert correct(workspace, SIGN, PNPM) == []
    workspace.history.undo(PERSON)
    assert (skill.read_text(), workspace.skill_learning.cards()) == (TEXT, [card])
    workspace.inbox.reject(PERSON, [card.id])
    assert correct(workspace, PNPM) == []


def test_a_card_that_a_restore_reopens_still_gathers(workspace, skill):
    [card] = correct(workspace, PNPM)
    workspace.inbox.accept(PERSON, [card.id])
    workspace.skill_versions.restore(PERSON, "release", 1)
    assert [len(card.evidence) for card in correct(workspace, SIGN)] == [2]


def test_only_a_correction_to_a_skill_that_was_used_makes_a_card(workspace, skill):
    close(workspace, learned=[PNPM])
    close(workspace, used=["release"], learned=["The bundle of this version is 40 kB."])
    answer = close(workspace, "Published the version.", wrong=["release"])
    assert "To correct skill:release" in answer.text
    assert workspace.skill_learning.cards() == []
    close(workspace, used=["release"], learned=[PNPM])
    close(workspace, "Had to push the tag to upstream instead.", wrong=["release"])
    assert [len(card.evidence) for card in workspace.skill_learning.cards()] == [2]


def test_a_global_skill_is_corrected_in_place_and_its_card_follows_a_move(repository, workspace):
    file = write_global()
    write_global("echo", "scripts/ship.sh")
    assert str(file.parent) in read(workspace, ReadArguments(id="skill:release"), CALLER).text
    [card] = correct(workspace, PNPM)
    workspace.inbox.accept(PERSON, [card.id])
    assert PNPM in file.read_text()
    assert (repository.snapshot(), workspace.skill_learning.cards()) == ({}, [])
    correct(workspace, SIGN)
    workspace.skills.move(PERSON, "release", to_global=False)
    [moved] = workspace.skill_learning.cards()
    assert (moved.change.paths, len(moved.evidence)) == ([PATH], 1)


def test_past_chats_give_one_card_once(repository, workspace, skill):
    root = repository.root
    use = claude_call("Skill", skill="release")
    file = claude_session(root, "a", "Ship it", use, claude_line(root, f"No. {SIGN}"))
    loaded = codex_context("<skill>\n<name>release</name>\n</skill>")
    codex_session(root, "b", "$release", loaded, "You skipped the changelog.", "No, tag twice.")
    claude_session(root, "c", "No, bump the version in Cargo.toml.")
    preview = workspace.past_chats.preview()
    assert [offer.skill for offer in preview.offers] == ["release"] * 3
    assert workspace.skill_learning.cards() == []
    workspace.past_chats.bring_in(PERSON, preview, [preview.offers[2].id])
    [card] = workspace.skill_learning.cards()
    assert [place.code for place in card.evidence] == [SIGN, "You skipped the changelog."]
    assert (card.evidence[0].path, card.evidence[0].line) == (str(file), 3)
    assert (workspace.past_chats.preview().offers, workspace.memory_store.all()) == ((), [])


def test_a_merge_changes_only_the_body_and_can_be_taken_back(repository, workspace, loopback):
    skill = repository.write(PATH, b"\xef\xbb\xbf" + TEXT.replace("\n", "\r\n").encode())
    before, learning = skill.read_bytes(), workspace.skill_learning
    [notes] = correct(workspace, PNPM)
    loopback.otherwise = say(f"```markdown\n---\nname: other\n---\n{MERGED}\n```")
    merged = learning.merge(notes.id)
    assert learning.cards() == [merged]
    assert merged.change.edits[0].after == before.replace(b"npm", b"pnpm")
    assert learning.as_notes(merged.id).id == notes.id
    learning.merge(notes.id)
    [card] = correct(workspace, SIGN)
    assert "`pnpm publish`" in text_of(card)
    assert (PNPM in text_of(card), SIGN in text_of(card)) == (False, True)
    assert (is_merged(card), has_notes(card)) == (True, True)
    assert card.reason.startswith("A model merged")
    assert skill.read_bytes() == before


def test_a_bad_merge_leaves_the_notes_and_a_short_one_says_so(workspace, skill, loopback):
    [card] = correct(workspace, PNPM)
    for step, cause in [
        (lambda request: say(request.body["messages"][-1]["content"]), "repeats"),
        (say(TEXT), "repeats"),
        (say(f"{MERGED}\n```sh\nship"), "fence open"),
        (say(f"---\nname: [\n{MERGED}"), "breaks the format"),
        (say("I cannot help with that."), "leaves out"),
        (say(f"{BODY}\n5. Celebrate."), "leaves out"),
    ]:
        loopback.script(step)
        with pytest.raises(RefusedError, match=cause):
            workspace.skill_learning.merge(card.id)
        assert workspace.skill_learning.cards() == [card]
    loopback.script(say("Publish with pnpm."))
    assert cautions(workspace.skill_learning.merge(card.id).change.edits)[0].startswith("Drops 9")


def test_a_card_that_is_rejected_while_the_model_writes_stays_rejected(workspace, skill, loopback):
    [card] = correct(workspace, PNPM)
    loopback.script(lambda request: workspace.inbox.reject(PERSON, [card.id]) and say(MERGED))
    with pytest.raises(NotFoundError):
        workspace.skill_learning.merge(card.id)
    assert workspace.skill_learning.cards() == []


def test_merging_is_automatic_only_for_the_model_that_was_allowed(
    workspace, skill, loopback, monkeypatch
):
    monkeypatch.setattr("stillroom.workspace.skills.feedback.PATIENCE_SECONDS", None)
    learning = workspace.skill_learning
    assert loopback.url in learning.set_automatic(PERSON, True).warnings[0]
    loopback.script(say(MERGED), fail(400))
    [card] = correct(workspace, PNPM)
    assert is_merged(card)
    assert "stay as notes" in close(workspace, wrong=["release"], learned=[SIGN]).text
    allowed = USER_FILE.path.read_text()
    USER_FILE.path.write_text(allowed.replace(f'"{loopback.url}"', f'"{loopback.url}/other"'))
    assert not learning.is_automatic()
    USER_FILE.path.write_text(allowed)
    workspace.providers.use(PERSON, "persona", "local/large")
    assert len(correct(workspace, "Build the bundle twice.")[0].evidence) == 3
    assert len(loopback.requests) == 2
    learning.set_automatic(PERSON, False)
    assert "automatically" not in USER_FILE.path.read_text()


def test_a_purge_takes_the_card_that_quotes_the_memory(workspace, skill, loopback):
    [card] = correct(workspace, PNPM)
    loopback.script(say(MERGED))
    workspace.skill_learning.merge(card.id)
    [memory] = [each for each in workspace.memory_store.all() if each.text == PNPM]
    workspace.purging.purge(PERSON, [memory.id])
    assert workspace.skill_learning.cards() == []


def test_a_note_that_names_the_skill_needs_no_id(workspace, skill):
    assert "in the inbox" in close(workspace, learned=["The release skill omits the SBOM."]).text
    [card] = workspace.skill_learning.cards()
    assert "omits the SBOM" in text_of(card)


def test_a_deleted_skills_corrections_do_not_pass_to_its_namesake(workspace, skill):
    write_global(TEXT.replace("bundle", "wheel"))
    correct(workspace, PNPM)
    skill.unlink()
    assert [[place.code for place in c.evidence] for c in correct(workspace, SIGN)] == [[SIGN]]


def test_a_past_correction_that_got_no_card_is_offered_again(repository, workspace, skill):
    use, said = claude_call("Skill", skill="release"), claude_line(repository.root, f"No. {SIGN}")
    claude_session(repository.root, "a", "Ship it", use, said)
    preview = workspace.past_chats.preview()
    skill.write_text("broken")
    assert "No card" in workspace.past_chats.bring_in(PERSON, preview).warnings[0]
    skill.write_text(TEXT)
    assert [offer.text for offer in workspace.past_chats.preview().offers] == [SIGN]


def test_a_skill_with_a_secret_is_not_sent_to_be_merged(workspace, skill, loopback):
    skill.write_text(f'{TEXT}\npassword = "correct-horse"\n')
    [card] = correct(workspace, PNPM)
    with pytest.raises(RefusedError, match="was not sent"):
        workspace.skill_learning.merge(card.id)
    assert loopback.requests == []


def test_a_restore_warns_of_a_script_and_a_secret_from_the_global_folder(workspace):
    write_global()
    script = write_global(f"TOKEN=ghp_{'a1B2' * 9}", "scripts/ship.sh")
    workspace.knowledge.shelf()
    script.unlink()
    workspace.skills.move(PERSON, "release", to_global=False)
    added, secret = workspace.skill_versions.restore(PERSON, "release", 1).warnings
    assert added.startswith("Adds the script")
    assert secret.startswith("scripts/ship.sh seems to hold a secret")


def test_a_purge_names_the_skill_that_took_the_memory_in(workspace, skill):
    [card] = correct(workspace, PNPM)
    workspace.inbox.accept(PERSON, [card.id])
    [memory] = [each for each in workspace.memory_store.all() if each.text == PNPM]
    assert f"The skill {PATH}" in " ".join(workspace.purging.purge(PERSON, [memory.id]).warnings)
