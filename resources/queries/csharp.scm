(using_directive) @import
[(invocation_expression) (object_creation_expression) (implicit_object_creation_expression)
 (constructor_initializer)] @call
[(class_declaration) (struct_declaration) (interface_declaration) (record_declaration)
 (enum_declaration)] @class @inside.class
[(method_declaration) (constructor_declaration) (local_function_statement)]
  @function @inside.function
[(throw_statement) (throw_expression)] @raise
(catch_clause) @handler

[(lambda_expression) (anonymous_method_expression) (property_declaration) (indexer_declaration)
 (event_declaration) (operator_declaration) (conversion_operator_declaration)
 (destructor_declaration)] @inside.function
([(method_declaration (modifier) @_modifier)
  (local_function_statement (modifier) @_modifier)
  (lambda_expression (modifier) @_modifier)
  (anonymous_method_expression (modifier) @_modifier)] @inside.async
  (#eq? @_modifier "async"))
(try_statement body: (block) @inside.try)
(catch_clause body: (block) @inside.handler)
(finally_clause) @inside.finally
(using_statement) @inside.with
(local_declaration_statement "using") @inside.with
(block (local_declaration_statement "using") (_) @inside.with)
(for_statement body: (_) @inside.loop)
(foreach_statement body: (_) @inside.loop)
(while_statement body: (_) @inside.loop)
(do_statement body: (_) @inside.loop)
