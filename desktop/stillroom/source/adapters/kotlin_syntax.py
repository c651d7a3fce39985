"""Respells valid Kotlin that the grammar cannot read, with every name and line in its place."""

import re

from stillroom.source.adapters.rewriting import blank, rewrite

_ANNOTATION = rb"@[\w.:]+(?:\([^()]*\))?"
_TYPE = rb"[\w.]++(?:<[\w.<>?*, ]+>)?\??"
_CONSTRUCTOR_BELOW_CLASS = re.compile(
    rb"\bclass \w+(?:<[^\n{(]*>)?((?:\s+(?://[^\n]*+|/\*(?s:.{0,2000}?)\*/|%b"
    rb"|public|protected|internal|private|actual)){0,12}+\s+constructor\s*\()" % _ANNOTATION
)
_CLAUSE_BELOW_BRACE = re.compile(rb"\}(\s*+)(?<=[ \t])(?=catch\b|finally\b)")
_NEW_SYNTAX = (
    (rb"\.\.(<)|(\$\$++)\"", b""),
    (rb"\b(0[bB])[01]", b"11"),
    # In `when`: a branch that starts with `in`, a trailing comma, and a guard.
    (rb"^[ \t]*+(!?in) [^\n]*->|(,)\s*+->", b""),
    (rb"^[ \t]*+(?:!?is %b|else) (if [^(\n][^\n]*?)->" % _TYPE, b""),
    # The last branch would be read as part of an `if` in the branch before it.
    (rb"^[ \t]*+(else)(?: /\*[^*\n]*\*/)? *->", b"x"),
    # A cast or type constraints on a line of their own, and context parameters.
    (rb"^[ \t]*+(?:(as\?? %b)|(where(?:\s++\w+ ?: %b,?)++))" % (_TYPE, _TYPE), b""),
    (rb"^[ \t]*+(context\([^()\n]*\))\s+(?:@|\w+ )", b""),
    # Names that are, or start like, a keyword.
    (rb"^[ \t]*+(i)n[\d_]|\b(d)ynamic\b", b"x"),
    (rb"(?<![\w@])(?=(?:open|annotation|sealed|operator|suspend)(?:[(.,)?]| =| ->))(.)", b"x"),
    (rb"(?<![\w@])(p)rivate(?=[.,)?]| =|\s+[})])", b"x"),
    # An explicit backing field becomes a getter.
    (rb"\bval \w+:[^\n=]*+\n[ \t]*+(field(?::[^\n=]*)?) =", b"get()"),
    # An empty array in an annotation.
    (rb"(?:= |\()(\[\])", b"x"),
    # The body after `: Base by delegate` would be read as the delegate's lambda.
    (rb"(?:\)|\bobject|\b(?:class|object) \w+) ?:\s+%b( by [\w.]+) \{" % _TYPE, b""),
    # The last member needs a semicolon if the body closes on its line.
    (rb"\b(?:class|interface|object)\b[^\n{]*+\{[^\n]*[^\s{;]( )\}", b";"),
)


def respell(content: bytes) -> bytes:
    code = bytearray(rewrite(content, _NEW_SYNTAX))
    # The grammar ends the statement at these line breaks, so a bracket moves across them.
    for match in _CONSTRUCTOR_BELOW_CLASS.finditer(content):
        start, end = match.span(1)
        blank(code, start, end)
        code[start:end] = b"(" + code[start : end - 1]
    for match in _CLAUSE_BELOW_BRACE.finditer(content):
        code[match.start() : match.end()] = b" " + match[1][:-1] + b"}"
    return bytes(code)
