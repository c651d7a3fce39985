; Types, for the grammars named in this file's name.
(abstract_class_declaration) @class @inside.class
(type_annotation) @annotation
