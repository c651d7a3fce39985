"""The places where a `stillroom: ignore[rule]` comment could be written, best first."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from stillroom.guard.report import Finding
from stillroom.source.languages import language_of, suffix_of
from stillroom.workspace.guard.buffers import Buffer, Replacement, Span

_HASH, _SLASHES, _JSX = "# %s", "// %s", "{/* %s */}"
# For files that only text checks read. A format that is not here may have no comments at all.
_PLAIN_FORMS = {
    **dict.fromkeys((".sh", ".bash", ".zsh", ".rb", ".yaml", ".yml", ".toml", ".tf"), _HASH),
    **dict.fromkeys(("Dockerfile", "Makefile"), _HASH),
    **dict.fromkeys((".c", ".cc", ".cpp", ".hpp", ".scala", ".gradle", ".proto"), _SLASHES),
    **dict.fromkeys((".css", ".scss", ".less"), "/* %s */"),
    **dict.fromkeys((".html", ".xml", ".md"), "<!-- %s -->"),
    **dict.fromkeys((".sql", ".lua"), "-- %s"),
}
_OPEN_LIST = re.compile(r"stillroom: ?ignore\[[^\]]+(?=\])")
# These mean something only at the very top: a shebang, an encoding, front matter and the like.
_PROLOGUE = re.compile(
    r"\ufeff?(?:(?:#!|#.*coding[:=]|# ?syntax=|<\?xml|@charset).*\n)*"
    r"(?:---\r?\n(?s:.*?)\n---\r?\n)?"
)


def for_line(buffer: Buffer, finding: Finding) -> Iterator[Replacement]:
    """Any of these may fall inside a string, so the caller must try them."""
    form = _comment_form(buffer.path)
    if form is None:
        return
    directive = f"stillroom: ignore[{finding.rule}]"
    above = finding.line - 1
    # A second comment above the line would push the first away from it.
    for line in (finding.line, above) if above else (finding.line,):
        if present := _OPEN_LIST.search(buffer.text, *buffer.line_span(line)):
            yield _insertion(present.end(), f", {finding.rule}")

    text = buffer.line(finding.line)
    if language_of(buffer.path):
        # At the end of the line, it parts no other tool's comment from its code.
        gap = "  " if form == _HASH else " "
        for line in dict.fromkeys((finding.line, finding.end_line)):
            if not buffer.line(line).endswith("\\"):
                yield _insertion(buffer.line_span(line).end, gap + form % directive)

    start = buffer.line_span(finding.line).start
    if start < _prologue_end(buffer) or (above and buffer.line(above).endswith("\\")):
        return
    indentation = text[: len(text) - len(text.lstrip())]
    is_script = suffix_of(buffer.path) in (".js", ".jsx", ".tsx")
    for each in (form, _JSX) if is_script else (form,):
        yield _insertion(start, indentation + each % directive + buffer.newline)


def for_file(buffer: Buffer, finding: Finding) -> Iterator[Replacement]:
    if form := _comment_form(buffer.path):
        comment = form % f"stillroom: ignore-file[{finding.rule}]"
        yield _insertion(_prologue_end(buffer), comment + buffer.newline)


def _comment_form(path: str) -> str | None:
    if language := language_of(path):
        return _HASH if language.name == "python" else _SLASHES
    return _PLAIN_FORMS.get(suffix_of(path)) or _PLAIN_FORMS.get(PurePosixPath(path).name)


def _prologue_end(buffer: Buffer) -> int:
    prologue = _PROLOGUE.match(buffer.text)
    return prologue.end() if prologue else 0


def _insertion(offset: int, text: str) -> Replacement:
    return Replacement(Span(offset, offset), text)
