"""A check's `fix`, and the edit that it makes of one site."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from stillroom.checks.condition import MAX_VALUE_LENGTH, choose, parse_texts
from stillroom.checks.pattern import Pattern
from stillroom.core.errors import FormatError
from stillroom.source.facts import Fact, as_written
from stillroom.source.reading import Reading

_CALL_ACTIONS = ("name", "method", "keyword")
_REFERENCE = re.compile(r"\$(?:(\$)|(\d+|[A-Za-z_]\w*)|\{([\w.-]+)\})")
_HEADER = re.compile(rb"\s*(\}\s*)?(else\s+)?(if|for|foreach|while)\b.*\)\s*$")
# How far before its arguments a callee can start.
_MAX_CALLEE_BYTES = 400


@dataclass(frozen=True)
class Fix:
    """Puts `text` in place of the bytes from `start` to `end` of the file as it is on disk."""

    start: int
    end: int
    text: str


class Remedy(NamedTuple):
    """`action` is `replace`, for a template of the whole site, or one of those for a call."""

    action: str
    text: str

    def to_data(self) -> str | dict[str, str]:
        return self.text if self.action == "replace" else {self.action: self.text}

    def fix(self, fact: Fact, reading: Reading, content: bytes) -> Fix | None:
        """None where the site is written in a way that the remedy does not fit."""
        if "span" not in fact:
            return None
        text = self.text
        if "\n" in text and b"\r\n" in content:
            text = text.replace("\n", "\r\n")
        if self.action == "keyword":
            return _add_keyword(text, fact, reading.language, content)
        if self.action != "replace":
            span = callee_span(fact, content, method_only=self.action == "method")
            return Fix(*span, text) if span else None
        imports = reading.facts.get("import", ()) if "specifier" in fact else ()
        if sum(other["span"] == fact["span"] for other in imports) > 1:
            # The statement's other names would be lost.
            return None
        return _replace(text, fact, content)


def parse_remedy(value: object, each: str, pattern: Pattern | None) -> Remedy:
    action = "replace"
    if isinstance(value, Mapping):
        if each != "call" or len(value) != 1:
            raise FormatError(
                "A `fix` is the text that replaces the site.",
                "For a call, it can also be one of {name: …}, {method: …} and {keyword: …}.",
            )
        [(key, value)] = value.items()
        action = choose(key, _CALL_ACTIONS, "a way to fix a call")
    [text] = parse_texts("fix", [value])
    if len(text) > MAX_VALUE_LENGTH:
        raise FormatError(f"`fix` is over {MAX_VALUE_LENGTH:,} characters long.")
    if action != "replace" and not text.strip():
        raise FormatError(f"The fix's `{action}` is empty.", "Give it the code to write.")
    known = {"$", "0", "match", *(pattern.group_names() if pattern else ())}
    for reference in _REFERENCE.finditer(text) if action == "replace" else ():
        if _name_of(reference) not in known:
            raise FormatError(
                f"The fix quotes `{reference[0]}`, which the check does not capture.",
                f"Use one of: {', '.join(f'${name}' for name in sorted(known))}.",
            )
    # YAML's block style ends a value with a line break.
    return Remedy(action, text.removesuffix("\n"))


def separate_fixes(fixes: Iterable[Fix]) -> list[Fix]:
    """The fixes that can be made together, in order: of those that overlap, only the first."""
    separate: list[Fix] = []
    for fix in sorted(set(fixes), key=lambda fix: (fix.start, fix.end, fix.text)):
        if not separate or fix.start >= separate[-1].end:
            separate.append(fix)
    return separate


def apply_fixes(content: bytes, fixes: Iterable[Fix]) -> bytes:
    pieces, done = [], 0
    for fix in separate_fixes(fixes):
        pieces += [content[done : fix.start], fix.text.encode(errors="replace")]
        done = fix.end
    return b"".join([*pieces, content[done:]])


def site_span(fact: Fact, content: bytes) -> tuple[int, int]:
    """Some grammars have no node for a whole call, only one for its arguments."""
    start, end = fact["span"]
    if "brackets" in fact and start == fact["brackets"][0]:
        start = (callee_span(fact, content) or (start, end))[0]
    return start, end


def callee_span(fact: Fact, content: bytes, *, method_only: bool = False) -> tuple[int, int] | None:
    """Where the name of a call, or the method after its last dot, is written."""
    name = "".join(as_written(fact, "name")[:1])
    words = [re.escape(word).encode() for word in re.findall(r"[\w$]+!?", name)]
    if not words or (not method_only and re.search(r"[?(\[]", name)):
        return None
    if method_only and len(words) == 1 and "." not in name:
        return None
    spelling = rb"\s*[?!]*(?:\.|::|->)\s*".join(words[-1:] if method_only else words)
    callee = rb"(?<![\w$])(" + spelling + rb")(?![\w$])"
    if "brackets" in fact:
        end = fact["brackets"][0]
        before_arguments = re.compile(callee + rb"\s*((::)?<.*>)?\s*\Z")
        match = before_arguments.search(content, max(0, end - _MAX_CALLEE_BYTES), end)
    else:
        matches = list(re.compile(callee).finditer(content, *fact["span"]))
        match = matches[0] if len(matches) == 1 else None
    return match.span(1) if match else None


def _replace(template: str, fact: Fact, content: bytes) -> Fix | None:
    site = site_span(fact, content)
    if "brackets" in fact and site[0] == fact["brackets"][0]:
        # Where this call starts is not known.
        return None
    if not template.strip() and _may_be_a_whole_body(site[0], content):
        return None
    spans = {"0": site, "match": site, **fact.get("groups", {})}

    def quote(reference: re.Match[str]) -> str:
        start, end = spans.get(_name_of(reference), (0, 0))
        return reference[1] or content[start:end].decode(errors="replace")

    return Fix(*site, _REFERENCE.sub(quote, template))


def _may_be_a_whole_body(start: int, content: bytes) -> bool:
    """Whether a statement starts an unbraced body. Without it, the next one would become that."""
    line_start = content.rfind(b"\n", 0, start) + 1
    if lead := content[line_start:start].strip():
        return lead.endswith((b":", b")", b"else", b"do", b"=>", b"->"))
    above = content[max(0, line_start - _MAX_CALLEE_BYTES) : line_start].split(b"\n")
    code = [line for line in above if line.strip() and not line.lstrip().startswith((b"#", b"//"))]
    if not code:
        return False
    is_deeper = start - line_start > len(code[-1]) - len(code[-1].lstrip())
    closes_header = code[-1].rstrip().endswith((b":", b"else")) or _HEADER.match(code[-1])
    return bool(is_deeper or closes_header) and not code[-1].rstrip().endswith(b"{")


def _add_keyword(keyword: str, fact: Fact, language: str, content: bytes) -> Fix | None:
    key = re.split(r"[\s:=]", keyword, maxsplit=1)[0]
    if "brackets" not in fact or key in fact.get("keywords", ()):
        return None
    _, at, is_in_object = fact["brackets"]
    if language in ("javascript", "typescript") and not is_in_object:
        keyword = f"{{ {keyword} }}"
    previous = content[at - 1 : at]
    if previous in (b"(", b"{"):
        return Fix(at, at, keyword)
    if previous != b",":
        return Fix(at, at, f", {keyword}")
    line = content[content.rfind(b"\n", 0, at) + 1 : at]
    if ending := re.compile(rb"\r?\n").match(content, at):
        indentation = line[: len(line) - len(line.lstrip())]
        return Fix(at, at, f"{(ending[0] + indentation).decode()}{keyword},")
    return Fix(at, at, f" {keyword},")


def _name_of(reference: re.Match[str]) -> str:
    return reference[1] or reference[2] or reference[3]
