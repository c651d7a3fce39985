"""Languages in which the files of a package, namespace or module see one another."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from stillroom.panorama.calls.lookup import Lookup
from stillroom.panorama.calls.names import (
    EXTERNAL,
    UNKNOWN,
    Meaning,
    Space,
    bare,
    is_type_name,
    one,
    words,
)
from stillroom.panorama.calls.scope import Definition, Scope
from stillroom.panorama.files import ProjectFiles, folder_of, folders_above, is_under, name_of
from stillroom.panorama.references import References
from stillroom.panorama.resolvers.base import Resolver, visible
from stillroom.source.facts import Fact
from stillroom.source.reading import Reading

_ALIAS = re.compile(r"\btypealias (\w+)")


class PackageLookup(Lookup):
    # Whether other files of the package can add to a class.
    HAS_OPEN_CLASSES = True

    def __init__(
        self, readings: Iterable[Reading], files: ProjectFiles, resolver: Resolver
    ) -> None:
        super().__init__(readings, files, resolver)
        self.package = {scope: self.package_of(scope) for scope in self.scopes.values()}
        self.packages = set(self.package.values())
        self._in_sight = cache(self.packages_in_sight)
        self._names: dict[tuple[str, str], list[Definition]] = {}
        self._parts: dict[tuple[str, str], list[Definition]] = {}
        for scope, package in self.package.items():
            for name, definition in scope.top.items():
                self._names.setdefault((package, name), []).append(definition)
            for part in scope.top_classes if self.HAS_OPEN_CLASSES else ():
                self._parts.setdefault((package, part.name), []).append(part)

    @abstractmethod
    def package_of(self, scope: Scope) -> str: ...

    def packages_in_sight(self, scope: Scope) -> Sequence[Sequence[str]]:
        """The packages whose names need no prefix, in groups of which an earlier hides a later."""
        return [[self.package[scope]]]

    def can_see(self, path: str, other: str) -> bool:
        return True

    def imported(self, scope: Scope, fact: Fact) -> Meaning | None:
        return UNKNOWN if self.resolver.resolve(scope.path, fact) else EXTERNAL

    def elsewhere(self, scope: Scope, name: str) -> Meaning | None:
        for group in self._in_sight(scope):
            found = [each for package in group for each in self._names.get((package, name), ())]
            seen = set(visible(scope.path, (each.scope.path for each in found)))
            seen = {path for path in seen if self.can_see(scope.path, path)}
            if meaning := self._single([each for each in found if each.scope.path in seen]):
                return meaning
        return None

    def in_space(self, place: str, name: str) -> Meaning | None:
        return self._single(self._names.get((place, name), ()))

    def parts_of(self, holder: Definition) -> Sequence[Definition]:
        namesakes = self._parts.get((self.package[holder.scope], holder.name), ())
        parts = [each for each in namesakes if self.are_built_together(holder.scope, each.scope)]
        return parts if holder in parts and self.is_one_class(parts) else (holder,)

    def are_built_together(self, scope: Scope, other: Scope) -> bool:
        return True

    def is_one_class(self, parts: Sequence[Definition]) -> bool:
        return len({part.scope for part in parts if part.is_declared}) <= 1

    def is_foreign(self, scope: Scope, parts: Sequence[str]) -> bool:
        """A type or function that the project does not define came with a wildcard import."""
        head = bare(parts[0])
        if head in self.defined or head in self._aliases:
            return False
        if len(parts) > 1 and head == parts[0]:
            # It may be a property, or a type that the project extends.
            return is_type_name(head) and bare(parts[-1]) not in self.defined
        return is_type_name(head) or scope.only_calls(head)

    def _single(self, found: Sequence[Definition]) -> Meaning | None:
        if len(found) > 1 and all(each.is_class for each in found):
            parts = self.parts_of(found[0])
            if all(each in parts for each in found):
                named = (each for each in found if _stem(each.scope.path) == each.name)
                return next(named, found[0])
        return one(found)

    @cached_property
    def _aliases(self) -> set[str]:
        return {name for scope in self.scopes.values() for name in _ALIAS.findall(scope.text)}


def _stem(path: str) -> str:
    return name_of(path).rpartition(".")[0]


_GO_PACKAGE = re.compile(r"^package (\w+)", re.MULTILINE)
_GO_RECEIVER = re.compile(r"^func \((\w+) \*?(\w+)[^)\n]*\) (\w+)", re.MULTILINE)
_GO_NAME = re.compile(r"(?:^|/)(?:go-)?(\w+)(?:[./]v\d+)?$")


class GoLookup(PackageLookup):
    SUPER = ()
    IMPLIES_SELF = False
    BUILT_IN = words(
        "append bool byte cap clear close complex copy delete float32 float64 int int8 int16 int32 "
        "int64 len make max min new panic print println recover rune string uint uint8 uint16 "
        "uint32 uint64 uintptr"
    )

    def __init__(
        self, readings: Iterable[Reading], files: ProjectFiles, resolver: Resolver
    ) -> None:
        super().__init__(readings, files, resolver)
        self._receivers = cache(lambda scope: set(_GO_RECEIVER.findall(scope.text)))

    def package_of(self, scope: Scope) -> str:
        """A folder may also hold the package that tests it from outside."""
        declared = _GO_PACKAGE.search(scope.text)
        is_outside = declared and declared[1].endswith("_test")
        return folder_of(scope.path) + (" test" if is_outside else "")

    def local_name(self, fact: Fact) -> str:
        usual = _GO_NAME.search(fact["specifier"])
        return "" if fact["form"] != "module" else fact.get("alias") or (usual[1] if usual else "")

    def imported(self, scope: Scope, fact: Fact) -> Meaning | None:
        return self.space_of(self.resolver.resolve(scope.path, fact))

    def is_self(self, head: str, around: Definition) -> bool:
        return (head, around.fact.get("class"), around.name) in self._receivers(around.scope)

    def is_foreign(self, scope: Scope, parts: Sequence[str]) -> bool:
        return False


_JVM_PACKAGE = re.compile(r"^[ \t]*package[ \t]+([\w.`]+)", re.MULTILINE)


class JvmLookup(PackageLookup):
    HAS_OPEN_CLASSES = False
    BUILT_IN = words("Boolean Character Class Double Float Integer Long Math String System Thread")

    def package_of(self, scope: Scope) -> str:
        declared = _JVM_PACKAGE.search(scope.text)
        return declared[1].replace("`", "") if declared else ""

    def packages_in_sight(self, scope: Scope) -> Sequence[Sequence[str]]:
        wildcards = {fact["target"] for fact in scope.imports if fact["form"] == "wildcard"}
        return [[self.package[scope]], sorted(wildcards)]

    def imported(self, scope: Scope, fact: Fact) -> Meaning | None:
        file = self.space_of(self.resolver.resolve(scope.path, fact))
        if not isinstance(file, Space):
            # Generated code lies in the project's packages, and is not found.
            return UNKNOWN if fact["module"] in self.packages else file
        if not (declaring := self.scopes.get(file.place)):
            return UNKNOWN
        inner = fact["target"].removeprefix(f"{self.package[declaring]}.")
        parts = [part for part in inner.split(".") if part != "Companion"] or ["?"]
        found = declaring.top.get(parts[0])
        if found and not found.is_class:
            # Kotlin's overloads may lie in several files.
            return self.in_space(self.package[declaring], parts[0])
        return self.follow(found, parts)

    def elsewhere(self, scope: Scope, name: str) -> Meaning | None:
        static = (
            self.imported(scope, fact)
            for fact in scope.imports
            if fact["form"] == "wildcard" and fact["target"] not in self.packages
        )
        members = (self.member(each, name) for each in static if isinstance(each, Definition))
        return super().elsewhere(scope, name) or one(members)

    def is_hidden(
        self, scope: Scope, parts: Sequence[str], around: Definition | None, line: int
    ) -> bool:
        """Java cannot call a variable."""
        is_call = len(parts) == 1 or parts[0].endswith("()")
        if is_call and scope.language == "java":
            return False
        return super().is_hidden(scope, parts, around, line)


_NAMESPACE = re.compile(r"^[ \t]*namespace[ \t]+([\w.]+)", re.MULTILINE)
_PARTIAL = re.compile(r"\bpartial (?:record )?\w+ (\w+)")
_GLOBAL_USING = re.compile(r'^global using ([\w.]+);|<Using Include="([\w.]+)"', re.MULTILINE)


class CSharpLookup(PackageLookup):
    SUPER = ("base",)
    BUILT_IN = words("bool char double int long nameof object string")

    def __init__(
        self, readings: Iterable[Reading], files: ProjectFiles, resolver: Resolver
    ) -> None:
        super().__init__(readings, files, resolver)
        self._references = References(files)
        self._partial_in = cache(lambda scope: set(_PARTIAL.findall(scope.text)))

    def can_see(self, path: str, other: str) -> bool:
        return self._references.can_see(path, other)

    def package_of(self, scope: Scope) -> str:
        declared = _NAMESPACE.search(scope.text)
        return declared[1] if declared else ""

    def packages_in_sight(self, scope: Scope) -> Sequence[Sequence[str]]:
        path = self.package[scope].replace(".", "/")
        outwards = [[each.replace("/", ".")] for each in folders_above(f"{path}/.")]
        used = {fact["target"] for fact in scope.imports if fact["form"] == "wildcard"}
        used |= {name for home, name in self._global_usings if is_under(scope.path, home)}
        return [*outwards, sorted(used)]

    def are_built_together(self, scope: Scope, other: Scope) -> bool:
        return self._references.project_of(scope.path) == self._references.project_of(other.path)

    def is_one_class(self, parts: Sequence[Definition]) -> bool:
        """`Policy` and `Policy<T>` have one name here, and so count as one class if partial."""
        scopes = {part.scope for part in parts}
        return len(scopes) == 1 or all(parts[0].name in self._partial_in(each) for each in scopes)

    @cached_property
    def _global_usings(self) -> set[tuple[str, str]]:
        """Each holds throughout its project's folder."""
        texts = {path: self.files.text(path) for path in self.files.ending(".csproj")}
        texts |= {path: each.text for path, each in self.scopes.items() if "global" in each.text}
        return {
            (self._references.project_of(path) or "", in_code or in_xml)
            for path, text in texts.items()
            for in_code, in_xml in _GLOBAL_USING.findall(text)
        }


class SwiftLookup(PackageLookup):
    DECLARATION = re.compile(r"\b(?:class|struct|enum|actor|protocol|func)\s+`?(\w+)")
    SELF = ("self", "Self")

    def package_of(self, scope: Scope) -> str:
        """Files that lie in no known module are taken for one."""
        module = self.resolver.node_of(scope.path)
        return "" if module == scope.path else module

    def packages_in_sight(self, scope: Scope) -> Sequence[Sequence[str]]:
        targets = (self.resolver.resolve(scope.path, fact) for fact in scope.imports)
        return [[self.package[scope]], sorted({each.path for found in targets for each in found})]


class ObjectiveCLookup(PackageLookup):
    """Classes and functions have one namespace, and a header only announces them."""

    DECLARATION = re.compile(
        r"(?:@implementation\s+(?=\w++(?!\s*\())|^[^\s@#/][^\n(;]*?(?=\b\w++\s*\([^;{]*+\{))(\w+)",
        re.MULTILINE,
    )
    SELF = ("self",)
    IMPLIES_SELF = False

    def package_of(self, scope: Scope) -> str:
        return ""

    def elsewhere(self, scope: Scope, name: str) -> Meaning | None:
        found = super().elsewhere(scope, name)
        is_static = isinstance(found, Definition) and "exported" not in found.fact
        return UNKNOWN if is_static else found

    def member(self, holder: Meaning, name: str) -> Meaning | None:
        if isinstance(holder, Definition) and holder.is_class:
            if name in ("alloc", "new") and name not in holder.inner:
                return holder
            bodies = (part for part in self.parts_of(holder) if part.scope.path.endswith(".m"))
            if own := one(part.inner.get(name) for part in bodies):
                return own
        return super().member(holder, name)
