"""Telling text that gives orders from text that describes."""

import re

from stillroom.importing.sections import Section

DIRECTIVE = re.compile(
    r"(?im)\b(?:never|always|must|should|do not|don['’]t|prefer|avoid|instead of|required?)\b"
    r"|^\W*(?:use|keep|follow|run|write|add|ensure|make|put|implement|include|handle|return)\b"
    r"|必须|禁止|不要|使用|应该|ください|すること"
)
_DESCRIBES = re.compile(
    r"(?i)\b(?:overview|architecture|structure|layout|stack|glossary|about|purpose|key files)\b"
    r"|概述|概览|结构|概要|構成"
)
_PRESCRIBES = re.compile(
    r"(?i)\b(?:conventions?|rules?|standards?|style|guidelines?|required)\b|规范|規約"
)
_FENCED = re.compile(r"(?ms)^[ \t]*(```|~~~).*?^[ \t]*\1")


def count_directives(text: str) -> int:
    return len(DIRECTIVE.findall(_FENCED.sub("", text)))


def kind_of(section: Section) -> str:
    """The kind of Recipe that a section makes."""
    prose = _FENCED.sub("", section.text)
    directives = count_directives(prose)
    heading = section.headings[-1] if section.headings else ""
    if directives >= 2 or _PRESCRIBES.search(heading):
        return "rule"
    if _DESCRIBES.search(heading):
        return "fact"
    if len(prose) < len(section.text) / 3:
        return "pattern"
    # A list of names with their meanings opens with code, emphasis or a link.
    is_list = re.match(r"\s*(?:[-*+]|\d+\.) (?![`*\[])", prose)
    return "rule" if directives or is_list else "fact"
