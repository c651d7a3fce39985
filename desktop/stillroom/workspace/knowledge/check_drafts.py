"""A Recipe's checks while the person types them, and what they would find."""

import re
from dataclasses import dataclass, replace
from textwrap import indent

from stillroom.checks.check import parse_check
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.formats.front_matter import normal_key, read_document, split
from stillroom.core.formats.rewriting import rewrite
from stillroom.core.layout import RECIPES_FOLDER
from stillroom.core.progress import Progress
from stillroom.guard.review import Review
from stillroom.recipes.reading import read_recipe
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.guard.checking import Checking
from stillroom.workspace.knowledge.drafts import Draft

_KEY = "checks"
_FIRST_WORD = re.compile(r"^[ \t]*([^#\s][^:\n]*)", re.MULTILINE)
_QUOTED = re.compile(r"`([^`]+)`")
_TRIAL_PATH = f"{RECIPES_FOLDER}/draft.md"


@dataclass(frozen=True)
class CheckDraft:
    """`text` is the `checks:` entry as typed. A new Recipe takes `title` and `do` too."""

    base: Draft
    text: str
    title: str = ""
    do: str = ""

    def recipe(self) -> Recipe:
        """Raises `FormatError`, with the line in `text`."""
        return self._assemble(self.title or "Draft")[1]

    def draft(self) -> Draft:
        """What to save: the Recipe's file, changed only where `text` was."""
        if not self.base.path and not self.title.strip():
            raise RefusedError("The Recipe has no title.", "Say in a few words what it asks for.")
        return self.base.with_text(self._assemble(self.title)[0])

    def _assemble(self, title: str) -> tuple[str, Recipe]:
        base = self.base.text
        if not self.base.path:
            base = rewrite(base, {"title": title.strip(), "do": self.do.strip() or None})
        before, _, after = _cut(base)
        entry = self.text.rstrip("\n") + "\n" if self.text.strip() else ""
        first_word = _FIRST_WORD.search(entry)
        if first_word and normal_key(first_word[1]) != _KEY:
            before, entry = f"{before}{_KEY}:\n", indent(entry, "  ")
        text = before + entry + after
        try:
            recipe = read_recipe(self.base.path or _TRIAL_PATH, text)
            _require_only_checks_changed(base, text)
        except FormatError as error:
            error.line = _line_at_fault(entry, error.line - before.count("\n"), error.cause)
            raise
        return text, recipe


@dataclass(frozen=True)
class Trial:
    """`refusal` says how a check fails its own examples, if one does."""

    descriptions: tuple[str, ...]
    examples: int
    refusal: str
    review: Review


def start_checks(draft: Draft) -> CheckDraft:
    fields = read_document(draft.text)
    return CheckDraft(draft, _cut(draft.text)[1], fields.text("title"))


def try_checks(checking: Checking, draft: CheckDraft, progress: Progress) -> Trial | None:
    """None if there is no check yet."""
    recipe = replace(draft.recipe(), state="active")
    if not recipe.checks:
        return None
    try:
        checking.verify_examples(recipe)
        refusal = ""
    except RefusedError as error:
        refusal = str(error)
    checks = [parse_check(check) for check in recipe.checks]
    return Trial(
        descriptions=tuple(check.describe() for check in checks),
        examples=sum(len(check.passes) + len(check.fails) for check in checks),
        refusal=refusal,
        review=checking.try_recipe(recipe, progress=progress),
    )


def _line_at_fault(entry: str, line: int, cause: str) -> int:
    """An error in a check gives the check's first line. The word that it quotes says more."""
    lines = entry.split("\n")[:-1]
    line = max(1, min(line, len(lines)))
    if quoted := _QUOTED.match(cause):
        word = re.compile(rf"(?<!\w){re.escape(quoted[1])}(?!\w)")
        for number, text in enumerate(lines[line - 1 :], line):
            if number > line and text.lstrip().startswith("- each"):
                break
            if word.search(text):
                return number
    return line


def _cut(text: str) -> tuple[str, str, str]:
    """A file before, in and after its `checks:` entry, or around the place for one."""
    sections, document = split(text), read_document(text)
    if not sections.opening:
        return "---\n", "", f"---\n{text}"
    lines = [f"{line}\n" for line in (sections.opening + sections.yaml).split("\n")[:-1]]
    start = end = len(lines)
    if _KEY in document.values:
        start = document.line_of(_KEY) - 1
        starts = [document.line_of(key) - 1 for key in document.values]
        end = min((line for line in starts if line > start), default=end)
    after = "".join(lines[end:]) + sections.closing + sections.body
    return "".join(lines[:start]), "".join(lines[start:end]), after


def _require_only_checks_changed(before: str, after: str) -> None:
    old, new = read_document(before), read_document(after)
    for key in {*old.values, *new.values} - {_KEY}:
        if old.values.get(key) != new.values.get(key):
            raise FormatError(
                f"`{key}` is outside the checks.",
                "Indent it under its check, or edit the whole Recipe in Knowledge.",
                line=new.line_of(key),
            )
    if old.body != new.body:
        raise FormatError("A line of three dashes would end the front matter.", "Remove it.")
