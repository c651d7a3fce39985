(import_statement) @import
(export_statement source: (string)) @import
(call_expression function: (import)) @import
((call_expression function: (identifier) @_name) @import (#eq? @_name "require"))

[(call_expression) (new_expression)] @call
[(class_declaration) (class)] @class @inside.class
[(function_declaration) (generator_function_declaration) (method_definition)] @function @inside.function
(variable_declarator value: [(arrow_function) (function_expression)] @function)
(throw_statement) @raise
(catch_clause) @handler

[(arrow_function) (function_expression) (generator_function)] @inside.function
[
  (function_declaration "async")
  (generator_function_declaration "async")
  (function_expression "async")
  (arrow_function "async")
  (method_definition "async")
] @inside.async
(try_statement body: (statement_block) @inside.try)
(catch_clause body: (statement_block) @inside.handler)
(finally_clause) @inside.finally
(for_statement body: (_) @inside.loop)
(for_in_statement body: (_) @inside.loop)
(while_statement body: (_) @inside.loop)
(do_statement body: (_) @inside.loop)
