- id: swallowed-error
  title: Do not leave an error check empty
  do: Return or log the error, or say in a comment why it does not matter, because the code goes on as if nothing had failed.
  checks:
    - each: node
      language: go
      # Nearly every file holds `err != nil`, so these spell an empty block as gofmt leaves it.
      words: [
        "nil {}", "nil { }", "nil {\r", "nil {\n\n", "nil {\n}", "nil {\n    }", "nil {\n\t}",
        "nil {\n\t\t}", "nil {\n\t\t\t}", "nil {\n\t\t\t\t}", "nil {\n\t\t\t\t\t}",
      ]
      query: |
        ((if_statement
           condition: (binary_expression left: (identifier) @error operator: "!=" right: (nil))
           consequence: (block) @body
           !alternative) @match
         (#eq? @error "err")
         (#match? @body "^\\{\\s*\\}$"))
      passes:
        - "func f() error { if err != nil { return err } }"
        - "func f() { if err != nil { /* The cache is optional. */ } }"
      fails:
        - "func f() { if err := run(); err != nil {} }"
        - "func f() {\n\tif err != nil {\n\t}\n}"

- id: error-not-returned
  title: Return the error that you make
  do: Put `return` before it, because an error that is only made stops nothing.
  checks:
    - each: node
      language: go
      query: |
        ((expression_statement (call_expression function: (selector_expression) @name)) @match
         (#any-of? @name "fmt.Errorf" "errors.New" "errors.Wrap" "errors.Wrapf"))
      passes: ['func f() error { return fmt.Errorf("no %s", a) }', 'func f() { t.Errorf("no") }']
      fails: 'func f() { fmt.Errorf("no %s", a) }'

- id: deferred-lock
  title: Defer Unlock, not Lock
  do: Write `defer mu.Unlock()`, because locking a mutex that is already held never returns.
  checks:
    - each: node
      language: go
      words: [.Lock(), .RLock()]
      query: |
        (statement_list
          (expression_statement) @lock
          .
          (defer_statement (call_expression) @deferred) @match
          (#eq? @lock @deferred)
          (#match? @deferred "\\.R?Lock\\(\\)$"))
      passes:
        - "func f() { mu.Lock(); defer mu.Unlock() }"
        - "func f() { mu.Unlock(); defer mu.Lock() }"
      fails: "func f() { mu.Lock(); defer mu.Lock() }"

- id: deferred-time-since
  title: Measure time inside the deferred function
  do: Wrap the call in `defer func() { ... }()`, because the arguments of a deferred call are worked out at once, when no time has passed.
  checks:
    - each: node
      language: go
      query: |
        ((defer_statement
           (call_expression arguments: (argument_list (call_expression function: (_) @name)))) @match
         (#eq? @name "time.Since"))
      passes: "func f() { defer func() { record(time.Since(start)) }() }"
      fails: "func f() { defer record(time.Since(start)) }"

- id: lost-cancel
  title: Keep and call a context's cancel function
  do: Write `ctx, cancel := ...` and `defer cancel()`, because the context and its timer otherwise live on after the work is done.
  checks:
    - each: node
      language: go
      tests: skip
      words: [_ := context.With, _ = context.With]
      query: |
        ((_ left: (expression_list (_) . (identifier) @cancel)
            right: (expression_list (call_expression function: (_) @name))) @match
         (#eq? @cancel "_")
         (#any-of? @name "context.WithCancel" "context.WithTimeout" "context.WithDeadline"))
      passes: "func f() { ctx, cancel := context.WithCancel(parent); defer cancel() }"
      fails: "func f() { ctx, _ := context.WithTimeout(parent, limit) }"

- id: nan-comparison
  title: Do not compare with NaN
  do: Use `math.IsNaN(x)`, because NaN is equal to nothing, not even itself.
  checks:
    - each: node
      language: go
      tests: skip
      query: |
        ((binary_expression operator: ["==" "!="] (call_expression function: (_) @name)) @match
         (#eq? @name "math.NaN"))
      passes: var bad = math.IsNaN(x)
      fails: var bad = x == math.NaN()
