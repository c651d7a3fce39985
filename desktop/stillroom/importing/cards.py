"""What an imported card says: its Recipe, its checks, its reason and its rank."""

import re
from collections.abc import Iterator
from dataclasses import replace

from stillroom.checks.check import parse_check
from stillroom.checks.examples import verify_examples
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.globs import matches_any
from stillroom.core.path_guard import real_path
from stillroom.core.proposals import Evidence
from stillroom.importing.bans import bans_in
from stillroom.importing.checks import Check, check_for
from stillroom.importing.code import Code
from stillroom.importing.directives import count_directives, kind_of
from stillroom.importing.drafts import RecipeDraft, personal_note
from stillroom.importing.finding import Files
from stillroom.importing.folding import Twins, text_digest
from stillroom.importing.formats import Format
from stillroom.importing.markdown import paragraphs_of
from stillroom.importing.passages import Passage
from stillroom.importing.staleness import Staleness
from stillroom.importing.titles import shortened, title_saying
from stillroom.recipes.recipe import Source
from stillroom.source.tree import SourceTree

MAX_CHECKS = 12

# The best mined cards score 0.6 to 0.9. Only a rule that Guard can hold competes with them.
_SCORES = {"checked": 0.78, "rule": 0.5, "pattern": 0.42, "fact": 0.38}
_BONUS_PER_DIRECTIVE = 0.02
_MOST_DIRECTIVES = 6
_STALE_PENALTY = 0.8
_MOST_NAMED = 4


class CardWriter:
    def __init__(self, tree: SourceTree, files: Files) -> None:
        self._tree = tree
        self._listing = files.listing
        self._is_idle: dict[tuple[str, ...], bool] = {}
        self._code = Code(files)
        self._staleness = Staleness(files, self._code)

    def draft(self, twins: Twins) -> RecipeDraft:
        first = twins.passages[0]
        checks = dict(self._checks(first, twins.applies_to))
        all_checks = (*first.recipe.checks, *(check for check, _ in checks.values()))
        gone = self._staleness.gone(first)
        places = self._places(twins)
        is_alembic = first.file.place.format is Format.ALEMBIC
        cited = [evidence for _, evidence in checks.values()][:MAX_CHECKS]
        # What Guard will enforce is what the person most needs to see.
        is_retitled = cited and not is_alembic
        recipe = replace(
            first.recipe,
            title=title_saying(first.topic, cited[0].code) if is_retitled else first.recipe.title,
            kind=first.recipe.kind if is_alembic else "rule" if checks else kind_of(first.section),
            applies_to=twins.applies_to,
            sources=(
                *(Source(place.path, place.line) for place in places),
                *(source for source in first.recipe.sources if source.path not in gone),
            ),
            checks=all_checks[:MAX_CHECKS],
            # What was blanked out, such as our own block, leaves no gap.
            body=re.sub(r"\n{4,}", "\n\n", first.recipe.body),
            read_by=tuple(sorted(twins.read_by)),
            imported=text_digest(first.recipe),
        )
        score = _SCORES["checked" if all_checks else recipe.kind]
        if not all_checks:
            score += _BONUS_PER_DIRECTIVE * min(count_directives(recipe.body), _MOST_DIRECTIVES)
        reason = list(_reason(twins, [name for name, _ in checks][:MAX_CHECKS], gone))
        is_idle = self._applies_nowhere(twins.applies_to)
        if is_idle:
            reason.append(f"No file matches {_listed(_quoted([*twins.applies_to]))}.")
        return RecipeDraft(
            keys=twins.keys,
            recipe=recipe,
            reason=" ".join(reason),
            evidence=tuple({(e.path, e.line): e for e in (*places, *cited)}.values()),
            score=score * (_STALE_PENALTY if gone or is_idle else 1),
            is_personal=first.file.is_personal,
        )

    def _applies_nowhere(self, scope: tuple[str, ...]) -> bool:
        """Before there is any code, a rule is for the files to come."""
        if scope not in self._is_idle:
            is_used = any(matches_any(path, scope) for path in self._listing)
            self._is_idle[scope] = not is_used and bool(self._code.languages())
        return self._is_idle[scope]

    def _checks(
        self, passage: Passage, scope: tuple[str, ...]
    ) -> Iterator[tuple[tuple[str, str], tuple[Check, Evidence]]]:
        """By the banned name and the check's fingerprint."""
        recipe, section = passage.recipe, passage.section
        if passage.file.place.format is Format.ALEMBIC and recipe.when:
            return
        paragraphs = list(paragraphs_of(recipe.body, section.text_line))
        for ban in bans_in(paragraphs, [recipe.when, *section.headings]):
            if ban.folder and not (self._tree.root / ban.folder).is_dir():
                continue
            if not (check := check_for(ban, scope, self._code)):
                continue
            try:
                parsed = parse_check(check)
                verify_examples(parsed, self._tree)
            except (FormatError, RefusedError):
                # The name is not valid code in that language, so it was misread.
                continue
            evidence = Evidence(passage.file.path, ban.line, ban.sentence)
            yield (ban.name, parsed.fingerprint), (check, evidence)

    def _places(self, twins: Twins) -> list[Evidence]:
        """A link is no place of its own."""
        places = {}
        for passage in twins.passages:
            path = real_path(self._tree.root, passage.file.path) or passage.file.path
            opening = shortened(passage.section.text.strip().partition("\n")[0], 200)
            section = passage.section
            is_heading = section.line != section.text_line
            code = section.headings[-1] if is_heading else opening
            places[path, section.line] = Evidence(path, section.line, code or passage.recipe.title)
        return list(places.values())


def _reason(twins: Twins, banned: list[str], gone: list[str]) -> Iterator[str]:
    first = twins.passages[0].file
    if first.is_personal:
        yield personal_note(first.path)
    yield f"Written in {_listed([passage.file.path for passage in twins.passages])}."
    yield from twins.passages[0].notes
    if banned:
        yield f"Guard will flag {_listed(_quoted(banned))}."
    if gone:
        verb = "is" if len(gone) == 1 else "are"
        yield f"May be stale: it cites {_listed(_quoted(gone))}, which {verb} gone."


def _quoted(names: list[str]) -> list[str]:
    return [f"`{name}`" for name in names]


def _listed(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return f"{', '.join(names[:-1])} and {names[-1]}" if names[1:] else names[0]
