"""The classes and functions of one file, and what stands inside what."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from stillroom.panorama.calls.variables import Declaration, Variables
from stillroom.panorama.files import ProjectFiles
from stillroom.source.facts import Fact
from stillroom.source.reading import Reading


@dataclass(eq=False, slots=True)
class Definition:
    """Overloads in one place are one definition, the first."""

    scope: "Scope"
    name: str
    fact: Fact
    is_class: bool
    # False where a file only adds methods to a type, as a Swift extension or a Rust `impl` does.
    is_declared: bool = True
    parent: "Definition | None" = None
    inner: dict[str, "Definition"] = field(default_factory=dict)
    returns: str = ""

    @property
    def line(self) -> int:
        return int(self.fact["line"])

    @property
    def full_name(self) -> str:
        return ".".join(each.name for each in reversed(list(self.outwards())))

    def outwards(self) -> Iterator["Definition"]:
        definition: Definition | None = self
        while definition:
            yield definition
            definition = definition.parent

    def enclosing_class(self) -> "Definition | None":
        return next((each for each in self.outwards() if each.is_class), None)


class Scope:
    """`declaration` finds the names that are really declared, where facts hold others too."""

    def __init__(
        self, reading: Reading, files: ProjectFiles, declaration: re.Pattern[str] | None
    ) -> None:
        self.path = reading.path
        self.language = reading.language
        self.imports = reading.facts.get("import", ())
        self.calls = reading.facts.get("call", ())
        self._files = files
        self.top: dict[str, Definition] = {}
        # Those in a function that has no name. None if several have one name.
        self.in_closures: dict[str, Definition | None] = {}
        # Every definition that a call can lead to.
        self.definitions: list[Definition] = []
        self.top_classes: list[Definition] = []
        self._classes: dict[str, list[Definition]] = {}
        self._functions: dict[str, list[Definition]] = {}
        self._only_called: dict[str, bool] = {}
        classes = self._register(reading.facts.get("class", ()), is_class=True)
        functions = self._register(reading.facts.get("function", ()), is_class=False)
        declared = set(declaration.findall(self.text)) if declaration else None
        for definition in (*classes, *functions):
            self._place(definition, declared)

    @cached_property
    def text(self) -> str:
        return self._files.text(self.path)

    @cached_property
    def variables(self) -> Variables:
        return Variables(self.text, self.language)

    def around(self, fact: Fact) -> Definition | None:
        """The innermost named function or class that a fact stands in."""
        line, class_name = fact["line"], fact.get("class")
        function = _latest(self._functions.get(fact.get("function", "")), line)
        if not class_name:
            return function
        if class_name not in self._classes:
            added = Definition(self, class_name, {"line": line}, is_class=True, is_declared=False)
            self._classes[class_name] = [added]
            self.top_classes.append(added)
        holder = _latest(self._classes[class_name], line)
        is_in_function = function and holder and not function.line < holder.line <= line
        return function if is_in_function else holder

    def locals_named(self, name: str, around: Definition | None, line: int) -> list[Declaration]:
        """The parameters and local variables that may go by this name at that line."""
        start, definition = 0, around
        while definition:
            if start == 0 or not definition.is_class:
                start = definition.line
            if name in (parameters := definition.fact.get("parameters", ())):
                found = self.variables.between(name, start, line)
                signature_end = start + len(parameters)
                if any(each.declared_type and each.line <= signature_end for each in found):
                    return found
                return [self.variables.parameter(name, start), *found]
            definition = definition.parent
        return self.variables.between(name, start, line)

    def fields_named(self, name: str, around: Definition | None) -> list[Declaration]:
        for method in around.outwards() if around else ():
            if method.parent and method.parent.is_class and not method.is_class:
                found = self.variables.beside(name, method.line)
                return [each for each in found if each.line >= method.parent.line]
        return []

    def only_calls(self, name: str) -> bool:
        """Whether the file uses a word in no other way, so that it names no variable here."""
        if name not in self._only_called:
            self._only_called[name] = not _other_use(name).search(self.variables.code)
        return self._only_called[name]

    def _register(self, facts: Sequence[Fact], *, is_class: bool) -> list[Definition]:
        by_name = self._classes if is_class else self._functions
        definitions = []
        for fact in facts:
            if name := fact.get("name"):
                # Dart's named constructors and Swift's nested extensions come with their class.
                short = name.rpartition(".")[2]
                definition = Definition(
                    self, short, fact, is_class, returns=fact.get("returns", "")
                )
                by_name.setdefault(name, []).append(definition)
                definitions.append(definition)
        return definitions

    def _place(self, definition: Definition, declared: set[str] | None) -> None:
        name, parent = definition.name, self.around(definition.fact)
        if parent and definition in parent.outwards():
            return
        definition.parent = parent
        if parent and parent.is_class:
            if name != parent.name:
                self._add(definition, parent.inner)
            return
        definition.is_declared = declared is None or name in declared
        if parent is None and definition.is_class:
            self.top_classes.append(definition)
        if not definition.is_declared:
            return
        if parent:
            self._add(definition, parent.inner)
        elif "function" in definition.fact.get("inside", ()):
            self.in_closures[name] = None if name in self.in_closures else definition
            self.definitions.append(definition)
        else:
            self._add(definition, self.top)

    def _add(self, definition: Definition, holder: dict[str, Definition]) -> None:
        first = holder.setdefault(definition.name, definition)
        if first is definition:
            self.definitions.append(definition)
        elif first.returns != definition.returns:
            first.returns = ""


def _latest(definitions: Sequence[Definition] | None, line: int) -> Definition | None:
    """The last that starts by that line. A type's methods may also come before it."""
    if not definitions or len(definitions) == 1:
        return definitions[0] if definitions else None
    return definitions[max(bisect_right(definitions, line, key=lambda each: each.line) - 1, 0)]


@lru_cache(maxsize=4096)
def _other_use(name: str) -> re.Pattern[str]:
    word = re.escape(name)
    return re.compile(rf"{word}(?<!\w{word})(?![\w(<]| ?[({{])")
