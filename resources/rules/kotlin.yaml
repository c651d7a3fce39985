- id: swallowed-exception
  title: Do not swallow every exception
  do: Handle or log it, or name it `_` to show that failure is fine, because an empty `catch` of every exception hides bugs too.
  checks:
    # Not around clean-up, nor an attempt to get a value for which there is a fallback.
    - each: node
      language: kotlin
      tests: skip
      words: [catch]
      query: |
        ((try_expression (statements) @tried (catch_block) @match)
         (#match? @match "^catch\\s*\\((e|ex|t)\\d?\\s*:\\s*(Exception|Throwable|RuntimeException)\\)\\s*\\{\\s*\\}$")
         (#not-match? @tried "(?i)close|release|disconnect|shutdown|dispose|unregister|sleep|\\breturn\\b|=|//|/\\*"))
      passes:
        - "try { save() } catch (e: Exception) { log(e) }"
        - "try { save() } catch (_: Exception) {}"
        - "try { save() } catch (e: Exception) { /* The cache is optional. */ }"
        - "try { file.close() } catch (e: Exception) {}"
      fails: "try { save() } catch (e: Exception) {}"

- id: exception-not-thrown
  title: Throw the exception that you create
  do: Put `throw` before it, because an exception that is only created stops nothing.
  checks:
    # Only where it cannot be the value of a block.
    - each: node
      language: kotlin
      tests: skip
      words: ["Exception("]
      query: |
        ((function_body (statements [
           (call_expression . (simple_identifier) @type) @match
           (if_expression (control_structure_body [
             (call_expression . (simple_identifier) @type) @match
             (statements (call_expression . (simple_identifier) @type) @match)]))]))
         (#match? @type "^[A-Z]\\w*Exception$"))
      passes:
        - "fun f() { if (size < 0) throw IllegalArgumentException() }"
        - "fun f() { val error = if (closed) IOException() else null }"
      fails:
        - "fun f() { if (size < 0) IllegalArgumentException() }"
        - "fun f() { if (size < 0) { IllegalArgumentException() } }"
        - "fun f() { UnsupportedOperationException() }"

- id: blocking-in-suspend
  title: Do not block in a suspending function
  do: Call the suspending code directly, and wait with `delay`, because blocking holds a thread that other coroutines need and can deadlock.
  checks:
    # Not in a lambda, which may run on another thread or be unable to suspend.
    - each: node
      language: kotlin
      tests: skip
      words: [runBlocking, Thread.sleep]
      query: |
        ((function_declaration
           (modifiers (function_modifier "suspend"))
           (function_body [
             (call_expression) @match
             (statements [
               (call_expression) @match
               (property_declaration (call_expression) @match)
               (jump_expression (call_expression) @match)
               (_ (control_structure_body (statements (call_expression) @match)))])]))
         (#match? @match "^(runBlocking\\b|Thread\\.sleep\\()"))
      passes:
        - "fun main() = runBlocking { load() }"
        - "suspend fun f() = withContext(Dispatchers.IO) { Thread.sleep(10) }"
      fails:
        - "suspend fun f() = runBlocking { load() }"
        - "suspend fun f() { while (busy) { Thread.sleep(10) } }"

- id: week-year
  title: Write the year of a date as yyyy
  do: Use `yyyy`, because `YYYY` is the year of the week, which is off by one around New Year.
  checks:
    - each: call
      language: kotlin
      tests: skip
      where: {method: [SimpleDateFormat, ofPattern], text: {matches: "^[^w']*(YY[^w']*MM|MM[^w']*YY)[^w]*$"}}
      passes: ['val f = SimpleDateFormat("yyyy-MM-dd")', 'val f = ofPattern("YYYY-ww")']
      fails: ['val f = SimpleDateFormat("YYYY-MM-dd")', 'val f = ofPattern("dd/MM/YY")']

- id: inexact-decimal
  title: Make a BigDecimal from a string
  do: Write `BigDecimal("0.1")`, because the `Double` 0.1 is really 0.1000000000000000055….
  checks:
    # Halves, quarters and eighths are exact.
    - each: node
      language: kotlin
      tests: skip
      query: |
        ((call_expression . (simple_identifier) @type) @match
         (#eq? @type "BigDecimal")
         (#match? @match "^BigDecimal\\(-?\\d*\\.\\d*[1-46-9]0*\\)$"))
      passes: ['val rate = BigDecimal("0.1")', "val half = BigDecimal(0.5)"]
      fails: val rate = BigDecimal(0.1)
