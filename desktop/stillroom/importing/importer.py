"""Reads every rule file and skill of a project, and drafts the cards."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from stillroom.core.errors import FormatError
from stillroom.core.progress import Progress, no_progress
from stillroom.delivery.rule_files import is_ours
from stillroom.importing.alembic import alembic_passages
from stillroom.importing.cards import CardWriter
from stillroom.importing.drafts import Imported, RecipeDraft, SkillDraft, Unread
from stillroom.importing.finding import MAX_FILES, Files, RuleFile
from stillroom.importing.folding import fold
from stillroom.importing.formats import Format
from stillroom.importing.passages import Passage, Passages, text_of
from stillroom.importing.skills import fold_skills, skill_draft
from stillroom.source.tree import SourceTree

# Each further card ranks this much lower, so that a long file does not bury the mined cards.
_REPEAT_PENALTY = 0.985
_MOST_REPEATS = 40


def import_written(tree: SourceTree, progress: Progress = no_progress) -> Imported:
    """A file that cannot be read is named in the result, and holds back no other."""
    files = Files(tree.root, tree.survey().whole_project)
    found = _without_side_files(files.rule_files())
    unread = [
        Unread(file.path, 1, f"Only the first {MAX_FILES} rule files are imported.")
        for file in found[MAX_FILES:]
    ]
    found = found[:MAX_FILES]
    reader = Passages(files)
    passages: list[Passage] = []
    skills: list[SkillDraft] = []
    read_paths = []
    for done, file in enumerate(found):
        progress("Reading rule files", done, len(found))
        try:
            if file.place.format is Format.SKILL:
                if is_ours(files.read_document(file.path)):
                    continue
                skills.append(skill_draft(file, files))
            elif file.place.format is Format.ALEMBIC:
                passages += alembic_passages(file, text_of(files.read_document(file.path)))
            else:
                passages += reader.of(file)
                continue
            read_paths.append(file.path)
        except FormatError as error:
            unread.append(Unread(file.path, error.line, str(error)))

    writer = CardWriter(tree, files)
    folded = fold(passages)
    recipes = []
    for done, twins in enumerate(folded):
        progress("Importing rules", done, len(folded))
        recipes.append(writer.draft(twins))
    return Imported(
        files=tuple(sorted({*read_paths, *reader.read_paths})),
        recipes=tuple(_ranked(_told_apart(recipes))),
        skills=tuple(fold_skills(skills)),
        unread=tuple(map(_printable, dict.fromkeys([*unread, *reader.unread]))),
    )


def _without_side_files(found: Sequence[RuleFile]) -> list[RuleFile]:
    """What lies in a skill's folder is the skill's, whatever its name."""
    folders = {posixpath.dirname(f.path) for f in found if f.place.format is Format.SKILL}
    prefixes = tuple(f"{folder}/" for folder in folders)
    return [file for file in found if not posixpath.dirname(file.path).startswith(prefixes)]


def _told_apart(drafts: Sequence[RecipeDraft]) -> list[RecipeDraft]:
    """Cards of one title also say where they are from."""
    by_title = defaultdict(list)
    for draft in drafts:
        by_title[draft.recipe.title].append(draft.evidence[0].path)
    renamed = []
    for draft in drafts:
        title, place = draft.recipe.title, draft.evidence[0]
        if len(by_title[title]) > 1:
            line = f":{place.line}" if by_title[title].count(place.path) > 1 else ""
            title = f"{title} ({place.path}{line})"
        renamed.append(replace(draft, recipe=replace(draft.recipe, title=title)))
    return renamed


def _ranked(drafts: Sequence[RecipeDraft]) -> list[RecipeDraft]:
    seen: Counter[bool] = Counter()
    ranked = []
    for draft in sorted(drafts, key=lambda draft: -draft.score):
        has_checks = bool(draft.recipe.checks)
        penalty = _REPEAT_PENALTY ** min(seen[has_checks], _MOST_REPEATS)
        ranked.append(replace(draft, score=draft.score * penalty))
        seen[has_checks] += 1
    return ranked


def _printable(unread: Unread) -> Unread:
    return unread if unread.path.isprintable() else replace(unread, path=ascii(unread.path))
