import json

from stillroom.forge.questions import QuestionOffered
from stillroom_sandbox.bundle import Manifest


def offer(gate, text):
    request = {"method": "ask.offer", "arguments": {"text": text}}
    return json.loads(gate.answer(json.dumps(request)))


def test_a_widget_fills_in_a_visible_question_and_sends_nothing(workspace, install, loopback):
    offered = []
    workspace.signals.subscribe(QuestionOffered, offered.append)
    gate = install("ask")
    assert "error" not in offer(gate, "Why\u202e so\n\n\n many violations?")
    assert "is empty" in offer(gate, "\u200b")["error"]
    manifest = Manifest(name="tried", slot="page", permissions=["ask"])
    trial = workspace.widgets.trial_gate(manifest, lambda call: None)
    assert "until it is installed" in offer(trial, "Why?")["error"]
    assert offered == [QuestionOffered("notes", "Why so many violations?")]
    assert not loopback.requests
