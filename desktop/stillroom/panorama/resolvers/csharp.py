"""C#: a namespace stands for the folders of the files that declare it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from stillroom.panorama.files import ProjectFiles, closest, folder_of
from stillroom.panorama.resolvers.base import Resolver, Target, missing, visible
from stillroom.panorama.resolvers.outline import code_of, words_of
from stillroom.source.facts import Fact

_OUTLINE = re.compile(
    r"[{}]|\bnamespace\s+(?P<namespace>[\w.]+)\s*(?P<opens>[{;])"
    r"|\b(?:class|struct|interface|enum|record(?:\s+(?:class|struct))?)\s+(?P<type>\w+)"
    r"|\b(?P<extension>\w++)(?:<[\w, ]+>)?\(\s*this\s"
)
# Projects add extension methods and polyfills to these, which remain the platform's.
_FOREIGN = ("System", "Microsoft")


class CSharpResolver(Resolver):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__(files)
        # For each namespace, the names that each file declares in it.
        self._namespaces: dict[str, dict[str, set[str]]] = {}
        self._own: dict[str, str] = {}
        for path in files.ending(".cs"):
            for namespace, name in _declarations(files.text(path)):
                self._own.setdefault(path, namespace)
                self._namespaces.setdefault(namespace, {}).setdefault(path, set()).add(name)
        self._words_of = cache(lambda path: words_of(files.text(path)))
        self._parents = {outer for name in self._namespaces for outer in _outwards(name)}

    def resolve(self, path: str, fact: Fact) -> Sequence[Target]:
        name = fact["target"].removeprefix("global::").partition("<")[0]
        if name in self._namespaces:
            return self._folders(path, name, must_use=name.partition(".")[0] in _FOREIGN)
        if "name" in fact or "alias" in fact:
            for namespace in _outwards(name):
                if file := self._declaring(path, namespace, name[len(namespace) + 1 :]):
                    return [Target(file, nodes=(folder_of(file) or ".",))]
        # Inside a namespace, a name may start from there.
        for outer in _outwards(self._own.get(path, "")):
            if f"{outer}.{name}" in self._namespaces:
                return self._folders(path, f"{outer}.{name}", must_use=True)
        parent = name.rpartition(".")[0]
        is_own = parent in self._namespaces and parent.partition(".")[0] not in _FOREIGN
        return missing(name) if is_own and "." in parent and name not in self._parents else []

    def node_of(self, path: str) -> str:
        return folder_of(path)

    def _folders(self, path: str, namespace: str, *, must_use: bool) -> list[Target]:
        """Those that `path` takes a name from. If there are none, the nearest."""
        names = self._namespaces[namespace]
        files = visible(path, names)
        if must_use or len(set(map(folder_of, files))) > 1:
            words = self._words_of(path)
            used = [file for file in files if file != path and not words.isdisjoint(names[file])]
            files = used if used or must_use else [closest(path, files)]
        return [Target(folder) for folder in sorted(set(map(folder_of, files)))]

    def _declaring(self, path: str, namespace: str, inner: str) -> str | None:
        name, names = inner.partition(".")[0], self._namespaces.get(namespace, {})
        files = visible(path, (file for file in names if name and name in names[file]))
        return closest(path, files) if files else None


def _declarations(text: str) -> Iterator[tuple[str, str]]:
    """Each namespace, with no name, and then with each type and extension method in it."""
    # The open namespaces, each with the depth of its body.
    opened = [("", 0)]
    depth = 0
    for match in _OUTLINE.finditer(code_of(text)):
        namespace, body = opened[-1]
        if match["namespace"]:
            depth += match["opens"] == "{"
            opened.append((f"{namespace}.{match['namespace']}".lstrip("."), depth))
            yield opened[-1][0], ""
        elif match[0] == "{":
            depth += 1
        elif match[0] == "}":
            if depth == body > 0:
                opened.pop()
            depth = max(depth - 1, 0)
        elif namespace and (name := match["extension"] or (depth == body and match["type"])):
            yield namespace, name
            yield namespace, name.removesuffix("Attribute")


def _outwards(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]
