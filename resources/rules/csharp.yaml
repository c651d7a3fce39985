- id: rethrow-loses-trace
  title: Rethrow with a bare throw
  do: Write `throw;`, because naming the caught exception replaces its stack trace with this line.
  checks:
    - each: node
      language: csharp
      tests: skip
      words: [catch]
      query: |
        ((catch_clause
           (catch_declaration name: (identifier) @caught)
           body: (block [
             (throw_statement (identifier) @thrown) @match
             (if_statement (throw_statement (identifier) @thrown) @match)
             (if_statement (block (throw_statement (identifier) @thrown) @match))]) @body)
         (#eq? @caught @thrown)
         (#not-match? @body "[{;]\\s*(e|ex|exception) = "))
      passes:
        - "try { Save(); } catch (Exception ex) { Log(ex); throw; }"
        - "try { Save(); } catch (Exception ex) { ex = Unwrap(ex); throw ex; }"
      fails:
        - "try { Save(); } catch (Exception ex) { Log(ex); throw ex; }"
        - "try { Save(); } catch (Exception e) { if (fatal) { throw e; } }"

- id: async-void
  title: Return a Task from an async method
  do: Return `Task`, because nobody can await an `async void` method, and an exception in it ends the process.
  checks:
    # Handlers, overrides, callbacks and what an interface asks for have to be void. So only one
    # whose name invites an `await`, or a public one in a class with no bases.
    - each: node
      language: csharp
      tests: skip
      words: [async void]
      query: |
        ((method_declaration name: (identifier) @match parameters: (parameter_list) @parameters) @method
         (#match? @method "^[^{]*\\basync void \\w+Async\\(")
         (#not-match? @match "^(On|Handle)[A-Z]|_|Forget")
         (#not-match? @parameters "sender|Args\\b|\\bobject\\b")
         (#not-match? @method "^[^{]*\\boverride\\b|\\bcatch\\b"))
        ((class_declaration name: (identifier) . body: (declaration_list
           (method_declaration name: (identifier) @match parameters: (parameter_list) @parameters) @method))
         (#match? @method "^public (static )?async void ")
         (#not-match? @match "^(On|Handle)[A-Z]|_|Forget|Async$")
         (#not-match? @parameters "sender|Args\\b|\\bobject\\b|\\bTask\\b")
         (#not-match? @method "\\bcatch\\b"))
      passes:
        - "class A { async Task SaveAsync() { await Write(); } }"
        - "class A { async void SaveAsync(object sender, EventArgs e) { await Write(); } }"
        - "class A { async void SaveAsync() { try { await Write(); } catch { Log(); } } }"
        - "class A : ITrigger { public async void Start() { await Write(); } }"
      fails:
        - "class A : B { async void SaveAsync() { await Write(); } }"
        - "class A { public async void Save() { await Write(); } }"

- id: swallowed-exception
  title: Do not swallow every exception
  do: Handle or log it, or say in a comment why it is safe to ignore, because an empty `catch` of every exception hides bugs too.
  checks:
    # One that is named and then forgotten, or a failure to save. Elsewhere, `catch { }` is the
    # idiom for a best effort.
    - each: node
      language: csharp
      tests: skip
      words: [catch]
      query: |
        ((try_statement body: (block) @tried (catch_clause) @match)
         (#match? @match "^catch\\s*\\(Exception e\\w*\\)\\s*\\{\\s*\\}$")
         (#not-match? @tried "Close|Dispose|Release|Disconnect|Shutdown|Delete|Kill|\\breturn\\b|=|//"))
        ((try_statement body: (block) @tried (catch_clause) @match)
         (#match? @match "^catch\\s*(\\(Exception\\))?\\s*\\{\\s*\\}$")
         (#match? @tried "^\\{\\s*(await )?[\\w.]*\\b(Save|SaveChanges|Commit)(Async)?\\([^;]*;\\s*\\}$"))
      passes:
        - "try { Save(); } catch (Exception ex) { Log(ex); }"
        - "try { Save(); } catch (Exception ex) { /* The cache is optional. */ }"
        - "try { file.Close(); } catch (Exception ex) { }"
        - "try { thread.Join(); } catch { }"
      fails:
        - "try { Run(); } catch (Exception ex) { }"
        - "try { await db.SaveChangesAsync(); } catch { }"

- id: exception-not-thrown
  title: Throw the exception that you create
  do: Put `throw` before it, because an exception that is only created stops nothing.
  checks:
    - each: node
      language: csharp
      tests: skip
      words: ["Exception("]
      query: |
        ((expression_statement (object_creation_expression type: (_) @type) @match)
         (#match? @type "Exception$"))
      passes: if (size < 0) throw new ArgumentException();
      fails: if (size < 0) new ArgumentException();

- id: sleep-in-async
  title: Do not sleep in an async method
  do: Write `await Task.Delay(…)`, because `Thread.Sleep` holds a thread that other work, or the window, needs.
  checks:
    - each: call
      language: csharp
      tests: skip
      paths: ["**", "!**/*Test/**"]
      where: {name: [Thread.Sleep, System.Threading.Thread.Sleep], inside: async}
      passes: ["void Wait() { Thread.Sleep(10); }", "async Task Wait() { await Task.Delay(10); }"]
      fails: "async Task Wait() { Thread.Sleep(10); }"

- id: nan-comparison
  title: Test for NaN with IsNaN
  do: Call `double.IsNaN(value)`, because nothing equals NaN, not even NaN.
  checks:
    - each: node
      language: csharp
      tests: skip
      words: [".NaN"]
      query: |
        ((binary_expression operator: ["==" "!="] right: (member_access_expression) @value) @match
         (#any-of? @value "double.NaN" "float.NaN" "Double.NaN" "Single.NaN"))
      passes: var bad = double.IsNaN(ratio);
      fails: var bad = ratio == double.NaN;
