"""Writing the wiki, as an operation that the person can undo."""

import re

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.layout import WIKI_FOLDER
from stillroom.core.progress import Progress, no_progress
from stillroom.core.redaction import redact
from stillroom.core.text import decode, encode
from stillroom.mining.project import commands
from stillroom.source.listing import list_files
from stillroom.source.tree import SourceTree
from stillroom.wiki.pages import MARKER, Subject, pages
from stillroom.workspace.knowledge.files import read_file
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.operator import Operator, Outcome
from stillroom.workspace.scan.mapping import Mapping

_MAX_PAGE_BYTES = 20_000_000
_GUIDE = re.compile(r"(?i)(readme|(\.github/|docs?/)?contributing)(\.(md|rst|txt|adoc))?")


class WikiWriting:
    def __init__(
        self, tree: SourceTree, mapping: Mapping, library: Library, operator: Operator
    ) -> None:
        self._tree = tree
        self._mapping = mapping
        self._library = library
        self._operator = operator

    def write(self, door: Door, progress: Progress = no_progress) -> Outcome:
        change = self._change(progress)
        return self._operator.submit(door, Action.WIKI, lambda shelf: change)

    def outdated(self, progress: Progress = no_progress) -> list[str]:
        """The pages that `write` would change."""
        return self._change(progress).paths

    def _change(self, progress: Progress) -> Change:
        project_map = self._mapping.project_map(progress)
        set_up = [convention.recipe for convention in commands.conventions(self._tree)]
        guides = sorted(
            filter(_GUIDE.fullmatch, list_files(self._tree.root)), key=lambda p: (len(p), p)
        )
        subject = Subject(project_map, self._library.shelf().active_recipes, set_up, guides)
        edits = []
        for file_name, text in pages(subject).items():
            path = f"{WIKI_FOLDER}/{file_name}"
            before = self._our_page(path)
            after = encode(redact(text), like=before)
            if after != before:
                edits.append(FileEdit(path, before, after))
        return Change("Write the wiki", tuple(edits))

    def _our_page(self, path: str) -> bytes | None:
        try:
            content = read_file(self._tree.root, path, _MAX_PAGE_BYTES)
            is_ours = content is None or decode(content).lstrip().startswith(MARKER)
        except FormatError as error:
            raise error.located_in(path) from error
        if not is_ours:
            raise RefusedError(
                f"{path} was not written by Stillroom, so it is left as it is.",
                "Rename it. Pages of other names are never touched.",
            )
        return content
