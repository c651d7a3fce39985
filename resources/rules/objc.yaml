- id: main-sync
  title: Do not wait for the main queue
  do: Use `dispatch_async`, or test `NSThread.isMainThread` first, because this deadlocks on the main thread.
  checks:
    # Only as a direct statement of a function. Behind an `if`, or in a block, the thread is known.
    - each: node
      language: objc
      words: [dispatch_sync]
      query: |
        ([(method_definition (compound_statement (expression_statement (call_expression) @match)))
          (function_definition (compound_statement (expression_statement (call_expression) @match)))] @function
         (#match? @match "^dispatch_sync\\(\\s*dispatch_get_main_queue")
         (#not-match? @function "(?i)main(thread|queue)|dispatch_get_specific|queue_get_label"))
      passes:
        - "void f() { dispatch_async(dispatch_get_main_queue(), ^{ draw(); }); }"
        - "void f() { if (NSThread.isMainThread) return;\n dispatch_sync(dispatch_get_main_queue(), draw); }"
      fails: "void f() { dispatch_sync(dispatch_get_main_queue(), ^{ draw(); }); }"

- id: string-identity
  title: Compare strings with isEqualToString
  do: Use `[a isEqualToString:@"b"]`, because `==` compares addresses, and equal strings may have different ones.
  checks:
    - each: node
      language: objc
      words: ['== @"', '!= @"', '==@"', '!=@"', '" == ', '" != ']
      query: |
        ((binary_expression operator: ["==" "!="] (string_literal) @text) @match (#match? @text "^@"))
      passes: 'BOOL f() { return [name isEqualToString:@"a"]; }'
      fails: 'BOOL f() { return name == @"a"; }'

- id: variable-format
  title: Do not use a variable as a format
  do: Write `NSLog(@"%@", text)`, because a `%` in the text would read arguments that are not there.
  checks:
    - each: node
      language: objc
      query: |
        ((call_expression
           function: (identifier) @name
           arguments: (argument_list . [(identifier) (field_expression) (message_expression)] @format .)) @match
         (#eq? @name "NSLog")
         (#not-match? @format "^k?[A-Z]"))
      passes: ['void f() { NSLog(@"%@", text); }', "void f() { NSLog(kStarted); }"]
      fails: "void f() { NSLog(text); }"

- id: swallowed-exception
  title: Do not swallow an exception
  do: Handle or log it, or say in a comment why it does not matter, because an exception in Objective-C marks a bug.
  checks:
    # Leaving it unnamed or marking it unused shows intent, and key-value observing can only be
    # asked whether it has an observer by trying to remove it.
    - each: node
      language: objc
      tests: skip
      query: |
        ((try_statement (compound_statement) @body (catch_clause "@catch") @match)
         (#match? @match "^@catch\\s*\\(\\s*(NSException\\s*\\*|id\\s)\\s*[a-z]\\w*\\s*\\)\\s*\\{\\s*\\}$")
         (#not-match? @body "removeObserver"))
      passes:
        - "void f() { @try { run(); } @catch (NSException *error) { report(error); } }"
        - 'void f() { @try { [a removeObserver:b forKeyPath:@"c"]; } @catch (NSException *error) {} }'
      fails: "void f() { @try { run(); } @catch (NSException *error) {} }"

- id: nan-comparison
  title: Do not compare with NaN
  do: Use `isnan(x)`, because NaN is equal to nothing, not even itself.
  checks:
    - each: node
      language: objc
      query: |
        ((binary_expression operator: ["==" "!="] (identifier) @nan) @match (#eq? @nan "NAN"))
      passes: "BOOL f() { return isnan(x); }"
      fails: "BOOL f() { return x == NAN; }"
