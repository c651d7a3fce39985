"""Our marked block in a notes workspace's SOUL.md. The rest of that file is the person's."""

import re
from pathlib import Path

from stillroom.core.change import PartEdit
from stillroom.core.errors import FormatError
from stillroom.delivery.formats import MARKDOWN_BLOCK
from stillroom.delivery.markdown_block import MarkdownBlock
from stillroom.delivery.quoting import inline
from stillroom.delivery.reading import read_file

SOUL_FILE = "SOUL.md"
SOUL_FORMAT = MARKDOWN_BLOCK

_HEADING = "## How I want you to work"
_NOTICE = "Stillroom writes this block. What stands outside it is kept."
# What would start a heading, a quotation, a list, a fence or a link's definition.
_OPENER = re.compile(r"^(\d*)([#>~*+_\[-]|(?<=\d)[.)](?= ))")


def block_text(prose: str) -> str | None:
    """What stands between the markers, or None for an empty persona.

    No line is left able to start a marker, a code fence, HTML or an import.
    """
    lines = map(_as_text, prose.splitlines())
    return "\n".join([_HEADING, "", _NOTICE, "", *lines]) if prose.strip() else None


def soul_edit(folder: Path, prose: str, path: str) -> PartEdit | None:
    """Brings the folder's SOUL.md, which a Change knows as `path`, up to date. None if it is.

    Raises now whatever applying the edit would.
    """
    content, after = read_file(folder.resolve(), SOUL_FILE), block_text(prose)
    try:
        before = MarkdownBlock().read(content or b"")
        MarkdownBlock().splice(content, after, {})
    except FormatError as error:
        raise error.located_in(str(folder / SOUL_FILE)) from error
    return None if before == after else PartEdit(path, SOUL_FORMAT, before, after)


def _as_text(line: str) -> str:
    bullet = "- " if line.startswith("- ") else ""
    return bullet + _OPENER.sub(r"\1\\\2", inline(line.removeprefix(bullet)))
