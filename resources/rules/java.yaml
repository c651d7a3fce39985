- id: swallowed-exception
  title: Do not swallow a failure to save
  do: Handle or log the exception, or say in a comment why it is safe to ignore, because the data is lost and nobody is told.
  checks:
    # Around other code, an empty `catch` is mostly a deliberate best effort.
    - each: node
      language: java
      tests: skip
      words: [catch]
      query: |
        ([(try_statement body: (block) @tried (catch_clause) @match)
          (try_with_resources_statement body: (block) @tried (catch_clause) @match)]
         (#match? @match "^catch\\s*\\((final )?(Exception|Throwable|\\w+Exception) (e|ex|t)\\d?\\)\\s*\\{\\s*\\}$")
         (#match? @match "\\b(Exception|Throwable|(Runtime|IO|SQL)Exception)\\b")
         (#match? @tried "\\b(save\\w*|commit|persist|executeUpdate|Files\\.write\\w*)\\("))
      passes:
        - "try { save(); } catch (Exception e) { log(e); }"
        - "try { save(); } catch (Exception ignored) {}"
        - "try { save(); } catch (Exception e) { /* The cache is optional. */ }"
        - "try { file.close(); } catch (Exception e) {}"
      fails:
        - "try { save(); } catch (Exception e) {}"
        - "try { Files.writeString(path, text); } catch (IOException e) {}"

- id: string-identity
  title: Compare strings with equals
  do: Write `"text".equals(value)`, because `==` asks whether two strings are one object, and equal strings often are not.
  checks:
    # Libraries compare interned names in this way on purpose. So only a string that was just
    # made or read, and a parameter that is not named like one of those.
    - each: node
      language: java
      words: ['== "', '!= "', '=="', '!="']
      query: |
        ((binary_expression left: (_) @value operator: ["==" "!="] right: (string_literal)) @match
         (#match? @value "^args\\[|\\.(trim|strip|substring|toString|to(Lower|Upper)Case|readLine|next|nextLine|get(Text|String|Parameter|Header|Property|env))\\([^()]*\\)$"))
        ((method_declaration
           parameters: (formal_parameters (formal_parameter name: (identifier) @parameter))
           body: (block [
             (return_statement
               (binary_expression left: (identifier) @value operator: ["==" "!="] right: (string_literal)) @match)
             (if_statement condition: (parenthesized_expression
               (binary_expression left: (identifier) @value operator: ["==" "!="] right: (string_literal)) @match))
           ]) @body)
         (#eq? @parameter @value)
         (#not-match? @value "(?i)prop|key|prefix|qname|id$|lang|algorithm")
         (#not-match? @body "(?i)intern|symbol"))
      passes:
        - boolean is = "admin".equals(role);
        - 'class A { boolean f(String propertyName) { return propertyName == "text"; } }'
      fails:
        - boolean is = line.trim() == "quit";
        - 'class A { boolean f(String role) { return role == "admin"; } }'
        - 'class A { void f(String name) { if (name != "") { greet(); } } }'

- id: exception-not-thrown
  title: Throw the exception that you create
  do: Put `throw` before it, because an exception that is only created stops nothing.
  checks:
    - each: node
      language: java
      tests: skip
      words: ["Exception(", "Error("]
      query: |
        ([(block (expression_statement (object_creation_expression type: (_) @type) @match))
          (if_statement (expression_statement (object_creation_expression type: (_) @type) @match))]
         (#match? @type "(Exception|Error)$"))
      passes:
        - "if (size < 0) throw new IllegalArgumentException();"
        - "var error = switch (code) { default -> new IOException(); };"
      fails:
        - "if (size < 0) new IllegalArgumentException();"
        - "if (size < 0) { new IllegalArgumentException(); }"

- id: week-year
  title: Write the year of a date as yyyy
  do: Use `yyyy`, because `YYYY` is the year of the week, which is off by one around New Year.
  checks:
    - each: call
      language: java
      tests: skip
      where: {method: [SimpleDateFormat, ofPattern], text: {matches: "^[^w']*(YY[^w']*MM|MM[^w']*YY)[^w]*$"}}
      passes: ['var f = new SimpleDateFormat("yyyy-MM-dd");', 'var f = ofPattern("YYYY-ww");']
      fails: ['var f = new SimpleDateFormat("YYYY-MM-dd");', 'var f = ofPattern("dd/MM/YY");']

- id: inexact-decimal
  title: Make a BigDecimal from a string
  do: Write `new BigDecimal("0.1")`, because the `double` 0.1 is really 0.1000000000000000055….
  checks:
    # Halves, quarters and eighths are exact.
    - each: node
      language: java
      tests: skip
      query: |
        ((object_creation_expression
           type: (_) @type
           arguments: (argument_list . (decimal_floating_point_literal) @value .)) @match
         (#eq? @type "BigDecimal")
         (#match? @value "\\.\\d*[1-46-9]0*[dDfF]?$"))
      passes: ['var rate = new BigDecimal("0.1");', "var half = new BigDecimal(0.5);"]
      fails: var rate = new BigDecimal(0.1);
