"""Languages in which a file sees only what it imports."""

import builtins
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

from stillroom.panorama.calls.lookup import Lookup
from stillroom.panorama.calls.names import (
    EXTERNAL,
    UNKNOWN,
    Beyond,
    Meaning,
    Space,
    bare,
    is_type_name,
    one,
    split_name,
    words,
)
from stillroom.panorama.calls.scope import Definition, Scope
from stillroom.panorama.files import ProjectFiles, join, name_of
from stillroom.panorama.resolvers.base import Resolver
from stillroom.panorama.resolvers.outline import without_comments
from stillroom.source.facts import Fact, as_written
from stillroom.source.reading import Reading

# Bases that bring no method which a later base's would yield to.
_EMPTY_BASES = ("object", "ABC", "Generic", "Protocol")


class PythonLookup(Lookup):
    SELF = ("self", "cls")
    SUPER = ("super()",)
    IMPLIES_SELF = False
    HAS_FIXED_TYPES = False
    BUILT_IN = frozenset(dir(builtins))

    def local_name(self, fact: Fact) -> str:
        is_plain = fact["form"] == "module" and "alias" not in fact
        return fact["specifier"].partition(".")[0] if is_plain else super().local_name(fact)

    def imported(self, scope: Scope, fact: Fact) -> Meaning | None:
        if fact["form"] == "module":
            return self._module(
                scope, fact["specifier"] if "alias" in fact else self.local_name(fact)
            )
        named = self.space_of(self.resolver.resolve(scope.path, fact))
        module = self._module(scope, fact["specifier"])
        if named == module:
            return self.member(module, fact.get("name", ""))
        # A package may put a function of a submodule in that submodule's place.
        offered = self.member(module, fact["name"]) if isinstance(module, Space) else None
        return offered if isinstance(offered, Definition) else named

    def elsewhere(self, scope: Scope, name: str) -> Meaning | None:
        wildcards = (fact for fact in scope.imports if fact["form"] == "wildcard")
        modules = (self._module(scope, fact["specifier"]) for fact in wildcards)
        own = (module for module in modules if isinstance(module, Space))
        return None if name[0] == "_" else one(self.member(module, name) for module in own)

    def in_space(self, place: str, name: str) -> Meaning | None:
        found = self.in_file(self.scopes[place], name) if place in self.scopes else None
        if found or (place in self.files and not name_of(place).startswith("__init__.")):
            return found
        stem = join(place, "..", name) if place in self.files else join(place, name)
        file = self.files.first((f"{stem}/__init__.py", f"{stem}.py"))
        return Space(file or stem) if file or stem in self.files.folders else None

    def written_bases(self, holder: Definition) -> Sequence[str]:
        names = (base.partition("[")[0] for base in as_written(holder.fact, "bases"))
        return [name for name in names if name.rpartition(".")[2] not in _EMPTY_BASES]

    def inherited(self, holder: Definition, name: str) -> Meaning | None:
        """A base that cannot be read may have the method too, and the earlier base wins."""
        found = super().inherited(holder, name)
        if not isinstance(found, Definition):
            return found
        ancestors = list(self.ancestors(holder))
        unread = (index for index, each in enumerate(ancestors) if isinstance(each, Beyond))
        return found if found.parent in ancestors[: next(unread, None)] else UNKNOWN

    def _module(self, scope: Scope, specifier: str) -> Meaning:
        return self.space_of(self.resolver.resolve(scope.path, {"specifier": specifier}))


_DEFAULT_EXPORT = re.compile(
    r"(?:^export default|^export =|\bmodule\.exports =) (?:async |abstract )?"
    r"(?:(?:function\*?|class) ([\w$]+)|([\w$]+);?[ \t\r]*$"
    r"""|require\(["']([^"'\n]+)["']\);?[ \t\r]*$)""",
    re.MULTILINE,
)
_EXPORT_LIST = re.compile(
    r"""^export (?:(\*)(?: as ([\w$]+))?|\{([^{}]*+)\})(?:\s*from\s*["']([^"'\n]+))?""",
    re.MULTILINE,
)
_EXPORTED_NAME = re.compile(r"([\w$]+)(?:\s+as\s+([\w$]+))?\s*+(?:,|\Z)")
_WHOLE = "*"


class JavaScriptLookup(Lookup):
    """Import facts do not say what a file passes on, so its `export` lines are read for that."""

    # The methods of object literals are facts too.
    DECLARATION = re.compile(r"\b(?:function\s*\*?|class|const|let|var)\s+([\w$]+)")
    IMPLIES_SELF = False
    HAS_FIXED_TYPES = False
    BUILT_IN = words(
        "Array ArrayBuffer BigInt Boolean Buffer Date Error Function Intl JSON Map Math Number "
        "Object Promise Proxy RangeError Reflect RegExp Set String Symbol TypeError URL Uint8Array "
        "URLSearchParams WeakMap WeakSet clearInterval clearTimeout console decodeURIComponent "
        "document encodeURIComponent fetch isFinite isNaN localStorage navigator parseFloat "
        "parseInt process require setInterval setTimeout"
    )

    def __init__(
        self, readings: Iterable[Reading], files: ProjectFiles, resolver: Resolver
    ) -> None:
        super().__init__(readings, files, resolver)
        self._exports_of = cache(_exports_of)

    def local_name(self, fact: Fact) -> str:
        return "" if fact["form"] == "reexport" else super().local_name(fact)

    def imported(self, scope: Scope, fact: Fact) -> Meaning | None:
        name = "default" if fact["form"] == "default" else fact.get("name", _WHOLE)
        return self._taken(scope, fact["specifier"], name)

    def elsewhere(self, scope: Scope, name: str) -> Meaning | None:
        return None

    def in_space(self, place: str, name: str) -> Meaning | None:
        scope = self.scopes.get(place)
        return self.once(("export", place, name), self._exported, scope, name) if scope else None

    def called(self, space: Space) -> Meaning | None:
        return self.in_space(space.place, "default")

    def is_foreign(self, scope: Scope, parts: Sequence[str]) -> bool:
        """A test framework's globals, say."""
        head = bare(parts[0])
        return head not in self.defined and scope.only_calls(head)

    def _exported(self, scope: Scope, name: str) -> Meaning | None:
        listed, wholes = self._exports_of(scope)
        if name in listed:
            specifier, original = listed[name]
            if specifier:
                return self._taken(scope, specifier, original) or UNKNOWN
            return self.in_file(scope, original) or UNKNOWN
        own = scope.top.get(name)
        passed_on = (self._taken(scope, specifier, name) for specifier in wholes)
        return own or one(each for each in passed_on if each is not EXTERNAL)

    def _taken(self, scope: Scope, specifier: str, name: str) -> Meaning | None:
        module = self.space_of(self.resolver.resolve(scope.path, {"specifier": specifier}))
        return module if name == _WHOLE else self.member(module, name)


def _exports_of(scope: Scope) -> tuple[dict[str, tuple[str, str]], list[str]]:
    """For each listed name, the module and name that it has; and the modules passed on whole."""
    listed, wholes = {}, []
    for star, alias, names, specifier in _EXPORT_LIST.findall(scope.text):
        if alias:
            listed[alias] = (specifier, _WHOLE)
        elif star:
            wholes.append(specifier)
        for name, new_name in _EXPORTED_NAME.findall(without_comments(names)):
            listed[new_name or name] = (specifier, name)
    if default := _DEFAULT_EXPORT.search(scope.text):
        listed["default"] = (default[3] or "", default[1] or default[2] or "default")
        wholes += filter(None, [default[3]])
    return listed, wholes


_INLINE_MODULE = re.compile(r"\bmod \w+ \{")


class RustLookup(Lookup):
    SELF = ("self", "Self")
    SUPER = ()
    IMPLIES_SELF = False
    BUILT_IN = words(
        "Box Default Err From Ok Option Some String Vec drop assert! assert_eq! assert_ne! cfg! "
        "concat! debug_assert! debug_assert_eq! env! eprint! eprintln! format! format_args! "
        "include_str! matches! panic! print! println! stringify! todo! unimplemented! unreachable! "
        "vec! write! writeln!"
    )

    def local_name(self, fact: Fact) -> str:
        if fact["form"] in ("wildcard", "effect") or fact.get("name") == "*":
            return ""
        return str(fact.get("alias") or split_name(fact["target"])[-1])

    def imported(self, scope: Scope, fact: Fact) -> Meaning | None:
        parts = [part for part in split_name(fact["target"]) if part] or ["?"]
        start = self._module(scope, parts[0]) or self.in_file(scope, parts[0]) or EXTERNAL
        # A module may share its name with a function, which cannot stand inside a path.
        while len(parts) > 2 and isinstance(start, Space) and start.place in self.scopes:
            inner = self._module(self.scopes[start.place], f"self::{parts[1]}")
            if not inner or inner == start:
                break
            start, parts = inner, parts[1:]
        return self.follow(start, parts)

    def elsewhere(self, scope: Scope, name: str) -> Meaning | None:
        if name == "super" and _INLINE_MODULE.search(scope.text):
            # In a module written inline, that is this very file.
            return UNKNOWN
        if module := self._module(scope, name):
            return module
        spaces = (self.imported(scope, fact) for fact in scope.imports if _is_glob(fact))
        own = (each for each in spaces if isinstance(each, Space) and each.place != scope.path)
        return one(self.member(space, name) for space in own)

    def in_space(self, place: str, name: str) -> Meaning | None:
        if place not in self.scopes:
            return None
        scope = self.scopes[place]
        return self._module(scope, name) if name == "super" else self.in_file(scope, name)

    def resolve(self, scope: Scope, call: Fact, around: Definition | None) -> Definition | Beyond:
        written = "".join(as_written(call, "name")[:1])
        head = written.partition("::")[0]
        is_path = "::" in written and head.isidentifier() and not is_type_name(head)
        if is_path and head.islower() and not self.in_file(scope, head):
            # Not a module that is in sight, so a crate or a primitive type.
            return EXTERNAL if self.follow(EXTERNAL, split_name(written)) is EXTERNAL else UNKNOWN
        return super().resolve(scope, call, None if is_path and head == "self" else around)

    def parts_of(self, holder: Definition) -> Sequence[Definition]:
        declared = None if holder.is_declared else self.in_file(holder.scope, holder.name)
        return (holder, declared) if isinstance(declared, Definition) else (holder,)

    def _module(self, scope: Scope, name: str) -> Meaning | None:
        targets = self.resolver.resolve(scope.path, {"target": name, "form": "module"})
        return self.space_of(targets) if targets else None


def _is_glob(fact: Fact) -> bool:
    return bool(fact["form"] == "wildcard" or (fact["form"] == "reexport" and "name" not in fact))


class DartLookup(Lookup):
    def __init__(
        self, readings: Iterable[Reading], files: ProjectFiles, resolver: Resolver
    ) -> None:
        super().__init__(readings, files, resolver)
        self._offered = cache(self._find_offered)

    def local_name(self, fact: Fact) -> str:
        return "" if fact["form"] == "reexport" else super().local_name(fact)

    def imported(self, scope: Scope, fact: Fact) -> Meaning | None:
        library = self.space_of(self.resolver.resolve(scope.path, fact))
        return library if "alias" in fact else self.member(library, fact["name"])

    def elsewhere(self, scope: Scope, name: str) -> Meaning | None:
        if library := self._libraries.get(scope.path):
            return self.in_file(library, name)
        parts = (part.top.get(name) for part in self._linked(scope, "effect"))
        imports = (self.in_space(each.path, name) for each in self._linked(scope, "wildcard"))
        return one(parts) or one(imports)

    def in_space(self, place: str, name: str) -> Meaning | None:
        return self._offered(place).get(name) if name[:1] != "_" else None

    def is_foreign(self, scope: Scope, parts: Sequence[str]) -> bool:
        head = bare(parts[0])
        is_generated = head.startswith(("_", "$"))
        is_plain = is_type_name(head) or scope.only_calls(head)
        return is_plain and not is_generated and head not in self.defined

    def _find_offered(self, place: str) -> dict[str, Meaning | None]:
        """The names of a library, its parts, and all that it exports."""
        waiting, seen = [self.scopes[place]] if place in self.scopes else [], {place}
        offered: dict[str, Meaning | None] = {}
        while waiting:
            scope = waiting.pop()
            for name, definition in scope.top.items():
                offered[name] = one((offered.get(name), definition))
            for other in (*self._linked(scope, "effect"), *self._linked(scope, "reexport")):
                if other.path not in seen:
                    seen.add(other.path)
                    waiting.append(other)
        return offered

    @cached_property
    def _libraries(self) -> dict[str, Scope]:
        """For each `part`, the library whose names it shares."""
        return {
            part.path: scope
            for scope in self.scopes.values()
            if "\npart of " not in f"\n{scope.text}"
            for part in self._linked(scope, "effect")
        }

    def _linked(self, scope: Scope, form: str) -> Iterator[Scope]:
        for fact in scope.imports:
            for target in self.resolver.resolve(scope.path, fact) if fact["form"] == form else ():
                if target.path in self.scopes:
                    yield self.scopes[target.path]
