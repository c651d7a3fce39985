"""Rule files, and the files that they import, as passages that each make one card."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from stillroom.core.errors import FormatError
from stillroom.core.path_guard import real_path
from stillroom.core.redaction import redact
from stillroom.core.text import decode, one_line
from stillroom.delivery.markdown_block import MarkdownBlock
from stillroom.delivery.readers import following_imports, readers_of
from stillroom.delivery.rule_files import is_ours
from stillroom.importing.drafts import Unread
from stillroom.importing.finding import Files, RuleFile
from stillroom.importing.formats import Format, Place, place_of
from stillroom.importing.guides import as_markdown, is_convention
from stillroom.importing.header import Header, read_header, scope_of
from stillroom.importing.markdown import imports_in, without_unseen
from stillroom.importing.sections import Section, outline_of
from stillroom.importing.titles import titles_for
from stillroom.recipes.recipe import Recipe

MAX_IMPORT_HOPS = 4
MAX_SECTIONS = 300


@dataclass(frozen=True)
class Passage:
    """`recipe` has its text and scope, and nothing that depends on the code or on other files."""

    key: str
    file: RuleFile
    section: Section
    recipe: Recipe
    # The part of the title that says what the passage is about.
    topic: str = ""
    read_by: frozenset[str] = frozenset()
    # What the card must say about how the text was read.
    notes: tuple[str, ...] = ()


class Passages:
    def __init__(self, files: Files) -> None:
        self._files = files
        self.read_paths: list[str] = []
        self.unread: list[Unread] = []

    def of(self, file: RuleFile) -> list[Passage]:
        """Those of a file and of what it imports. What cannot be read is added to `unread`."""
        passages: list[Passage] = []
        seen = {real_path(self._files.root, file.path)}
        # Each file with the scope of the one that imports it, and the clients that get this far.
        pending: list[tuple[RuleFile, tuple[str, ...], frozenset[str], int]]
        pending = [(file, (), readers_of(file.path), 0)]
        while pending:
            each, inherited, read_by, hops = pending.pop(0)
            try:
                header = self._open(each.path)
                # A rule file has its own scope, whoever imports it.
                scope = scope_of(header, each.place.folder) if place_of(each.path) else inherited
                # A teammate's client does not have a personal file.
                if each.is_personal or inherited not in ((), scope):
                    read_by = frozenset()
                passages += [replace(p, read_by=read_by) for p in _passages(each, header, scope)]
            except FormatError as error:
                self.unread.append(Unread(each.path, error.line, str(error)))
                continue
            self.read_paths += [each.path] if header.body.strip() else []
            for target in self._imports(each, header) if hops < MAX_IMPORT_HOPS else ():
                if target.path not in seen:
                    seen.add(target.path)
                    pending.append((target, scope, following_imports(read_by), hops + 1))
        return passages

    def _open(self, path: str) -> Header:
        content = self._files.read_document(path)
        if is_ours(content):
            return Header({}, "")
        text = text_of(content)
        # Only to refuse broken markers, which would let our own block pass for the person's.
        MarkdownBlock().read(text.encode())
        if path.lower().endswith(".rst"):
            return Header({}, as_markdown(text))
        header = read_header(text)
        return replace(header, body=without_unseen(header.body))

    def _imports(self, file: RuleFile, header: Header) -> Iterator[RuleFile]:
        if file.place.format is Format.GUIDE:
            return
        root = self._files.root
        beside = posixpath.dirname(real_path(root, file.path) or file.path)
        for line, written in imports_in(header.body):
            # Cursor names a file from the root, and the others from the importing file.
            paths = [real_path(root, posixpath.join(base, written)) for base in (beside, "")]
            path = next((path for path in paths if path and (root / path).is_file()), None)
            if path and not path.startswith(".stillroom/"):
                is_personal = self._files.is_personal(path)
                place = place_of(path) or Place(_format_of_import(path), file.place.folder)
                if place.format not in (Format.SKILL, Format.ALEMBIC):
                    yield RuleFile(path, place, is_personal)
            elif not path:
                is_outside = written.startswith("~") or paths[0] is None
                cause = "is outside the project" if is_outside else "does not exist"
                self.unread.append(Unread(file.path, line, f"It imports {written}, which {cause}."))


def text_of(content: bytes) -> str:
    """Without secrets, which must reach neither a card nor its title."""
    if b"\0" in content:
        raise FormatError("The file is not UTF-8 text.", "Save it as UTF-8.")
    return redact(decode(content))


def _format_of_import(path: str) -> Format:
    is_for_people = posixpath.basename(path).lower().startswith(("readme", "changelog"))
    return Format.GUIDE if is_for_people else Format.RULE


def _passages(file: RuleFile, header: Header, scope: tuple[str, ...]) -> Iterator[Passage]:
    outline = outline_of(header.body)
    if len(outline.sections) > MAX_SECTIONS:
        raise FormatError(f"The file has more than {MAX_SECTIONS} sections.", "Split it.")
    # With no paths to go by, a client picks such a rule by its description.
    is_chosen = not header.is_always_on and not header.text("globs", "glob", "paths", "applyto")
    when = one_line(header.text("description")) if is_chosen else ""
    uses: Counter[str] = Counter()
    titles = titles_for(outline, file.path, file.place)
    for section, (topic, title) in zip(outline.sections, titles, strict=True):
        if file.place.format is Format.GUIDE and not is_convention(section):
            continue
        name = _name_of(section)
        uses[name] += 1
        key = f"imported:recipe:{file.path}#{name}" + (f"#{uses[name]}" if uses[name] > 1 else "")
        recipe = Recipe(title, applies_to=scope, when=when, body=section.text)
        yield Passage(key, file, section, recipe, topic)


def _name_of(section: Section) -> str:
    """Stays the same when the section moves, or its text is edited."""
    opening = re.findall(r"\w+", section.text)[:6] if section.is_continued else []
    return "/".join([*section.headings[-2:], *opening]).casefold()
