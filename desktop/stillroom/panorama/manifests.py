"""The packages that each ecosystem's manifests declare. A manifest is read, and never run."""

import re
from collections.abc import Callable, Iterator, Mapping

from stillroom.panorama.files import ProjectFiles, folder_of, join, name_of, table, texts
from stillroom.panorama.project_map import Package
from stillroom.panorama.resolvers.apple import swift_modules
from stillroom.panorama.resolvers.outline import without_comments
from stillroom.source.screening import skip_by_name

# The languages of the files that an ecosystem's package is made of.
LANGUAGES_OF: Mapping[str, tuple[str, ...]] = {
    "python": ("python",),
    "npm": ("javascript", "typescript"),
    "go": ("go",),
    "cargo": ("rust",),
    "maven": ("java", "kotlin"),
    "gradle": ("java", "kotlin"),
    "swiftpm": ("swift", "objc"),
    "xcode": ("swift", "objc"),
    "cocoapods": ("swift", "objc"),
    "pub": ("dart",),
    "dotnet": ("csharp",),
}

_MAX_NAME = 100
_XML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
# The parts of a POM that hold the names and descriptions of other things.
_POM_OTHERS = re.compile(
    r"<(parent|dependencies|dependencyManagement|build|profiles|reporting)>.*?(?:</\1>|\Z)",
    re.DOTALL,
)
_GRADLE_INCLUDE = re.compile(r"""\binclude\b[\s(]*+((?:["'][^"'\n]*+["'][\s,]*+)++)""")
_GRADLE_SETTINGS = ("settings.gradle", "settings.gradle.kts")

_Description = tuple[str, str]


def find_packages(files: ProjectFiles) -> list[Package]:
    """Every member of a workspace has a manifest of its own, so lists of members add nothing.

    Gradle's settings are the exception. Of a folder's manifests in one ecosystem, the first that
    gives a name stands.
    """
    found: dict[tuple[str, str], Package] = {}
    for package in (*_in_manifests(files), *_in_gradle_settings(files), *_in_targets(files)):
        key = (package.folder, package.ecosystem)
        if key not in found or (package.name and not found[key].name):
            found[key] = package
    return [
        Package(
            package.folder,
            " ".join(package.name.split())[:_MAX_NAME] or name_of(package.folder),
            package.manifest,
            package.ecosystem,
            package.description,
        )
        for _, package in sorted(found.items())
    ]


def _in_manifests(files: ProjectFiles) -> Iterator[Package]:
    for pattern, ecosystem, read in _READERS:
        for path in files.ending(pattern[1:]) if pattern[0] == "*" else files.named(pattern):
            name, description = read(files, path)
            yield Package(folder_of(path), name, path, ecosystem, description)


def _in_gradle_settings(files: ProjectFiles) -> Iterator[Package]:
    for path in (path for name in _GRADLE_SETTINGS for path in files.named(name)):
        code = without_comments(files.text(path))
        yield Package(folder_of(path), _assigned(r"rootProject\.name", code), path, "gradle")
        for listed in _GRADLE_INCLUDE.findall(code):
            for project in re.findall(r"""["']:?([^"']+)["']""", listed):
                folder = join(folder_of(path), project.replace(":", "/"))
                if folder in files.folders and not skip_by_name(f"{folder}/"):
                    yield Package(folder, "", path, "gradle")


def _in_targets(files: ProjectFiles) -> Iterator[Package]:
    for name, folder, manifest in swift_modules(files):
        ecosystem = "swiftpm" if manifest.endswith(".swift") else "xcode"
        yield Package(folder, name, manifest, ecosystem)


def _pyproject(files: ProjectFiles, path: str) -> _Description:
    document = files.toml(path)
    return _from_table({**table(document, "tool", "poetry"), **table(document, "project")})


def _setup_cfg(files: ProjectFiles, path: str) -> _Description:
    section = files.text(path).partition("[metadata]")[2].partition("\n[")[0]
    name, description = (
        _first(rf"(?m)^{key}[ \t]*[=:](.*)", section) for key in ("name", "description")
    )
    return name, description


def _setup_py(files: ProjectFiles, path: str) -> _Description:
    arguments = files.text(path).rpartition("setup(")[2]
    return _assigned("name", arguments), _assigned("description", arguments)


def _package_json(files: ProjectFiles, path: str) -> _Description:
    return _from_table(files.json(path))


def _go_mod(files: ProjectFiles, path: str) -> _Description:
    return _first(r'(?m)^[ \t]*module[ \t]+"?([^\s"]+)', files.text(path)), ""


def _cargo(files: ProjectFiles, path: str) -> _Description:
    return _from_table(table(files.toml(path), "package"))


def _pom(files: ProjectFiles, path: str) -> _Description:
    own = _POM_OTHERS.sub("", _XML_COMMENT.sub("", files.text(path)))
    return _element("artifactId", own), _element("description", own)


def _gradle(files: ProjectFiles, path: str) -> _Description:
    return "", _first(r"""(?m)^description[ \t=]+["']([^"'\n$]*)["']""", files.text(path))


def _package_swift(files: ProjectFiles, path: str) -> _Description:
    return _first(r'\bPackage\(\s*name:\s*"([^"\n]*)"', without_comments(files.text(path))), ""


def _podspec(files: ProjectFiles, path: str) -> _Description:
    text = files.text(path)
    return _assigned("name", text) or _stem(path), _assigned("summary", text)


def _pubspec(files: ProjectFiles, path: str) -> _Description:
    text = files.text(path)
    description = _first(r"(?m)^description:[ \t>|+-]*(.*(?:\n[ \t]+.*)*)", text)
    return _first(r"""(?m)^name:[ \t]*["']?(\w+)""", text), description.strip("\"'")


def _csproj(files: ProjectFiles, path: str) -> _Description:
    return _stem(path), _element("Description", _XML_COMMENT.sub("", files.text(path)))


def _from_table(fields: Mapping[str, object]) -> _Description:
    name, description = ([*texts(fields.get(key)), ""][0] for key in ("name", "description"))
    return name, description


def _assigned(key: str, code: str) -> str:
    """The text that a script plainly assigns to `key`."""
    return _first(rf"""\b{key}\s*+=\s*+(?:"([^"\n]*)"|'([^'\n]*)')""", code)


def _element(tag: str, xml: str) -> str:
    """Found without a parser, which entities could keep busy. A build variable says nothing."""
    from html import unescape

    return unescape(_first(rf"<{tag}>([^<$]*+)</{tag}>", xml))


def _first(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    return "".join(match.groups("")).strip() if match else ""


def _stem(path: str) -> str:
    return name_of(path).rpartition(".")[0]


_READERS: tuple[tuple[str, str, Callable[[ProjectFiles, str], _Description]], ...] = (
    ("pyproject.toml", "python", _pyproject),
    ("setup.cfg", "python", _setup_cfg),
    ("setup.py", "python", _setup_py),
    ("package.json", "npm", _package_json),
    ("go.mod", "go", _go_mod),
    ("Cargo.toml", "cargo", _cargo),
    ("pom.xml", "maven", _pom),
    ("build.gradle.kts", "gradle", _gradle),
    ("build.gradle", "gradle", _gradle),
    ("Package.swift", "swiftpm", _package_swift),
    ("*.podspec", "cocoapods", _podspec),
    ("pubspec.yaml", "pub", _pubspec),
    ("*.csproj", "dotnet", _csproj),
)
