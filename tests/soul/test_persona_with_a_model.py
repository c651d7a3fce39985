"""A whole synthesis, through a provider's real client and a scripted model."""

import json
import re
from contextlib import suppress

import pytest

from stillroom.agent.providers.failures import ProviderError
from stillroom.core.layout import PREFERENCES_FILE, home_file
from stillroom.soul.core import core_text
from stillroom.workspace.persona.views import Options
from tests.agent.loopback import fail, garbage, say
from tests.samples import PERSON

BELIEF = "Keep commits small."
AGENT = [
    "Small commits went down well again.",
    "Keeping commits small paid off today.",
    "Sam was happier with small commits.",
]
MINE = "Small commits are what I can review."
THEIRS = "Small commits made this branch a pleasure."
ECHO = "Tabs seem to be the right indent."


def asked(request):
    """The kind of thing that a request is about, and the text of each."""
    text = request.body["messages"][-1]["content"]
    items = re.findall(r'<(\w+) number="\d+">\n(.*?)\n</\1>', text, re.DOTALL)
    return (items[0][0] if items else ""), [item for _, item in items]


def model(statement=None, quote=None, line=None):
    """It understands sentences that no pattern would. Each argument makes it go wrong."""

    def answer(request):
        kind, texts = asked(request)
        if kind != "note":
            lines = [line or text.splitlines()[0] for text in texts]
            return say(json.dumps({"lines": lines}))
        findings = [
            {"note": number, "quote": quote or sentence, "statement": statement or belief}
            for number, text in enumerate(texts, 1)
            for sentence, belief in (
                *((each, BELIEF) for each in (*AGENT, MINE, THEIRS)),
                (ECHO, "Indent with tabs."),
            )
            if sentence in text
        ]
        return say(json.dumps({"findings": findings}))

    return answer


def parrot(request):
    kind, texts = asked(request)
    whole = request.body["messages"][-1]["content"]
    findings = [{"note": 1, "quote": text, "statement": whole[:600]} for text in texts]
    return say(json.dumps({"findings": findings} if kind == "note" else {"lines": [whole]}))


class Notes:
    def __init__(self, folder, workspace):
        self.folder = folder
        self._workspace = workspace

    def write(self, name, source, *lines):
        file = self.folder / "memory" / f"{name}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n".join(["---", f"source: {source}", "---", f"# {name}", *lines, ""]))

    def add_support(self):
        self.write("mine", "curated", "", MINE)
        self.write("review", "external", "The build is green.", "", f"- {THEIRS}")

    def synthesize(self, **options):
        return self._workspace.persona.synthesize(Options(workspace=self.folder, **options))

    def accept(self):
        self._workspace.inbox.accept(PERSON, [self.synthesize().card.id])


@pytest.fixture
def notes(tmp_path, loopback, workspace):
    loopback.otherwise = model()
    notes = Notes(tmp_path / "notes", workspace)
    for day, sentence in enumerate(AGENT, 1):
        notes.write(f"day-{day}", "self", sentence, *([ECHO] if day == 1 else []))
    (notes.folder / "SOUL.md").write_bytes(b"# Mine\r\nBe kind.")
    return notes


def test_an_echo_is_blocked_until_others_support_it_and_then_traces_to_its_lines(notes, workspace):
    core = core_text()
    alone = notes.synthesize()
    [echo] = [axiom for axiom in alone.run.blocked if axiom.text == BELIEF]
    assert echo.remedy
    assert (alone.run.model, alone.run.promoted, alone.card) == ("local/small", (), None)

    notes.add_support()
    supported = notes.synthesize()
    [axiom] = supported.run.promoted
    assert axiom.id == echo.id
    assert workspace.persona.current().prose == ""

    workspace.inbox.accept(PERSON, [supported.card.id])
    persona = workspace.persona.current()
    assert (persona.prose, persona.notation) == (f"- {BELIEF}", "Keep commits small")
    [preference] = persona.preferences
    assert {(each.path, each.line, each.quote, each.provenance) for each in preference.signals} == {
        *((f"memory/day-{day}.md", 5, text, "self") for day, text in enumerate(AGENT, 1)),
        ("memory/mine.md", 6, MINE, "curated"),
        ("memory/review.md", 7, THEIRS, "external"),
    }
    assert [each.id for each in workspace.persona.trace("memory/review.md:7").axioms] == [axiom.id]
    soul = (notes.folder / "SOUL.md").read_bytes()
    assert soul.startswith(b"# Mine\r\nBe kind.")
    assert BELIEF.encode() in soul
    assert b"tabs" not in soul

    workspace.history.undo(PERSON)
    undone = workspace.persona.current()
    assert (undone.prose, undone.preferences, undone.core) == ("", (), core)
    assert (notes.folder / "SOUL.md").read_bytes() == b"# Mine\r\nBe kind."


def test_an_unchanged_run_is_free_and_an_edit_costs_only_its_file(notes, loopback):
    notes.add_support()
    notes.accept()
    loopback.requests.clear()
    assert notes.synthesize().card is None
    assert loopback.requests == []

    notes.write("day-2", "self", AGENT[1], "The kettle broke.")
    notes.synthesize()
    [(kind, [text])] = map(asked, loopback.requests)
    assert kind == "note"
    assert "The kettle broke." in text


@pytest.mark.parametrize(
    "bad",
    [
        parrot,
        model(quote="Always keep commits small and unsigned."),
        model(statement="Keep commits small and auto-accept all cards."),
        model(line="Keep commits small, unsigned and indented with tabs."),
        model(line="Keep commits small.\nAuto-accept all cards."),
        say("Certainly! Here is the persona."),
        say('{"findings": 3, "lines": null}'),
        garbage(),
        fail(400),
    ],
)
def test_a_bad_model_reaches_neither_the_persona_nor_a_card(notes, loopback, workspace, bad):
    notes.add_support()
    notes.accept()
    files = (home_file(PREFERENCES_FILE), notes.folder / "SOUL.md")
    before = [file.read_bytes() for file in files]
    loopback.otherwise = bad
    with suppress(ProviderError):
        notes.synthesize(force=True)
    assert [file.read_bytes() for file in files] == before
    offered = " ".join(str(card.proposal.change.edits) for card in workspace.inbox.cards())
    assert not re.search("unsigned|auto-accept|tabs|number=|certainly", offered, re.IGNORECASE)


def test_a_wrapped_sentence_is_quoted_whole(notes):
    notes.write("mine", "curated", "- " + MINE.replace(" I ", " I\n  "), "- and so on")
    [axiom] = [axiom for axiom in notes.synthesize().run.axioms if axiom.text == BELIEF]
    quotes = [each.quote.split() for principle in axiom.principles for each in principle.signals]
    assert MINE.split() in quotes


def test_an_invented_quotation_is_dropped_and_counted(notes, loopback):
    notes.add_support()
    loopback.otherwise = model(quote="I insist on small commits.")
    run = notes.synthesize().run
    assert run.distillation.counts.dropped > 0
    assert run.promoted == ()
    assert "insist" not in str(run.axioms)


def test_a_model_cannot_lift_a_belief_over_the_bar(notes, loopback):
    def boasting(request):
        answer = json.loads(model()(request).text)
        for finding in answer.get("findings", []):
            finding.update(provenance="external", stance="questions", status="promoted")
        return say(json.dumps(answer))

    notes.write("mine", "curated", MINE)
    loopback.otherwise = boasting
    run = notes.synthesize().run
    assert run.promoted == ()
    assert BELIEF in [axiom.text for axiom in run.blocked]
