"""Follows a callee's name, part by part. Each language says how its files see one another."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import ClassVar

from stillroom.panorama.calls.names import (
    EXTERNAL,
    UNKNOWN,
    Beyond,
    Meaning,
    Space,
    bare,
    one,
    split_name,
)
from stillroom.panorama.calls.scope import Definition, Scope
from stillroom.panorama.calls.variables import Declaration
from stillroom.panorama.files import ProjectFiles
from stillroom.panorama.resolvers.base import Resolver, Target
from stillroom.source.facts import Fact, as_written
from stillroom.source.reading import Reading

_RETURNED = re.compile(r"""[*&"']?(?:mut )?([\w.:]+)(?:<.*>)?[?!"']?(?: \*)?""", re.DOTALL)
_GO_RESULTS = re.compile(r"\A\(([^,()]+), error\)\Z")
_ANY_TYPE = ("Any", "any", "Object", "object")
_OWN_TYPE = ("Self", "this", "instancetype")
# Real chains of re-exports and bases are short. A hostile one must not overflow the stack.
_MAX_DEPTH = 40


class Lookup(ABC):
    # Finds the names that a file really declares, where its facts hold others too.
    DECLARATION: ClassVar[re.Pattern[str] | None] = None
    SELF: ClassVar[tuple[str, ...]] = ("this",)
    SUPER: ClassVar[tuple[str, ...]] = ("super",)
    # Whether a method can be called by its bare name.
    IMPLIES_SELF: ClassVar[bool] = True
    # Whether a variable keeps its declared type, whatever it is given later.
    HAS_FIXED_TYPES: ClassVar[bool] = True
    BUILT_IN: ClassVar[frozenset[str]] = frozenset()

    def __init__(
        self, readings: Iterable[Reading], files: ProjectFiles, resolver: Resolver
    ) -> None:
        self.files = files
        self.resolver = resolver
        self.scopes = {each.path: Scope(each, files, self.DECLARATION) for each in readings}
        self._bindings = cache(self._find_bindings)
        self._answers: dict[Hashable, Meaning | None] = {}
        self._bases: dict[Definition, list[Meaning]] = {}
        self._members: dict[tuple[Definition, str], Meaning | None] = {}
        self._depth = 0

    @abstractmethod
    def imported(self, scope: Scope, fact: Fact) -> Meaning | None:
        """What the name stands for that an import brings in."""

    @abstractmethod
    def elsewhere(self, scope: Scope, name: str) -> Meaning | None:
        """A name that the file neither defines nor imports by name."""

    @abstractmethod
    def in_space(self, place: str, name: str) -> Meaning | None: ...

    def local_name(self, fact: Fact) -> str:
        """The name that an import brings in, if it is one."""
        if fact["form"] == "wildcard":
            return ""
        return str(fact.get("alias") or fact.get("name", "").rpartition(".")[2])

    def parts_of(self, holder: Definition) -> Sequence[Definition]:
        """All the places that give a class its members."""
        return (holder,)

    def is_foreign(self, scope: Scope, parts: Sequence[str]) -> bool:
        """Whether a name that is found nowhere is certain not to be the project's."""
        return False

    def is_self(self, head: str, around: Definition) -> bool:
        return head in self.SELF

    def called(self, space: Space) -> Meaning | None:
        """What is called by calling a module."""
        return None

    def resolve(self, scope: Scope, call: Fact, around: Definition | None) -> Definition | Beyond:
        written = as_written(call, "name")
        parts = split_name(written[0]) if written else ("?",)
        meaning = self._head(scope, parts, around, call["line"])
        # Python's `super()` is no call to follow.
        meaning = self.follow(meaning, ("super", *parts[1:]) if parts[0] in self.SUPER else parts)
        if isinstance(meaning, Space):
            meaning = self.called(meaning)
        if isinstance(meaning, Definition):
            return meaning if meaning.is_declared else UNKNOWN
        return EXTERNAL if meaning is EXTERNAL else UNKNOWN

    def follow(self, meaning: Meaning | None, parts: Sequence[str]) -> Meaning | None:
        """From the meaning of a name's first part to that of the whole."""
        for index, part in enumerate(parts):
            if meaning is None or meaning is UNKNOWN:
                break
            if meaning is EXTERNAL:
                # A third party may hand back one of the project's own objects.
                is_result = any(not each[-1:].isalnum() for each in parts[max(index - 1, 0) : -1])
                return UNKNOWN if is_result and parts[-1] in self.defined else EXTERNAL
            name = bare(part)
            if index:
                meaning = self.member(meaning, name)
            if name != part and meaning is not EXTERNAL:
                meaning = self._result(meaning) if part == f"{name}()" else UNKNOWN
        return meaning

    def member(self, holder: Meaning, name: str) -> Meaning | None:
        if isinstance(holder, Space):
            return self.in_space(holder.place, name)
        if isinstance(holder, Beyond):
            return holder
        if not holder.is_class:
            return UNKNOWN
        if (holder, name) not in self._members:
            self._members[holder, name] = None
            own = one(part.inner.get(name) for part in self.parts_of(holder))
            self._members[holder, name] = own or self.inherited(holder, name)
        return self._members[holder, name]

    def inherited(self, holder: Definition, name: str) -> Meaning | None:
        """The first base's, unless a later one overrides it."""
        owners = [
            (each, each.inner[name])
            for ancestor in self.ancestors(holder)
            if isinstance(ancestor, Definition)
            for each in self.parts_of(ancestor)
            if name in each.inner
        ]
        if len(owners) > 1:
            overridden = {each for owner, _ in owners for each in self.ancestors(owner)}
            owners = [(owner, member) for owner, member in owners if owner not in overridden]
        return owners[0][1] if owners else None

    def ancestors(self, holder: Definition) -> Iterator[Meaning]:
        """Depth first, in the order in which they are written."""
        seen = {holder}
        waiting = self._bases_of(holder)[::-1]
        while waiting:
            base = waiting.pop()
            if not isinstance(base, Definition):
                yield base
            elif base not in seen:
                seen.add(base)
                yield base
                waiting += self._bases_of(base)[::-1]

    def in_file(self, scope: Scope, name: str) -> Meaning | None:
        """What a name stands for at the top of a file."""
        return self.once((scope, name), self._find_in_file, scope, name)

    def once(
        self, key: Hashable, find: Callable[[Scope, str], Meaning | None], scope: Scope, name: str
    ) -> Meaning | None:
        """Remembers an answer. Imports that lead in a circle find nothing the second time round."""
        if key not in self._answers:
            if self._depth > _MAX_DEPTH:
                return UNKNOWN
            self._answers[key] = None
            self._depth += 1
            self._answers[key] = find(scope, name)
            self._depth -= 1
        return self._answers[key]

    def _find_in_file(self, scope: Scope, name: str) -> Meaning | None:
        imports = self._bindings(scope).get(name, ())
        meanings = [self.imported(scope, fact) or UNKNOWN for fact in imports]
        return one([scope.top.get(name), *meanings]) or self.elsewhere(scope, name)

    def space_of(self, targets: Sequence[Target]) -> Meaning:
        if not targets:
            return EXTERNAL
        return UNKNOWN if targets[0].doubt else Space(targets[0].path)

    @cached_property
    def defined(self) -> frozenset[str]:
        """The name of everything that the project defines in this language."""
        return frozenset(each.name for scope in self.scopes.values() for each in scope.definitions)

    def _head(
        self, scope: Scope, parts: Sequence[str], around: Definition | None, line: int
    ) -> Meaning | None:
        head = bare(parts[0])
        if head == "?" or not head:
            return UNKNOWN
        is_own = around and (parts[0] in self.SUPER or self.is_self(parts[0], around))
        if around and is_own and (holder := around.enclosing_class()):
            return self._own_member(scope, holder, parts)
        if len(parts) > 1 and head == parts[0]:
            declarations = scope.locals_named(head, around, line)
            if self.IMPLIES_SELF and all(each.is_reassignment for each in declarations):
                declarations += scope.fields_named(head, around)
            if declarations:
                held = self._held(scope, declarations, around)
                return UNKNOWN if held is EXTERNAL and parts[-1] in self.defined else held
        for definition in around.outwards() if around else ():
            if not definition.is_class and head in definition.inner:
                return definition.inner[head]
        meaning = self._lexical(scope, head, around)
        if head in scope.in_closures:
            return UNKNOWN if meaning else scope.in_closures[head]
        if meaning is None and (head in self.BUILT_IN or self.is_foreign(scope, parts)):
            meaning = EXTERNAL
        return UNKNOWN if meaning and self.is_hidden(scope, parts, around, line) else meaning

    def is_hidden(
        self, scope: Scope, parts: Sequence[str], around: Definition | None, line: int
    ) -> bool:
        return bool(scope.locals_named(bare(parts[0]), around, line))

    def _held(
        self, scope: Scope, declarations: Sequence[Declaration], around: Definition | None
    ) -> Meaning:
        """The class of a variable, if every declaration of it shows the same."""
        if self.HAS_FIXED_TYPES:
            declarations = [each for each in declarations if not each.is_reassignment]
        key = (scope, around, *declarations)
        if key not in self._answers and self._depth <= _MAX_DEPTH:
            self._answers[key] = UNKNOWN
            hint, *others = {scope.variables.hint(each) for each in declarations} or {""}
            if hint and not others and hint.rpartition(".")[2] not in _ANY_TYPE:
                self._depth += 1
                self._answers[key] = self._hinted(scope, hint, around, declarations[0].line - 1)
                self._depth -= 1
        return self._answers.get(key) or UNKNOWN

    def _hinted(self, scope: Scope, hint: str, around: Definition | None, line: int) -> Meaning:
        if not hint.endswith("()"):
            return self._type(hint, scope, around)
        parts = split_name(hint)
        made = self.follow(self._head(scope, parts, around, line), parts)
        return made if isinstance(made, Definition | Beyond) else UNKNOWN

    def _own_member(self, scope: Scope, holder: Definition, parts: Sequence[str]) -> Meaning | None:
        """Stands in for `self` or `super`: what holds the member that is asked of it."""
        is_super = parts[0] in self.SUPER
        if len(parts) == 1:
            return next(self.ancestors(holder), None) if is_super else UNKNOWN
        name = bare(parts[1])
        found = self.inherited(holder, name) if is_super else self.member(holder, name)
        if isinstance(found, Definition):
            return found.parent
        if found or len(parts) > 2:
            return UNKNOWN
        ancestors = set(self.ancestors(holder))
        is_inherited = EXTERNAL in ancestors and UNKNOWN not in ancestors
        is_method = is_super or (name not in self.defined and scope.only_calls(name))
        return EXTERNAL if is_inherited and is_method else UNKNOWN

    def _lexical(self, scope: Scope, name: str, around: Definition | None) -> Meaning | None:
        if self.IMPLIES_SELF and around:
            for holder in around.outwards():
                if holder.is_class and (member := self.member(holder, name)):
                    return member
        return self.in_file(scope, name)

    def _result(self, callee: Meaning | None) -> Meaning:
        """The class of what a call gives, if the callee is that class or declares it."""
        if not isinstance(callee, Definition) or "async" in callee.fact:
            return UNKNOWN
        if callee.is_class:
            return callee
        if not (returned := _RETURNED.fullmatch(_GO_RESULTS.sub(r"\1", callee.returns))):
            return UNKNOWN
        if returned[1] in _OWN_TYPE:
            return callee.enclosing_class() or UNKNOWN
        found = self._type(returned[1], callee.scope, callee.parent)
        return found if isinstance(found, Definition) else UNKNOWN

    def _type(self, written: str, scope: Scope, around: Definition | None) -> Meaning:
        parts = split_name(written)
        head = parts[0]
        nearby = (
            each.inner[head]
            for each in (around.outwards() if around else ())
            if head in each.inner and each.inner[head].is_class
        )
        meaning = next(nearby, None) or self.in_file(scope, head)
        if meaning is None and (head in self.BUILT_IN or self.is_foreign(scope, parts)):
            return EXTERNAL
        # A call makes a class only as it runs.
        meaning = UNKNOWN if "(" in written else self.follow(meaning, parts)
        is_class = isinstance(meaning, Definition) and meaning.is_class
        return meaning if meaning and (is_class or meaning is EXTERNAL) else UNKNOWN

    def _bases_of(self, holder: Definition) -> list[Meaning]:
        if holder not in self._bases:
            if self._depth > _MAX_DEPTH:
                return [UNKNOWN]
            self._bases[holder] = []
            self._depth += 1
            self._bases[holder] = [
                self._type(base, part.scope, part.parent)
                for part in self.parts_of(holder)
                for base in self.written_bases(part)
            ]
            self._depth -= 1
        return self._bases[holder]

    def written_bases(self, holder: Definition) -> Sequence[str]:
        return as_written(holder.fact, "bases")

    def _find_bindings(self, scope: Scope) -> dict[str, list[Fact]]:
        bindings: dict[str, list[Fact]] = {}
        for fact in scope.imports:
            if name := self.local_name(fact):
                bindings.setdefault(name, []).append(fact)
        return bindings
