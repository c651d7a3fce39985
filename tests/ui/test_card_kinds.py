"""Cards of every origin, and an Inbox with many of them."""

import pytest

from stillroom.core.actors import Door
from stillroom.core.change import Change, FileEdit
from stillroom.core.proposals import Evidence, Proposal, Support
from tests.ui.samples import NO_PRINT_YAML, recipe_names

WRITTEN = (Evidence("AGENTS.md", 12, "## Output"),)


def card(title, origin="mined", *, extra="", files=None, **fields):
    name = title.lower().replace(" ", "-")
    text = f"---\ntitle: {title}\n{extra}---\nNotes on {title}.\n"
    files = files or {f".stillroom/recipes/{name}.md": text}
    edits = tuple(FileEdit(path, None, content.encode()) for path, content in files.items())
    defaults = {"kind": "recipe.add", "reason": "", "evidence": (), "score": 0.5}
    return Proposal(
        name, origin=origin, title=title, change=Change(title, edits), **defaults | fields
    )


def ranked(count):
    return [card(f"Card {number:02}", score=0.9 - number / 100) for number in range(count)]


@pytest.fixture
def file_cards(elsewhere):
    return lambda *cards: elsewhere._gateway.propose(Door.INTERNAL, "Cards", cards, [])


def test_the_best_25_come_first_and_the_rest_on_a_click(file_cards, start):
    file_cards(*ranked(40))
    app = start()
    assert app.rows() == [f"Card {number:02}" for number in range(25)]
    assert "40 cards" in app.text().splitlines()
    assert "Found in the code" not in app.text()

    app.press("R")
    assert app.rows()[-1] == "Card 25"
    app.click("Show 14 more")
    assert (len(app.rows()), app.selected()) == (39, ["Card 26"])
    assert "Show " not in app.text()


def test_selecting_all_covers_only_what_is_listed_and_says_so(project, file_cards, start):
    file_cards(*ranked(30))
    app = start()
    app.press("Ctrl+A")
    assert "25 cards selected" in app.text()
    assert "leaves out the 5 cards" in app.text()

    app.press("A")
    assert (len(recipe_names(project)), len(app.rows())) == (25, 5)


def test_better_cards_do_not_push_out_the_one_being_read(file_cards, start):
    file_cards(card("Humble", score=0.1))
    app = start()
    file_cards(*ranked(30))
    app.wait_until(lambda: "Show 5 more" in app.text())
    assert app.selected() == ["Humble"]


def test_the_filter_by_origin_gives_way_to_an_undo_and_to_an_empty_list(file_cards, propose, start):
    file_cards(card("Mined"), card("One", "imported"), card("Two", "imported"))
    propose("Proposed")
    app = start()
    app.click("Imported · 2")
    assert app.rows() == ["One", "Two"]
    app.press("R")
    app.click("From agents · 1")
    assert app.rows() == ["Proposed"]

    app.press("Ctrl+Z")
    assert (len(app.rows()), app.selected()) == (4, ["One"])
    app.click("From agents · 1")
    app.press("R")
    assert app.rows() == ["Mined", "One", "Two"]
    assert "From agents" not in app.text()


def test_a_mined_fact_gives_its_evidence_in_words(file_cards, start):
    file_cards(card("How to test", extra="kind: fact\n", reason="CI runs `make test`."))
    text = start().text()

    assert "Fact" in text.splitlines()
    assert "CI runs make test." in text
    assert "Notes on How to test." in text
    assert "Would flag" not in text


def test_an_imported_card_names_its_source_and_whether_the_code_obeys(file_cards, start):
    broken = Support("python", "calls", 1, 0, 1, (Evidence("app.py", 2, "print('hello')"),))
    unused = Support("python", "calls", 0, 0, 0, ())
    common = {"extra": NO_PRINT_YAML, "evidence": WRITTEN}
    file_cards(
        card("Broken", "imported", reason="`log.py` is gone.", support=broken, **common),
        card("Unused", "imported", support=unused, **common),
    )
    app = start()
    for words in ("AGENTS.md:12", "log.py is gone.", "0 of 1 calls", "Most of the code does not"):
        assert words in app.text()
    assert "agent’s reason" not in app.text()

    app.select("Unused")
    assert "applies nowhere" in app.text()
    assert "Most of the code" not in app.text()


def test_each_file_of_a_skill_can_be_read(project, file_cards, start):
    folder = ".stillroom/skills/release"
    files = {
        f"{folder}/SKILL.md": "---\nname: release\ndescription: Releasing\n---\nTag it.\n",
        f"{folder}/scripts/tag.sh": "git tag next\n",
    }
    file_cards(card("release", "imported", kind="skill.add", files=files))
    app = start()
    assert "Comes with 1 more file" in app.text()
    app.click("scripts/tag.sh")
    assert "git tag next" in app.text()

    app.press("A")
    assert project.read(f"{folder}/scripts/tag.sh") == "git tag next\n"


def test_a_scan_brings_a_written_rule_with_its_source(project, start):
    project.write("AGENTS.md", "# Notes\n\n## Output\n\nNever call `print`. See `lib/log.py`.\n")
    app = start()
    app.select("Output")
    assert "AGENTS.md:3" in app.text()
    assert "Most of the code does not follow this today." in app.text()
