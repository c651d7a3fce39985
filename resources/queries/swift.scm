(import_declaration) @import
[(call_expression) (constructor_expression) (macro_invocation)] @call
[(class_declaration) (protocol_declaration)] @class @inside.class
[(function_declaration) (init_declaration) (deinit_declaration) (subscript_declaration)] @function @inside.function
(protocol_function_declaration) @function
(control_transfer_statement (throw_keyword)) @raise
(catch_block) @handler
[(type_annotation) (parameter)] @annotation

[(lambda_literal) (willset_didset_block)] @inside.function
(property_declaration (computed_property) @inside.function)
[(function_declaration "async") (init_declaration "async")] @inside.async
(do_statement (statements) @inside.try)
(catch_block (statements) @inside.handler)
(for_statement (statements) @inside.loop)
(while_statement (statements) @inside.loop)
(repeat_while_statement (statements) @inside.loop)
; The grammar reads `defer` as a function.
((call_expression . (simple_identifier) @_name) @inside.defer (#eq? @_name "defer"))
