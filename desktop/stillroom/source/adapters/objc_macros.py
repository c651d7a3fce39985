"""Stands in for the preprocessor, without which the grammar cannot read most headers."""

import re

from stillroom.source.adapters.rewriting import after_brackets, blank, rewrite

_PROSE = re.compile(rb"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_DIRECTIVE = re.compile(rb"^[ \t]*#[ \t]*(\w+)(?:\\\r?\n|.)*", re.MULTILINE)
_BRACKET_PAIRS = (b"()", b"[]", b"{}")
_MACRO = rb"(?:[A-Z][A-Z0-9]*_[A-Z0-9_]+|_{1,2}[a-zA-Z]\w*)\b"
# Apple's annotations, and those of other libraries that are named alike.
_ANNOTATION = re.compile(
    rb"\b(?:__attribute__|__deprecated\w*|__unused|__kindof|__covariant|__contravariant"
    rb"|__nullable|__nonnull|[a-z]+_nullable|API_[A-Z_]*(?:AVAILABLE|DEPRECATED)\w*"
    rb"|(?:NS|CF)_(?:SWIFT|REFINED|RETURNS|REQUIRES|FORMAT|NOESCAPE|TYPED|STRING_ENUM|EXTENSIBLE"
    rb"|DESIGNATED|ENUM_AVAILABLE|HEADER_AUDIT|ASSUME_NONNULL|ROOT_CLASS|VALID_UNTIL)\w*"
    rb"|[A-Z_]+_(?:DEPRECATED|UNAVAILABLE|AVAILABLE|EXTERN|INLINE|PROHIBITED)[A-Z_]*"
    rb"|[A-Z]+_EXPORT|UI_APPEARANCE_SELECTOR|IBInspectable|IB_DESIGNABLE)\b"
)
# A macro that starts a line, outside any function: `RCT_EXPORT_MODULE()`.
_DECLARING = re.compile(rb"^[A-Z][A-Z0-9]*_[A-Z0-9_]+(?=\(|[ \t]*;?[ \t]*\r?$)", re.MULTILINE)
_OPENING = re.compile(rb"[ \t]*(?=\()")
_BODY = re.compile(rb"\s*\{")
_SEMICOLON = re.compile(rb"[ \t]*;|")
_RULES = (
    # `typedef NS_ENUM(Type, Name)` becomes `enum Name`.
    (rb"\b(typedef\s+[A-Z]+_(?:\w*ENUM|OPTIONS)\s*\([\w\s]+,)\s*\w+\s*\)", b"enum"),
    (rb"\benum {4}\s*\w+\s*(\))", b""),
    # A selector given to a macro: `SELECTOR_OF(a:b:)`.
    (_MACRO + rb"\(((?:\w+:)+)\)", b"a"),
    # `id` is a keyword to the grammar, even as a name.
    (rb"\w[ *]+(id);", b"i"),
    # The parameters of a generic class that is only announced.
    (rb"@class[ \t]+\w+(<[\w, ]+>)", b""),
)


def mask_macros(content: bytes) -> bytes:
    code = bytearray(content)
    # The same code without comments and strings, in which to search.
    plain = bytearray(content)
    for match in _PROSE.finditer(content):
        blank(plain, *match.span())

    def remove(start: int, end: int) -> None:
        blank(code, start, end)
        blank(plain, start, end)

    for start, end in _directives(content, bytes(plain)):
        remove(start, end)
    for match in _ANNOTATION.finditer(bytes(plain)):
        if plain[match.start()] != ord(" "):
            remove(match.start(), _after_macro(plain, match.end()))
    for match in _DECLARING.finditer(bytes(plain)):
        start, end = match.start(), _after_macro(plain, match.end())
        if _BODY.match(plain, end):
            # It declares a method, whose body follows.
            remove(start, end)
            code[start : start + 3] = b"-a "
        elif semicolon := _SEMICOLON.match(plain, end):
            remove(start, semicolon.end())
    return rewrite(bytes(code), _RULES)


def _after_macro(plain: bytearray, name_end: int) -> int:
    opening = _OPENING.match(plain, name_end)
    return after_brackets(plain, opening.end()) if opening else name_end


def _directives(content: bytes, plain: bytes) -> list[tuple[int, int]]:
    """Every directive but the imports, and the branches that cannot be read after the first."""
    spans = []
    # For each open `#if`: where its present branch starts, and whether the later ones must go.
    branches: list[tuple[int, bool]] = []
    for match in _DIRECTIVE.finditer(plain):
        word = match[1]
        if word in (b"import", b"include"):
            continue
        spans.append(_with_its_comment(content, *match.span()))
        if word.startswith(b"if"):
            branches.append((match.end(), False))
        elif word in (b"else", b"elif", b"endif") and branches:
            start, is_dropped = branches.pop()
            if is_dropped:
                spans.append((start, match.start()))
            if word != b"endif":
                branches.append(
                    (match.end(), is_dropped or _is_partial(plain[start : match.start()]))
                )
    return spans


def _with_its_comment(content: bytes, start: int, end: int) -> tuple[int, int]:
    """A directive's span, short of a comment that opens on its line and ends on a later one."""
    opening = content.rfind(b"/*", start, end)
    is_open = opening >= 0 and content.find(b"*/", opening, end) < 0
    return start, opening if is_open else end


def _is_partial(branch: bytes) -> bool:
    """Whether a branch is part of a statement or declaration, which the next branch repeats."""
    code = _DIRECTIVE.sub(b"", branch).strip()
    is_open = any(code.count(pair[:1]) != code.count(pair[1:]) for pair in _BRACKET_PAIRS)
    return is_open or (bool(code) and not code.endswith((b";", b"}", b"@end")))
