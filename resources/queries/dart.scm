[(import_specification) (library_export) (part_directive)] @import
; The grammar has no node for a call, so this is the node whose children spell one or more.
(_ [(selector (argument_part)) (cascade_section (argument_part))]) @call
[(new_expression) (const_object_expression) (constructor_invocation)] @call
[
  (class_definition)
  (mixin_declaration)
  (extension_declaration)
  (extension_type_declaration)
  (enum_declaration)
] @class @inside.class
[
  (function_signature)
  (getter_signature)
  (setter_signature)
  (operator_signature)
  (constructor_signature)
  (constant_constructor_signature)
  (factory_constructor_signature)
  (redirecting_factory_constructor_signature)
] @function
[(throw_expression) (throw_expression_without_cascade) (rethrow_expression)] @raise
(try_statement) @handler
(type_identifier) @annotation

[(function_body) (function_expression)] @inside.function
[(function_body ["async" "async*"]) (function_expression_body ["async" "async*"])] @inside.async
(try_statement body: (block) @inside.try)
(try_statement body: (block) (block) @inside.handler)
(finally_clause) @inside.finally
(for_statement body: (_) @inside.loop)
(while_statement body: (_) @inside.loop)
(do_statement body: (_) @inside.loop)
