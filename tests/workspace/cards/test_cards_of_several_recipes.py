import pytest

from stillroom.core.actors import Door
from stillroom.core.change import Change, FileEdit
from stillroom.core.errors import RefusedError
from stillroom.core.proposals import Proposal
from tests.samples import PERSON, STACKLEVEL_RECIPE, VIOLATING_CODE, open_card_ids

TEXTS = {"checked": STACKLEVEL_RECIPE, "plain": "---\ntitle: Blame the caller\n---\n"}


@pytest.fixture
def merge(sample, workspace):
    """Files a card that retires one Recipe, and leaves the other with the check."""
    for name, text in TEXTS.items():
        sample.write(f".stillroom/recipes/{name}.md", text)

    def edit(name, text):
        return FileEdit(f".stillroom/recipes/{name}.md", TEXTS[name].encode(), text.encode())

    def file(retired, kept):
        edits = (
            edit(retired, TEXTS[retired].replace("---\n", "---\nstate: deprecated\n", 1)),
            edit(kept, STACKLEVEL_RECIPE + "Merged.\n"),
        )
        card = Proposal(kept, "recipe.merge", "evolution", kept, "", Change("Merge", edits), (), 1)
        workspace._gateway.propose(Door.INTERNAL, "Merge", [card])
        return card

    return file


def in_force(workspace):
    return [recipe.id for recipe in workspace.knowledge.shelf().active_recipes]


def test_a_merge_is_previewed_accepted_and_undone_as_one(sample, workspace, merge):
    card = merge("checked", "plain")
    sample.write("shop/excused.py", VIOLATING_CODE)
    workspace.excusing.write_baseline(PERSON, ["checked"])
    sample.write("shop/new.py", VIOLATING_CODE)
    before, preview = sample.snapshot(), workspace.inbox.preview(card)
    assert (preview.entry.id, len(preview.diffs)) == ("plain", 2)

    workspace.inbox.accept(PERSON, [card.id])
    findings = workspace.checking.check_files().findings
    assert [(finding.rule, finding.path) for finding in findings] == [("plain", "shop/new.py")]
    assert open_card_ids(workspace) == []
    workspace.history.undo(PERSON)
    assert (sample.snapshot(), open_card_ids(workspace)) == (before, [card.id])


def test_an_edited_merge_still_retires_the_other_recipe(workspace, merge):
    card = merge("checked", "plain")
    draft = workspace.inbox.draft(card)
    workspace.inbox.accept_edited(PERSON, card.id, draft.with_text(draft.text + "Mine.\n"))
    assert in_force(workspace) == ["plain"]
    assert workspace.knowledge.shelf().recipe("plain").body == "Merged.\nMine."


def test_opposite_merges_never_retire_both(workspace, merge):
    cards = [merge("checked", "plain").id, merge("plain", "checked").id]
    with pytest.raises(RefusedError, match="After an earlier card"):
        workspace.inbox.accept(PERSON, cards)
    workspace.inbox.accept_all(PERSON)
    assert (in_force(workspace), open_card_ids(workspace)) == (["checked"], [])
