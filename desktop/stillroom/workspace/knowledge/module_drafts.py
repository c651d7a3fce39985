"""The start of a Recipe about one module of the map."""

import re

from stillroom.core.formats.rewriting import write_document
from stillroom.panorama.project_map import ROOT
from stillroom.workspace.knowledge.drafts import Draft

_WILDCARD = re.compile(r"[\\*?\[\]{}]")


def draft_about(module_id: str) -> Draft:
    """It cites the module, and so counts as its own however many others lie inside it."""
    # Without its leading slash, `api` would match at any depth.
    pattern = "/" + _WILDCARD.sub(r"\\\g<0>", module_id)
    values = {
        "applies_to": None if module_id == ROOT else [pattern],
        "sources": [{"path": module_id}],
    }
    return Draft("recipe", write_document(values, ""))
