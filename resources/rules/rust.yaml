- id: guard-dropped
  title: Keep a lock's guard in a named variable
  do: Bind it to `_guard`, because `let _ =` drops the guard, and so releases the lock, at once.
  checks:
    - each: node
      language: rust
      tests: skip
      words: ["let _ ="]
      query: |
        ((let_declaration pattern: "_" value: (_) @value) @match
         (#match? @value "^[\\w.:]+\\.(lock\\(\\)(\\.await|\\.unwrap\\(\\))|(read|write)\\(\\)\\.unwrap\\(\\))$"))
      passes: ["let _guard = state.lock().unwrap();", "let _ = state.lock().unwrap().pop();"]
      fails: ["let _ = state.lock().unwrap();", "let _ = self.state.lock().await;"]

- id: sleep-in-async
  title: Do not put the thread to sleep in async code
  do: Await your runtime's `sleep`, because `thread::sleep` stops every task that shares the thread.
  checks:
    - each: call
      language: rust
      tests: skip
      where: {name: "std::thread::sleep", inside: async}
      unless: {function: {matches: "test|^main$"}}
      passes:
        - "fn wait() { std::thread::sleep(pause); }"
        - "async fn wait() { spawn_blocking(|| std::thread::sleep(pause)).await; }"
      fails: "use std::thread;\nasync fn wait() { thread::sleep(pause); }"

- id: dangling-c-string
  title: Keep a CString alive while its pointer is used
  do: Bind the `CString` to a variable first, because a temporary one is freed at the end of the statement and its pointer dangles.
  checks:
    - each: node
      language: rust
      words: ["CString::new"]
      query: |
        ((let_declaration value: (call_expression) @value) @match
         (#match? @value "^(\\w+::)*CString::new\\(([^()]|\\([^()]*\\))*\\)\\s*(\\?|\\.unwrap\\(\\)|\\.expect\\([^()]*\\))\\s*\\.as_ptr\\(\\)$"))
      passes: let code = puts(CString::new(name).unwrap().as_ptr());
      fails: let pointer = CString::new(name).unwrap().as_ptr();

- id: decimal-permissions
  title: Write file permissions in octal
  do: Write `0o644`, because `644` and `0644` are decimal in Rust, and set other bits.
  checks:
    - each: node
      language: rust
      words: ["mode("]
      query: |
        ((call_expression
           function: [(field_expression field: (_) @method) (scoped_identifier name: (_) @method)]
           arguments: (arguments . (integer_literal) @match .))
         (#any-of? @method "mode" "set_mode" "from_mode")
         (#match? @match "^0?[67][0-7][04-7]$"))
      passes: let mode = Permissions::from_mode(0o644);
      fails: ["let mode = Permissions::from_mode(644);", "options.mode(0600);"]

- id: nan-comparison
  title: Test for NaN with is_nan
  do: Call `value.is_nan()`, because nothing equals NaN, not even NaN.
  checks:
    - each: node
      language: rust
      tests: skip
      words: ["::NAN"]
      query: |
        ((binary_expression operator: ["==" "!="] right: (scoped_identifier) @value) @match
         (#match? @value "\\bf(32|64)::NAN$"))
      passes: let bad = ratio.is_nan();
      fails: let bad = ratio == f64::NAN;
