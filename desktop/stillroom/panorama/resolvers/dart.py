"""Dart: relative paths, and `package:` through the names in pubspec.yaml files."""

import posixpath
import re
from collections.abc import Sequence

from stillroom.panorama.files import OUTSIDE, ProjectFiles, closest, folder_of, is_under, join
from stillroom.panorama.resolvers.base import Resolver, Target, missing
from stillroom.source.facts import Fact
from stillroom.source.screening import is_test

_NAME = re.compile(r"""^name:[ \t]*["']?(\w+)""", re.MULTILINE)
_GENERATED = re.compile(r"\.\w+\.dart$|(^|/)(gen|generated|l10n)/")


class DartResolver(Resolver):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__(files)
        self._packages: dict[str, list[str]] = {}
        for manifest in files.named("pubspec.yaml"):
            if match := _NAME.search(files.text(manifest)):
                self._packages.setdefault(match[1], []).append(folder_of(manifest))

    def resolve(self, path: str, fact: Fact) -> Sequence[Target]:
        specifier = fact["specifier"]
        place = self._place(path, specifier)
        if place == OUTSIDE:
            return []
        # Generated code is seldom committed, but where it will be is plain.
        if place in self.files or _GENERATED.search(place):
            return [Target(place)]
        return missing(specifier)

    def _place(self, path: str, specifier: str) -> str:
        if ":" not in specifier:
            # Within a package, `/` and any `..` too many stop at `lib`.
            manifest = self.files.nearest(path, "pubspec.yaml")
            library = join(folder_of(manifest or ""), "lib")
            if manifest and is_under(path, library):
                inner = posixpath.join("/", folder_of(path[len(library) + 1 :]), specifier)
                return join(library, posixpath.normpath(inner).lstrip("/"))
            return join(folder_of(path), specifier)
        scheme, _, rest = specifier.partition(":")
        name, _, inner = rest.partition("/")
        homes = [
            home
            for home in self._packages.get(name, ())
            if scheme == "package" and (is_under(path, home) or not is_test(f"{home}/"))
        ]
        return join(closest(path, homes), "lib", inner) if homes else OUTSIDE
