"""What is found when a model is of no use, a note is huge, or a quotation is turned round."""

from contextlib import closing

import pytest

from stillroom.core.errors import CancelledError
from stillroom.soul import extracting, skimming
from stillroom.soul.cache import StageCache
from stillroom.soul.distilling import distil
from stillroom.soul.standing import CHANGED, DENIED, Standing
from stillroom.soul.thinker import Finding
from tests.soul.test_distilling import SUPPORTED, Reader, note


class Scripted(Reader):
    def __init__(self, findings_in):
        super().__init__(name=str(id(self)))
        self._findings_in = findings_in

    def extract(self, sources):
        return [self._findings_in(source.text.split("\n")[-1]) for source in sources]


@pytest.fixture
def cache(tmp_path):
    with closing(StageCache(tmp_path / "cache")) as cache:
        yield cache


@pytest.mark.parametrize(
    "findings_in",
    [
        lambda line: [],
        lambda line: [Finding("I adore tabs in every file.", "Use tabs.")],
        lambda line: [Finding(line, line)],
        lambda line: [Finding(line, "Keep commits small.")],
    ],
)
def test_no_model_finds_less_than_the_rules_or_finds_it_twice(cache, findings_in):
    [axiom] = distil(SUPPORTED, cache, Scripted(findings_in)).promoted
    assert sorted(each.path for each in axiom.signals) == sorted(each.path for each in SUPPORTED)


@pytest.mark.parametrize("thinker", [None, Scripted(lambda line: [])])
def test_an_accepted_support_holds_until_its_source_changes(cache, thinker):
    kinds = ("self", "curated", "external")
    notes = [note(kind, "Small commits went down well.", kind) for kind in kinds]
    [axiom] = distil(notes, cache, Scripted(lambda line: [Finding(line, "Commit small.")])).promoted
    assert distil(notes, cache, thinker, accepted=axiom.signals).promoted == (axiom,)
    assert not distil(notes[1:], cache, thinker, accepted=axiom.signals).promoted


@pytest.mark.parametrize(
    ("said", "today", "cause"),
    [
        ("use tabs in Go.", "Do not use tabs in Go.", DENIED),
        ("I prefer tabs.", "It is not true that I prefer tabs.", DENIED),
        ("Never use tabs.", "No longer true: Never use tabs.", DENIED),
        ("喜欢简洁的回答。", "不喜欢简洁的回答。", DENIED),
        ("# Likes\n- Long meetings", "# Dislikes\n- Long meetings", DENIED),
        ("I prefer tabs.", "~~I prefer tabs.~~", CHANGED),
        ("I prefer tabs.", "<!-- I prefer tabs. -->", CHANGED),
    ],
)
def test_a_quotation_that_is_turned_round_is_withdrawn(cache, said, today, cause):
    [signal] = distil([note("a.md", said)], cache).axioms[0].signals
    assert Standing([note("a.md", said)]).of(signal) == signal
    assert Standing([note("a.md", today)]).of(signal) == cause


def test_a_huge_note_is_skimmed_from_both_ends_and_named(cache, monkeypatch):
    monkeypatch.setattr(extracting, "MOST_CHARACTERS_READ_WHOLE", 100)
    monkeypatch.setattr(skimming, "MOST_SENTENCES", 4)
    lines = (f"It rained. I prefer tool{number}." for number in range(50))
    found = distil([note("log.md", "\n".join(lines))], cache)
    assert {axiom.signals[0].line for axiom in found.axioms} == {1, 2, 49, 50}
    assert "log.md is too large to read whole" in found.problems[0]


def test_a_run_can_be_cancelled_inside_a_note(cache):
    stages = []

    def progress(stage, done, total):
        stages.append(stage)
        if len(stages) == 2:
            raise CancelledError("Stopped.")

    with pytest.raises(CancelledError):
        distil([note("a.md", "It rained.\n" * 500)], cache, progress=progress)
    assert set(stages) == {"Extracting signals"}


def test_a_word_in_common_is_no_tension(cache):
    said = ("Always add docstrings to every function.", "Prefer class-based views over functions.")
    assert distil([note(text, text) for text in said], cache).tensions == ()
