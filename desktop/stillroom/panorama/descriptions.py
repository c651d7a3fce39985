"""What to call a module, and the sentence in which its authors describe it."""

import re
from collections.abc import Iterator, Mapping

from stillroom.core.redaction import redact
from stillroom.core.text import one_line
from stillroom.panorama.files import ProjectFiles, name_of, shared_depth

_ROOT_NAME = "(root)"
_MAX_SENTENCE = 200
_OPENING_CHARACTERS = 8000
_FILLER = frozenset({"src", "main", "java", "kotlin", "lib", "Sources", "Source", "packages"})
_README = re.compile(r"(?i)readme(\.(md|markdown|rst|txt))?")
_ENTRY_FILES = ("__init__.py", "doc.go", "package-info.java", "mod.rs", "lib.rs", "main.rs")
_DOCUMENTATION = {
    "py": re.compile(r"\A(?:[ \t]*+(?:#.*+)?\n)*+[rRuU]?(\"{3}|'{3})(?P<text>(?s:.*?))\1"),
    "go": re.compile(r"(?m)^(?://|/\*)\s*+(?P<text>Package \w+ .*(?:\n(?!package|\*/).+)*)"),
    "rs": re.compile(r"(?m)^(?://!|/\*!)(?P<text>.*(?:\n(?://!.*|[\w`\[].*))*)"),
    "java": re.compile(r"/\*\*(?P<text>(?:[^*]|\*(?!/))*+)\*/\s*+(?:@.*+\s*+)*+package\b"),
}
_COMMENT_MARK = re.compile(r"(?m)^[ \t]*(?://!?|\*(?!\*))[ \t]?")
_NOT_PROSE = re.compile(
    r"(?s)\A---\n.*?\n---|<!--.*?(?:-->|\Z)|```.*?(?:```|\Z)|<h\d.*?(?:</h\d>|\Z)"
)
_BREAK = re.compile(r"\n\s*\n|</p>")
# A row of links, or a pointer to what follows or to another page.
_SIGNPOST = re.compile(r"[|•·]|:$|^See ")
_HEADING = re.compile(r"(?m)^#.*|^.*\n[=~*^-]{3,}[ \t]*$")
_IMAGE = re.compile(r"!\[[^\]\n]*\](?:\([^)\n]*\)|\[[^\]\n]*\])")
_LINK = re.compile(r"\[([^\]\[]*)\](?:\([^)\n]*\)|\[[^\]\n]*\])|\{@\w+ ([^{}]*)\}")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\*\*|`")
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)[.!?](?=\s|$)|。")
_MIN_WORDS = 3


def names_for(given: Mapping[str, str]) -> dict[str, str]:
    """A name of its own for each path: the one given, or else the path's last telling parts."""
    names = {path: name or _tail(path) for path, name in given.items()}
    for fallback in (_telling, lambda path, _: path or _ROOT_NAME):
        namesakes: dict[str, list[str]] = {}
        for path, name in names.items():
            namesakes.setdefault(name, []).append(path)
        for paths in namesakes.values():
            names.update((path, fallback(path, paths)) for path in paths if len(paths) > 1)
    return names


def _tail(path: str) -> str:
    *outer, last = path.split("/")
    return "/".join([*(part for part in outer if part not in _FILLER), last][-2:]) or _ROOT_NAME


def _telling(path: str, namesakes: list[str]) -> str:
    """The part at which a path branches off from the others, and its last."""
    parts = path.split("/")
    fork = max(shared_depth(path, other) for other in namesakes if other != path)
    return "/".join([*parts[:-1][fork : fork + 1], parts[-1]]) or _ROOT_NAME


def describe(files: ProjectFiles, home: str, declared: str) -> str:
    """The first sentence of its manifest's description, its README or its documentation."""
    if declared.strip():
        return first_sentence(declared)
    for text in _texts_about(files, home):
        for paragraph in _BREAK.split(_HEADING.sub("", _NOT_PROSE.sub("", text))):
            prose = _MARKUP.sub("", _LINK.sub(r"\1\2", _IMAGE.sub("", paragraph))).strip()
            is_sentence = prose[:1].isalpha() and len(prose.split()) >= _MIN_WORDS
            if is_sentence and not _SIGNPOST.search(first_sentence(prose)):
                return first_sentence(prose)
    return ""


def first_sentence(text: str) -> str:
    text = redact(one_line(text[:_OPENING_CHARACTERS]))
    if end := _SENTENCE_END.search(text):
        text = text[: end.end()]
    return text if len(text) <= _MAX_SENTENCE else f"{text[: _MAX_SENTENCE - 1]}…"


def _texts_about(files: ProjectFiles, home: str) -> Iterator[str]:
    def opening(path: str) -> str:
        return files.text(path)[:_OPENING_CHARACTERS].replace("\r\n", "\n")

    inside = files.folders.get(home, [])
    yield from (opening(path) for path in inside if _README.fullmatch(name_of(path)))
    entries = (*_ENTRY_FILES, f"{name_of(home)}.go")
    code = [path for path in inside if name_of(path) in entries]
    for path in [home] if home in files else code:
        pattern = _DOCUMENTATION.get(path.rpartition(".")[2])
        if pattern and (match := pattern.search(opening(path))):
            yield _COMMENT_MARK.sub("", match["text"])
