"""The eight stages, from the sources to the card."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.agent.cancelling import Cancel
from stillroom.core.change import Edit, FileEdit
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import ConflictError
from stillroom.core.identity import IDENTITY_FILE, require_notes_soul
from stillroom.core.layout import PREFERENCES_FILE
from stillroom.core.progress import Progress
from stillroom.core.proposals import Proposal
from stillroom.core.signals import Changed, SignalBus
from stillroom.soul.distilling import distil
from stillroom.soul.notes import Notes, read_notes
from stillroom.soul.preferences import Share, Zone
from stillroom.soul.soul_file import soul_edit
from stillroom.soul.sources import Source
from stillroom.soul.thinker import Thinker
from stillroom.soul.zone_changes import rendered, renderings_of
from stillroom.soul.zone_file import dump_zone, load_zone, zone_content
from stillroom.workspace.persona.cards import PersonaCards
from stillroom.workspace.persona.diffs import readable_diffs
from stillroom.workspace.persona.privacy import require_private
from stillroom.workspace.persona.proposal import card_for, offered, with_share
from stillroom.workspace.persona.runs import MEMORY, PROSE, Runs, notes_share
from stillroom.workspace.persona.sources import OwnSources
from stillroom.workspace.persona.views import Options, Run, Synthesis
from stillroom.workspace.persona.withdrawals import withdrawn_from

if TYPE_CHECKING:
    from stillroom.workspace.assistant.providers import Providers

JOB = "persona"


class Synthesising:
    def __init__(
        self,
        runs: Runs,
        own_sources: OwnSources,
        cards: PersonaCards,
        providers: Callable[[], "Providers"],
        signals: SignalBus,
        clock: Clock,
    ) -> None:
        self._runs = runs
        self._own_sources = own_sources
        self._cards = cards
        self._providers = providers
        self._signals = signals
        self._clock = clock

    def run(self, options: Options, watcher: Progress, cancel: Cancel) -> Synthesis:
        def progress(stage: str, done: int, total: int) -> None:
            cancel.check()
            watcher(stage, done, total)

        share, began = _share_for(options), timestamp(self._clock)
        _require_a_possible_card(share, options)
        progress("Collecting sources", 0, 1)
        notes = self._collect(share, options)
        try:
            return self._synthesize(share, notes, began, options, progress, cancel)
        except BaseException:
            if self._has_lost_a_memory(share, notes):
                self._runs.clear_cache(share.key)
                self._runs.clear_cache(PROSE)
            raise

    def _synthesize(
        self,
        share: Share,
        notes: Notes,
        began: str,
        options: Options,
        progress: Progress,
        cancel: Cancel,
    ) -> Synthesis:
        with ExitStack() as stack:
            model = self.model(options)
            thinker = stack.enter_context(self._thinker(cancel)) if model else None
            cache, prose_cache = (
                stack.enter_context(self._runs.cache(key, as_copy=options.dry_run))
                for key in (share.key, PROSE)
            )
            if options.reset:
                cache.clear()
            if options.reset or options.force:
                prose_cache.clear()
            last = None if options.reset else self._runs.of(share.key)
            earlier = last.distillation if last else None
            kept = () if options.reset else load_zone(zone_content()).share(share)
            held = [signal for preference in kept for signal in preference.signals]
            found = distil(notes.sources, cache, thinker, earlier, progress, options.force, held)

            progress("Writing the persona", 0, 1)
            content = zone_content()
            before = load_zone(content)
            budget = before.budget if options.budget is None else options.budget
            fresh = offered(found, share, () if options.reset else before.dismissed)
            after = replace(with_share(before, share, fresh), budget=budget)
            # A model's accepted prose is not traded for a plain list when nothing else changed.
            if after != before or (thinker and fresh):
                after = rendered(after, thinker, prose_cache)
            ours = renderings_of(after.share(share), budget, thinker, prose_cache)

        tokens = (ours.notation_tokens, ours.prose_tokens)
        run = Run(began, share, model, found, *tokens, notes.problems)
        card = None
        if edits := _edits(content, before, after, share, ours.prose):
            withdrawn = withdrawn_from(before.share(share), notes.sources)
            card = card_for(run, before, after, edits, withdrawn)
        progress("Filing the card", 0, 1)
        with self._cards.exclusive():
            if self._has_lost_a_memory(share, notes):
                raise ConflictError(
                    "A memory was forgotten or purged during the run, so nothing was kept.",
                    "Run again.",
                )
            card, outcome = self._conclude(run, card, options)
        diffs = tuple(readable_diffs(card.change.edits)) if card else ()
        return Synthesis(run, ours.notation, ours.prose, ours.left_out, card, diffs, outcome)

    def model(self, options: Options) -> str:
        return "" if options.no_model else str(self._providers().model_for(JOB) or "")

    def _collect(self, share: Share, options: Options) -> Notes:
        if share.is_notes:
            return read_notes(Path(share.name), include_soul=options.include_soul)
        return Notes(tuple(self._own_sources.collect(options.include_soul)), ())

    @contextmanager
    def _thinker(self, cancel: Cancel) -> Iterator[Thinker]:
        from stillroom.soul.model_thinker import ModelThinker

        with self._providers().open_run(JOB, cancel) as run:
            yield ModelThinker(run)

    def _has_lost_a_memory(self, share: Share, notes: Notes) -> bool:
        """A run must not put back the words that a purge erased while it was under way."""
        read = set() if share.is_notes else _memories(notes.sources)
        return bool(read) and not read <= _memories(self._own_sources.collect())

    def _conclude(
        self, run: Run, card: Proposal | None, options: Options
    ) -> tuple[Proposal | None, str]:
        outcome = _why_no_card(run)
        if card and self._cards.is_rejected(card):
            card, outcome = None, "You have rejected this very change, so no card was filed."
        if options.dry_run:
            return card, "This was a dry run: nothing was written or filed." if card else outcome
        if card:
            card = self._cards.file(card, run.share)
            outcome = f"Filed the card {card.id}. Your persona changes when you accept it."
        else:
            self._cards.withdraw(run.share)
        self._runs.keep(run)
        self._signals.emit(Changed(frozenset({"persona"})))
        return card, outcome


def _share_for(options: Options) -> Share:
    if options.workspace is None:
        return MEMORY
    return notes_share(Path(os.path.realpath(options.workspace.expanduser())))


def _memories(sources: Sequence[Source]) -> set[str]:
    paths = (source.path for source in sources if source.path.startswith("memory:"))
    return {path.partition("#")[0] for path in paths}


def _require_a_possible_card(share: Share, options: Options) -> None:
    """Whatever would stop the card is found before a model is paid."""
    zone = load_zone(zone_content())
    renderings_of((), zone.budget if options.budget is None else options.budget)
    if share.is_notes and Path(share.name).is_dir():
        require_notes_soul(Path(share.name, IDENTITY_FILE))
        require_private(Path(share.name))
        _block_edit(share, "")


def _edits(
    content: bytes | None, before: Zone, after: Zone, share: Share, prose: str
) -> Sequence[Edit]:
    block = _block_edit(share, prose) if share.is_notes else None
    zone = FileEdit(PREFERENCES_FILE, content, dump_zone(after)) if after != before else None
    return tuple(filter(None, (zone, block)))


def _block_edit(share: Share, prose: str) -> Edit | None:
    folder = Path(share.name)
    return soul_edit(folder, prose, str(folder / IDENTITY_FILE))


def _why_no_card(run: Run) -> str:
    if not run.distillation.counts.sources:
        return f"There is nothing to distil in {run.share.name}, so no card was filed."
    if not (run.promoted or run.stated):
        return "No belief passes the bar yet, so no card was filed."
    return "Your persona would not change, so no card was filed."
