"""The kinds of file in which one part is ours and the rest is the person's."""

from collections.abc import Mapping

from stillroom.core.parts import PartFormat
from stillroom.delivery.ignore_lines import IgnoreLines
from stillroom.delivery.json_entry import JsonEntry
from stillroom.delivery.json_hooks import JsonHooks
from stillroom.delivery.markdown_block import MarkdownBlock
from stillroom.delivery.toml_entry import TomlEntry

# The journal stores these names, so they cannot change.
MARKDOWN_BLOCK = "markdown_block"
JSON_SERVER = "json_server"
JSON_VSCODE_SERVER = "json_vscode_server"
TOML_SERVER = "toml_server"
JSON_HOOKS = "json_hooks"
JSON_FLAT_HOOKS = "json_flat_hooks"
IGNORE_LINES = "ignore_lines"


def part_formats() -> Mapping[str, PartFormat]:
    return {
        MARKDOWN_BLOCK: MarkdownBlock(),
        JSON_SERVER: JsonEntry(parent="mcpServers", key="stillroom"),
        JSON_VSCODE_SERVER: JsonEntry(parent="servers", key="stillroom"),
        TOML_SERVER: TomlEntry(parent="mcp_servers", key="stillroom"),
        JSON_HOOKS: JsonHooks(needs_version=False),
        JSON_FLAT_HOOKS: JsonHooks(needs_version=True),
        IGNORE_LINES: IgnoreLines(),
    }
