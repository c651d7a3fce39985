"""The ecosystems in which the kind of manifest settles the commands."""

import re

from stillroom.mining.project.set_up.toolchain import Folder, Toolchain, Version, least_version
from stillroom.panorama.files import table

_NUMBER = r"(\d{1,4}(?:\.\d{1,4})?)"
_GRADLE_FILES = ("build.gradle.kts", "build.gradle", "settings.gradle.kts", "settings.gradle")
_GOLANGCI_FILES = tuple(f".golangci.{suffix}" for suffix in ("yml", "yaml", "toml", "json"))


def go(folder: Folder) -> Toolchain | None:
    if not folder.source("go.mod", r"^\s*module\s").line:
        return None
    usual = folder.commands("go.mod", {"build": "go build ./...", "test": "go test ./..."})
    if settings := folder.first(*_GOLANGCI_FILES):
        usual += folder.commands(settings, {"lint": "golangci-lint run"})
    return Toolchain(usual=usual, version=folder.version("Go", "go.mod", rf"^go[ \t]+{_NUMBER}"))


def cargo(folder: Folder) -> Toolchain | None:
    manifest = folder.toml("Cargo.toml")
    if not {"package", "workspace"} & manifest.keys():
        return None
    scope = " --workspace" if "workspace" in manifest else ""
    usual = folder.commands("Cargo.toml", {job: f"cargo {job}{scope}" for job in ("build", "test")})
    if settings := folder.first("clippy.toml", ".clippy.toml"):
        usual += folder.commands(settings, {"lint": f"cargo clippy{scope}"})
    if settings := folder.first("rustfmt.toml", ".rustfmt.toml"):
        usual += folder.commands(settings, {"format": "cargo fmt --all"})
    packages = (table(manifest, "package"), table(manifest, "workspace", "package"))
    number = next(filter(None, (least_version(each.get("rust-version")) for each in packages)), "")
    source = folder.source("Cargo.toml", r"^rust-version *=")
    return Toolchain(usual=usual, version=Version("Rust", number, source) if number else None)


def gradle(folder: Folder) -> Toolchain | None:
    if not (manifest := folder.first(*_GRADLE_FILES)):
        return None
    tool = "./gradlew" if folder.first("gradlew") else "gradle"
    # Kotlin Multiplatform has no `test` task, whereas every build has `check`.
    is_multiplatform = "multiplatform" in folder.text(manifest).lower()
    tasks = {"build": "assemble", "test": "check" if is_multiplatform else "test"}
    commands = {job: f"{tool} {task}" for job, task in tasks.items()}
    pattern = r"^\s*sourceCompatibility[ =]+(?:JavaVersion\.VERSION_|['\"])?(?:1[._])?(\d{1,2})\b"
    return Toolchain(
        usual=folder.commands(folder.first("gradlew") or manifest, commands),
        version=folder.version("Java", manifest, pattern),
    )


def maven(folder: Folder) -> Toolchain | None:
    if "</project>" not in folder.text("pom.xml"):
        return None
    tool = "./mvnw" if folder.first("mvnw") else "mvn"
    commands = {"build": f"{tool} package", "test": f"{tool} test"}
    if "spotless-maven-plugin" in folder.text("pom.xml"):
        commands["format"] = f"{tool} spotless:apply"
    pattern = r"<(?:maven\.compiler\.(?:release|source)|java\.version)>(?:1\.)?(\d{1,2})<"
    return Toolchain(
        usual=folder.commands("pom.xml", commands),
        version=folder.version("Java", "pom.xml", pattern),
    )


def swift(folder: Folder) -> Toolchain | None:
    manifest = folder.text("Package.swift")
    if "Package(" not in manifest:
        return None
    commands = {"build": "swift build"}
    if ".testTarget(" in manifest:
        commands["test"] = "swift test"
    usual = folder.commands("Package.swift", commands)
    for settings, job, tool in (
        (".swiftlint.yml", "lint", "swiftlint"),
        (".swiftformat", "format", "swiftformat ."),
    ):
        usual += folder.commands(settings, {job: tool}) if folder.first(settings) else []
    # Older tools read a manifest of their own, if there is one.
    names = (name for name in folder.ending(".swift") if re.match(r"Package[.@]", name))
    found = (folder.version("Swift", name, rf"swift-tools-version: *{_NUMBER}") for name in names)
    oldest = min(filter(None, found), key=lambda each: float(each.number), default=None)
    return Toolchain(usual=usual, version=oldest)


def pub(folder: Folder) -> Toolchain | None:
    if not folder.source("pubspec.yaml", r"^name:").line:
        return None
    tool = "flutter" if folder.source("pubspec.yaml", r"^ +sdk: *flutter\b").line else "dart"
    commands = {"install": f"{tool} pub get", "lint": f"{tool} analyze"}
    if folder.source("pubspec.yaml", r"^ +(flutter_)?test:").line:
        commands["test"] = f"{tool} test"
    return Toolchain(
        usual=folder.commands("pubspec.yaml", commands),
        version=folder.version("Dart", "pubspec.yaml", rf"""^ +sdk: *["']?(?:>=|\^) *{_NUMBER}"""),
    )


def dotnet(folder: Folder) -> Toolchain | None:
    manifests = folder.ending(".sln", ".slnx", ".csproj")
    if not manifests:
        return None
    manifest = min(manifests, key=lambda name: (name.endswith(".csproj"), len(name)))
    # Among several, `dotnet` refuses to choose.
    if len(manifests) > 1 and not re.fullmatch(r"\w[\w.-]*", manifest):
        return None
    argument = f" {manifest}" if len(manifests) > 1 else ""
    commands = {job: f"dotnet {job}{argument}" for job in ("build", "test")}
    return Toolchain(usual=folder.commands(manifest, commands))
