"""Searches that a person or an agent asks for, as against those made in passing."""

from stillroom.core.redaction import redacted_start
from stillroom.memory.signal_log import SignalLog
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.search.results import Results
from stillroom.workspace.search.searching import Searching

_MAX_KEPT_CHARACTERS = 300
_MOST_LOOKED_AT = 5


class Enquiries:
    def __init__(self, searching: Searching, signals: SignalLog) -> None:
        self._searching = searching
        self._signals = signals

    def search(self, query: str, scope: str, limit: int, *, may_send: bool = False) -> Results:
        """A Recipe that is found is in use, and a few misses on one subject show a gap."""
        results = self._searching.search(query, scope, limit, may_send=may_send)
        if found := [hit.id for hit in results.hits if isinstance(hit.entry, Recipe)]:
            self._signals.send("found", told=found[:_MOST_LOOKED_AT])
        elif not results.hits and scope != "memory":
            self._signals.send("miss", asked=redacted_start(query, _MAX_KEPT_CHARACTERS))
        return results
