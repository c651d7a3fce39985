from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from stillroom.core.errors import CancelledError, FormatError, NotFoundError, RefusedError
from tests.samples import (
    MODULES,
    PERSON,
    STACKLEVEL_CHECK,
    STACKLEVEL_RECIPE,
    VIOLATING_CODE,
    open_card_ids,
    recipe_ids,
    suggest,
    write_recipe,
)


@pytest.fixture
def card(sample, workspace):
    workspace.scanning.scan()
    [card] = [c.proposal for c in workspace.inbox.cards() if "stacklevel" in c.proposal.title]
    return card


def test_a_scan_files_cards_once_and_touches_no_file(sample, workspace, card):
    cards = open_card_ids(workspace)
    assert workspace.scanning.scan().new == 0
    assert open_card_ids(workspace) == cards
    assert sample.git("status", "--porcelain", "--ignored") == ""
    assert workspace.history.timeline().operations == ()


def test_a_card_says_what_guard_will_say(sample, workspace, card):
    sample.write("shop/legacy.py", VIOLATING_CODE)
    workspace.scanning.scan()
    support = next(c.proposal.support for c in workspace.inbox.cards() if c.proposal.id == card.id)
    workspace.inbox.accept(PERSON, [card.id], baseline=False)
    report = workspace.checking.check_files()
    assert (support.follows, support.sites, report.rules[0].sites) == (12, 13, 13)
    assert [(e.path, e.line) for e in support.exceptions] == [("shop/legacy.py", 5)]
    assert [(f.path, f.line) for f in report.findings] == [("shop/legacy.py", 5)]


def test_a_card_goes_when_its_convention_does(sample, workspace, card):
    for name in MODULES:
        sample.write(f"shop/{name}.py", "")
    assert workspace.scanning.scan().withdrawn >= 1
    assert card.id not in open_card_ids(workspace)


def test_a_cancelled_scan_files_nothing(sample, workspace):
    def cancel(stage, done, total):
        raise CancelledError

    with pytest.raises(CancelledError):
        workspace.scanning.scan(cancel)
    assert workspace.inbox.cards() == []


def test_a_rejection_holds_for_rescans_and_other_work_trees(
    sample, workspace, card, tmp_path, open_workspace
):
    workspace.inbox.reject(PERSON, [card.id])
    sample.git("worktree", "add", str(tmp_path / "second"))
    for place in (workspace, open_workspace(tmp_path / "second")):
        place.scanning.scan()
        assert card.id not in open_card_ids(place)
    workspace.history.undo(PERSON)
    assert card.id in open_card_ids(workspace)


def test_later_lowers_a_card_through_rescans(workspace, card):
    other = suggest(workspace)
    for postponed in (card, other, card):
        workspace.inbox.later(PERSON, [postponed.id])
        workspace.scanning.scan()
        assert open_card_ids(workspace)[-1] == postponed.id


def test_a_card_is_accepted_only_while_its_recipe_is_here(sample, workspace, card):
    sample.git("switch", "--create", "feature")
    workspace.inbox.accept(PERSON, [card.id])
    workspace.scanning.scan()
    sample.git("mv", "--force", "shop", "store")
    sample.commit()
    sample.git("mv", card.change.paths[0], ".stillroom/recipes/renamed.md")
    sample.commit()
    assert card.id not in open_card_ids(workspace)
    sample.git("switch", "main")
    assert card.id in open_card_ids(workspace)


def test_a_teammate_is_not_asked_about_an_accepted_recipe(
    sample, workspace, card, tmp_path, open_workspace
):
    workspace.inbox.accept(PERSON, [card.id])
    sample.commit()
    sample.git("clone", ".", str(tmp_path / "clone"))
    teammate = open_workspace(tmp_path / "clone")
    teammate.scanning.scan()
    assert card.id not in open_card_ids(teammate)


def test_a_check_written_by_hand_is_not_proposed(sample, workspace, card):
    sample.write(".stillroom/recipes/mine.md", STACKLEVEL_RECIPE)
    workspace.scanning.scan()
    assert card.id not in open_card_ids(workspace)


def test_several_cards_are_one_operation(sample, workspace):
    cards = [suggest(workspace, title).id for title in ("Same name", "Same: name")]
    with pytest.raises(NotFoundError, match="no card nonsense"):
        workspace.inbox.accept(PERSON, [*cards, "nonsense"])
    assert recipe_ids(workspace) == []
    assert workspace.inbox.accept_all(PERSON, "mined").operation is None
    workspace.inbox.accept_all(PERSON, "agent")
    assert sorted(recipe_ids(workspace)) == ["same-name", "same-name-2"]
    workspace.history.undo(PERSON)
    assert open_card_ids(workspace) == cards


def test_two_doors_accepting_one_card_apply_it_once(sample, open_workspace):
    doors = [open_workspace(sample.root) for _ in range(4)]
    card = suggest(doors[0])
    with ThreadPoolExecutor() as pool:
        attempts = [pool.submit(door.inbox.accept, PERSON, [card.id]) for door in doors]
    refusals = [str(attempt.exception()) for attempt in attempts if attempt.exception()]
    assert ["accepted already" in refusal for refusal in refusals] == [True] * 3
    assert len(doors[0].history.timeline().operations) == 1


def test_a_card_can_be_edited_first(workspace, card):
    draft = workspace.inbox.draft(card)
    with pytest.raises(FormatError):
        workspace.inbox.accept_edited(PERSON, card.id, draft.with_text("---\nkind: x\n---\n"))
    edited = draft.with_fields(replace(draft.fields(), title="Blame the caller"))
    workspace.inbox.accept_edited(PERSON, card.id, edited)
    assert workspace.knowledge.shelf().recipe("blame-the-caller").checks
    workspace.scanning.scan()
    assert card.id not in open_card_ids(workspace)
    workspace.history.undo(PERSON)
    assert card.id in open_card_ids(workspace)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("shop/quantum.py:1", "shop/quantum.py"),
        ("shop/orders.py:900", "has lines 1 to 9"),
        ("shop/orders.py:0", "has lines 1 to 9"),
        ("shop/orders.py:2", "blank"),
        ("shop/orders.py#entangle", "no code that names entangle"),
        ("shop/orders.py:5#entangle", "no code that names entangle"),
        ("shop/orders.py#Invented.old_orders", "no code that names Invented"),
        ("shop/orders.py#deprecated", "no code that names deprecated"),
        ("shop/orders.py:5-900", "has lines 1 to 9"),
        ("shop", "shop"),
        ("../outside.py:1", "outside the project"),
        (".env:1", r"\.env"),
        (".git/config:1", r"\.git/config"),
        (".stillroom/recipes/a.md:1", "own file"),
        ("", "not a citation"),
    ],
)
def test_a_citation_of_code_that_does_not_exist_is_refused(sample, workspace, source, reason):
    sample.write(".gitignore", ".env\n")
    sample.write(".env", "KEY=1\n")
    sample.write("../outside.py", "x = 1\n")
    write_recipe(workspace, "A")
    with pytest.raises(RefusedError, match=reason):
        suggest(workspace, sources=("shop/orders.py:5", source))
    assert workspace.inbox.cards() == []
    assert workspace.history.audit(1)[0].refusal


@pytest.mark.parametrize(
    ("source", "line"),
    [("shop/orders.py#older_orders", 8), ("./shop/orders.py:4-5", 4), ("shop/orders.py#L5", 5)],
)
def test_a_citation_gives_the_card_its_evidence(sample, workspace, source, line):
    [evidence] = suggest(workspace, sources=(source,)).evidence
    assert (evidence.path, evidence.line) == ("shop/orders.py", line)
    assert evidence.code == sample.read("shop/orders.py").split("\n")[line - 1].strip()


def test_an_agents_check_is_run_on_its_examples_and_on_the_project(sample, workspace):
    with pytest.raises(RefusedError, match="fails"):
        suggest(workspace, checks=({**STACKLEVEL_CHECK, "fails": "print(1)"},))
    sample.write("shop/legacy.py", VIOLATING_CODE)
    support = suggest(workspace, checks=(STACKLEVEL_CHECK,)).support
    assert (support.follows, support.sites, len(support.exceptions)) == (12, 13, 1)


def test_an_agent_can_neither_swap_a_waiting_card_nor_ask_again(sample, workspace):
    first = suggest(workspace)
    assert suggest(workspace, do="Something else entirely.") == first
    workspace.inbox.reject(PERSON, [first.id])
    with pytest.raises(RefusedError, match="already rejected"):
        suggest(workspace, "NAME the  replacement")


def test_an_agents_secret_is_stored_nowhere(sample, workspace):
    secret = "ghp_" + "a1B2c3D4e5" * 4
    card = suggest(workspace, f"Use {secret}", body=f"token={secret}", reason=secret)
    workspace.inbox.accept(PERSON, [card.id])
    with pytest.raises(RefusedError):
        suggest(workspace, sources=(f"{secret}.py",))
    files = [*workspace.project.state_folder.rglob("*"), *sample.root.rglob("*.md")]
    assert not any(secret.encode() in file.read_bytes() for file in files if file.is_file())
    assert recipe_ids(workspace) == ["use-redacted"]


def test_an_update_merges_with_a_hand_edit_made_while_it_waited(sample, workspace):
    text = "---\ndo: Old # why\ntitle: A\nowner: me\n---\nBody.\n"
    sample.write(".stillroom/recipes/a.md", text)
    card = suggest(workspace, "Reword it", target="a", do="New")
    assert card.kind == "recipe.update"
    sample.write(".stillroom/recipes/a.md", text + "More.\n")
    workspace.inbox.accept(PERSON, [card.id])
    assert sample.read(".stillroom/recipes/a.md") == text.replace("Old", "New") + "More.\n"
    assert workspace.inbox.cards() == []


def test_an_agent_can_propose_a_retirement_and_a_skill(sample, workspace):
    write_recipe(workspace, "A")
    cards = [
        suggest(workspace, target="a", retire=True),
        suggest(workspace, "cut-release", kind="skill", when="Releasing", body="Tag it."),
    ]
    assert [card.kind for card in cards] == ["recipe.retire", "skill.add"]
    workspace.inbox.accept_all(PERSON)
    workspace.inbox.accept(
        PERSON, [suggest(workspace, target="skill:cut-release", body="Push.", do="").id]
    )
    shelf = workspace.knowledge.shelf()
    assert (shelf.recipes[0].state, shelf.skills[0].body) == ("deprecated", "Push.")


def test_an_accepted_update_reopens_on_a_branch_without_it(sample, workspace):
    write_recipe(workspace, "A")
    sample.commit()
    card = suggest(workspace, target="a", do="New")
    sample.git("switch", "--create", "feature")
    workspace.inbox.accept(PERSON, [card.id])
    sample.commit()
    assert open_card_ids(workspace) == []
    sample.git("switch", "main")
    assert open_card_ids(workspace) == [card.id]
    sample.git("mv", ".stillroom/recipes/a.md", ".stillroom/recipes/b.md")
    assert open_card_ids(workspace) == []


def test_a_card_never_takes_the_id_of_a_recipe_written_while_it_waited(sample, workspace):
    card = suggest(workspace, "Use x")
    sample.write(".stillroom/recipes/web/use-x.md", "# Mine")
    assert workspace.inbox.accept(PERSON, [card.id]).paths == (".stillroom/recipes/use-x-2.md",)
    assert workspace.knowledge.shelf().problems == ()


def test_accepting_all_leaves_a_clashing_card_and_says_so(sample, workspace):
    write_recipe(workspace, "A")
    suggest(workspace, "First", target="a", do="One")
    second = suggest(workspace, "Second", target="a", do="Two")
    suggest(workspace, "Third")
    outcome = workspace.inbox.accept_all(PERSON)
    assert outcome.operation.summary == "Accept 2 cards"
    assert outcome.warnings[0].startswith('Left "Second" waiting')
    assert open_card_ids(workspace) == [second.id]


def test_a_scan_elsewhere_does_not_take_away_the_card_that_undo_returns(
    sample, workspace, card, tmp_path, open_workspace
):
    workspace.inbox.accept(PERSON, [card.id])
    sample.git("worktree", "add", "--no-checkout", str(tmp_path / "empty"))
    open_workspace(tmp_path / "empty").scanning.scan()
    workspace.history.undo(PERSON)
    assert card.id in open_card_ids(workspace)
