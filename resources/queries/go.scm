(import_spec) @import
(call_expression) @call
(type_conversion_expression type: (generic_type)) @call
(composite_literal type: [(type_identifier) (qualified_type) (generic_type)]) @call
(type_spec type: [(struct_type) (interface_type)]) @class
[(function_declaration) (method_declaration)] @function @inside.function
((call_expression function: [(selector_expression field: (_) @_name) (identifier) @_name]) @raise
  (#any-of? @_name "Errorf" "New" "Wrap" "Wrapf" "panic"))
(if_statement condition: (binary_expression operator: "!=" right: (nil))) @handler

(func_literal) @inside.function
(for_statement body: (block) @inside.loop)
(defer_statement) @inside.defer
