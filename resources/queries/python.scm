[(import_statement) (import_from_statement) (future_import_statement)] @import
(call) @call
(class_definition) @class @inside.class
(function_definition) @function @inside.function
(raise_statement) @raise
(except_clause) @handler
(type) @annotation

(lambda) @inside.function
(function_definition "async") @inside.async
(try_statement body: (block) @inside.try)
(except_clause (block) @inside.handler)
(finally_clause) @inside.finally
(with_statement) @inside.with
(for_statement body: (block) @inside.loop)
(while_statement body: (block) @inside.loop)
(if_statement
  condition: [(identifier) @_flag (attribute attribute: (identifier) @_flag)]
  consequence: (block) @inside.type_checking
  (#eq? @_flag "TYPE_CHECKING"))
