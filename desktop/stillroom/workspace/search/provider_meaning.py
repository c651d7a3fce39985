"""When a search may use the embeddings of a provider, and so send it text."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.errors import DamagedCacheError, StillroomError
from stillroom.core.progress import Progress
from stillroom.core.settings.file import USER_FILE
from stillroom.workspace.search.indexing import Indexing
from stillroom.workspace.search.results import IndexStatus

if TYPE_CHECKING:
    from stillroom.search.meaning import Meaning
    from stillroom.search.ranker import Ranking
    from stillroom.search.remote import RemoteModel, RemoteUpkeep
    from stillroom.workspace.assistant.providers import Providers

# Ranks one query, with the model that the function gives.
Rank = Callable[[Callable[[], "Meaning | None"]], "Ranking"]


class ProviderMeaning:
    """`may_send` says that the person asked for this very call.

    Without it, nothing is sent unless they have made embeddings automatic.
    """

    def __init__(
        self, indexing: Indexing, folder: Path, providers: Callable[[], "Providers"]
    ) -> None:
        self._indexing = indexing
        self._folder = folder
        self._providers = providers

    def rank(
        self, rank: Rank, local: Callable[[], "Meaning | None"], *, may_send: bool
    ) -> tuple["Ranking", IndexStatus | None]:
        """A provider's failure fails no search. The status is None if no provider took part."""
        try:
            model = self._permitted(may_send)
            if model is None:
                return rank(local), None
            ranking = rank(partial(self._upkeep.keep_up, model))
            return ranking, IndexStatus(model.name, self._upkeep.waiting())
        except DamagedCacheError:
            raise
        except StillroomError as error:
            return rank(lambda: None), IndexStatus("", problem=str(error))

    def catch_up(self, progress: Progress, *, may_send: bool) -> IndexStatus | None:
        model = self._permitted(may_send)
        if model is None:
            return None
        self._upkeep.catch_up(model, progress)
        return IndexStatus(model.name, self._upkeep.waiting())

    def unload(self) -> None:
        if "_upkeep" in vars(self):
            self._upkeep.unload()

    def close(self) -> None:
        if "_upkeep" in vars(self):
            self._upkeep.close()

    @cached_property
    def _upkeep(self) -> "RemoteUpkeep":
        from stillroom.search.remote import RemoteUpkeep

        return RemoteUpkeep(self._indexing.index, self._folder)

    def _permitted(self, may_send: bool) -> "RemoteModel | None":
        # Most people have no provider, and their hooks never pay for the imports.
        if not USER_FILE.exists():
            return None
        from stillroom.agent.providers.provider import Job

        providers = self._providers()
        settings = providers.settings()
        choice = settings.choice_for(Job.EMBEDDINGS)
        if choice is None or not (may_send or settings.embeds_automatically):
            return None
        from stillroom.search.remote import RemoteModel

        connect = partial(providers.open_run, Job.EMBEDDINGS)
        return RemoteModel(str(choice), choice.provider.url, connect)
