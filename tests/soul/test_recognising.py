from pathlib import Path

import pytest

from stillroom.soul.beliefs import Stance
from stillroom.soul.passages import prose_of
from stillroom.soul.recognising import recognise
from stillroom.soul.sources import Provenance, Source


def found(text, provenance=Provenance.CURATED, **known):
    source = Source("note.md", text, provenance, "note.md", **known)
    return list(recognise(source, prose_of(text).passages))


def statements(text, **known):
    return [finding.statement for _, finding in found(text, **known)]


@pytest.mark.parametrize(
    ("text", "statement"),
    [
        ("- The user prefers small commits.", "Prefer small commits."),
        ("1. **Preference:** tabs over spaces", "Tabs over spaces."),
        ("Sam wants me to ask before deleting files.", "Ask before deleting files."),
        ("I like tabs better than spaces.", "Prefer tabs over spaces."),
        ("Sam always runs the linter.", "Always run the linter."),
        ("I can’t stand emojis.", "Avoid emojis."),
        ("> Reviewer (Dana): please keep functions short.", "Keep functions short."),
        ("Split the PR because Sam prefers small diffs.", "Prefer small diffs."),
        ("## Preferences\n- Name: Sam\n- Indentation: tabs", "Indentation: tabs."),
        ("Pet peeves:\n- Long meetings", "Avoid long meetings."),
        ("用户希望你先写测试。", "先写测试。"),
        ("- 我不喜欢冗长的回答", "避免冗长的回答。"),
    ],
)
def test_a_preference_becomes_an_instruction_with_no_speaker(text, statement):
    assert statements(text) == [statement]


def test_facts_tasks_and_questions_are_no_preferences():
    lines = Path(__file__).with_name("no_preferences.txt").read_text("utf-8").splitlines()
    assert [line for line in lines if found(line)] == []


def test_only_prose_is_read_and_each_quotation_has_its_line():
    text = (
        "---\ntitle: I prefer tea\n---\n# Always use tabs\n"
        "````md\n```\nI prefer code.\n````\n"
        "<!-- I prefer\ncomments. -->\n\n    I prefer indented code.\n\n"
        "Never use titles\n===\n"
        "The build was slow, and the cache was cold. I prefer small\n"
        "commits. Never deploy on Fridays.\n"
    )
    assert [(line, finding.quote) for line, finding in found(text)] == [
        (16, "I prefer small\ncommits."),
        (17, "Never deploy on Fridays."),
    ]


def test_one_sentence_can_state_two_preferences():
    assert statements("Sam likes tables and hates jargon.") == ["Prefer tables.", "Avoid jargon."]


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("No. Use pnpm.", Stance.QUESTIONS),
        ("I told you to keep commits small.", Stance.QUESTIONS),
        ("不对，提交前要先跑测试。", Stance.QUESTIONS),
        ("Do I really want small commits?", Stance.QUESTIONS),
        ("It's not true that I prefer tabs.", Stance.DENIES),
        ("Use pnpm.", Stance.ASSERTS),
    ],
)
def test_the_stance_follows_from_the_opening(text, stance):
    assert [finding.stance for _, finding in found(text)] == [stance]


def test_an_agents_doubt_is_no_signal():
    assert not found("Not sure whether the user prefers tabs.", Provenance.SELF)


def test_what_is_known_of_a_source_needs_no_wording():
    assert statements("Tabs everywhere. They align.", is_preference=True) == ["Tabs everywhere."]
    [(_, finding)] = found("Squash commits", is_preference=True, is_denial=True)
    assert finding.stance is Stance.DENIES


@pytest.mark.parametrize(
    "text", ["Never force-push to main.", "Never add a dependency.", "Always use `uv`."]
)
def test_an_instruction_keeps_its_words_whole(text):
    assert statements(text) == [text]


@pytest.mark.parametrize(
    "text",
    ["You committed untested code again! Always test first.", "你又没跑测试！提交前必须先测试。"],
)
def test_a_complaint_makes_a_correction_of_what_follows(text):
    assert [finding.stance for _, finding in found(text)] == [Stance.QUESTIONS]


def test_what_is_struck_out_is_not_said():
    assert statements("- ~~I prefer tabs.~~ I prefer spaces.") == ["Prefer spaces."]
