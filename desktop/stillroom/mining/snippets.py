"""Writes the few lines of code that a card's `passes` and `fails` need, in each language."""

from collections.abc import Mapping, Sequence
from textwrap import indent
from typing import NamedTuple

from stillroom.source.facts import Fact, as_written


class Name(NamedTuple):
    """A name in full, and as some file writes it after importing it."""

    resolved: str
    written: str

    @classmethod
    def all_in(cls, fact: Fact, field: str) -> list["Name"]:
        resolved = fact.get(field, ())
        names = (resolved,) if isinstance(resolved, str) else resolved
        return [cls(*pair) for pair in zip(names, as_written(fact, field), strict=True)]


class Snippets:
    """The forms of JavaScript and TypeScript. Other languages override what differs."""

    def import_module(self, module: str, alias: str = "") -> str:
        return f'import * as {alias or "library"} from "{module}";'

    def import_member(self, module: str, name: str, alias: str = "") -> str:
        return f'import {{ {name}{_renamed(alias)} }} from "{module}";'

    def call(self, name: str, like: Fact, options: Mapping[str, str]) -> str:
        """A call in the manner of the fact `like`, with these options alone."""
        if like.get("element"):
            return f"<{name}{''.join(f' {key}={{{value}}}' for key, value in options.items())} />"
        entries = ", ".join(f"{_key(key)}: {value}" for key, value in options.items())
        arguments = [
            *['"…"'] * (like.get("arguments", 1) - 1),
            f"{{ {entries} }}" if options else "{}",
        ]
        return f"{'new ' if like.get('constructs') else ''}{name}({', '.join(arguments)})"

    def define_class(self, name: str, base: str = "", decorators: Sequence[str] = ()) -> str:
        extends = f" extends {base}" if base else ""
        return f"{_decorated(decorators)}export class {name}{extends} {{}}"

    def define_function(
        self, name: str, decorators: Sequence[str], owner: str, *, is_async: bool
    ) -> str:
        """A function, which is a method if it has an `owner`."""
        head = f"{''.join(f'@{each} ' for each in decorators)}{'async ' if is_async else ''}"
        return f"class {owner or 'Example'} {{ {head}{name}() {{}} }}"

    def using(self, names: Sequence[Name], code: str) -> str:
        """`code`, after the imports that make `names` resolve."""
        imports = []
        for resolved, written in names:
            if resolved != written:
                head = written.partition(".")[0]
                imports.append(self._binding(resolved.removesuffix(written[len(head) :]), head))
        return "\n".join([*dict.fromkeys(imports), code])

    def _binding(self, target: str, local: str) -> str:
        module, _, member = target.rpartition(".")
        if module and member == local:
            return self.import_member(module, member)
        return self.import_module(target, local)


class _Python(Snippets):
    def import_module(self, module: str, alias: str = "") -> str:
        return f"import {module}{_renamed(alias)}"

    def import_member(self, module: str, name: str, alias: str = "") -> str:
        return f"from {module} import {name}{_renamed(alias)}"

    def call(self, name: str, like: Fact, options: Mapping[str, str]) -> str:
        positional = ["..."] if like.get("arguments") else []
        keywords = [f"{key}={value}" for key, value in options.items()]
        return f"{name}({', '.join([*positional, *keywords])})"

    def define_class(self, name: str, base: str = "", decorators: Sequence[str] = ()) -> str:
        return f"{_decorated(decorators)}class {name}{f'({base})' if base else ''}: ..."

    def define_function(
        self, name: str, decorators: Sequence[str], owner: str, *, is_async: bool
    ) -> str:
        head = f"{_decorated(decorators)}{'async ' if is_async else ''}def {name}"
        return f"class {owner}:\n{indent(head, '    ')}(self): ..." if owner else f"{head}(): ..."

    def _binding(self, target: str, local: str) -> str:
        module, _, member = target.rpartition(".")
        if not member or not module.strip("."):
            return self.import_module(target, local)
        return self.import_member(module, member, "" if member == local else local)


class _Go(Snippets):
    def import_module(self, module: str, alias: str = "") -> str:
        return f'import {alias} "{module}"' if alias else f'import "{module}"'

    def call(self, name: str, like: Fact, options: Mapping[str, str]) -> str:
        entries = ", ".join(f"{key}: {value}" for key, value in options.items())
        return f"var made = {name}{{{entries}}}"

    def define_class(self, name: str, base: str = "", decorators: Sequence[str] = ()) -> str:
        return f"type {name} struct{{ {base} }}" if base else f"type {name} struct{{}}"

    def _binding(self, target: str, local: str) -> str:
        return self.import_module(target, "" if target.endswith(f"/{local}") else local)


SNIPPETS: Mapping[str, Snippets] = {
    "python": _Python(),
    "javascript": Snippets(),
    "typescript": Snippets(),
    "go": _Go(),
}


def _renamed(alias: str) -> str:
    return f" as {alias}" if alias else ""


def _decorated(decorators: Sequence[str]) -> str:
    return "".join(f"@{decorator}\n" for decorator in decorators)


def _key(key: str) -> str:
    return key if key.isidentifier() else f'"{key}"'
