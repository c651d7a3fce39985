"""Commands of no one ecosystem: the targets of make and just, and pre-commit."""

import re
from collections.abc import Iterator

from stillroom.mining.project.set_up.toolchain import Command, Folder, jobs_among
from stillroom.recipes.recipe import Source

# The group holds the names of the targets. A recipe of just's that needs an argument is left out.
_JUST_RULE = re.compile(r"@?([\w-]++)(?: ++(?:\*\w++|\w++=[^\s:]++))*+ *+:(?!=)")
_MAKE_RULE = re.compile(r"(\w[\w. -]*+)::?+(?!=)")
_RUNNERS = (
    ("just", ("justfile", "Justfile", ".justfile"), _JUST_RULE),
    ("make", ("GNUmakefile", "Makefile", "makefile"), _MAKE_RULE),
)


def targets(folder: Folder) -> Iterator[Command]:
    for tool, names, rule in _RUNNERS:
        if file := folder.first(*names):
            lines: dict[str, int] = {}
            for number, line in enumerate(folder.text(file).split("\n"), 1):
                if match := rule.match(line):
                    lines |= {name: number for name in match[1].split() if name not in lines}
            for job, name in jobs_among(lines):
                yield Command(job, f"{tool} {name}", Source(folder.source(file).path, lines[name]))


def hooks(folder: Folder) -> list[Command]:
    settings = folder.first(".pre-commit-config.yaml")
    return folder.commands(settings, {"lint": "pre-commit run --all-files"}) if settings else []
