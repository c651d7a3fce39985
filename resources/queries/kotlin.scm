(import_header) @import
[(call_expression) (constructor_delegation_call)] @call
(delegation_specifier (constructor_invocation) @call)
[(class_declaration) (object_declaration)] @class @inside.class
[(function_declaration) (secondary_constructor)] @function @inside.function
(jump_expression "throw") @raise
(catch_block) @handler

; A lambda is not a function here: most, as in `let` and `apply`, run where they stand.
[(anonymous_function) (getter) (setter) (anonymous_initializer)] @inside.function
(function_declaration (modifiers (function_modifier "suspend"))) @inside.async
(try_expression (statements) @inside.try)
(catch_block (statements) @inside.handler)
(finally_block) @inside.finally
(for_statement (control_structure_body) @inside.loop)
(while_statement (control_structure_body) @inside.loop)
(do_while_statement (control_structure_body) @inside.loop)
((call_expression (navigation_expression (navigation_suffix (simple_identifier) @_method)))
  @inside.with
  (#any-of? @_method "use" "useLines"))
(call_expression
  [(simple_identifier) @_loop (navigation_expression (navigation_suffix (simple_identifier) @_loop))]
  (call_suffix (annotated_lambda) @inside.loop)
  (#any-of? @_loop "forEach" "forEachIndexed" "repeat"))
