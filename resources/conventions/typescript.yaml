# What a scan knows of TypeScript, beyond javascript.yaml. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: object types
    syntax: '[(interface_declaration "interface" @match) (type_alias_declaration "type" @match value: (object_type))]'
    forms:
      interfaces: [interface, "interface Page { title: string }"]
      type aliases: [type, "type Page = { title: string };"]
    interest: 0.55
    why: One form keeps the types alike.
    lint: {interfaces: [eslint consistent-type-definitions], type aliases: [eslint consistent-type-definitions]}
  - topic: private members
    syntax: '[(public_field_definition name: (private_property_identifier) @match) (method_definition name: (private_property_identifier) @match) (accessibility_modifier "private" @match)]'
    forms:
      "#names": ['^#', "class Store { #items = []; }"]
      the private keyword: ['^private', "class Store { private items = []; }"]
    tests: skip
    interest: 0.7
    why: "`#names` are private at run time too, so that the two behave differently."
  - topic: a fixed set of values
    syntax: '[(enum_declaration "enum" @match) (type_alias_declaration "type" @match value: (union_type (literal_type (string))))]'
    forms:
      unions of strings: [type, 'type Side = "left" | "right";']
      enums: [enum, "enum Side { Left, Right }"]
    interest: 0.55
    why: An enum is code at run time, where a union is only a type.
    lint: {unions of strings: [eslint noEnum]}
  - topic: importing types
    is_plain: true
    syntax: '[(import_statement "type") (import_specifier "type")] @match'
    forms:
      import type: ['^import', 'import type { Page } from "./page";']
      an inline type: ['^type', 'import { type Page } from "./page";']
    interest: 0.45
    why: The two forms are erased differently, and one keeps imports alike.
    lint: {import type: [eslint consistent-type-specifier-style]}
  - topic: array types
    is_plain: true
    syntax: '[(array_type) (generic_type name: (type_identifier) @_name (#eq? @_name "Array"))] @match'
    forms:
      T[]: ['\]$', "let names: string[];"]
      Array<T>: ['>$', "let names: Array<string>;"]
    common: ["T[]"]
    interest: 0.55
    why: One spelling keeps the types alike.
    lint: {"T[]": [eslint array-type], Array<T>: [eslint array-type]}

practices:
  - key: functions:returns
    noun: exported functions
    interest: 0.6
    title: Give exported functions a return type
    when: Exporting a function
    do: Write its return type out.
    dont: Leave it to inference.
    why: A change of the body then cannot change the interface unnoticed.
    enforced_by: [eslint explicit-function-return-type, eslint explicit-module-boundary-types]
    check:
      each: function
      tests: skip
      where: {exported: true, inside: {not: [class, function]}}
      require: {returns: {matches: .}}
      passes: "export function close(): void {}"
      fails: export function close() {}
