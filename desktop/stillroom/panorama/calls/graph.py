"""The call graph. A call is resolved only where the code itself says what it leads to."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from stillroom.core.errors import NotFoundError
from stillroom.core.progress import Progress
from stillroom.panorama.building import Resolvers
from stillroom.panorama.calls import by_file, by_package
from stillroom.panorama.calls.lookup import Lookup
from stillroom.panorama.calls.names import EXTERNAL, UNKNOWN, Beyond, split_name
from stillroom.panorama.calls.scope import Definition
from stillroom.panorama.files import ProjectFiles, is_under
from stillroom.panorama.project_map import CallCounts, Callers, CallSite, Symbol
from stillroom.source.facts import Fact, as_written
from stillroom.source.reading import Reading

_STAGE = "Following calls"
_MAX_SUGGESTIONS = 5
_LOOKUPS: Mapping[str, type[Lookup]] = {
    "python": by_file.PythonLookup,
    "javascript": by_file.JavaScriptLookup,
    "typescript": by_file.JavaScriptLookup,
    "rust": by_file.RustLookup,
    "dart": by_file.DartLookup,
    "go": by_package.GoLookup,
    "java": by_package.JvmLookup,
    "kotlin": by_package.JvmLookup,
    "csharp": by_package.CSharpLookup,
    "swift": by_package.SwiftLookup,
    "objc": by_package.ObjectiveCLookup,
}


class _Call(NamedTuple):
    path: str
    fact: Fact
    caller: Definition | None
    target: Definition | Beyond

    def site(self, target: Symbol | None = None) -> CallSite:
        caller = self.caller.full_name if self.caller else ""
        written = "".join(as_written(self.fact, "name")[:1])
        return CallSite(self.path, self.fact["line"], caller, written, target)


class Usage(NamedTuple):
    counts: CallCounts
    # For each file, how often it calls into each file.
    between_files: Mapping[str, Mapping[str, int]]
    # For each file, its public top-level definitions.
    symbols: Mapping[str, list[Symbol]]


class CallGraph:
    def __init__(
        self,
        readings: Collection[Reading],
        files: ProjectFiles,
        resolvers: Resolvers,
        progress: Progress,
    ) -> None:
        self._progress = progress
        families: dict[type[Lookup], list[Reading]] = defaultdict(list)
        for reading in readings:
            families[_LOOKUPS[reading.language]].append(reading)
        self._lookups = [
            lookup(members, files, resolvers.of(members[0].language))
            for lookup, members in families.items()
        ]

    def usage(self) -> Usage:
        """A call of a method counts as a use of its class, unless the class makes it itself."""
        beyond: Counter[Beyond] = Counter()
        between_files: dict[str, Counter[str]] = defaultdict(Counter)
        uses: Counter[Definition] = Counter()
        shared: set[Definition] = set()
        for call in self._calls():
            if isinstance(call.target, Beyond):
                beyond[call.target] += 1
                continue
            between_files[call.path][call.target.scope.path] += 1
            *_, outermost = call.target.outwards()
            uses[outermost] += not (call.caller and outermost in call.caller.outwards())
            if outermost.scope.path != call.path:
                shared.add(outermost)
        symbols = {
            path: [
                _symbol(each, uses[each])
                for each in scope.top.values()
                if _is_public(each, is_shared=each in shared)
            ]
            for lookup in self._lookups
            for path, scope in lookup.scopes.items()
        }
        resolved = sum(callees.total() for callees in between_files.values())
        return Usage(
            CallCounts(resolved, beyond[EXTERNAL], beyond[UNKNOWN]), between_files, symbols
        )

    def callers(self, symbol: str, paths: Collection[str]) -> Callers:
        """`symbol` is `name`, `Class.name`, `module.name`, or one of those after `path#`."""
        place, _, name = symbol.strip().rpartition("#")
        parts = split_name(name.removesuffix("()"))
        everything = [
            definition
            for lookup in self._lookups
            for scope in lookup.scopes.values()
            for definition in scope.definitions
        ]
        wanted = [each for each in everything if _is_named(each, place, parts)]
        wanted = [each for each in wanted if each.scope.path in paths]
        if not wanted:
            raise _not_found(symbol, parts[-1], everything)
        certain: dict[Definition, list[_Call]] = {definition: [] for definition in wanted}
        unresolved = []
        for call in self._calls():
            if isinstance(call.target, Definition) and call.target in certain:
                certain[call.target].append(call)
            elif call.target is UNKNOWN and call.fact.get("method") == parts[-1]:
                unresolved.append(call.site())
        symbols = {each: _symbol(each, len(calls)) for each, calls in certain.items()}
        sites = [call.site(symbols[each]) for each, calls in certain.items() for call in calls]
        return Callers(
            symbol,
            tuple(sorted(symbols.values(), key=lambda each: (-each.uses, each.path, each.line))),
            tuple(sorted(sites, key=lambda site: (site.path, site.line))),
            tuple(sorted(unresolved, key=lambda site: (site.path, site.line))),
        )

    def _calls(self) -> Iterator[_Call]:
        work = [(lookup, scope) for lookup in self._lookups for scope in lookup.scopes.values()]
        for done, (lookup, scope) in enumerate(work):
            self._progress(_STAGE, done, len(work))
            for fact in scope.calls:
                caller = scope.around(fact)
                yield _Call(scope.path, fact, caller, lookup.resolve(scope, fact, caller))
        self._progress(_STAGE, len(work), len(work))


def _symbol(definition: Definition, uses: int) -> Symbol:
    return Symbol(definition.full_name, definition.scope.path, definition.line, uses)


def _is_public(definition: Definition, *, is_shared: bool) -> bool:
    """A Rust program exports nothing: what its files share is `pub(crate)`."""
    if "test" in definition.fact.get("inside", ()):
        return False
    return "exported" in definition.fact or (is_shared and definition.scope.language == "rust")


def _is_named(definition: Definition, place: str, parts: tuple[str, ...]) -> bool:
    """The parts before the name must occur, in order, among its folders, file and classes."""
    path = definition.scope.path
    if definition.name != parts[-1] or not is_under(path, place.removeprefix("./").rstrip("/")):
        return False
    around = iter([*path.rpartition(".")[0].split("/"), *definition.full_name.split(".")[:-1]])
    return all(part in around for part in parts[:-1])


def _not_found(symbol: str, name: str, definitions: list[Definition]) -> NotFoundError:
    from difflib import get_close_matches

    near = [f"{each.scope.path}#{each.full_name}" for each in definitions if each.name == name]
    near = near or get_close_matches(name, sorted({each.name for each in definitions}))
    hint = "Give a name such as `parse`, `Reader.parse` or `src/reader.py#parse`."
    if near:
        hint = f"Did you mean {' or '.join(near[:_MAX_SUGGESTIONS])}?"
    return NotFoundError(f"No class or function called {symbol!r} is found.", hint)
