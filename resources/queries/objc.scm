[(preproc_include) (module_import)] @import
[(message_expression) (call_expression)] @call
[(class_interface) (class_implementation) (protocol_declaration)] @class @inside.class
[(method_definition) (function_definition)] @function @inside.function
(method_declaration) @function
(throw_statement) @raise
((message_expression method: (identifier) @_name) @raise (#eq? @_name "raise"))
(catch_clause) @handler
(type_name) @annotation

(block_literal) @inside.function
(try_statement (compound_statement) @inside.try)
(catch_clause (compound_statement) @inside.handler)
(finally_clause) @inside.finally
[(synchronized_statement) (compound_statement "@autoreleasepool")] @inside.with
(for_statement ")" (_) @inside.loop)
(while_statement body: (_) @inside.loop)
(do_statement body: (_) @inside.loop)
