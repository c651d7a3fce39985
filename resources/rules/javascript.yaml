- id: nan-comparison
  title: Do not compare with NaN
  do: Use `Number.isNaN(x)`, because NaN is equal to nothing, not even itself.
  checks:
    - each: node
      language: [javascript, typescript]
      query: |
        ((binary_expression operator: ["==" "===" "!=" "!=="] right: (_) @nan) @match
         (#any-of? @nan "NaN" "Number.NaN"))
      passes: Number.isNaN(x)
      fails: [x === NaN, x != Number.NaN]

- id: impossible-typeof
  title: Compare typeof with a name that it can give
  do: Use one of the eight names that `typeof` gives, or `Array.isArray(x)` or `x === null`, because this test always has the same answer.
  checks:
    # Old versions of Internet Explorer also gave "unknown".
    - each: node
      language: [javascript, typescript]
      query: |
        ((binary_expression
           left: (unary_expression "typeof")
           operator: ["==" "===" "!=" "!=="]
           right: [(string) (undefined) (null)] @name) @match
         (#not-match? @name "^.(undefined|object|boolean|number|bigint|string|symbol|function|unknown).$"))
      passes: [typeof x === "undefined", typeof x === typeof y]
      fails: [typeof x === "array", typeof x !== undefined]

- id: error-not-thrown
  title: Throw the error that you make
  do: Put `throw` before it, because an error that is only made stops nothing.
  checks:
    - each: node
      language: [javascript, typescript]
      tests: skip
      words: ["  new ", "\tnew ", "\nnew ", ") new ", "{ new ", "else new "]
      query: |
        ((expression_statement (new_expression constructor: (identifier) @name)) @match
         (#any-of? @name "Error" "TypeError" "RangeError" "SyntaxError" "ReferenceError"))
      passes: if (!user) throw new Error("no user");
      fails: if (!user) new TypeError("no user");

- id: await-in-foreach
  title: Do not await in a forEach callback
  do: Use `for...of` or `await Promise.all(items.map(...))`, because `forEach` does not wait, so the function goes on before the work is done.
  checks:
    # Only where the code around it is asynchronous, and so means to wait.
    - each: node
      language: [javascript, typescript]
      words: [forEach(async]
      query: |
        ((call_expression
           function: (member_expression property: (_) @method)
           arguments: (arguments . [(arrow_function "async") (function_expression "async")] @callback)) @match
         (#eq? @method "forEach")
         (#match? @callback "\\bawait\\b"))
      where: {inside: async}
      passes: "async function f() { for (const a of items) await save(a); }"
      fails: "async function f() { items.forEach(async (a) => { await save(a); }); }"

- id: return-in-finally
  title: Do not return from finally
  do: Return after the `try` statement, because a `return` in `finally` discards the error or result that was on its way.
  checks:
    - each: node
      language: [javascript, typescript]
      query: (finally_clause "finally" (statement_block (return_statement) @match))
      passes: "function f() { try { return run(); } finally { close(); } }"
      fails: "function f() { try { run(); } finally { return 1; } }"

- id: debugger
  title: Remove debugger statements
  do: Remove it, because it halts the program for anyone who has developer tools open.
  checks:
    # One that is behind an `if` is there on purpose.
    - each: node
      language: [javascript, typescript]
      query: |
        (_ body: (statement_block (debugger_statement "debugger") @match))
        (program (debugger_statement "debugger") @match)
      passes: "function f() { if (pauseOnError) { debugger; } }"
      fails: ["function f() { debugger; }", debugger;]
