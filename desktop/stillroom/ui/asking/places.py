"""Where the agent's answers can lead the person."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stillroom.agent.citing import Citation


@dataclass(frozen=True)
class Places:
    open_citation: Callable[["Citation"], None]
    # Takes the card's id.
    open_card: Callable[[str], None]
    # Takes the failure that is to be mended there, if there is one.
    open_settings: Callable[[Exception | None], None]


def is_mended_in_settings(error: Exception) -> bool:
    from stillroom.agent.providers.failures import CapReachedError, NoProviderError, ProviderError

    return isinstance(error, NoProviderError | ProviderError | CapReachedError)
