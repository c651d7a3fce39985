"""The JavaScript that the host puts into a page."""

from functools import cache
from importlib.resources import files


@cache
def script(name: str) -> str:
    return files("stillroom_sandbox").joinpath("js", name).read_text(encoding="utf-8")
