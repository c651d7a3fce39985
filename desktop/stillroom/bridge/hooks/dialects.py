"""What each client calls its events, and the shape in which it takes an answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from stillroom.core.errors import NotFoundError


class Moment(Enum):
    START = auto()
    PROMPT = auto()
    EDIT = auto()
    STOP = auto()
    # For clients that do not start anew after they compact.
    COMPACTION = auto()


Reply = dict[str, object]


@dataclass(frozen=True)
class Dialect:
    client: str
    events: Mapping[str, Moment]
    # Both take the text for the agent, and `add_context` the event's name before it.
    add_context: Callable[[str, str], Reply]
    send_back: Callable[[str], Reply]
    # Whether what is added to a prompt is still in the agent's context on later turns.
    keeps_prompt_context: bool = True


def _nested_context(event: str, text: str) -> Reply:
    return {"hookSpecificOutput": {"hookEventName": event, "additionalContext": text}}


def _cursor_context(event: str, text: str) -> Reply:
    verdict: Reply = {"continue": True} if event == "beforeSubmitPrompt" else {}
    return {**verdict, "additional_context": text}


def _block(text: str) -> Reply:
    return {"decision": "block", "reason": text}


_CLAUDE_EVENTS = {
    "SessionStart": Moment.START,
    "UserPromptSubmit": Moment.PROMPT,
    "PostToolUse": Moment.EDIT,
    "Stop": Moment.STOP,
}

CURSOR = Dialect(
    "cursor",
    {
        "sessionStart": Moment.START,
        "beforeSubmitPrompt": Moment.PROMPT,
        "postToolUse": Moment.EDIT,
        "stop": Moment.STOP,
        "preCompact": Moment.COMPACTION,
    },
    _cursor_context,
    lambda text: {"followup_message": text},
)

_DIALECTS = (
    Dialect("claude", _CLAUDE_EVENTS, _nested_context, _block),
    Dialect("codex", _CLAUDE_EVENTS, _nested_context, _block),
    CURSOR,
    Dialect(
        "gemini",
        {
            "SessionStart": Moment.START,
            "BeforeAgent": Moment.PROMPT,
            "AfterTool": Moment.EDIT,
            "AfterAgent": Moment.STOP,
            "PreCompress": Moment.COMPACTION,
        },
        _nested_context,
        lambda text: {"decision": "deny", "reason": text},
        keeps_prompt_context=False,
    ),
)


def dialect_of(client: str) -> Dialect:
    for dialect in _DIALECTS:
        if dialect.client == client:
            return dialect
    names = ", ".join(dialect.client for dialect in _DIALECTS)
    raise NotFoundError(f"There are no hooks for a client {client!r}.", f"Name one of: {names}.")
