"""What Java, Kotlin and C# share: exceptions, and imports from packages."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from tree_sitter import Node

from stillroom.source.adapters.base import enclosing, line_of, parts
from stillroom.source.adapters.typed import TypedAdapter, descendants
from stillroom.source.facts import Fact

_FIRST_TYPE = re.compile(r"\.(?=[A-Z])")
_CAUSE = re.compile(r"\w+[?!]*\.(get\w*(Cause|Exception)|cause|\w*Exception)")
_MAKES_TEXT = (
    "binary_expression",
    "additive_expression",
    "interpolation",
    "interpolated_expression",
)


class Catch(NamedTuple):
    types: list[Node]
    variable: str
    body: Node | None


class ThrowingAdapter(TypedAdapter):
    CATCH: ClassVar[str]
    # The nodes whose code runs later, outside the handler that holds them.
    FUNCTIONS: ClassVar[tuple[str, ...]]
    MEMBER_ACCESSES: ClassVar[tuple[str, ...]]

    @abstractmethod
    def catch(self, node: Node) -> Catch: ...

    def handlers(self, node: Node) -> Iterator[Fact]:
        catch = self.catch(node)
        yield {
            **self.named(catches=tuple(map(self.dotted, catch.types))),
            "line": line_of(node),
            "empty": not list(parts(catch.body)),
        }

    def raises(self, node: Node) -> Iterator[Fact]:
        error = next(parts(node), None)
        expression = self.dotted(error)
        fact = {**self.named(name=expression.removesuffix("()")), "line": line_of(node)}
        # A variable may hold the caught error itself, or one whose cause is already set.
        if (
            error
            and "()" in expression
            and (handler := enclosing(node, self.CATCH, self.FUNCTIONS))
        ):
            caught = self.catch(handler).variable
            fact["handling"] = expression.partition(".")[0] != caught
            fact["chained"] = self._hands_on(error, caught)
        yield fact

    def package_import(self, node: Node, path: str, is_wildcard: bool, alias: str = "") -> Fact:
        """By custom a package is in lower case, so the member starts at the first capital."""
        package, *member = _FIRST_TYPE.split(path, maxsplit=1)
        name = "".join(member)
        if is_wildcard:
            return {**self.import_fact(node, package, package, name), "form": "wildcard"}
        if not name and "." in path:
            package, _, name = path.rpartition(".")
        self.bindings.setdefault(alias or path.rpartition(".")[2], path)
        return {**self.import_fact(node, package, package, name), "form": "member", "alias": alias}

    def _hands_on(self, error: Node, caught: str) -> bool:
        """Whether the new error is given the caught one or its cause, and not just its message."""
        for node in descendants(error):
            if node.type.endswith("identifier") and self.text(node) == caught:
                user = node.parent
                if not user or user.type in _MAKES_TEXT or node.type == "interpolated_identifier":
                    continue
                if user.type not in self.MEMBER_ACCESSES or _CAUSE.match(self.text(user)):
                    return True
        return False
