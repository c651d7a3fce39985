"""The files and symbols that a written rule cites, and that are gone."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import unquote

from stillroom.core.git import ask_git
from stillroom.importing.code import Code
from stillroom.importing.finding import Files
from stillroom.importing.formats import Format
from stillroom.importing.markdown import paragraphs_of, sentences_of
from stillroom.importing.passages import Passage
from stillroom.source.languages import language_of
from stillroom.source.listing import is_ignored

_SPAN = re.compile(r"`([^`\s]+)`")
_LINK = re.compile(r"`[^`]*`|\]\((?:mdc:)?(?![a-z]+:|#|//)([^\s()#?]+)[^()]*\)")
_PATH = re.compile(
    r"(?P<path>(?:\./)?[\w.@-]+(?:/[\w.@-]+)*/?)(?::\d+(?:-\d+)?|#L\d+)?"
    r"(?:(?:#|::?)(?P<symbol>[A-Za-z_][\w.]*)(?:\(\))?)?"
)
_SYMBOL = re.compile(r"(?P<name>[A-Za-z_][\w.]*\w)(?P<call>\(\))?")
_SYMBOL_IN_FILE = re.compile(
    r"`(?P<symbol>[A-Za-z_][\w.]*)(?:\(\))?`(?: \w+)? "
    r"\(?(?:defined |see )?(?:in|from) `(?P<path>[^`]+)`"
)
# What such a sentence names need not exist.
_HYPOTHETICAL = re.compile(
    r"(?i)\b(?:e\.g|examples?|for instance|such as|like|creat\w+|new|name[ds]?|naming|renamed?"
    r"|generat\w+|outputs?|writes?|written|removed|deleted|old|former\w*|no longer|not|never"
    r"|don['’]t|avoid|instead|if|optional\w*|would|becomes?|mirrors?|add(?:ing)? an?)\b"
    r"|→|->|例|如|创建|新建|生成"
)
_PLACEHOLDER = re.compile(
    r"(?i)(?:^|[/_.-])(?:foo|bar|baz|x{1,3}|my|your|some|example|name|path/to|yyyy|nnn+)(?:[/_.-]|$)"
    r"|(?-i:(?:^|/)(?:[Mm]y|Your|Foo|Some|Example)[A-Z.]|Name\b)|\.\.\."
)
_SOURCE_FOLDERS = ("src", "lib", "app", "tests", "packages", "internal", "cmd", "pkg")
_DEFINITION = "(def|class|function|func|fn|fun|interface|struct|enum|trait|type|export const) +"
# A partial clone would fetch what it lacks.
_OFFLINE = ("-c", "protocol.allow=never")


class Staleness:
    """Says that something is gone only where it was, or plainly should be, the project's own."""

    def __init__(self, files: Files, code: Code) -> None:
        self._files = files
        self._code = code
        self._revisions: dict[str, list[str]] = {}
        self._past_paths: dict[str, set[str]] = {}
        self._past_symbols: dict[str, set[str]] = {}

    def gone(self, passage: Passage) -> list[str]:
        file = passage.file
        beside = file.path[: file.path.rfind("/") + 1]
        bases = list(dict.fromkeys((file.place.folder, beside, "")))
        gone = [s.path for s in passage.recipe.sources if not self._exists(s.path, bases)]
        if file.place.format is Format.ALEMBIC:
            return gone
        for paragraph in paragraphs_of(passage.recipe.body):
            for target in filter(None, map(unquote, _LINK.findall(paragraph.text))):
                # A link above the root leads to a page of the project's host.
                is_inside = not posixpath.normpath(beside + target).startswith("..")
                if is_inside and _names_a_file(target) and not self._exists(target, bases):
                    gone.append(target)
            for sentence in map(_without_rejected, sentences_of(paragraph.text)):
                around = f"{paragraph.heading} {paragraph.lead_in} {sentence}"
                if not _HYPOTHETICAL.search(re.sub(r"`[^`]*`", "", around)):
                    gone += self._gone_from(sentence, file.path, bases)
        return list(dict.fromkeys(gone))

    def _gone_from(self, sentence: str, rule_file: str, bases: list[str]) -> Iterator[str]:
        for cited in _SYMBOL_IN_FILE.finditer(sentence):
            if self._lacks(cited["path"], cited["symbol"], bases):
                yield cited["symbol"]
        for span in _SPAN.findall(sentence):
            if _PLACEHOLDER.search(span):
                continue
            if cited_path := _PATH.fullmatch(span):
                path = cited_path["path"].removeprefix("./")
                if self._is_gone_path(path, rule_file, bases):
                    yield path
                elif cited_path["symbol"] and self._lacks(path, cited_path["symbol"], bases):
                    yield cited_path["symbol"]
            if (symbol := _SYMBOL.fullmatch(span)) and self._is_gone_symbol(symbol, rule_file):
                yield symbol["name"]

    def _is_gone_path(self, path: str, rule_file: str, bases: list[str]) -> bool:
        has_form = "/" in path or language_of(path) or path.endswith(".md")
        if not has_form or f"/{path.rstrip('/')}" in self._endings or self._exists(path, bases):
            return False
        top, slash, rest = path.partition("/")
        names_a_file = re.search(r"\w\.[a-z]{1,6}$|/$", rest)
        is_ours = any((self._files.root / base / top).is_dir() for base in bases)
        is_source = top in _SOURCE_FOLDERS and self._code.languages()
        if slash and names_a_file and not top.startswith(".") and (is_ours or is_source):
            return not self._has_moved_within(path)
        return any(past.endswith(f"/{path.rstrip('/')}") for past in self._paths_then(rule_file))

    def _has_moved_within(self, path: str) -> bool:
        """People write `src/tools/` for `src/shop/tools/`."""
        top, _, rest = path.rstrip("/").partition("/")
        shortened = re.compile(rf"(?:^|/){re.escape(top)}/[^/]+/{re.escape(rest)}/")
        return path.endswith("/") and any(map(shortened.search, self._files.listing))

    def _is_gone_symbol(self, symbol: re.Match[str], rule_file: str) -> bool:
        *owners, name = symbol["name"].split(".")
        is_code = symbol["call"] or re.search(r"[a-z]_[a-z]|[a-z][A-Z]", name)
        if not is_code or not self._code.languages() or self._code.mentions(name):
            return False
        module = "/".join(owners)
        is_ours = owners[1:] and {f"/{module}.py", f"/{module}/__init__.py"} & self._endings
        return bool(is_ours) or name in self._symbols_then(rule_file)

    def _lacks(self, path: str, symbol: str, bases: list[str]) -> bool:
        paths = (posixpath.normpath(base + path).lstrip("/") for base in bases)
        found = next((each for each in paths if self._files.is_listed(each)), None)
        if found is None or not language_of(found) or _PLACEHOLDER.search(symbol):
            return False
        text = self._code.text(found)
        # A file may pass on all that another defines.
        is_complete = text and not re.search(r"(?:import|export) \*", text)
        return bool(is_complete) and symbol.rpartition(".")[2] not in text

    def _exists(self, path: str, bases: list[str]) -> bool:
        """An ignored file, such as a build's output, need not be here."""
        root = self._files.root
        paths = {posixpath.normpath(f"{base}{path}").lstrip("/") for base in bases}
        inside = [each for each in paths if not each.startswith("..") and each.isprintable()]
        ending = "/" if path.endswith("/") else ""
        return any(posixpath.lexists(root / each) for each in inside) or any(
            is_ignored(root, each + ending) for each in inside
        )

    @cached_property
    def _endings(self) -> set[str]:
        """Each way to name a file or folder by its last parts, from a slash on."""
        paths = set(self._files.listing)
        while parents := {posixpath.dirname(path) for path in paths} - paths:
            paths |= parents
        whole = (f"/{path}" for path in paths)
        return {path[slash.start() :] for path in whole for slash in re.finditer("/", path)}

    def _paths_then(self, rule_file: str) -> set[str]:
        if rule_file not in self._past_paths:
            listings = (
                self._git("ls-tree", "-rtz", "--name-only", revision)
                for revision in self._written_at(rule_file)
            )
            paths = {f"/{path}" for listing in listings for path in listing.split("\0")}
            self._past_paths[rule_file] = paths
        return self._past_paths[rule_file]

    def _symbols_then(self, rule_file: str) -> set[str]:
        if rule_file not in self._past_symbols:
            revisions = self._written_at(rule_file)
            search = ("grep", "-IhoE", f"{_DEFINITION}[A-Za-z_][A-Za-z0-9_]*", *revisions)
            prose = (":!*.md", ":!*.mdc", ":!*.mdx", ":!*.rst", ":!*.txt", ":!*rules")
            found = self._git(*search, "--", *prose) if revisions else ""
            self._past_symbols[rule_file] = {line.rpartition(" ")[2] for line in found.split("\n")}
        return self._past_symbols[rule_file]

    def _written_at(self, rule_file: str) -> list[str]:
        """The first and the last commit of a rule file, when what it says was presumably true."""
        if rule_file not in self._revisions:
            commits = self._git("rev-list", "HEAD", "--", f":(literal){rule_file}").split()
            self._revisions[rule_file] = sorted({*commits[:1], *commits[-1:]})
        return self._revisions[rule_file]

    def _git(self, *arguments: str) -> str:
        if not (self._files.root / ".git").exists():
            return ""
        return ask_git(self._files.root, *_OFFLINE, *arguments) or ""


def _names_a_file(target: str) -> bool:
    """Rather than a page of a site."""
    has_form = re.search(r"\w\.[a-z]\w*$|^[^/].*\w/$", target) and not target.endswith(".html")
    return bool(has_form) and not _PLACEHOLDER.search(target)


def _without_rejected(sentence: str) -> str:
    """In "use `x`, not `y`", only `x` is meant to exist."""
    if not re.match(r"(?i)\W*(?:always )?(?:use|call|prefer)\b", sentence):
        return sentence
    return re.split(r"(?i)\b(?:not|never|over|instead of|rather than)\b", sentence)[0]
