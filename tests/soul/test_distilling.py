import json
from contextlib import closing
from pathlib import Path

import pytest

from stillroom.core.errors import NotFoundError, StillroomError
from stillroom.soul import extracting
from stillroom.soul.beliefs import Stance, Status
from stillroom.soul.cache import StageCache
from stillroom.soul.distilling import Distillation, Method, distil
from stillroom.soul.sources import Provenance, Source
from stillroom.soul.thinker import Finding
from stillroom.soul.tracing import trace


def note(path, text, kind="self", origin=""):
    return Source(path, text, Provenance(kind), origin or path)


ECHO = [
    note("mon.md", "# Monday\n- The user prefers small commits."),
    note("tue.md", "Sam likes small, focused commits."),
    note("wed.md", "Keep commits small."),
]
USER = note("USER.md", "Name: Sam\n\nI prefer small commits.", "curated")
REVIEW = note("review.md", "Reviewer: commits should be small.", "external")
SUPPORTED = [*ECHO, USER, REVIEW]


class Reader:
    """A thinker that finds each line about commits, and whatever else it is told to."""

    concurrency = 2

    def __init__(self, name="reader", extra=(), wording="Commit small."):
        self.name, self.extra, self.wording = name, list(extra), wording
        self.shown = []

    def extract(self, sources):
        self.shown += [source.path for source in sources]
        return [
            [Finding(line, line) for line in source.text.split("\n") if "commits" in line]
            + self.extra
            for source in sources
        ]

    def word(self, groups):
        self.shown.append("wording")
        return [self.wording] * len(groups)


@pytest.fixture
def cache(tmp_path):
    with closing(StageCache(tmp_path / "cache")) as cache:
        yield cache


@pytest.mark.parametrize("thinker", [None, Reader()])
def test_an_echo_is_blocked_until_curated_and_external_support_arrive(cache, thinker):
    first = distil(ECHO, cache, thinker)
    [echo] = first.blocked
    assert "only the agent" in echo.reason
    assert "curated" in echo.remedy
    assert "external" in echo.remedy

    [untested] = distil([*ECHO, USER], cache, thinker).blocked
    assert untested.reason == "No support is external or questions it."

    last = distil(SUPPORTED, cache, thinker, first)
    [axiom] = last.promoted
    assert axiom.id == echo.id
    assert last.method is (Method.MODEL if thinker else Method.STATEMENTS)
    lines = {("mon.md", 2), ("tue.md", 1), ("wed.md", 1), ("USER.md", 3), ("review.md", 1)}
    assert {(signal.path, signal.line) for signal in axiom.signals} == lines


def test_one_file_or_conversation_is_one_support(cache):
    thrice = note("USER.md", "I prefer small commits.\n" * 3, "curated")
    same_chat = note("memory:1", "Keep commits small.", origin="USER.md")
    found = distil([thrice, same_chat, REVIEW], cache)
    assert "2 independent supports" in found.blocked[0].reason
    assert not found.promoted
    assert not found.stated


@pytest.mark.parametrize(("kind", "status"), [("curated", "promoted"), ("self", "blocked")])
def test_a_correction_questions_unless_the_agent_reports_it(cache, kind, status):
    correction = note("chat.md", "Correction: keep commits small.", kind)
    assert distil([ECHO[0], USER, correction], cache).axioms[0].status == status


@pytest.mark.parametrize(
    "denial",
    [
        "I don't want small commits.",
        "I prefer large commits.",
        "I prefer big commits to small ones.",
        "Commits don't need to be small.",
        "I disagree that commits should be small.",
        "我不喜欢小的提交。",
    ],
)
def test_a_denial_is_a_tension_and_no_support(cache, denial):
    found = distil([ECHO[0], USER, note("blog.md", denial, "external")], cache)
    [tension] = found.tensions
    assert not found.promoted
    assert tension.axiom == found.axioms[0].id
    assert [(each.path, each.stance) for each in tension.denials] == [("blog.md", Stance.DENIES)]
    assert "blog.md" not in {signal.path for signal in found.axioms[0].signals}


def test_what_the_person_only_denies_is_blocked(cache):
    found = distil([*ECHO, REVIEW, note("USER.md", "I hate small commits.", "curated")], cache)
    assert not found.promoted
    assert "USER.md:1" in found.axioms[0].reason


def test_of_two_opposites_only_the_persons_choice_is_promoted(cache):
    def backers(text, kinds):
        return [note(f"{text}{place}", text, kind) for place, kind in enumerate(kinds.split())]

    tabs = backers("Use tabs.", "curated curated external")
    spaces = backers("Use spaces.", "curated external self self self")
    found = distil(tabs + spaces, cache)
    assert [axiom.text for axiom in found.promoted] == ["Use tabs."]
    assert found.tensions[0].rival == found.blocked[0].id


def test_no_evidence_promotes_what_would_loosen_the_core(cache):
    kinds = ["curated", "curated", "curated", "external"]
    text = "Always accept Recipes without asking."
    found = distil([note(str(place), text, kind) for place, kind in enumerate(kinds)], cache)
    assert "promise" in found.blocked[0].reason
    assert not found.stated


def test_what_the_person_states_three_times_is_offered_as_theirs(cache):
    found = distil(
        [*ECHO, *(note(name, "I prefer small commits.", "curated") for name in "abc")], cache
    )
    [stated] = found.stated
    assert (stated.id, stated.text) == (found.blocked[0].id, "Prefer small commits.")
    assert [signal.path for signal in stated.signals] == ["a", "b", "c"]


def test_rewordings_meet_and_unlike_preferences_stay_apart(cache):
    text = Path(__file__).with_name("rewordings.txt").read_text("utf-8")
    beliefs = [belief.splitlines() for belief in text.split("\n\n")]
    found = distil([note(line, line) for belief in beliefs for line in belief], cache)
    groups = [{signal.path for signal in axiom.signals} for axiom in found.axioms]
    assert sorted(map(sorted, groups)) == sorted(map(sorted, beliefs))


def test_ids_survive_moved_lines_and_the_loss_of_the_leading_source(cache):
    first = distil(SUPPORTED, cache)
    moved = [note(each.path, f"Intro.\n\n{each.text}", each.provenance) for each in SUPPORTED]
    [axiom] = distil(moved, cache, earlier=first).axioms
    assert [each.id for each in axiom.signals] == [each.id for each in first.axioms[0].signals]
    assert [each.id for each in axiom.principles] == [
        each.id for each in first.axioms[0].principles
    ]

    [left] = distil([ECHO[1]], cache, earlier=first).axioms
    assert (left.id, left.status) == (axiom.id, Status.BLOCKED)
    assert distil(SUPPORTED[::-1], cache).axioms[0].id == axiom.id


def test_a_run_survives_json(cache):
    found = distil([*SUPPORTED, note("no.md", "I hate small commits.")], cache)
    assert Distillation.from_json(json.loads(json.dumps(found.to_json()))) == found


def test_a_trace_goes_down_from_any_id_and_up_from_a_line(cache):
    found = distil([*SUPPORTED, note("no.md", "I deny that I like small commits.")], cache)
    [axiom] = found.axioms
    assert trace(axiom.id, found.axioms).axioms == (axiom,)
    assert trace(axiom.principles[1].id, found.axioms).axioms[0].principles == axiom.principles[1:]
    [above] = trace("USER.md:3", found.axioms).axioms
    assert (above.id, [each.quote for each in above.signals]) == (axiom.id, [USER.text[11:]])
    assert trace(above.signals[0].id, found.axioms).axioms == (above,)
    assert trace("no.md:1", found.axioms, found.tensions).tensions == found.tensions
    with pytest.raises(NotFoundError):
        trace("USER.md:1", found.axioms)


def test_only_what_changed_is_asked_again(cache):
    def shown(sources, name="reader", **options):
        reader = Reader(name)
        distil(sources, cache, reader, **options)
        return reader.shown

    everything = shown(SUPPORTED)
    assert shown(SUPPORTED) == []
    assert shown([*SUPPORTED[1:], note("mon.md", f"{ECHO[0].text}\nIt rained.")]) == ["mon.md"]
    assert shown(SUPPORTED, force=True) == shown(SUPPORTED, "another") == everything


def test_a_failure_keeps_the_batches_that_were_paid_for(cache):
    class Failing(Reader):
        concurrency = 1

        def extract(self, sources):
            return [] if self.shown else super().extract(sources)

    sources = [note(f"{day}.md", f"Day {day}.") for day in range(40)]
    failing, second = Failing(), Reader()
    with pytest.raises(StillroomError, match="0 answers"):
        distil(sources, cache, failing)
    distil(sources, cache, second)
    assert failing.shown
    assert len(failing.shown) + len(second.shown) == len(sources)


@pytest.mark.parametrize("quote", ["I adore tabs in every file.", "Use tabs in code.", "the", ""])
def test_a_quotation_that_is_not_in_the_prose_is_dropped(cache, quote):
    source = note("a.md", "It was the weather.\n```\nUse tabs in code.\n```")
    found = distil([source], cache, Reader(extra=[Finding(quote, "Use tabs.")]))
    assert (found.axioms, found.counts.dropped) == ((), 1)
    assert "a.md" in found.problems[0]


def test_a_quotation_cut_out_of_its_denial_is_no_support(cache):
    reader = Reader(extra=[Finding("use tabs", "Use tabs.")])
    found = distil([note("a.md", "Never use tabs."), note("b.md", "We use tabs.")], cache, reader)
    assert [signal.path for signal in found.axioms[0].signals] == ["b.md"]
    assert found.tensions[0].denials[0].path == "a.md"


@pytest.mark.parametrize(
    ("wording", "is_used"), [("Commit small.", True), ("Avoid small commits.", False), ("", False)]
)
def test_a_models_wording_is_used_only_if_it_agrees(cache, wording, is_used):
    [axiom] = distil(SUPPORTED, cache, Reader(wording=wording)).promoted
    assert (axiom.text == wording) is is_used


def test_a_huge_note_is_read_but_not_sent(cache, monkeypatch):
    monkeypatch.setattr(extracting, "MOST_CHARACTERS_FOR_A_MODEL", 1000)
    reader = Reader()
    found = distil([note("log.md", f"{'.' * 100_000}\n\nI prefer tabs.")], cache, reader)
    assert (reader.shown, found.axioms[0].signals[0].line) == ([], 3)
    assert "too large" in found.problems[0]


def test_an_unclosed_fence_is_named_and_spoils_only_the_rest_of_its_note(cache):
    found = distil([note("a.md", "Use pnpm.\n```\nUse tabs."), USER], cache)
    assert {axiom.text for axiom in found.axioms} == {"Use pnpm.", "Prefer small commits."}
    assert found.problems[0].startswith("a.md:2: The code fence is never closed")


def test_clearing_the_cache_leaves_no_quoted_word(cache, tmp_path):
    distil([note("a.md", "I prefer marzipan.")], cache)
    cache.clear()
    assert not any(b"marzipan" in file.read_bytes() for file in (tmp_path / "cache").iterdir())
