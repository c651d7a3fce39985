"""A check is data: for each fact where this holds, require that. See docs/checks.md."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from stillroom.checks.condition import (
    Condition,
    choose,
    conditions_to_data,
    parse_conditions,
    parse_texts,
)
from stillroom.checks.fix import Remedy, parse_remedy
from stillroom.checks.kinds import FIELDS, RELATIONS
from stillroom.checks.pattern import PATTERN_KEYS, Pattern, parse_pattern
from stillroom.core.errors import FormatError
from stillroom.core.globs import matcher, split_patterns
from stillroom.source.languages import LANGUAGES

MAX_EXAMPLE_LENGTH = 10_000

# Code, or a small project: the code of each file, by its path.
Example = str | tuple[tuple[str, str], ...]

_KEYS = (
    "each", "language", "paths", "tests", "where", "unless", "require", "message", "fix", "passes",
    "fails", *PATTERN_KEYS,
)  # fmt: skip
_TESTS = ("include", "skip", "only")
_LANGUAGE_NAMES = {
    name: language.name
    for language in LANGUAGES.values()
    for name in (language.name, *language.nicknames)
}


@dataclass(frozen=True)
class Check:
    each: str
    # None at all means every language.
    languages: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()
    tests: str = "include"
    where: tuple[Condition, ...] = ()
    unless: tuple[Condition, ...] = ()
    require: tuple[Condition, ...] = ()
    message: str = ""
    passes: tuple[Example, ...] = ()
    fails: tuple[Example, ...] = ()
    # What finds the sites, for `each: text` and `each: node`.
    pattern: Pattern | None = None
    fix: Remedy | None = None

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return (*self.where, *self.unless, *self.require)

    @property
    def layer(self) -> str:
        """One of `kinds.LAYERS`."""
        if self.each in RELATIONS or any(each.field == "companion" for each in self.conditions):
            return "cross_file"
        return {"text": "text", "node": "query"}.get(self.each, "facts")

    @property
    def fingerprint(self) -> str:
        """The same for checks that mean the same, whatever their message and examples."""
        scope = (self.each, self.languages, self.paths, self.tests)
        meaning = (scope, self.where, self.unless, self.require, *filter(None, [self.pattern]))
        return hashlib.sha256(repr(meaning).encode()).hexdigest()[:16]

    def to_data(self) -> dict[str, Any]:
        """The plain mapping that a Recipe's front matter holds."""
        data = {
            "each": self.each,
            "language": _one_or_many(self.languages),
            "paths": list(self.paths),
            "tests": "" if self.tests == "include" else self.tests,
            **(self.pattern.to_data() if self.pattern else {}),
            "where": conditions_to_data(self.each, self.where),
            "unless": conditions_to_data(self.each, self.unless),
            "require": conditions_to_data(self.each, self.require),
            "message": self.message,
            "passes": _one_or_many([_example_to_data(each) for each in self.passes]),
            "fails": _one_or_many([_example_to_data(each) for each in self.fails]),
        }
        data = {key: value for key, value in data.items() if value}
        return {**data, "fix": self.fix.to_data()} if self.fix else data

    def describe(self) -> str:
        """One plain sentence."""
        languages = " or ".join(LANGUAGES[name].title for name in self.languages)
        noun = self.pattern.describe() if self.pattern else self.each
        subject = f"{languages} {noun}".strip() + self._describe_places()
        if self.where:
            subject += f" where {self._describe_conditions(self.where)}"
        unless = f", unless {self._describe_conditions(self.unless)}" if self.unless else ""
        if not self.require:
            return f"Forbids every {subject}{unless}."
        required = self._describe_conditions(self.require)
        return f"For each {subject}{unless}, require that {required}."

    def _describe_places(self) -> str:
        inside = [f"`{path}`" for path in self.paths if not path.startswith("!")]
        outside = [f"`{path[1:]}`" for path in self.paths if path.startswith("!")]
        if self.tests == "skip":
            outside.insert(0, "tests")
        places = " in tests" if self.tests == "only" else ""
        if inside:
            places += f" in {' or '.join(inside)}"
        if outside:
            places += f" outside {' and '.join(outside)}"
        return places

    def _describe_conditions(self, conditions: tuple[Condition, ...]) -> str:
        shapes = FIELDS[self.each]
        return " and ".join(condition.describe(shapes[condition.field]) for condition in conditions)


def parse_check(data: Mapping[str, Any]) -> Check:
    """Reads a check as a person wrote it, or raises `FormatError`."""
    if not isinstance(data, Mapping):
        raise FormatError(
            "A check must be a mapping.", "Start it with a line such as `- each: call`."
        )
    given = {choose(key, _KEYS, "a key of a check"): value for key, value in data.items()}
    if len(given) < len(data):
        raise FormatError("A key of a check is given twice, in different capitals.", "Keep one.")
    has_require = "require" in given
    given = {key: value for key, value in given.items() if value is not None}
    if "each" not in given:
        raise FormatError(
            "A check needs `each`, the kind of fact that it looks at.",
            f"Use one of: {', '.join(FIELDS)}.",
        )
    each = choose(given["each"], FIELDS, "a kind of fact")
    if has_require and not given.get("require"):
        raise FormatError(
            "A check's `require` is empty.", "Fill it in, or remove it to forbid every match."
        )
    paths = parse_texts("paths", _as_list(given.get("paths", [])))
    if paths:
        matcher(paths)
    pattern = parse_pattern(each, given)
    check = Check(
        each=each,
        pattern=pattern,
        fix=parse_remedy(given["fix"], each, pattern) if "fix" in given else None,
        languages=_parse_languages(given.get("language", [])),
        paths=paths,
        tests=choose(given.get("tests", "include"), _TESTS, "a value of `tests`"),
        where=parse_conditions(each, "where", given.get("where")),
        unless=parse_conditions(each, "unless", given.get("unless")),
        require=parse_conditions(each, "require", given.get("require")),
        message=" ".join(parse_texts("message", given.get("message", []))).strip(),
        passes=_parse_examples("passes", given.get("passes", [])),
        fails=_parse_examples("fails", given.get("fails", [])),
    )
    _verify_layer(check)
    return check


def _verify_layer(check: Check) -> None:
    if check.layer == "query" and not check.languages:
        raise FormatError(
            "A query needs a `language`, since each grammar names its nodes in its own way.",
            "Add a line such as `language: python`.",
        )
    if check.fix and (check.each == "file" or check.layer == "cross_file"):
        raise FormatError(f"A check of each `{check.each}` cannot have a `fix`.", "Remove it.")
    has_snippet = any(isinstance(each, str) for each in (*check.passes, *check.fails))
    if check.layer == "cross_file" and has_snippet:
        raise FormatError(
            "An example for a cross-file check must map paths to code.",
            "Write it like `fails: {src/a.py: import b, src/b.py: import a}`.",
        )


def _as_list(value: object) -> object:
    """One text with commas in it stands for a list."""
    return split_patterns(value) if isinstance(value, str) else value


def _parse_languages(value: object) -> tuple[str, ...]:
    names = {
        _LANGUAGE_NAMES.get(name.strip().lower())
        or choose(name, LANGUAGES, "a language that Stillroom reads")
        for name in parse_texts("language", _as_list(value))
    }
    return tuple(sorted(names))


def _parse_examples(key: str, value: object) -> tuple[Example, ...]:
    items = value if isinstance(value, list | tuple) else [value]
    if not any(isinstance(item, Mapping) for item in items):
        return _parse_code(key, value)
    return tuple(
        _parse_project(key, item) if isinstance(item, Mapping) else _parse_code(key, [item])[0]
        for item in items
    )


def _parse_project(key: str, files: Mapping[str, object]) -> Example:
    if not files:
        raise FormatError(f"An example under `{key}` has no files.", "Map a path to its code.")
    codes = _parse_code(key, ["" if code is None else code for code in files.values()])
    return tuple(zip(map(str, files), codes, strict=True))


def _parse_code(key: str, value: object) -> tuple[str, ...]:
    examples = parse_texts(key, value)
    if any(len(example) > MAX_EXAMPLE_LENGTH for example in examples):
        raise FormatError(
            f"An example under `{key}` is over {MAX_EXAMPLE_LENGTH:,} characters long.",
            "Keep only the lines that the check looks at.",
        )
    return examples


def _example_to_data(example: Example) -> str | dict[str, str]:
    return example if isinstance(example, str) else dict(example)


def _one_or_many(values: Sequence[object]) -> object:
    return values[0] if len(values) == 1 else list(values)
