"""The half of the JavaScript adapter that reads imports: ES modules and CommonJS."""

import posixpath
import re
from collections.abc import Iterator

from tree_sitter import Node

from stillroom.source.adapters.base import Adapter, parts, parts_of_type
from stillroom.source.facts import Fact

_SUFFIX = re.compile(r"\.[cm]?[jt]sx?$")
# Sought in the text, because the tree lacks the word where it was masked.
_TYPE_STATEMENT = re.compile(rb"(import|export)\s+type(of)?\b(?!\s*(from\s*[\"']|[,=]))")


def module_name(path: str) -> str:
    """One name for all the ways to spell a file of the project in an import."""
    return _SUFFIX.sub("", path).removesuffix("/index")


class ModulesAdapter(Adapter):
    def imports(self, node: Node) -> Iterator[Fact]:
        if node.type == "call_expression":
            yield from self._loaded(node)
            return
        required = next(iter(parts_of_type(node, "import_require_clause")), None)
        source = (required or node).child_by_field_name("source")
        specifier = (source and self.literal(source)) or ""
        clauses = [
            part for clause in parts_of_type(node, "import_clause") for part in parts(clause)
        ]
        if required:
            alias = self.text(required.children[0])
            facts = [{**self._bind(node, specifier, "module", alias=alias), "commonjs": True}]
        elif node.type == "export_statement":
            facts = [self._bind(node, specifier, "reexport")]
        else:
            facts = [fact for clause in clauses for fact in self._clause(node, specifier, clause)]
        is_type_only = bool(_TYPE_STATEMENT.match(self._content, node.start_byte))
        for fact in facts or [self._bind(node, specifier, "effect")]:
            yield {**fact, "type_only": fact.get("type_only") or is_type_only}

    def literal(self, node: Node) -> str | None:
        return self.text(node)[1:-1] if node.type in ("string", "template_string") else None

    def _clause(self, node: Node, specifier: str, clause: Node) -> Iterator[Fact]:
        if clause.type == "identifier":
            yield self._bind(node, specifier, "default", alias=self.text(clause))
        elif clause.type == "namespace_import":
            yield self._bind(node, specifier, "module", alias=self.text(clause.children[-1]))
        for item in parts_of_type(clause, "import_specifier"):
            name, alias = self.field(item, "name"), self.field(item, "alias")
            fact = self._bind(node, specifier, "member", name, alias)
            first = item.child_by_field_name("name") or item
            is_type = self.follows(first, b"type") or self.follows(first, b"typeof")
            yield {**fact, "type_only": is_type}

    def _loaded(self, call: Node) -> Iterator[Fact]:
        """`require("x")` and `import("x")`."""
        first = next(parts(call.child_by_field_name("arguments")), None)
        specifier = first and self.literal(first)
        if not specifier:
            return
        how = {"commonjs" if self.field(call, "function") == "require" else "dynamic": True}
        outer, member = call.parent, ""
        if outer and outer.type == "member_expression":
            member = self.field(outer, "property")
            outer = outer.parent
        elif outer and outer.type == "await_expression":
            outer = outer.parent
        is_kept = outer and outer.type == "variable_declarator"
        variable = outer.child_by_field_name("name") if outer and is_kept else None
        if variable is None or (member and "dynamic" in how):
            yield {**self._bind(call, specifier, "effect"), **how}
        elif variable.type == "object_pattern" and not member:
            for item in parts(variable):
                name = self.field(item, "key") or self.field(item, "left") or self.text(item)
                alias = self.field(item, "value")
                yield {**self._bind(call, specifier, "member", name, alias), **how}
        else:
            alias = "" if self.text(variable) == member else self.text(variable)
            form = "member" if member else "module"
            yield {**self._bind(call, specifier, form, member, alias), **how}

    def _bind(self, node: Node, specifier: str, form: str, name: str = "", alias: str = "") -> Fact:
        module = specifier.removeprefix("node:")
        if specifier.startswith("."):
            folder = posixpath.dirname(self.module_path)
            module = module_name(posixpath.normpath(posixpath.join(folder, specifier)))
        fact = self.import_fact(node, specifier, module, name)
        if alias or name:
            self.bindings.setdefault(alias or name, fact["target"])
        return {**fact, "form": form, "alias": alias}
