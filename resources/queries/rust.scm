[(use_declaration) (extern_crate_declaration) (mod_item !body)] @import
[(call_expression) (macro_invocation) (struct_expression)] @call
[(struct_item) (enum_item) (union_item) (trait_item)] @class
[(function_item) (function_signature_item)] @function @inside.function
((call_expression function: (identifier) @_made) @raise (#eq? @_made "Err"))
((call_expression
  function: (field_expression field: (field_identifier) @_method)
  arguments: (arguments (closure_expression))) @raise
  (#eq? @_method "map_err"))
((macro_invocation macro: [(identifier) @_macro (scoped_identifier name: (identifier) @_macro)])
  @raise
  (#any-of? @_macro "panic" "bail"))
((match_arm
  pattern: (match_pattern . (tuple_struct_pattern type: (identifier) @_variant))
  value: (_) @inside.handler) @handler
  (#eq? @_variant "Err"))
((if_expression
  condition: (let_condition pattern: (tuple_struct_pattern type: (identifier) @_variant))
  consequence: (block) @inside.handler) @handler
  (#eq? @_variant "Err"))

[(impl_item) (trait_item)] @inside.class
(closure_expression) @inside.function
[(function_item (function_modifiers "async")) (closure_expression "async") (async_block)]
  @inside.async
(for_expression body: (block) @inside.loop)
(while_expression body: (block) @inside.loop)
(loop_expression body: (block) @inside.loop)
((mod_item name: (identifier) @_module body: (declaration_list) @inside.test)
  (#any-of? @_module "tests" "test"))
