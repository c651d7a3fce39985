"""Which .NET projects can see which. Two of them often share their namespaces."""

import re
from functools import cache

from stillroom.panorama.files import ProjectFiles, folder_of, folders_above, join

_REFERENCE = re.compile(r'<ProjectReference\s[^<>]*?\bInclude="([^"]+)"')


class References:
    def __init__(self, files: ProjectFiles) -> None:
        self._files = files
        self._projects: dict[str, list[str]] = {}
        for path in files.ending(".csproj"):
            self._projects.setdefault(folder_of(path), []).append(path)
        self.project_of = cache(self._find_project)
        self._in_sight = cache(self._find_in_sight)

    def can_see(self, path: str, other: str) -> bool:
        """False only where the project files rule it out."""
        home, other_home = self.project_of(path), self.project_of(other)
        if home is None or other_home is None or not path.endswith(".cs"):
            return True
        in_sight = self._in_sight(home)
        return in_sight is None or other_home in in_sight

    def _find_project(self, path: str) -> str | None:
        return next((each for each in folders_above(f"{path}/.") if each in self._projects), None)

    def _find_in_sight(self, home: str) -> set[str] | None:
        """None if that depends on what only the build knows."""
        seen, waiting = {home}, [home]
        while waiting:
            folder = waiting.pop()
            shared = (
                join(outer, name)
                for outer in folders_above(f"{folder}/.")
                for name in ("Directory.Build.props", "Directory.Build.targets")
            )
            if any(_REFERENCE.search(self._files.text(path)) for path in shared):
                return None
            text = "".join(map(self._files.text, self._projects[folder]))
            for reference in _REFERENCE.findall(text):
                place = reference.replace("\\", "/").removeprefix("$(MSBuildThisFileDirectory)")
                if "$" in place or "*" in place:
                    return None
                if (other := folder_of(join(folder, place))) in self._projects.keys() - seen:
                    seen.add(other)
                    waiting.append(other)
        return seen
