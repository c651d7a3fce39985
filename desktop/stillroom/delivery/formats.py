"""The kinds of file in which one part is ours and the rest is the person's."""

from collections.abc import Mapping

from stillroom.core.parts import PartFormat
from stillroom.delivery.json_entry import JsonEntry
from stillroom.delivery.markdown_block import MarkdownBlock

# The journal stores these names, so they cannot change.
MARKDOWN_BLOCK = "markdown_block"
JSON_SERVER = "json_server"


def part_formats() -> Mapping[str, PartFormat]:
    return {
        MARKDOWN_BLOCK: MarkdownBlock(),
        JSON_SERVER: JsonEntry(parent="mcpServers", key="stillroom"),
    }
