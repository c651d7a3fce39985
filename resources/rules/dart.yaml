- id: swallowed-exception
  title: Do not swallow every exception
  do: Handle or log it, or name it `_` to show that failure is fine, because an empty `catch` hides typing mistakes too.
  checks:
    - each: node
      language: dart
      tests: skip
      query: |
        (try_statement
          (block) @tried . (catch_clause "catch" (catch_parameters . (identifier) @name)) @match . (block) @body
          (#not-match? @name "^_")
          (#not-match? @tried "ignore: empty_catches")
          (#match? @body "^\\{\\s*\\}$"))
      passes:
        - "f() { try { run(); } catch (_) {} }"
        - "f() { try { run(); } on FormatException catch (e) {} }"
        - "f() { try { run(); } catch (e) { /* The cache is optional. */ } }"
      fails: "f() { try { run(); } catch (e) {} }"

- id: exception-not-thrown
  title: Throw the exception that you make
  do: Put `throw` before it, because an exception that is only made stops nothing.
  checks:
    - each: node
      language: dart
      tests: skip
      words: [Exception(, Error(]
      query: |
        ((expression_statement . (identifier) @name . (selector (argument_part)) .) @match
         (#match? @name "^([A-Z]\\w*)?(Exception|Error)$"))
      passes: ["f() { throw StateError('closed'); }", "f() { ArgumentError.checkNotNull(a); }"]
      fails: "f() { StateError('closed'); }"

- id: async-set-state
  title: Do not give setState an async callback
  do: Await the work first and then call `setState`, because Flutter rebuilds at once and asserts that the callback returns no future.
  checks:
    - each: node
      language: dart
      query: |
        ((expression_statement
           . (identifier) @name
           . (selector (argument_part (arguments (argument (function_expression (function_expression_body "async"))))))) @match
         (#eq? @name "setState"))
      passes: "f() async { final a = await load(); setState(() { items = a; }); }"
      fails: "f() { setState(() async { items = await load(); }); }"

- id: return-in-finally
  title: Do not return from finally
  do: Return after the `try` statement, because a `return` in `finally` discards the exception or result that was on its way.
  checks:
    - each: node
      language: dart
      query: (finally_clause "finally" (block (return_statement) @match))
      passes: "f() { try { return run(); } finally { close(); } }"
      fails: "f() { try { run(); } finally { return 1; } }"

- id: nan-comparison
  title: Do not compare with NaN
  do: Use `x.isNaN`, because NaN is equal to nothing, not even itself.
  checks:
    - each: node
      language: dart
      tests: skip
      words: [double.nan]
      query: |
        ((equality_expression) @match (#match? @match "[!=]=\\s*double\\.nan$"))
      passes: var bad = x.isNaN;
      fails: var bad = x == double.nan;
