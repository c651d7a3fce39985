"""What a capable model would say of the sample project."""

from stillroom.agent.cancelling import Cancel
from tests.agent.loopback import call
from tests.samples import STACKLEVEL_CHECK

FINDING = {
    "kind": "rule",
    "claim": "A deprecation warning names the old function.",
    "evidence": ["shop/orders.py:5", "shop/billing.py:9"],
}

CARD = {
    "title": "Name the old function in its warning",
    "when": "Deprecating a function",
    "do": "Start the message with the function's name.",
    "dont": "Say only that something is deprecated.",
    "reason": "The caller can then search for it.",
    "sources": FINDING["evidence"],
}


def report(*findings, not_found=("A helper for warnings",)):
    return call("report", findings=list(findings), not_found=list(not_found))


def card(**fields):
    return call("card", **{**CARD, **fields})


def check(**fields):
    written = {**STACKLEVEL_CHECK, **fields}
    return call("check", check=written, reason="Flags a bare call.", sources=["shop/orders.py:5"])


def nobody(command):
    raise AssertionError(f"The person was asked about {command}.")


def ask(workspace, question="How do we warn?", history=(), on_text=len, confirm=nobody):
    return workspace.assistant.ask(question, history, on_text, Cancel(), confirm)


def deep_scan(workspace, cancel=None):
    return workspace.assistant.deep_scan(lambda *stage: None, cancel or Cancel(), nobody)


def last_said(request):
    """The end of the conversation, as a model of the OpenAI kind is sent it."""
    return request.body["messages"][-1]["content"]


def agents_cards(workspace):
    return [card.proposal for card in workspace.inbox.cards() if card.proposal.origin == "agent"]
