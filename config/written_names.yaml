# What a bare word means in a written rule such as "never use `any`". See docs/scan.md.
# A word that is not here gets a check only if the rule or the project's imports say what it is.

# Functions that need no import, by language.
functions:
  python: [print, eval, exec, breakpoint, pprint]
  javascript: &script_functions [fetch, eval, alert, XMLHttpRequest]
  typescript: *script_functions
  go: [panic]
  rust: [println!, print!, eprintln!, dbg!, panic!, todo!, unimplemented!]
  kotlin: [println, runBlocking]
  swift: [print, NSLog, fatalError]
  objc: [NSLog]
  dart: [print]

# Methods that are named without a receiver.
methods:
  rust: [unwrap, expect]
  javascript: [forEach]
  typescript: [forEach]
  java: [printStackTrace]
  kotlin: [printStackTrace]

# Libraries that rules often ban, and which a project that obeys therefore never imports.
libraries:
  python: [requests, httpx, aiohttp, urllib, urllib3, asyncio, pickle, pytz, pandas, argparse,
           optparse, simplejson, ujson, six, nose, loguru, pdb]
  javascript: &script_libraries [axios, lodash, underscore, ramda, moment, dayjs, jquery,
                                 node-fetch, superagent, enzyme, styled-components, classnames]
  typescript: *script_libraries
  go: [io/ioutil, math/rand, github.com/pkg/errors]
  rust: [anyhow, lazy_static, once_cell, chrono]

# Objects that need no import, whose members are of one language: `console.log`.
receivers:
  javascript: &script_receivers [console, document, window, localStorage, process, JSON, it,
                                 describe]
  typescript: *script_receivers
  python: [os, sys, subprocess, datetime, pickle, logging, typing]
  go: [fmt, ioutil]

# Receivers that rules name by their last part, in full.
spellings:
  datetime: datetime.datetime

# Dotted names that are read or set, and never called.
values: [process.env, import.meta.env, os.environ, window.location, document.cookie, sys.path]

# Commands, which a rule about the shell names in the same words as a library.
commands: [pip, pipenv, poetry, uv, conda, npm, npx, yarn, pnpm, bun, node, deno, python, make,
           cargo, go, git, gh, docker, black, isort, flake8, ruff, mypy, pyright, eslint, prettier,
           tsc, jest, vitest, mocha, pytest, tox, nox, webpack, vite, grep, find, sed, curl]

# Syntax that other languages have too, so that its check holds only for the most used language.
shared_syntax: [relative imports, Optional]

# Syntax, with its whole check.
syntax:
  any:
    each: node
    language: typescript
    query: '((predefined_type) @match (#eq? @match "any"))'
    passes: "let value: unknown;"
    fails: "let value: any;"
  as any:
    each: node
    language: typescript
    query: '(as_expression (predefined_type) @match (#eq? @match "any"))'
    passes: value as string;
    fails: value as any;
  var:
    each: node
    language: [javascript, typescript]
    # Not in `declare global`, where there is no other way.
    query: |
      (program (variable_declaration) @match)
      (export_statement (variable_declaration) @match)
      (for_statement (variable_declaration) @match)
      (_ body: (statement_block (variable_declaration) @match))
      (if_statement (statement_block (variable_declaration) @match))
    words: var
    passes: const total = 0;
    fails: var total = 0;
  enum: &enum
    each: node
    language: typescript
    query: '(enum_declaration) @match'
    words: enum
    passes: 'type Size = "small" | "large";'
    fails: enum Size { Small, Large }
  enums: *enum
  "@ts-ignore":
    each: text
    language: [javascript, typescript]
    matches: '(?://|/\*)\s*@ts-ignore\b'
    in: comments
    passes: // @ts-expect-error
    fails: // @ts-ignore
  bare except:
    each: handler
    language: python
    require: {catches: "*"}
    passes: "try: run()\nexcept OSError: stop()"
    fails: "try: run()\nexcept: stop()"
  import *: &wildcard
    each: import
    language: python
    where: {form: wildcard}
    passes: from os import path
    fails: from os import *
  wildcard imports: *wildcard
  relative imports:
    each: import
    language: python
    require: {relative: false}
    passes: from shop import cart
    fails: from . import cart
  default exports:
    each: node
    language: [javascript, typescript]
    query: '(export_statement "default") @match'
    # Tools read their configuration from a default export.
    paths: ["**", "!*.config.*", "!*.d.ts", "!*.stories.*"]
    passes: export const total = 0;
    fails: export default total;
  Optional[]: &optional
    each: text
    language: python
    matches: '\bOptional\['
    passes: "total: int | None"
    fails: "total: Optional[int]"
  Optional: *optional
  Union[]:
    each: text
    language: python
    matches: '\bUnion\['
    passes: "total: int | str"
    fails: "total: Union[int, str]"
  List[]:
    each: text
    language: python
    matches: '\bList\['
    passes: "totals: list[int]"
    fails: "totals: List[int]"
  Dict[]:
    each: text
    language: python
    matches: '\bDict\['
    passes: "totals: dict[str, int]"
    fails: "totals: Dict[str, int]"
  interface{}:
    each: text
    language: go
    matches: '\binterface\{\}'
    passes: package main; var value any
    fails: package main; var value interface{}
  unsafe:
    each: text
    language: rust
    matches: '\bunsafe\b'
    passes: fn main() { run(); }
    fails: fn main() { unsafe { run(); } }
  unittest:
    each: import
    language: python
    where: {module: unittest}
    # A rule against the framework is not one against its mocks.
    unless: {name: mock}
    passes: from unittest import mock
    fails: import unittest
