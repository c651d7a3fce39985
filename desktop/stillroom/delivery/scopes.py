"""A Recipe's `applies_to`, which reads like .gitignore, as the globs that IDEs match."""

import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache

from stillroom.core.globs import readings

# Claude Code's limit for one rule file.
MAX_GLOBS = 1000
# What would end a glob, its line or the front matter. `?` matches each of these characters,
# and a literal bracket too, for which IDEs share no escape.
_UNSAFE = re.compile(r"\\[\[\]]|[^\w./*?\[\]\\ ()+=~$!^-]|(?<=--)-")
_EVERYTHING = {"**", "**/*", "**/**"}


def client_globs(applies_to: Sequence[str]) -> tuple[str, ...]:
    """Globs that cover the scope, or none if the rule must always be loaded.

    IDEs have no way to exclude, so the rule's text names the exceptions.
    """
    return _client_globs(tuple(applies_to))


@lru_cache(maxsize=1024)
def _client_globs(applies_to: tuple[str, ...]) -> tuple[str, ...]:
    patterns = [pattern for written in applies_to for pattern in readings(written)]
    included = [pattern for pattern in patterns if pattern and not pattern.startswith("!")]
    globs = {_UNSAFE.sub("?", glob) for pattern in included for glob in _globs_of(pattern)}
    return () if globs & _EVERYTHING or len(globs) > MAX_GLOBS else tuple(sorted(globs))


def scope_name(globs: Sequence[str]) -> str:
    """A name that a person can recognise and no other scope has, such as `src-py-1a2b3c4d`."""
    joined = ",".join(globs)
    words = list(dict.fromkeys(re.findall(r"[a-z0-9]{1,16}", joined.lower())))
    return "-".join([*words[:4], hashlib.sha256(joined.encode()).hexdigest()[:8]])


def _globs_of(pattern: str) -> list[str]:
    glob = pattern.strip("/")
    if not glob:
        return ["**"]
    if "/" not in pattern.rstrip("/"):
        glob = f"**/{glob}"
    if pattern.endswith("/"):
        return [f"{glob}/**"]
    names_only_files = glob.endswith("**") or re.search(r"\*[^/]*\.[^/]+$", glob)
    return [glob] if names_only_files else [glob, f"{glob}/**"]
