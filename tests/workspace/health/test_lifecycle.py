"""A card's way from an agent to the person: its route, its trial, and a rejection's lapse."""

import errno
from dataclasses import replace
from datetime import timedelta

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.evolution import rate_limit
from stillroom.evolution.states import TRANSITIONS, Mover, State
from stillroom.workspace.lookout import Lookout
from stillroom.workspace.workspace import Workspace
from tests.moving_clock import MovingClock
from tests.samples import (
    MODULES,
    PERSON,
    STACKLEVEL_CHECK,
    STACKLEVEL_RECIPE,
    VIOLATING_CODE,
    open_card_ids,
    recipe_ids,
    suggest,
)

RECIPE = ".stillroom/recipes/stacklevel.md"
OBEYING = 'warnings.warn("old", stacklevel=2)\n'


@pytest.fixture
def clock():
    return MovingClock()


@pytest.fixture
def workspace(sample, clock):
    with Workspace(sample.root, clock) as opened:
        yield opened


def on_trial(workspace, confidence=0.9):
    return suggest(workspace, checks=(STACKLEVEL_CHECK,), confidence=confidence)


def card_of(workspace, proposal):
    return next((c for c in workspace.inbox.cards() if c.proposal.id == proposal.id), None)


@pytest.mark.parametrize(("confidence", "hours"), [(0.8, 72), (0.9, 24)])
def test_a_trial_is_silent_and_ends_in_a_card(sample, workspace, clock, confidence, hours):
    lookout = Lookout(workspace)
    lookout.begin()
    proposal = on_trial(workspace, confidence)
    sample.write("shop/legacy.py", VIOLATING_CODE)
    clock.advance(hours=hours, seconds=-1)
    assert workspace.trials.follow() == []
    [trial] = workspace.trials.running()
    assert [place.path for place in trial.caught] == ["shop/legacy.py"]
    assert card_of(workspace, proposal).state == "staging"
    assert workspace.checking.check_files().findings == ()
    assert lookout.look().cards == {}

    clock.advance(seconds=1)
    assert workspace.trials.follow() == [proposal.id]
    assert workspace.trials.follow() == workspace.trials.running() == recipe_ids(workspace) == []
    card = card_of(workspace, proposal)
    assert (card.state, card.proposal.score) == ("pending", 0.7)
    assert card.proposal.reason == (
        f"Its {hours}-hour trial is over. It would have flagged 1 new violation, with 0 mended "
        "since. Now 12 of 13 places follow it."
    )
    assert lookout.look().new_cards == {proposal.id}


def test_a_trial_counts_each_new_violation_once_and_no_old_one(sample, workspace, clock):
    sample.write("shop/old.py", VIOLATING_CODE)
    proposal = on_trial(workspace)
    for path, code in [
        ("shop/old.py", "\n\n" + VIOLATING_CODE),
        ("shop/new.py", VIOLATING_CODE),
        ("shop/new.py", ""),
        ("shop/new.py", "\n" + VIOLATING_CODE),
        ("shop/new.py", OBEYING),
    ]:
        sample.write(path, code)
        workspace.trials.follow()
    clock.advance(days=1)
    workspace.trials.follow()
    card = card_of(workspace, proposal).proposal
    assert "flagged 1 new violation, with 1 mended" in card.reason
    assert card.score == 0.9


def test_a_trial_counts_what_is_written_on_any_branch_but_not_what_a_checkout_brings(
    sample, workspace, clock, monkeypatch
):
    def commit_violation(path, at):
        monkeypatch.setenv("GIT_COMMITTER_DATE", at.isoformat())
        sample.write(path, VIOLATING_CODE)
        sample.commit()

    sample.git("switch", "-c", "old")
    commit_violation("shop/old.py", clock() - timedelta(days=9))
    sample.git("switch", "-")
    on_trial(workspace)
    sample.git("switch", "old")
    commit_violation("shop/new.py", clock() + timedelta(hours=1))
    workspace.trials.follow()
    [trial] = workspace.trials.running()
    assert [place.path for place in trial.caught] == ["shop/new.py"]


def test_an_edit_that_breaks_nothing_writes_nothing(sample, workspace):
    on_trial(workspace)
    workspace.trials.follow()
    audited = workspace.history.audit(1)
    sample.write("shop/other.py", "x = 1\n")
    workspace.trials.follow()
    assert workspace.history.audit(1) == audited


def test_a_card_on_trial_comes_last_and_is_accepted_only_by_name(workspace, clock):
    tried, waiting = on_trial(workspace), suggest(workspace, "Another", confidence=0.3)
    assert open_card_ids(workspace) == [waiting.id, tried.id]
    assert "on trial" in workspace.inbox.accept_all(PERSON).warnings[0]
    assert recipe_ids(workspace) == ["another"]
    workspace.inbox.accept(PERSON, [tried.id])
    assert workspace.trials.running() == []
    workspace.history.undo(PERSON)
    assert card_of(workspace, tried).is_on_trial


def test_a_low_confidence_is_refused_and_audited(workspace):
    with pytest.raises(RefusedError, match=r"under 0\.2"):
        suggest(workspace, confidence=0.1)
    assert workspace.inbox.cards() == []
    assert "under 0.2" in workspace.history.audit(1)[0].refusal


def test_a_recipe_in_other_words_becomes_an_update_that_loses_nothing(sample, workspace):
    sample.write(RECIPE, STACKLEVEL_RECIPE + "Mine.\n")
    sample.write("shop/legacy.py", VIOLATING_CODE)
    fields = {"body": "Theirs.", "applies_to": ("shop/orders.py",), "confidence": 1}
    card = suggest(workspace, "Always pass stacklevel when calling warnings.warn", **fields)
    assert (card.kind, card.about, card.trial) == ("recipe.update", ("stacklevel",), None)
    workspace.inbox.accept(PERSON, [card.id])
    [recipe] = workspace.knowledge.shelf().recipes
    assert (recipe.body, recipe.applies_to, len(recipe.checks)) == ("Mine.\n\nTheirs.", (), 1)
    assert workspace.checking.check_files().violations == 1
    with pytest.raises(RefusedError, match="says so already"):
        suggest(workspace, recipe.title, **fields)


def test_a_retired_recipe_takes_no_cards(sample, workspace):
    sample.write(RECIPE, STACKLEVEL_RECIPE)
    card = suggest(workspace, target="stacklevel")
    workspace.knowledge.retire(PERSON, "stacklevel")
    assert open_card_ids(workspace) == []
    with pytest.raises(NotFoundError, match="retired since"):
        workspace.inbox.accept(PERSON, [card.id])
    with pytest.raises(RefusedError, match="stacklevel is deprecated"):
        suggest(workspace, target="stacklevel", do="Else.")
    workspace.history.undo(PERSON)
    assert open_card_ids(workspace) == [card.id]


def test_each_agent_has_its_own_limits(workspace, clock, monkeypatch):
    monkeypatch.setattr(rate_limit, "MOST_PER_HOUR", 2)
    monkeypatch.setattr(rate_limit, "MOST_WAITING", 3)
    first, _ = (suggest(workspace, title, author="busy") for title in ("One", "Two"))
    clock.advance(minutes=45)
    with pytest.raises(RefusedError, match="Try again in 15 minutes"):
        suggest(workspace, "Three", author="busy")
    assert suggest(workspace, "One", author="busy") == first
    suggest(workspace, "Another", author="calm")
    clock.advance(minutes=15)
    suggest(workspace, "Three", author="busy")
    with pytest.raises(RefusedError, match="3 cards from busy are waiting"):
        suggest(workspace, "Four", author="busy")


def test_a_rejection_lasts_90_days_unless_it_is_for_good(sample, workspace, clock):
    for_now, for_good = suggest(workspace, "One"), suggest(workspace, "Two")
    outdated = suggest(workspace, "Three", sources=("shop/billing.py:5",))
    workspace.inbox.reject(PERSON, [for_now.id, outdated.id])
    workspace.inbox.reject(PERSON, [for_good.id], never=True)
    (sample.root / "shop/billing.py").unlink()
    clock.advance(days=90, seconds=-1)
    assert open_card_ids(workspace) == []
    clock.advance(seconds=1)
    [card] = workspace.inbox.cards()
    assert (card.proposal, card.back_because[-17:]) == (for_now, "over 90 days ago.")
    with pytest.raises(RefusedError, match="already rejected"):
        suggest(workspace, "Two", checks=(STACKLEVEL_CHECK,))
    workspace.inbox.reject(PERSON, [for_now.id])
    assert open_card_ids(workspace) == []


def test_an_agent_gets_past_a_rejection_with_evidence_and_not_with_words(workspace):
    workspace.inbox.reject(PERSON, [suggest(workspace, "Name the replacement").id])
    with pytest.raises(RefusedError, match='already rejected "Name the replacement"'):
        suggest(workspace, "Always name replacements", sources=("shop/billing.py:5",))
    card = suggest(workspace, "Name the replacement", checks=(STACKLEVEL_CHECK,))
    assert "evidence has changed" in card_of(workspace, card).back_because


def test_a_mined_card_returns_when_its_support_doubles(sample, workspace):
    workspace.scanning.scan()
    cards = (card.proposal for card in workspace.inbox.cards())
    card = next(each for each in cards if "stacklevel" in each.title)
    workspace.inbox.reject(PERSON, [card.id])
    code = sample.read("shop/orders.py")
    sample.write("shop/more.py", code)
    assert workspace.scanning.scan().withdrawn == 0
    assert card_of(workspace, card) is None
    for name in MODULES:
        sample.write(f"shop/more_{name}.py", code)
    workspace.scanning.scan()
    back = card_of(workspace, card).proposal
    assert (back.support.follows, back.change.paths) == (26, card.change.paths)


def test_an_imported_card_returns_when_it_enforces_something_else(sample, workspace):
    def scan(rules):
        sample.write("AGENTS.md", f"## Bans\n\n{rules}")
        workspace.scanning.scan()
        return [c.proposal.id for c in workspace.inbox.cards() if c.proposal.origin == "imported"]

    rejected = scan("- Never use `requests`.\n")
    workspace.inbox.reject(PERSON, rejected)
    assert scan("- Do not use `requests`.\n") == []
    assert scan("- Never use `requests`.\n- Never use `eval`.\n") == rejected != []


def test_a_card_with_grounds_returns_when_they_change(workspace):
    card = replace(suggest(workspace), grounds="a")
    workspace._gateway.propose(Door.INTERNAL, "Refile", [card])
    workspace.inbox.reject(PERSON, [card.id])
    assert workspace.inbox.decisions(fresh=[card]) == {card.id: "rejected"}
    assert workspace.inbox.decisions(fresh=[replace(card, grounds="b")]) == {}


def test_a_rejected_habit_that_the_code_has_lost_does_not_return(sample, workspace, clock):
    workspace.scanning.scan()
    workspace.inbox.reject(PERSON, open_card_ids(workspace))
    for file in sample.root.rglob("*.py"):
        file.write_text("")
    workspace.scanning.scan()
    clock.advance(days=90)
    assert open_card_ids(workspace) == []


def test_trials_and_accepts_obey_the_table(workspace, monkeypatch):
    proposal = suggest(workspace, title="Keep it short")
    monkeypatch.setitem(TRANSITIONS, State.PENDING, {State.DEPRECATED: Mover.PERSON})
    with pytest.raises(RefusedError, match="cannot become active"):
        workspace.inbox.accept(PERSON, [proposal.id])
    with pytest.raises(RefusedError, match="cannot become staging"):
        on_trial(workspace)


def test_a_review_on_a_full_disk_names_the_remedy_and_logs_no_bug(workspace, sample, caplog):
    sample.write(RECIPE, STACKLEVEL_RECIPE)

    def on_a_full_disk(*stage):
        raise OSError(errno.ENOSPC, "No space left on device")

    [warning] = workspace.evolving.catch_up(on_a_full_disk).warnings
    assert "Free some space" in warning
    assert caplog.records == []
