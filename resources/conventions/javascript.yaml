# What a scan knows of JavaScript, and of TypeScript too. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: tests
    imports: {vitest: [vitest], jest: ["@jest/globals"], "node:test": ["node:test"], mocha: [mocha], ava: [ava], tap: [tap], "bun:test": ["bun:test"], uvu: [uvu]}
    tests: only
  - topic: assertions
    common: [expect]
    calls: {expect: [expect], assert: [assert, "assert.*", "*.assert.*", "assert/strict.*"], should: ["*.should.*"]}
    tests: only
    interest: 0.45
  - topic: declaring a test
    is_plain: true
    calls: {it(): [it], test(): [test]}
    tests: only
    interest: 0.55
    why: One word for it keeps the tests alike, and their names read the same way.
    lint: {it(): [eslint consistent-test-it], test(): [eslint consistent-test-it]}
  - topic: mocks
    calls: {vi: [vi.fn, vi.mock, vi.spyOn], jest: [jest.fn, jest.mock, jest.spyOn], sinon: [sinon.stub, sinon.spy, sinon.mock, sinon.createSandbox]}
    tests: only
    interest: 0.65
  - topic: HTTP requests
    calls: {fetch: [fetch], axios: [axios, "axios.*"], got: [got, "got.*"], ky: [ky, "ky.*"], superagent: ["superagent.get", "superagent.post"]}
    usual: [fetch]
    tests: skip
  - topic: dates
    imports: [date-fns, dayjs, moment, luxon]
  - topic: validation
    imports: [zod, yup, joi, valibot, superstruct, io-ts, arktype]
    tests: skip
    interest: 0.6
  - topic: utilities
    imports: [lodash, lodash-es, ramda, underscore, es-toolkit, remeda]
  - topic: class names
    imports: [clsx, classnames]
  - topic: styles
    imports: {styled-components: [styled-components], Emotion: ["@emotion/styled", "@emotion/react"], StyleX: ["@stylexjs/stylex"], vanilla-extract: ["@vanilla-extract/css"]}
  - topic: shared state
    imports: {Redux: [react-redux, "@reduxjs/toolkit"], zustand: [zustand], MobX: [mobx, mobx-react], jotai: [jotai], Recoil: [recoil]}
  - topic: fetching in components
    imports: {TanStack Query: ["@tanstack/react-query"], SWR: [swr], Apollo: ["@apollo/client"]}
  - topic: icons
    imports: [lucide-react, react-icons, "@heroicons/react", "@tabler/icons-react", "@mui/icons-material"]
  - topic: colours in the terminal
    imports: [chalk, picocolors, kleur, colorette, colors]
  - topic: testing components
    imports: {Testing Library: ["@testing-library/react"], enzyme: [enzyme], react-test-renderer: [react-test-renderer]}
    tests: only
    interest: 0.5
  - topic: diagnostics
    calls:
      the logger: [logger.info, "*logger.debug", "*logger.info", "*logger.warn", "*logger.error", "*logger.log", "*log.debug", "*log.info", "*log.warn", "*log.error"]
      console: [console.log, console.debug, console.info, console.warn, console.error]
    usual: [console]
    tests: skip
    interest: 0.85
    why: What is logged can be filtered and sent elsewhere.
    lint: {the logger: [eslint no-console, eslint noConsole]}
  - topic: exports
    is_plain: true
    syntax: '[(export_statement "default") (export_statement declaration: (_))] @match'
    forms:
      named exports: ['^(@.*\s+)*export\s+(abstract|async|class|const|declare|enum|function|interface|let|namespace|type|var)\b', export const page = 1;]
      default exports: ['^export\s+default\b', export default page;]
    tests: skip
    interest: 0.65
    why: An import then always has the same form.
    lint: {named exports: [eslint no-default-export, eslint noDefaultExport]}
  - topic: top-level functions
    syntax: '(program [(function_declaration) @match (lexical_declaration (variable_declarator value: (arrow_function))) @match (export_statement [(function_declaration) (lexical_declaration (variable_declarator value: (arrow_function)))] @match)])'
    forms:
      function declarations: ['^(async\s+)?function', "function load() {}"]
      arrow functions: ['^(const|let)', "const load = () => {};"]
    interest: 0.55
    why: One form keeps the files alike, and hoisting the same.
    lint: {function declarations: [eslint func-style], arrow functions: [eslint func-style]}
  - topic: variables
    is_plain: true
    syntax: '[(lexical_declaration kind: _ @match) (variable_declaration "var" @match)]'
    forms:
      const and let: ['^(const|let)', const a = 1;]
      var: ['^var', var a = 1;]
    usual: [const and let]
    why: The project may have to run where newer syntax does not.
  - topic: comparing values in tests
    is_plain: true
    calls: {toStrictEqual: ["*.toStrictEqual"], toEqual: ["*.toEqual"]}
    usual: [toEqual]
    tests: only
    why: "`toEqual` overlooks undefined properties and the types of objects."
    lint: {toStrictEqual: [eslint prefer-strict-equal]}
  - topic: promises
    is_plain: true
    syntax: '[(await_expression "await" @match) (call_expression function: (member_expression property: (property_identifier) @match @_name) (#eq? @_name "then"))]'
    forms:
      await: [await, "await load();"]
      .then(): [then, "load().then(show);"]
    common: [await]
    tests: skip
    interest: 0.5
    why: One way to wait keeps the code alike.

practices:
  - key: errors:chained
    noun: errors made from another
    interest: 0.85
    is_good_practice: true
    title: Pass the caught error on as the cause
    when: Throwing a new error inside `catch`
    do: "Pass `{ cause: error }` to the new error."
    dont: Throw a new error that drops the one that was caught.
    why: Without a cause, the first error and its stack are lost.
    enforced_by: [eslint preserve-caught-error]
    check:
      each: raise
      where: {handling: true}
      require: {chained: true}
      passes: 'try { load(); } catch (error) { throw new Error("not loaded", { cause: error }); }'
      fails: 'try { load(); } catch (error) { throw new Error("not loaded"); }'
  - key: functions:documented
    noun: exported functions
    interest: 0.55
    title: Give exported functions a doc comment
    when: Exporting a function
    do: Say what it does in a comment above it.
    dont: Leave it undocumented.
    why: The project's other exported functions have one.
    enforced_by: [eslint require-jsdoc]
    check:
      each: function
      tests: skip
      where: {exported: true, inside: {not: [class, function]}}
      require: {documented: true}
      passes: "/** Closes it. */\nexport function close() {}"
      fails: export function close() {}

raw:
  - words: [http, request, fetch, fetcher, network, client, api, axios]
    modules: [axios, got, ky, node-fetch, undici, superagent]
    calls: [fetch, axios, "axios.*"]
  - words: [log, logs, logger, logging, debug, warn, warning]
    modules: [pino, winston, bunyan, debug, loglevel, consola]
    calls: [console.log, console.warn, console.error]
  - words: [freeze]
    calls: [Object.freeze]
  - words: [json, parse, stringify]
    calls: [JSON.parse, JSON.stringify]
  - words: [now, clock, time, date, dates, dayjs]
    modules: [dayjs, moment, luxon]
    calls: [Date.now]
  - words: [storage]
    calls: [localStorage.getItem, localStorage.setItem]
  - words: [run, exec, command, shell, spawn, process]
    modules: [child_process, execa]
  - words: [db, database, prisma]
    modules: [pg, mysql2, better-sqlite3]
  - words: [random, id, uuid]
    calls: [Math.random, crypto.randomUUID]

plain_errors: [Error, TypeError]
