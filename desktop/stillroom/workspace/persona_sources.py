"""Stillroom's own memories, and the person's decisions on cards, as sources of the persona."""

from pathlib import Path

from stillroom.soul.sources import Source


class OwnSources:
    """Wired as `workspace.own_sources`. `projects_folder` holds every project's state."""

    def __init__(self, projects_folder: Path) -> None:
        self._projects_folder = projects_folder

    def collect(self, include_soul: bool = False) -> list[Source]:
        return []

    def count_since(self, at: str) -> int:
        """How many sources are later than a time in ISO 8601. With "", all of them."""
        return 0
