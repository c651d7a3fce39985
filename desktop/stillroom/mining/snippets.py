"""Writes the few lines of code that a card's `passes` and `fails` need, in each language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import indent

from stillroom.mining.names import Name, head_of
from stillroom.source.facts import Fact


@dataclass(frozen=True)
class Snippets:
    """Templates for `str.format`. The defaults are those of languages that look like Java."""

    module: str = "import {module}.*;"
    aliased_module: str = "import {module};"
    member: str = "import {module}.{name};"
    aliased_member: str = "import {module}.{name};"
    statement: str = "{code};"
    # Where statements cannot stand alone.
    body: str = "{code}"
    new: str = "{name}({arguments})"
    option: str = "{key}: {value}"
    decorator: str = "@{name}\n"
    plain_class: str = "public class {name} {{{members}}}"
    subclass: str = "public class {name} extends {base} {{{members}}}"
    function: str = "{decorators}public {waits}void {name}() {{{code}}}"
    method: str = "{decorators}public {waits}void {name}() {{{code}}}"
    try_block: str = "try {{ {code} }} catch (Exception error) {{ report(error); }}"
    throw: str = "throw new {name}(message);"
    variable: str = "export const {name} = value;"
    comment: str = "//"

    def import_module(self, module: str, alias: str = "") -> str:
        return (self.aliased_module if alias else self.module).format(module=module, alias=alias)

    def import_member(self, module: str, name: str, alias: str = "") -> str:
        template = self.aliased_member if alias else self.member
        return template.format(module=module, name=name, alias=alias)

    def expression(self, name: str, like: Fact, options: Mapping[str, str]) -> str:
        """A call in the manner of the fact `like`, with these options alone."""
        entries = [self.option.format(key=key, value=value) for key, value in options.items()]
        first = [f'"{like["text"]}"'] if "text" in like else []
        arguments = first or ["value"] * min(1, like.get("arguments", 0))
        if like.get("constructs"):
            return self.new.format(name=name, arguments=", ".join(entries or first))
        return f"{name}({', '.join([*arguments, *entries])})"

    def call(
        self, name: Name, like: Fact | None = None, options: Mapping[str, str] | None = None
    ) -> str:
        expression = self.expression(name.written, like or {}, options or {})
        return self.using([name], self.statements(expression))

    def calls(self, *names: Name, block: str = "{code}") -> str:
        """Calls one after the other, within a template such as `try_block`."""
        code = "\n".join(self.statement.format(code=self.plain_call(name)) for name in names)
        return self.using(names, self.body.format(code=block.format(code=code)))

    def plain_call(self, name: Name) -> str:
        return self.expression(name.written, {}, {})

    def statements(self, expression: str) -> str:
        return self.body.format(code=self.statement.format(code=expression))

    def raises(self, name: Name) -> str:
        return self.using([name], self.body.format(code=self.throw.format(name=name.written)))

    def define_class(
        self, name: str, base: str = "", decorators: Sequence[str] = (), members: str = ""
    ) -> str:
        template = self.subclass if base else self.plain_class
        code = template.format(name=name, base=base, members=self._inner(members))
        return self._decorated(decorators) + code

    def define_function(
        self,
        name: str,
        decorators: Sequence[str] = (),
        *,
        is_method: bool = False,
        is_async: bool = False,
        calling: Sequence[str] = (),
    ) -> str:
        calls = (self.plain_call(Name.plain(callee)) for callee in calling)
        code = "\n".join(self.statement.format(code=call) for call in calls)
        return (self.method if is_method else self.function).format(
            name=name,
            decorators=self._decorated(decorators),
            waits="async " if is_async else "",
            code=self._inner(code),
        )

    def using(self, names: Sequence[Name], code: str) -> str:
        """`code`, after the imports that make `names` resolve."""
        imports = []
        for resolved, written in names:
            head = head_of(written)
            if resolved != written and resolved.endswith(written[len(head) :]):
                imports.append(self._binding(resolved.removesuffix(written[len(head) :]), head))
        return "\n".join([*dict.fromkeys(imports), code])

    def _binding(self, target: str, local: str) -> str:
        module, _, member = target.rpartition(".")
        if not member or not module.strip("."):
            return self.import_module(target, local)
        return self.import_member(module, member, "" if member == local else local)

    def _inner(self, code: str) -> str:
        return f" {code} " if code else ""

    def _decorated(self, decorators: Sequence[str]) -> str:
        return "".join(self.decorator.format(name=name) for name in decorators)


class _Python(Snippets):
    def _inner(self, code: str) -> str:
        return f"\n{indent(code, '    ')}" if code else " ..."


class _Script(Snippets):
    def expression(self, name: str, like: Fact, options: Mapping[str, str]) -> str:
        if like.get("element"):
            return f"<{name}{''.join(f' {key}={{{value}}}' for key, value in options.items())} />"
        entries = ", ".join(f"{_key(key)}: {value}" for key, value in options.items())
        arguments = [f'"{like["text"]}"'] if "text" in like else []
        if "keywords" in like:
            arguments = [
                *['"…"'] * (like["arguments"] - 1),
                f"{{ {entries} }}" if options else "{}",
            ]
        return f"{'new ' if like.get('constructs') else ''}{name}({', '.join(arguments)})"

    def _binding(self, target: str, local: str) -> str:
        module, _, member = target.rpartition(".")
        if module and member == local:
            return self.import_member(module, member)
        return self.import_module(target, local)


class _Go(Snippets):
    def _binding(self, target: str, local: str) -> str:
        return self.import_module(target, "" if target.endswith(f"/{local}") else local)


class _Rust(Snippets):
    def _binding(self, target: str, local: str) -> str:
        return self.import_module(target, "" if target.endswith(f"::{local}") else local)


class _ObjectiveC(Snippets):
    def expression(self, name: str, like: Fact, options: Mapping[str, str]) -> str:
        receiver, _, method = name.rpartition(".")
        return f"[{receiver} {method}]" if receiver else super().expression(name, like, {})


_SCRIPT = _Script(
    module='import * as library from "{module}";',
    aliased_module='import * as {alias} from "{module}";',
    member='import {{ {name} }} from "{module}";',
    aliased_member='import {{ {name} as {alias} }} from "{module}";',
    plain_class="export class {name} {{{members}}}",
    subclass="export class {name} extends {base} {{{members}}}",
    function="export {waits}function {name}() {{{code}}}",
    method="{decorators}{waits}{name}() {{{code}}}",
    try_block="try {{ {code} }} catch (error) {{ report(error); }}",
)

SNIPPETS: Mapping[str, Snippets] = {
    "python": _Python(
        module="import {module}",
        aliased_module="import {module} as {alias}",
        member="from {module} import {name}",
        aliased_member="from {module} import {name} as {alias}",
        statement="{code}",
        option="{key}={value}",
        plain_class="class {name}:{members}",
        subclass="class {name}({base}):{members}",
        function="{decorators}{waits}def {name}():{code}",
        method="{decorators}{waits}def {name}(self):{code}",
        try_block="try: {code}\nexcept Exception as error: report(error)",
        throw="raise {name}(message)",
        variable="{name} = ...",
        comment="#",
    ),
    "javascript": _SCRIPT,
    "typescript": _SCRIPT,
    "go": _Go(
        module='import "{module}"',
        aliased_module='import {alias} "{module}"',
        statement="{code}",
        new="var made = {name}{{{arguments}}}",
        plain_class="type {name} struct{{{members}}}",
        subclass="type {name} struct{{ {base} }}",
        function="func {name}() {{{code}}}",
        method="func (e Example) {name}() {{{code}}}",
    ),
    "rust": _Rust(
        module="use {module};",
        aliased_module="use {module} as {alias};",
        member="use {module}::{name};",
        aliased_member="use {module}::{name} as {alias};",
        new="let made = {name} {{ {arguments} }}",
        decorator="#[{name}]\n",
        plain_class="pub struct {name};\nimpl {name} {{{members}}}",
        subclass="pub struct {name};\nimpl {base} for {name} {{{members}}}",
        function="{decorators}pub {waits}fn {name}() {{{code}}}",
        method="{decorators}pub {waits}fn {name}() {{{code}}}",
    ),
    "java": Snippets(new="new {name}({arguments})"),
    "kotlin": Snippets(
        module="import {module}.*",
        aliased_module="import {module} as {alias}",
        member="import {module}.{name}",
        aliased_member="import {module}.{name} as {alias}",
        statement="{code}",
        option="{key} = {value}",
        plain_class="class {name} {{{members}\n}}",
        subclass="class {name} : {base}() {{{members}\n}}",
        function="{decorators}fun {name}() {{{code}}}",
        method="{decorators}fun {name}() {{{code}}}",
        try_block="try {{ {code} }} catch (error: Exception) {{ report(error) }}",
        throw="throw {name}(message)",
    ),
    "swift": Snippets(
        module="import {module}",
        statement="{code}",
        plain_class="class {name} {{{members}}}",
        subclass="class {name}: {base} {{{members}}}",
        function="{decorators}func {name}() {waits}{{{code}}}",
        method="{decorators}func {name}() {waits}{{{code}}}",
        try_block="do {{ {code} }} catch {{ report(error) }}",
        throw="throw {name}()",
    ),
    "objc": _ObjectiveC(
        module="#import <{module}>",
        body="void example(void) {{ {code} }}",
        plain_class="@interface {name}{members}\n@end",
        subclass="@interface {name} : {base}{members}\n@end",
        function="void {name}(void) {{{code}}}",
        method="- (void){name};",
        try_block="@try {{ {code} }} @catch (id error) {{ report(error); }}",
    ),
    "dart": Snippets(
        module="import '{module}';",
        aliased_module="import '{module}' as {alias};",
        member="import '{module}' show {name};",
        aliased_member="import '{module}' as {alias};",
        body="void example() {{ {code} }}",
        plain_class="class {name} {{{members}}}",
        subclass="class {name} extends {base} {{{members}}}",
        function="{decorators}void {name}() {waits}{{{code}}}",
        method="{decorators}void {name}() {waits}{{{code}}}",
        try_block="try {{ {code} }} catch (error) {{ report(error); }}",
        throw="throw {name}(message);",
    ),
    "csharp": Snippets(
        module="using {module};",
        aliased_module="using {alias} = {module};",
        member="using {name} = {module}.{name};",
        aliased_member="using {alias} = {module}.{name};",
        new="new {name}({arguments})",
        decorator="[{name}]\n",
        subclass="public class {name} : {base} {{{members}}}",
    ),
}


def _key(key: str) -> str:
    return key if key.isidentifier() else f'"{key}"'
