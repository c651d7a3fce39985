"""What a check can look at: the facts of one file, and the sites of the other three layers."""

import re

from stillroom.source import facts
from stillroom.source.facts import FLAG, LIST, TEXT, Shape

LAYERS = ("text", "facts", "query", "cross_file")
# The kinds that come from the import graph.
RELATIONS = ("dependency", "cycle")
# The fields whose values are matched as path patterns.
PATH_FIELDS = ("to", "through", "path")
# What a `companion` can take from the path of the file that needs it.
PLACEHOLDERS = ("stem", "name", "folder")
PLACEHOLDER = re.compile(r"\{(\w+)\}")

_MATCH = {"text": TEXT, "inside": LIST, "function": TEXT, "class": TEXT}

FIELDS: dict[str, dict[str, Shape]] = {
    **facts.FIELDS,
    "file": {**facts.FIELDS["file"], "companion": TEXT},
    "text": _MATCH,
    "node": _MATCH,
    "dependency": {"to": TEXT, "module": TEXT, "type_only": FLAG, "inside": LIST, "function": TEXT},
    "cycle": {"to": TEXT, "through": LIST},
}
