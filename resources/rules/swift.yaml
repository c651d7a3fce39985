- id: main-sync
  title: Do not wait for the main queue
  do: Use `DispatchQueue.main.async` or `await MainActor.run`, or test `Thread.isMainThread` first, because this deadlocks on the main thread.
  checks:
    # Not in a closure, which may be handed to another queue, nor where the thread is tested.
    - each: node
      language: swift
      words: [DispatchQueue.main.sync]
      query: |
        ([(source_file [(call_expression) @match (property_declaration (call_expression) @match)])
          (function_body (statements [
            (call_expression) @match
            (_ (call_expression) @match)
            (_ (statements [(call_expression) @match (_ (call_expression) @match)]))
          ]))] @scope
         (#match? @match "^DispatchQueue\\.main\\.sync\\b")
         (#not-match? @scope "isMainThread|dispatchPrecondition|getSpecific"))
      passes:
        - DispatchQueue.main.async { draw() }
        - "func f() { if !Thread.isMainThread { DispatchQueue.main.sync { draw() } } }"
        - "func f() {\n guard !Thread.isMainThread else { return }\n DispatchQueue.main.sync { draw() } }"
        - "queue.async { DispatchQueue.main.sync { draw() } }"
      fails:
        - DispatchQueue.main.sync { draw() }
        - "func f() -> Int { return DispatchQueue.main.sync { count } }"
        - "func f() { if ready { DispatchQueue.main.sync(execute: draw) } }"

- id: force-cast
  title: Do not force a cast of a value whose type is not known
  do: Use `as?` with `guard let`, because `as!` crashes the app when the value has another type.
  checks:
    # A variable that is cast with no test before it. In a branch, a closure or a delegate's method
    # the type is known, as it is for what Apple's frameworks hand back under a base type.
    - each: node
      language: swift
      tests: skip
      words: [as!]
      query: |
        ([(source_file [
            (as_expression) @match
            (_ (as_expression) @match)
            (_ (call_suffix (value_arguments (value_argument (as_expression) @match))))])
          (function_declaration (function_body (statements [
            (as_expression) @match
            (_ (as_expression) @match)
            (_ (call_suffix (value_arguments (value_argument (as_expression) @match))))])))] @scope
         (#match? @match "^\\w+ as! ")
         (#not-match? @match "(?i:cell|sender|view|controller|layer|task|operation) as!|as! \\[?(NS|UI|CF|CG|CA|AV|Sec|Self)|(Cell|Node)$")
         (#not-match? @scope "\\bis [A-Z\\[]|^[^{]*\\(_ \\w+: (NS|UI)"))
      passes:
        - let name = x as? String
        - let row = cell as! PhotoCell
        - "func f(x: Any) {\n guard x is Int else { return }\n use(x as! Int) }"
      fails:
        - let name = x as! String
        - "func f(x: Any) -> T { return x as! T }"
        - "func f(x: Any) { use(x as! Int) }"
    # Data from outside the app.
    - each: node
      language: swift
      tests: skip
      query: |
        ((as_expression expr: (_) @value (as_operator "as!") . (_) @type) @match
         (#match? @value "(?i)jsonObject|(json|\\bdict|response|results?|payload|body|data|userInfo)[?!]?\\[")
         (#not-match? @value "infoDictionary|\"(CF|NS)")
         (#match? @type "^\\[*(String|Int|Double|Bool|Data|Any)\\b"))
      passes: let name = Bundle.main.infoDictionary!["CFBundleName"] as! String
      fails:
        - let name = json["name"] as! String
        - 'let all = try JSONSerialization.jsonObject(with: data) as! [String: Any]'

- id: swallowed-error
  title: Do not swallow every error
  do: Handle or log the error, or write `try?` to show that failure is fine, because an empty `catch` hides the cause.
  checks:
    # A cache, a clean-up and a sleep may fail on purpose.
    - each: node
      language: swift
      tests: skip
      words: [catch]
      query: |
        ((do_statement (statements) @body . (catch_block) @match .)
         (#match? @match "^catch\\s*\\{\\s*\\}$")
         (#not-match? @body "(?i)cache|remove|close|sleep"))
      unless: {class: "*Cache*"}
      passes:
        - "do { try save() } catch { log(error) }"
        - "do { try cache.write(image) } catch {}"
        - "do { try save() } catch is CancellationError {}"
        - "do { try save() } catch { /* The cache is optional. */ }"
      fails: "do { try save() } catch {}"

- id: nan-comparison
  title: Do not compare with NaN
  do: Use `x.isNaN`, because NaN is equal to nothing, not even itself.
  checks:
    - each: node
      language: swift
      tests: skip
      words: [.nan]
      query: |
        ((equality_expression) @match (#match? @match "[!=]=\\s*(Double|Float|CGFloat)?\\.nan$"))
      passes: let bad = x.isNaN
      fails: let bad = x == .nan
