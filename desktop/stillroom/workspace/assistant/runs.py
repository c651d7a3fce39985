"""One run of a preset: its model, and what of the project it may reach."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from stillroom.agent.cancelling import Cancel
from stillroom.agent.commands import without_a_shell
from stillroom.agent.ports import Confirm, Surroundings
from stillroom.agent.presets import presets
from stillroom.agent.readable import ReadableCode
from stillroom.agent.work import Brief, Checkpoints
from stillroom.core.progress import Progress, no_progress
from stillroom.mining.project.commands import checking_commands
from stillroom.source.tree import SourceTree
from stillroom.workspace.assistant.desk import AssistantDesk
from stillroom.workspace.assistant.providers import Providers
from stillroom.workspace.assistant.reference import AssistantReference

if TYPE_CHECKING:
    from stillroom.agent.providers.run import ModelRun
    from stillroom.agent.runtime import Runtime

OnText = Callable[[str], None]


@dataclass(frozen=True)
class Run:
    preset: str
    model: "ModelRun"
    around: Surroundings

    def perform(
        self,
        briefs: Sequence[Brief],
        *,
        on_text: OnText = lambda text: None,
        progress: Progress = no_progress,
        checkpoints: Checkpoints | None = None,
    ) -> "Runtime":
        """Returns the runtime, which holds what came of each step."""
        from stillroom.agent.runtime import Runtime

        runtime = Runtime(self.model.model, self.around, on_text, progress, checkpoints)
        self.model.wait(runtime.run(self.preset, briefs))
        return runtime


class AssistantRuns:
    def __init__(
        self,
        tree: SourceTree,
        providers: Providers,
        reference: AssistantReference,
        desk: AssistantDesk,
    ) -> None:
        self._tree = tree
        self._providers = providers
        self.reference = reference
        self.desk = desk

    def code(self) -> ReadableCode:
        return ReadableCode(self._tree)

    @contextmanager
    def open(
        self, preset: str, cancel: Cancel, confirm: Confirm = lambda command: False
    ) -> Iterator[Run]:
        """Raises `NoProviderError` before anything else is done."""
        with self._providers.open_run(presets()[preset].job, cancel) as model:
            providers = self._providers.settings().providers.values()
            keys = frozenset(name for provider in providers for name in provider.key_variables)
            around = Surroundings(
                self.code(), self.reference, self.desk, self._commands, confirm, keys, cancel
            )
            yield Run(preset, model, around)

    def _commands(self) -> list[tuple[str, ...]]:
        return without_a_shell(checking_commands(self._tree))
