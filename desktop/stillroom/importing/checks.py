"""The check behind a written ban, where it is certain what the banned name is."""

import builtins
import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

import yaml

from stillroom.core.bundled import bundled
from stillroom.importing.bans import Ban
from stillroom.importing.code import Code
from stillroom.source.languages import language_of

Check = dict[str, Any]

_CALLEE = re.compile(
    r"(?:new )?(?P<name>\.?[A-Za-z_$][\w$]*(?:(?:\.|::)\w+)*!?)(?P<call>\((?:\.\.\.|…)?\))?"
)
_MODULE = re.compile(r"@?[A-Za-z][\w-]*(?:(?:[./]|::)[\w-]+)*")
_DATA_FILE = re.compile(r"(?i)\.(?:json|ya?ml|toml|txt|md|lock|cfg|ini|xml|sh|env|css|html|sql)$")
_SCRIPTS = ("javascript", "typescript")

# A statement as a whole file, and an import of the module `{}`.
_STATEMENTS = {
    "go": "package main; func main() { {} }",
    "rust": "fn main() { {}; }",
    "java": "class Main { void run() { {}; } }",
    "kotlin": "fun main() { {} }",
    "objc": "void run(void) { {}; }",
    "dart": "void main() { {}; }",
    "csharp": "class Main { void Run() { {}; } }",
}
_IMPORTS = {
    "python": "import {}",
    "javascript": 'import "{}";',
    "typescript": 'import "{}";',
    "go": 'package main; import "{}"',
    "rust": "use {}::Item;",
    "java": "import {}.Item;",
    "kotlin": "import {}.Item",
    "swift": "import {}",
    "csharp": "using {};",
}


def check_for(ban: Ban, scope: Sequence[str], code: Code) -> Check | None:
    """The check has yet to be tried on its own examples."""
    # Without code to go by, a well-known name still says which language it is in.
    languages = code.languages(scope)
    check = _syntax(ban, languages) or _import(ban, languages, code) or _use(ban, languages, code)
    if check is None:
        return None
    if ban.folder:
        exempt = [pattern for pattern in check.get("paths", ()) if pattern.startswith("!")]
        check["paths"] = _one_or_all([f"/{ban.folder.strip('/')}/", *exempt])
    narrowed = {"tests": ban.tests}
    examples = {key: check.pop(key) for key in ("passes", "fails")}
    narrowed["message"] = f"{ban.sentence[0].upper()}{ban.sentence[1:]}"
    return check | {key: value for key, value in narrowed.items() if value} | examples


def _syntax(ban: Ban, languages: list[str]) -> Check | None:
    # `Optional[str]` stands for any `Optional[…]`.
    name = re.sub(r"^(?:from \w+ |// ?)|(?<=\w\[).*(?=\]$)", "", ban.name)
    check = _known()["syntax"].get(name)
    if check is None:
        return None
    own = [check["language"]] if isinstance(check["language"], str) else check["language"]
    is_shared = name in _known()["shared_syntax"]
    return dict(check) if _among(own, languages[:1] if is_shared else languages) else None


def _import(ban: Ban, languages: list[str], code: Code) -> Check | None:
    name = ban.name
    if ban.use == "call" or not _MODULE.fullmatch(name) or _is_file(name):
        return None
    if name in _known()["commands"] and ban.use != "import":
        return None
    found = set(_knowing("libraries", name.lower()))
    if found:
        name = name.lower()
    elif not ban.is_quoted:
        return None
    elif ban.use == "import" or "." not in name:
        found = code.importing(name) or _as_its_rival(ban, code)
    if not found and ban.use == "import":
        # In "don't import `Session`", that is a member of some module.
        is_module = name[0].islower() or name[0] == "@"
        is_member = code.matching(name, r"from \S+ import [^\n]*\b{}\b|import \{[^}]*\b{}\b")
        found = {n for n in languages if _may_be_module(name, n) and is_module and not is_member}
    if not (chosen := _among(found & _IMPORTS.keys(), languages)):
        return None

    template = _IMPORTS[chosen[0]]
    banned = _with_parts(name, chosen)
    instead = ban.instead if _MODULE.fullmatch(ban.instead) and code.importing(ban.instead) else ""
    if instead.startswith((f"{name}.", f"{name}/", f"{name}::")):
        # "Use `lodash/get`, not `lodash`" bans only the whole.
        banned = [name]
    rivals = _with_parts(instead, chosen) if instead and not name.startswith(instead) else []
    # Python's `from os import path` has the module `os`, and the target `os.path`.
    field = "target" if chosen == ["python"] and "." in name else "module"
    check = _ban("import", chosen, field, banned, rivals)
    passing = instead or "other"
    return check | {
        "passes": template.replace("{}", passing),
        "fails": template.replace("{}", name),
    }


def _as_its_rival(ban: Ban, code: Code) -> set[str]:
    """Code that obeys "use `a`, not `b`" never imports `b`, but shows that `a` is a module."""
    name = ban.name
    is_builtin = hasattr(builtins, name) or _knowing("functions", name) or _knowing("methods", name)
    if is_builtin or not name.islower() or not _MODULE.fullmatch(ban.instead):
        return set()
    if code.matching(name, r"\b{}\("):
        return set()
    return {language for language in code.importing(ban.instead) if _may_be_module(name, language)}


def _use(ban: Ban, languages: list[str], code: Code) -> Check | None:
    spelling = _CALLEE.fullmatch(ban.name)
    if ban.use == "import" or not spelling or _is_file(ban.name):
        return None
    name, is_called = spelling["name"], bool(spelling["call"]) or ban.use == "call"
    if chosen := _among(_knowing("methods", name.lstrip(".")), languages):
        return _call(ban, chosen, "method", [name.lstrip(".")])
    if chosen := _among(_knowing("functions", name), languages):
        return _call(ban, chosen, "name", [name])
    if name.startswith(".") or not (ban.is_quoted or is_called or _is_of_a_receiver(name)):
        return None

    known = _knowing("receivers", name.partition(".")[0]) if "." in name else []
    is_rust = "::" in name or name.endswith("!")
    chosen = _among(["rust"], languages) if is_rust else _among(known, languages) or languages
    chosen = [language for language in chosen if is_rust or language != "rust" or "." not in name]
    if not chosen:
        return None
    if "." not in name and not is_rust:
        return _lone_word(ban, name, chosen, code, is_called=is_called)
    if not is_called and (name in _known()["values"] or name.rpartition(".")[2].isupper()):
        return _mention(name, chosen)
    receiver, _, member = name.partition(".")
    if longer := _known()["spellings"].get(receiver):
        return _call(ban, chosen, "name", [name, f"{longer}.{member}"])
    if is_called or code.matching(name, r"\b{}\("):
        return _call(ban, chosen, "name", [name])
    # It may be a function or, like `os.path`, hold some.
    is_api = known or is_rust or code.matching(receiver, r"\b{}\.\w+\(")
    members = f"{name}::*" if is_rust else f"{name}.*"
    return _call(ban, chosen, "name", [name, members]) if is_api else None


def _lone_word(
    ban: Ban, name: str, languages: list[str], code: Code, *, is_called: bool
) -> Check | None:
    """It may be a command, a key or anything else. Its uses tell, or those of its rival."""
    is_distinct = re.search("_|[a-z][A-Z]", name)
    rival = ban.instead.removesuffix("()")
    # A class is also named where it is not called, and its rival is seldom meant for every use.
    has_rival = is_distinct and not name[0].isupper() and rival.isidentifier()
    for word in (name, rival) if has_rival else (name,):
        if code.matching(word, r"(?<![\w.$]){}\("):
            return _call(ban, languages, "name", [name]) if is_called or is_distinct else None
        if code.matching(word, r"\.{}\("):
            return _call(ban, languages, "method", [name]) if has_rival else None
    return _call(ban, languages, "name", [name]) if is_called else None


def _call(ban: Ban, languages: list[str], field: str, banned: list[str]) -> Check | None:
    name = banned[0]
    spelling = _CALLEE.fullmatch(ban.instead)
    instead = spelling["name"] if spelling and not _is_file(ban.instead) else ""
    if instead.lstrip(".") == name or instead.startswith(f"{name}."):
        # The rule is about how it is called.
        return None
    if field == "method":
        instead = instead.rpartition(".")[2]
        rivals = [instead] if instead else []
    else:
        instead = "" if instead.startswith(".") else instead
        is_whole = spelling and spelling["call"]
        rivals = [instead, *([] if is_whole else [f"{instead}.*"])] if instead else []
    check = _ban("call", languages, field, banned, rivals)
    if spelling and spelling["call"] and (wrapper := re.split(r"\.|::", instead)[-1]):
        # The function that stands in for it has to call it.
        check["unless"] = {"function": wrapper}

    template = _STATEMENTS.get(languages[0], "{}").replace(
        "{}", "value.{}" if field == "method" else "{}"
    )
    passing = instead if instead and _fits(instead, languages[0]) else "other"
    return check | {
        "passes": template.replace("{}", f"{passing}()"),
        "fails": template.replace("{}", f"{name}()"),
    }


def _mention(name: str, languages: list[str]) -> Check:
    template = _STATEMENTS.get(languages[0], "{}")
    return {
        "each": "text",
        "language": _one_or_all(languages),
        "matches": rf"\b{re.escape(name)}\b",
        "passes": template.replace("{}", "use(other)"),
        "fails": template.replace("{}", f"use({name})"),
    }


def _ban(
    each: str, languages: list[str], field: str, banned: list[str], rivals: list[str]
) -> Check:
    """With rivals, their uses are sites that pass, so the card can say how far the code obeys."""
    check = {
        "each": each,
        "language": _one_or_all(languages),
        "where": {field: _one_or_all(banned + rivals)},
    }
    return check | {"require": {field: {"not": _one_or_all(banned)}}} if rivals else check


def _with_parts(module: str, languages: list[str]) -> list[str]:
    # In Go, `log/slog` is no part of `log`.
    separators = {"go": "", "rust": "::", **dict.fromkeys(_SCRIPTS, "/")}
    used = sorted({separators.get(language, ".") for language in languages} - {""})
    return [module, *(f"{module}{separator}*" for separator in used)]


def _may_be_module(name: str, language: str) -> bool:
    if language in (*_SCRIPTS, "go"):
        return "::" not in name
    return re.fullmatch(r"[\w:]+" if language == "rust" else r"[\w.]+", name) is not None


def _fits(callee: str, language: str) -> bool:
    return language == "rust" or not re.search("::|!", callee)


def _is_file(name: str) -> bool:
    is_value = name in _known()["values"]
    return "." in name and not is_value and bool(language_of(name) or _DATA_FILE.search(name))


def _is_of_a_receiver(name: str) -> bool:
    return "." in name and bool(_knowing("receivers", name.partition(".")[0]))


def _among(possible: Collection[str], languages: list[str]) -> list[str]:
    """Those that the project uses, the most used first. With no code, all of them."""
    if not languages:
        return sorted(possible)
    used = [language for language in languages if language in possible]
    # A JavaScript project's first TypeScript file is bound as well, and the reverse.
    kin = [name for name in _SCRIPTS if name in possible and set(_SCRIPTS) & set(languages)]
    return list(dict.fromkeys(used + kin))


def _one_or_all(values: list[str]) -> str | list[str]:
    return values[0] if len(values) == 1 else values


def _knowing(table: str, name: str) -> list[str]:
    return [language for language, names in _known()[table].items() if name in names]


@cache
def _known() -> Any:
    return yaml.load(bundled("config/written_names.yaml").read_bytes(), yaml.CSafeLoader)
