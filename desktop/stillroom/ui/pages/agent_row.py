"""The built-in agent's buttons, as they stand in a pane."""

from PySide6.QtWidgets import QWidget

from stillroom.recipes.recipe import Recipe
from stillroom.ui.asking.buttons import AgentButtons
from stillroom.ui.session import Session
from stillroom.ui.widgets.layouts import frame, row


def agent_row(session: Session, subject_id: str, recipe: Recipe) -> QWidget:
    """`subject_id` is the Recipe's, or that of the card which would write it."""
    buttons = AgentButtons(session)
    # Shown before it has a parent, it would be a window of its own.
    holder = frame(row(buttons))
    can_have_check = recipe.is_active and recipe.kind != "fact" and not recipe.checks
    buttons.set_subject(subject_id, recipe.title, can_have_check)
    return holder
