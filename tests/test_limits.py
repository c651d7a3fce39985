"""The limits in docs/settings.md are those that the code holds to."""

import re
from pathlib import Path
from pkgutil import resolve_name

# The constants behind each row, in the order of its numbers.
CONSTANTS = {
    "A Recipe or `SKILL.md`": "workspace.knowledge.files: MAX_FILE_BYTES",
    "Front matter": "core.formats.front_matter: MAX_DEPTH MAX_VALUES MAX_CHARACTERS",
    "Checks in a Recipe": "recipes.reading: MAX_CHECKS",
    "A field of a check": "checks.condition: MAX_VALUES MAX_VALUE_LENGTH",
    "A check's query": "checks.pattern: MAX_QUERY_LENGTH; source.query_syntax: MAX_DEPTH",
    "A check's example": "checks.check: MAX_EXAMPLE_LENGTH",
    "A path pattern": "core.globs: MAX_PATTERN_LENGTH MAX_EXPANSIONS",
    "A list of path patterns": "core.globs: MAX_PATTERNS MAX_CHARACTERS",
    "A skill's other files": "skills.side_files: MAX_SIDE_FILES MAX_SIDE_FILE_BYTES",
    "A source file": "source.screening: MAX_FILE_BYTES; source.parsers: DEADLINE_SECONDS",
    "A rule's baseline": "workspace.guard.baselines: MAX_BYTES",
    "`settings.toml`": "core.settings.file: MAX_BYTES",
    "A key in settings or in an IDE's TOML": "core.formats.toml_depth: MAX_KEY_PARTS",
    "An IDE's configuration or rule file": "delivery.reading: MAX_BYTES",
    "Rule files to import": (
        "importing.finding: MAX_FILES MAX_FILE_BYTES; importing.passages: MAX_SECTIONS"
    ),
    "A skill to import": "importing.skills: MAX_SKILL_BYTES",
    "A memory that you or an agent add": "memory.intake: LONGEST",
    "A file for `memory import`": "workspace.memory.transfer: MAX_BYTES",
    "An archive for `import`": "workspace.safekeeping.archive: MAX_FILES MAX_BYTES",
    "A line of a past chat": "memory.transcripts.lines: MAX_LINE_BYTES",
    "A file in a notes workspace": "soul.notes: MAX_BYTES",
    "A search": "search.query: MAX_QUERY_CHARACTERS",
    "An MCP call": "bridge.calls: MAX_CALL_CHARACTERS; bridge.arguments: MAX_CODE_CHARACTERS",
    "A hook's payload": "bridge.hooks.payload: MAX_BYTES",
    "An agent's card": "workspace.cards.suggestion: MAX_CHARACTERS MAX_SOURCES",
    "Cards from one agent": "evolution.rate_limit: MOST_PER_HOUR MOST_WAITING",
    "Notes from one agent's session": (
        "workspace.sessions.note_rate: MOST_PER_HOUR; bridge.arguments: MAX_NOTES"
    ),
    "A widget": "sandbox.bundle: MAX_FILES MAX_BYTES",
    "A running widget": (
        "sandbox.watchdog: MAX_MEMORY_BYTES; forge.widget_data: QUOTA_BYTES; "
        "workspace.forge.widget_gates: MAX_WAITING_CARDS"
    ),
    "A widget's calls": "sandbox.calls: CALLS_PER_SECOND BURST MAX_REQUEST_BYTES MAX_ANSWER_BYTES",
    "A forged tool": "forge.tool: MAX_BYTES; forge.pipeline: MAX_ROWS",
}
UNITS = {"": 1, "KiB": 2**10, "MiB": 2**20, "MB": 10**6, "GB": 10**9}


def values_of(constants):
    for part in constants.split("; "):
        module, names = part.split(": ")
        module = f"stillroom.{module}".replace("stillroom.sandbox", "stillroom_sandbox")
        yield from (resolve_name(f"{module}:{name}") for name in names.split())


def numbers_in(text):
    found = re.findall(r"(\d[\d,]*) ?([KM]iB|[MG]B)?", text)
    return [int(digits.replace(",", "")) * UNITS[unit] for digits, unit in found]


def test_every_number_in_the_table_is_the_codes():
    page = (Path(__file__).parents[1] / "docs/settings.md").read_text("utf-8")
    table = page.partition("\n## Limits\n")[2]
    _, *rows = re.findall(r"^\| (.+) \| (.+) \|$", table, re.MULTILINE)
    documented = {name: numbers_in(limit) for name, limit in rows}
    assert documented == {name: list(values_of(each)) for name, each in CONSTANTS.items()}
