(import_declaration) @import
[(method_invocation) (object_creation_expression) (explicit_constructor_invocation)] @call
[(class_declaration) (interface_declaration) (enum_declaration) (record_declaration)
 (annotation_type_declaration)] @class @inside.class
[(method_declaration) (constructor_declaration) (compact_constructor_declaration)]
  @function @inside.function
(throw_statement) @raise
(catch_clause) @handler

(lambda_expression) @inside.function
(try_statement body: (block) @inside.try)
(try_with_resources_statement body: (block) @inside.try @inside.with)
(resource_specification) @inside.try @inside.with
(catch_clause body: (block) @inside.handler)
(finally_clause) @inside.finally
(for_statement body: (_) @inside.loop)
(enhanced_for_statement body: (_) @inside.loop)
(while_statement body: (_) @inside.loop)
(do_statement body: (_) @inside.loop)
