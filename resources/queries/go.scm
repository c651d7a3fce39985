(import_spec) @import
(call_expression) @call
(type_conversion_expression type: (generic_type)) @call
(composite_literal type: [(type_identifier) (qualified_type) (generic_type)]) @call
(type_spec type: [(struct_type) (interface_type)]) @class
[(function_declaration) (method_declaration)] @function @inside.function
((call_expression function: [(selector_expression) (identifier)] @_name) @raise
  (#any-of? @_name "fmt.Errorf" "errors.New" "errors.Errorf" "errors.Wrap" "errors.Wrapf" "panic"))
(if_statement condition: (binary_expression operator: "!=" right: (nil))) @handler

(func_literal) @inside.function
(for_statement body: (block) @inside.loop)
(defer_statement) @inside.defer
