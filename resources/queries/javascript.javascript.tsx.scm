; JSX, for the grammars named in this file's name.
[(jsx_opening_element) (jsx_self_closing_element)] @call
