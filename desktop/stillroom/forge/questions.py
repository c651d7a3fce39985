"""A widget may fill in a question for the built-in agent. Only the person sends it."""

from dataclasses import dataclass

from stillroom.core.errors import RefusedError
from stillroom.core.text import one_line


@dataclass(frozen=True)
class QuestionOffered:
    """A signal. `text` is one line of visible characters, so the person sees all that they send."""

    widget: str
    text: str


def offered_question(widget: str, text: str) -> QuestionOffered:
    visible = one_line("".join(filter(str.isprintable, one_line(text))))
    if not visible:
        raise RefusedError("The question is empty.")
    return QuestionOffered(widget, visible)
