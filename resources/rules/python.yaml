- id: swallowed-exception
  title: Do not swallow every exception
  do: Catch the exception that you expect, log it, or say in a comment why any failure is fine, because this hides typing mistakes too.
  checks:
    # Where the `try` makes a call for its effect, or opens or ends its function. One that tries
    # for a value on the way has a fallback, and closing or importing may fail on purpose.
    - each: node
      language: python
      tests: skip
      words: ["except:", except Exception, except BaseException]
      query: |
        ([(try_statement body: (block . [(call) (await)] .) . (except_clause) @match .) @try
          (module (try_statement body: (block) . (except_clause) @match .) @try)
          (function_definition (block . (try_statement body: (block) . (except_clause) @match .) @try))
          (function_definition (block (try_statement body: (block) . (except_clause) @match .) @try .))]
         (#match? @match "^except(\\s+(Base)?Exception(\\s+as\\s+\\w+)?)?:\\s*(pass|\\.\\.\\.)$")
         (#not-match? @try "(?i)#|close|dispose|shutdown|kill|flush|import|(get|has|set|del)attr|__\\w+__|\\*args|\\bdel |\\.append\\("))
      where: {inside: {not: [handler, finally]}}
      unless: {function: {matches: "(?i)safe|quiet|silent|ignore|maybe|force|^_?try_|close|clean|^__(del|exit)__$"}}
      passes:
        - "try: run()\nexcept KeyError: pass"
        - "try: run()\nexcept Exception: pass  # The next run tries again."
        - "try: file.close()\nexcept Exception: pass"
        - "def run_quietly():\n  try: run()\n  except Exception: pass"
        - "def f():\n  width = 80\n  try: width = measure()\n  except Exception: pass\n  return width"
      fails:
        - "try: run()\nexcept Exception: pass"
        - "try:\n  total = run()\nexcept:\n  ..."
        - "def f():\n  try:\n    return run()\n  except Exception as error:\n    pass\n  return None"
        - "for order in orders:\n  try:\n    order.save()\n  except Exception:\n    pass"

- id: mutable-default
  title: Do not change or keep a mutable default argument
  do: Default to `None` and make the list, dictionary or set in the body, because one default is shared by all calls.
  checks:
    # One that is kept in a private attribute is left alone, as its class may never change it.
    # A query cannot say "at any depth", so the uses are listed for the body and two blocks down.
    - each: node
      language: python
      words: [
        "=[]", "= [],", "= [])", "] = []", "list = []", "=list()", "= list()",
        "={}", "= {},", "= {})", "] = {}", "dict = {}", "=dict()", "= dict()",
        "=set()", "= set(),", "= set())", "] = set()",
      ]
      query: |
        ((function_definition
           parameters: (parameters (_ . (identifier) @name value: [(list) (dictionary) (set) (call)] @default) @match)
           body: (block [
             (call function: (attribute object: (identifier) @use))
             (assignment left: (subscript value: (identifier) @use))
             (assignment left: (attribute) right: (identifier) @use)
             (augmented_assignment left: [(identifier) @use (subscript value: (identifier) @use)])
             (return_statement (identifier) @use)
           ] @change) @body)
         (#eq? @use @name)
         (#match? @default "^(\\[\\]|\\{\\}|(list|dict|set)\\(\\))$")
         (#match? @change "^return |^\\w+(\\[|\\s*[+|]=|\\.[a-z]\\w*(:.*| )=|\\.(append|extend|insert|add|update|setdefault)\\()")
         (#not-match? @name "(?i)^_|cache|memo")
         (#not-match? @body "= (list|dict|set|sorted)\\(|copy\\(|\\[:\\]|= [\\[{]\\*|( or|=) (\\[\\]|\\{\\})"))
        ((function_definition
           parameters: (parameters (_ . (identifier) @name value: [(list) (dictionary) (set) (call)] @default) @match)
           body: (block (_ (block [
             (call function: (attribute object: (identifier) @use)) @change
             (assignment left: (subscript value: (identifier) @use)) @change
             (_ (block [
               (call function: (attribute object: (identifier) @use))
               (assignment left: (subscript value: (identifier) @use))
             ] @change))
           ]))) @body)
         (#eq? @use @name)
         (#match? @default "^(\\[\\]|\\{\\}|(list|dict|set)\\(\\))$")
         (#match? @change "^\\w+(\\[|\\.(append|extend|insert|add|update|setdefault)\\()")
         (#not-match? @name "(?i)^_|cache|memo")
         (#not-match? @body "= (list|dict|set|sorted)\\(|copy\\(|\\[:\\]|= [\\[{]\\*|( or|=) (\\[\\]|\\{\\})"))
      passes:
        - "def f(a=None):\n  a = a or []\n  a.append(1)"
        - "def f(a=[]):\n  return len(a)"
        - "def f(a=[]):\n  a = list(a)\n  a.append(1)"
        - "def __init__(self, a=[]):\n  self._a = a"
        - "def f(key, _cache={}):\n  _cache[key] = 1"
      fails:
        - "def f(a=[]):\n  a.append(1)"
        - "def f(a=[]):\n  return a"
        - "def f(a=[]):\n  a += [1]"
        - "def __init__(self, a: set = set()):\n  self.a = a"
        - "def f(keys, a={}):\n  for key in keys:\n    if key:\n      a[key] = 1"

- id: nan-comparison
  title: Do not compare with NaN
  do: Use `math.isnan(x)`, because NaN is equal to nothing, not even itself.
  checks:
    - each: node
      language: python
      tests: skip
      words: [.nan, .NaN, '"nan"', "'nan'", '"NaN"', "'NaN'"]
      query: |
        ((comparison_operator operators: ["==" "!="] [(attribute) (call)] @nan) @match
         (#match? @nan "^((math|np|numpy)\\.(nan|NaN)|float\\(.(nan|NaN).\\))$"))
      passes: math.isnan(x)
      fails: [x == math.nan, 'x != float("nan")']

- id: assert-on-tuple
  title: Do not assert a tuple
  do: Write `assert condition, message` without the parentheses, because a tuple is always true.
  checks:
    - each: node
      language: python
      words: ["assert (", "assert("]
      query: (assert_statement "assert" . (tuple (_))) @match
      passes: ['assert x > 0, "too small"', "assert (a, b) == c", "assert a, (b, c)"]
      fails: assert (x > 0, "too small")

- id: raise-not-implemented
  title: Raise NotImplementedError, not NotImplemented
  do: Raise `NotImplementedError`, because `NotImplemented` is no exception and raising it gives a TypeError.
  checks:
    - each: raise
      language: python
      where: {name: NotImplemented}
      passes: raise NotImplementedError
      fails: [raise NotImplemented, raise NotImplemented("later")]
