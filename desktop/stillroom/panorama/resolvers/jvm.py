"""Java and Kotlin: names in declared packages, wherever their files lie."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from stillroom.panorama.files import ProjectFiles, closest, folder_of, name_of
from stillroom.panorama.resolvers.base import Resolver, Target, missing, visible
from stillroom.panorama.resolvers.outline import code_of, top_level, words_of
from stillroom.source.facts import Fact

_PACKAGE = re.compile(r"^[ \t]*package[ \t]+([\w.`]+)[ \t]*(?:;|/[/*]|\r?$)", re.MULTILINE)
_KOTLIN_DECLARATION = re.compile(
    r"(\bprivate\s+(?:[a-z]+\s+){0,3}?)?"
    r"\b(?:class|(?:fun\s+)?interface|object|typealias|fun|va[lr])\b"
    # Type parameters and a receiver may stand before the name.
    r"\s*(?:<[^=(\n]{1,200}?>\s+)?(?:(?:[\w.?]|<[^=\n]{1,200}?>|\(\)){1,200}\.)?`?(\w+)"
)
_JVM_NAME = re.compile(r'@file:\s*JvmName\("(\w+)"')
# What Android's tools and annotation processors write into a project's own packages.
_GENERATED = re.compile(r"R|BR|BuildConfig|Manifest|Dagger\w+|\w+(Binding|Directions|Args|_\w*)")
# Projects add files to these packages to reach what is private to them.
_FOREIGN = (
    "java.",
    "javax.",
    "kotlin.",
    "kotlinx.",
    "android.",
    "androidx.",
    "com.google.android.",
)


class JvmResolver(Resolver):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__(files)
        self._packages: dict[str, list[str]] = {}
        for path in files.ending(".java", ".kt"):
            if match := _PACKAGE.search(files.text(path)):
                self._packages.setdefault(match[1].replace("`", ""), []).append(path)
        self._names_in = cache(self._find_names_in)
        self._words_of = cache(lambda path: words_of(files.text(path)))

    def resolve(self, path: str, fact: Fact) -> Sequence[Target]:
        target = fact["target"].replace("`", "")
        if fact["form"] == "wildcard" and target in self._packages:
            return self._whole(path, target)
        parts = target.split(".")
        for length in range(len(parts) - 1, 0, -1):
            package = ".".join(parts[:length])
            if package in self._packages:
                declaring = visible(path, self._names_in(package).get(parts[length], ()))
                if declaring:
                    return [Target(closest(path, declaring))]
        name = fact.get("name", "").partition(".")[0]
        if not name or target.startswith(_FOREIGN) or _GENERATED.fullmatch(name):
            return []
        return missing(target) if visible(path, self._packages.get(fact["module"], ())) else []

    def _whole(self, path: str, package: str) -> list[Target]:
        """The folders of a package's files that `path` takes a name from."""
        names, files = self._names_in(package), visible(path, self._packages[package])
        used = {file for name in self._words_of(path) & names.keys() for file in names[name]}
        chosen = [file for file in files if file in used and file != path]
        if files and not chosen and not package.startswith(_FOREIGN):
            nearest = folder_of(closest(path, files))
            chosen = [file for file in files if folder_of(file) == nearest]
        return [
            Target(folder, nodes=tuple(file for file in chosen if folder_of(file) == folder))
            for folder in sorted(set(map(folder_of, chosen)))
        ]

    def _find_names_in(self, package: str) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for path in self._packages[package]:
            for name in set(self._declared_in(path)):
                names.setdefault(name, []).append(path)
        return names

    def _declared_in(self, path: str) -> Iterator[str]:
        stem = name_of(path).rpartition(".")[0]
        if path.endswith(".java"):
            yield stem
            return
        text = self.files.text(path)
        # The class through which Java sees the file's functions.
        yield from _JVM_NAME.findall(text) or [f"{stem[:1].upper()}{stem[1:]}Kt"]
        for private, name in _KOTLIN_DECLARATION.findall(top_level(code_of(text))):
            if not private:
                yield name
