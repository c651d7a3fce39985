"""The project's files as a model may see them: nothing ignored, nothing secret, nothing outside."""

import os
import re
from collections.abc import Iterator
from functools import cached_property

from stillroom.agent.providers.secrets_in_code import redact_code
from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.git import run_git
from stillroom.core.globs import matches_any
from stillroom.core.redaction import REDACTED
from stillroom.source.listing import is_ignored, list_files
from stillroom.source.screening import MAX_FILE_BYTES, skip_by_name
from stillroom.source.tree import SourceTree, split_lines

_SECRET_FILE = re.compile(
    r"(^|/)(\.env([._-][^/]*)?|\.envrc|\.dev\.vars|[._]netrc|\.(npm|pypi|yarn)rc(\.yml)?|\.pgpass"
    r"|\.htpasswd|\.git-credentials|\.dockercfg|\.?mcp\.json|kubeconfig|id_(rsa|dsa|ecdsa|ed25519)\w*"
    r"|[^/]*(secrets?|credentials|service[_-]?account[^/]*)\.(json|ya?ml|toml|ini|xml|properties|txt)"
    r"|\.?secrets?|credentials)$"
    r"|\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|tfvars(\.json)?|tfstate(\.backup)?)$"
    r"|(^|/)\.(ssh|aws|gnupg|kube|docker|secrets?|envs?)/"
    # Code may live in a folder of this name. A bare value there has no shape to be known by.
    r"|(^|/)(secrets?|credentials)/(.*/)?[^/.]*(\.(txt|json|ya?ml|toml|ini|xml|conf|properties))?$",
    re.IGNORECASE,
)
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|\Z)", re.DOTALL
)
_CITATION = re.compile(r"(?P<path>.+?):(?P<line>[0-9]{1,9})(?:-[0-9]+)?")
_WORD = re.compile(r"[^\s:,()]+")

_MOST_LINE_CHARACTERS = 240


def is_secret_file(path: str) -> bool:
    return _SECRET_FILE.search(path) is not None


class ReadableCode:
    """It lists the project once, and so serves one run."""

    def __init__(self, tree: SourceTree) -> None:
        self._tree = tree
        self.root = tree.root

    def paths(self, glob: str = "") -> list[str]:
        """Without vendored and generated files, which can still be read by name."""
        patterns = (glob,) if glob.strip("./ ") else ()
        return [
            path
            for path in sorted(self._allowed)
            if not skip_by_name(path) and matches_any(path, patterns)
        ]

    @cached_property
    def withheld(self) -> frozenset[str]:
        """The files that git lists, and that a model may not see."""
        return frozenset(self._listed) - self._allowed

    def is_private(self, path: str) -> bool:
        """For a path from the past, which git may have been told to ignore since."""
        return path not in self._allowed and (
            path in self.withheld or is_secret_file(path) or is_ignored(self.root, path)
        )

    def screened(self, text: str) -> str:
        """A report on the project, without its lines about files that are withheld."""
        lines = text.split("\n")
        return "\n".join(line for line in lines if self.withheld.isdisjoint(_WORD.findall(line)))

    def lines(self, path: str) -> list[str]:
        # A link is judged by where it leads.
        real = self._tree.relative(path)
        if real not in self._allowed:
            raise NotFoundError(
                f"{path} cannot be read: it is missing, ignored, or a file of secrets."
            )
        if (lines := self._text_lines(real)) is None:
            raise RefusedError(f"{path} is not text, or is too large.")
        return _without_secrets(lines)

    def numbered(self, path: str, first: int, count: int) -> str:
        lines = self.lines(path)
        if not 1 <= first <= len(lines):
            raise NotFoundError(f"{path} has {len(lines)} lines, and so no line {first}.")
        shown = enumerate(lines[first - 1 : first - 1 + count], first)
        rows = (f"{number}: {line[:_MOST_LINE_CHARACTERS]}" for number, line in shown)
        return "\n".join([f"{path}, of {len(lines)} lines:", *rows])

    def around(self, citation: str, margin: int = 3) -> str:
        """The code at `path:line`. Raises unless there is some."""
        if not (parts := _CITATION.fullmatch(citation.strip())):
            raise RefusedError(f"{citation!r} is not written as path:line.")
        path, number = parts["path"], int(parts["line"])
        if not "".join(self.lines(path)[number - 1 : number]).strip():
            raise NotFoundError(f"{path} has no code at line {number}.")
        return self.numbered(path, max(1, number - margin), 2 * margin + 1)

    def matches(self, pattern: str, glob: str = "") -> Iterator[str]:
        """A secret never matches, so it cannot be spelt out by asking."""
        import re2

        options = re2.Options()
        options.log_errors = False
        try:
            wanted = re2.compile(f"(?m){pattern}", options)
        except re2.error as error:
            raise RefusedError(f"{pattern!r} is not a pattern in RE2 syntax.") from error
        for path in self.paths(glob):
            lines = self._text_lines(path)
            if lines and wanted.search("\n".join(lines)):
                for number, line in enumerate(_without_secrets(lines), 1):
                    if wanted.search(line):
                        yield f"{path}:{number}: {line.strip()[:_MOST_LINE_CHARACTERS]}"

    @cached_property
    def _listed(self) -> list[str]:
        return list_files(self.root)

    @cached_property
    def _allowed(self) -> frozenset[str]:
        # Git lists a file that was added before it was ignored.
        added = run_git(self.root, "ls-files", "-z", "--cached", "--ignored", "--exclude-standard")
        if added.returncode and (self.root / ".git").exists():
            raise RefusedError(
                "Git cannot say which files are ignored, so none is sent.", "See `git status`."
            )
        ignored = set(os.fsdecode(added.stdout).split("\0"))
        return frozenset(
            path
            for path in self._listed
            if path not in ignored and not is_secret_file(path) and self._is_plain_file(path)
        )

    def _is_plain_file(self, path: str) -> bool:
        file = self.root / path
        return path.isprintable() and os.path.realpath(file) == str(file) and file.is_file()

    def _text_lines(self, path: str) -> list[str] | None:
        try:
            with (self.root / path).open("rb") as file:
                content = file.read(MAX_FILE_BYTES + 1)
        except OSError:
            return None
        return None if len(content) > MAX_FILE_BYTES or b"\0" in content else split_lines(content)


def _without_secrets(lines: list[str]) -> list[str]:
    """Every line keeps its number, also below a key that spans many."""
    text = _PRIVATE_KEY.sub(lambda key: REDACTED + "\n" * key[0].count("\n"), "\n".join(lines))
    return redact_code(text).split("\n") if lines else []
