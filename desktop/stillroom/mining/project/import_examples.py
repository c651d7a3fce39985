"""The smallest project in which one file imports another, for a check's `passes` and `fails`."""

import posixpath
import re
from collections.abc import Callable, Mapping

from stillroom.panorama.files import ProjectFiles, folder_of, folders_above, join, name_of
from stillroom.panorama.resolvers.apple import SwiftResolver
from stillroom.source.languages import language_of

_Project = dict[str, str]

_DECLARED = re.compile(r"^[ \t]*(?:package|namespace)[ \t]+([\w.]+)", re.MULTILINE)
_GO_MODULE = re.compile(r'^[ \t]*module[ \t]+"?([^\s"]+)', re.MULTILINE)


def importing(source: str, target: str, files: ProjectFiles) -> _Project:
    """Both are source files of the project, whose real names the example keeps."""
    language = language_of(source)
    assert language
    return _WRITERS[language.name](source, target, files)


def _python(source: str, target: str, files: ProjectFiles) -> _Project:
    folders = [folder for folder in folders_above(target) if folder]
    packages = [folder for folder in folders if f"{folder}/__init__.py" in files]
    if not packages:
        packages = [folder_of(target)]
    top = packages[-1]
    stem = target.rpartition(".")[0].removesuffix("/__init__")
    module = stem.removeprefix(f"{folder_of(top)}/").replace("/", ".")
    return {join(top, "__init__.py"): "", target: ""} | {source: f"import {module}"}


def _script(source: str, target: str, files: ProjectFiles) -> _Project:
    stem = re.sub(r"(\.d)?\.[jt]sx?$", "", target)
    return {source: f'import "{_relative(source, stem)}"', target: ""}


def _dart(source: str, target: str, files: ProjectFiles) -> _Project:
    return {source: f"import '{_relative(source, target)}';", target: ""}


def _go(source: str, target: str, files: ProjectFiles) -> _Project:
    manifest = files.nearest(target, "go.mod") or "go.mod"
    module = "".join(_GO_MODULE.findall(files.text(manifest))[:1])
    package = join(module, posixpath.relpath(f"/{folder_of(target)}", f"/{folder_of(manifest)}"))
    return {
        source: f'package {_declared(source, files)}\nimport "{package}"',
        target: f"package {_declared(target, files)}",
        manifest: f"module {module}",
    }


def _rust(source: str, target: str, files: ProjectFiles) -> _Project:
    root = files.nearest(target, "lib.rs", "main.rs") or "lib.rs"
    module = target.removeprefix(f"{folder_of(root)}/").removesuffix(".rs").removesuffix("/mod")
    return {root: "", target: ""} | {source: f"use crate::{module.replace('/', '::')};"}


def _jvm(source: str, target: str, files: ProjectFiles) -> _Project:
    package, name = _declared(target, files), _stem(target)
    return {
        source: f"import {package}.{name}{';' if source.endswith('.java') else ''}",
        target: f"package {package};\nclass {name} {{}}",
    }


def _csharp(source: str, target: str, files: ProjectFiles) -> _Project:
    namespace = _declared(target, files)
    return {source: f"using {namespace};", target: f"namespace {namespace};"}


def _swift(source: str, target: str, files: ProjectFiles) -> _Project:
    module = re.sub(r"\W", "_", name_of(SwiftResolver(files).node_of(target)))
    return {source: f"import {module}", f"{target.rpartition('.')[0]}.swift": ""}


def _objective_c(source: str, target: str, files: ProjectFiles) -> _Project:
    header = f"{target.rpartition('.')[0]}.h"
    return {source: f'#import "{name_of(header)}"', header: "#import <Foundation/Foundation.h>"}


def _relative(source: str, target: str) -> str:
    path = posixpath.relpath(f"/{target}", f"/{folder_of(source)}")
    return path if path.startswith("../") else f"./{path}"


def _declared(path: str, files: ProjectFiles) -> str:
    declared = _DECLARED.search(files.text(path))
    return declared[1] if declared else "app"


def _stem(path: str) -> str:
    return re.sub(r"\W", "", name_of(path).partition(".")[0])


_WRITERS: Mapping[str, Callable[[str, str, ProjectFiles], _Project]] = {
    "python": _python,
    "javascript": _script,
    "typescript": _script,
    "go": _go,
    "rust": _rust,
    "java": _jvm,
    "kotlin": _jvm,
    "csharp": _csharp,
    "swift": _swift,
    "objc": _objective_c,
    "dart": _dart,
}
