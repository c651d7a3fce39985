"""The languages that can be read. Importing this loads no grammar.

docs/CONTRIBUTING.md says how to add one.
"""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    title: str
    nicknames: tuple[str, ...]
    # The grammar for each file suffix. A check's examples are read as the first.
    grammars: Mapping[str, str]
    # The module in `adapters/`, and the stem of the query file.
    adapter: str
    # For a kind of fact, words of which each such fact holds one. Other code need not be visited.
    markers: Mapping[str, tuple[str, ...]]
    # The file that makes its folder a package, where imports start at the outermost package.
    package_file: str = ""
    # Where other languages share the suffixes: words of which each file in this one holds one.
    telltales: tuple[str, ...] = ()
    # Prefixes that a name means the same without, the longest first.
    implied: tuple[str, ...] = ()


_GLOBAL_OBJECTS = ("window.", "globalThis.", "global.")
_THROW_MARKERS = {"import": ("import",), "raise": ("throw",), "handler": ("catch",)}
_SCRIPT_MARKERS = {**_THROW_MARKERS, "import": ("import", "require", "from")}

LANGUAGES = {
    language.name: language
    for language in (
        Language(
            name="python",
            implied=("builtins.",),
            title="Python",
            nicknames=("py",),
            grammars={".py": "python", ".pyi": "python"},
            adapter="python",
            markers={"import": ("import",), "raise": ("raise",), "handler": ("except",)},
            package_file="__init__.py",
        ),
        Language(
            name="javascript",
            implied=_GLOBAL_OBJECTS,
            title="JavaScript",
            nicknames=("js", "jsx"),
            grammars=dict.fromkeys((".js", ".jsx", ".mjs", ".cjs"), "javascript"),
            adapter="javascript",
            markers=_SCRIPT_MARKERS,
        ),
        Language(
            name="typescript",
            implied=_GLOBAL_OBJECTS,
            title="TypeScript",
            nicknames=("ts", "tsx"),
            grammars={".tsx": "tsx", **dict.fromkeys((".ts", ".mts", ".cts"), "typescript")},
            adapter="javascript",
            markers=_SCRIPT_MARKERS,
        ),
        Language(
            name="go",
            title="Go",
            nicknames=("golang",),
            grammars={".go": "go"},
            adapter="go",
            markers={"raise": ("Errorf", ".New(", ".Wrap", "panic"), "handler": ("nil",)},
        ),
        Language(
            name="rust",
            implied=("std::", "core::"),
            title="Rust",
            nicknames=("rs",),
            grammars={".rs": "rust"},
            adapter="rust",
            markers={
                "import": ("use", "extern", "mod"),
                "raise": ("Err", "map_err", "panic", "bail"),
                "handler": ("Err",),
            },
        ),
        Language(
            name="java",
            implied=("java.lang.",),
            title="Java",
            nicknames=(),
            grammars={".java": "java"},
            adapter="java",
            markers=_THROW_MARKERS,
        ),
        Language(
            name="kotlin",
            implied=("kotlin.io.", "kotlin.", "java.lang."),
            title="Kotlin",
            nicknames=("kt",),
            grammars=dict.fromkeys((".kt", ".kts"), "kotlin"),
            adapter="kotlin",
            markers=_THROW_MARKERS,
        ),
        Language(
            name="swift",
            implied=("Swift.", "Foundation."),
            title="Swift",
            nicknames=(),
            grammars={".swift": "swift"},
            adapter="swift",
            markers=_THROW_MARKERS,
        ),
        Language(
            name="objc",
            title="Objective-C",
            nicknames=("objective-c", "objective_c", "objectivec"),
            grammars=dict.fromkeys((".m", ".h"), "objc"),
            adapter="objc",
            markers={"import": ("import", "include"), "handler": ("catch",)},
            telltales=("#import", "@import", "@interface", "@implementation", "@protocol", '@"'),
        ),
        Language(
            name="dart",
            title="Dart",
            nicknames=(),
            grammars={".dart": "dart"},
            adapter="dart",
            markers={
                "import": ("import", "export", "part"),
                "raise": ("throw",),
                "handler": ("try",),
            },
        ),
        Language(
            name="csharp",
            implied=("global::System.", "global.System.", "System."),
            title="C#",
            nicknames=("c#", "cs"),
            grammars={".cs": "csharp"},
            adapter="csharp",
            markers={**_THROW_MARKERS, "import": ("using",)},
        ),
    )
}

_BY_SUFFIX = {suffix: language for language in LANGUAGES.values() for suffix in language.grammars}


def suffix_of(path: str) -> str:
    return path[path.rfind(".") :].lower()


def language_of(path: str) -> Language | None:
    return _BY_SUFFIX.get(suffix_of(path))
