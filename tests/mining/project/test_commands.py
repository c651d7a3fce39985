from textwrap import dedent

import pytest

from stillroom.mining.project.commands import conventions

SCRIPTS = '"scripts": {\n"build": "tsc",\n"test": "vitest",\n"lint": "eslint ."\n}'
WORKFLOW = """\
    jobs:
      site:
        defaults: {run: {working-directory: site}}
        steps:
          - run: cargo clippy
      code:
        steps:
          - run: cargo clippy -q
            working-directory: fuzz
          - run: cargo test -p one
          - run: cargo test ${{ matrix.flags }}
          - run: |
              rustup update
              cargo clippy --all-targets -- -D warnings # strict
              cd tools
              cargo test
"""
# For each project: its files, and the titles of its cards.
PROJECTS = {
    "pnpm": (
        {"a.ts": "", "pnpm-lock.yaml": "", "package.json": f"{{{SCRIPTS}}}"},
        ["Use pnpm, not npm or yarn", "Test with `pnpm test`, lint with `pnpm lint`"],
    ),
    "declared manager": (
        {
            "a.js": "",
            "yarn.lock": "",
            "package.json": f'{{"packageManager": "bun@1", "engines": {{"node": "^22 || ^20.0.0"}},'
            f"{SCRIPTS}}}",
        },
        [
            "Use bun, not npm or yarn",
            "Test with `bun run test`, lint with `bun run lint`",
            "Keep the code working on Node.js 20",
        ],
    ),
    "locks that disagree": (
        {
            "a.js": "",
            "yarn.lock": "",
            "package-lock.json": "",
            "package.json": '{"scripts": {"test": "echo Error: no test specified"}}',
        },
        [],
    ),
    "uv": (
        {
            "a.py": "",
            "uv.lock": "",
            "pyproject.toml": '[project]\nrequires-python = "<4, >=3.10"\n'
            "[tool.pytest]\n[tool.ruff]",
            "package.json": f"{{{SCRIPTS}}}",
        },
        [
            "Use uv, not pip or poetry",
            "Test with `uv run pytest`, lint with `uv run ruff check`",
            "Keep the code working on Python 3.10",
        ],
    ),
    "tox and nox": (
        {
            "setup.py": "",
            "tox.ini": "[testenv]\ncommands = python run.py\n",
            "noxfile.py": "@nox.session(python=ALL)\ndef lint(session): ...\n",
        },
        ["Test with `tox -e py`, lint with `nox -s lint`"],
    ),
    "make": (
        {"a.go": "", "go.mod": "module a\n\ngo 1.22.3\n", "Makefile": "lint := x\nall test: a\n"},
        ["Test with `make test`, build with `go build ./...`", "Keep the code working on Go 1.22"],
    ),
    "just": (
        {"justfile": "build target:\n  x\ntest *args:\n  x\n@lint: test\n  x\n"},
        ["Test with `just test`, lint with `just lint`"],
    ),
    "github": (
        {"a.rs": "", "Cargo.toml": "[workspace]\n", ".github/workflows/ci.yml": WORKFLOW},
        ["Test with `cargo test --workspace`"],
    ),
    "gitlab": (
        {
            "a.go": "",
            "go.mod": "module a\n",
            ".gitlab-ci.yml": "a:\n  script:\n    - cd x\n    - go test ./...\n"
            "b:\n  script:\n    - !reference [a]\n    - go vet ./... && go test -race ./...\n",
        },
        ["Test with `go test -race ./...`, lint with `go vet ./...`"],
    ),
    "gradle": (
        {
            "A.kt": "",
            "gradlew": "",
            "build.gradle": "sourceCompatibility = JavaVersion.VERSION_1_8",
        },
        [
            "Test with `./gradlew test`, build with `./gradlew assemble`",
            "Keep the code working on Java 8",
        ],
    ),
    "maven": (
        {"A.java": "", "mvnw": "", "pom.xml": "<project></project>"},
        ["Test with `./mvnw test`, build with `./mvnw package`"],
    ),
    "swift": (
        {"Package.swift": "// swift-tools-version:5.9\nlet package = Package()"},
        ["Build with `swift build`", "Keep the code working on Swift 5.9"],
    ),
    "flutter": (
        {"a.dart": "", "pubspec.yaml": "name: a\ndev:\n  flutter_test:\n    sdk: flutter\n"},
        ["Test with `flutter test`, lint with `flutter analyze`"],
    ),
    "dotnet": (
        {"A.cs": "", "A.sln": "", "A.csproj": ""},
        ["Test with `dotnet test A.sln`, build with `dotnet build A.sln`"],
    ),
    "in a folder": (
        {"web/a.ts": "", "web/yarn.lock": "", "web/package.json": f"{{{SCRIPTS}}}"},
        [
            "Use yarn in web/, not npm or pnpm",
            "Test with `cd web && yarn test`, lint with `cd web && yarn lint`",
        ],
    ),
}


def cards_of(repository, tree, files):
    for path, content in files.items():
        repository.write(path, content)
    return conventions(tree)


@pytest.mark.parametrize("name", PROJECTS)
def test_the_cards_say_what_the_files_show_however_they_are_saved(repository, tree, name):
    files, titles = PROJECTS[name]
    cards = cards_of(repository, tree, files)
    assert [card.recipe.title for card in cards] == titles
    assert all(card.recipe.kind == "fact" for card in cards)
    assert {source.path for card in cards for source in card.recipe.sources} <= files.keys()

    saved = {p: dedent(text).replace("\n", "\r\n").encode("utf-8-sig") for p, text in files.items()}
    assert cards_of(repository, tree, saved) == cards


def test_a_command_from_ci_covers_the_whole_project_and_cites_its_line(repository, tree):
    [card] = cards_of(repository, tree, PROJECTS["github"][0])
    assert "- Lint: `cargo clippy --all-targets -- -D warnings`" in card.recipe.do
    assert card.examples[-1].code == "cargo clippy --all-targets -- -D warnings # strict"


@pytest.mark.parametrize(
    "content",
    [
        b"{[",
        b"\xff\x00",
        b"[" * 100_000,
        b'{"scripts": 1, "engines": []}',
        b"tool = 1\nproject = []",
    ],
    ids=["syntax", "binary", "deep", "json types", "toml types"],
)
def test_a_broken_file_says_nothing(repository, tree, content):
    code = dict.fromkeys(("a.py", "a.ts", "a.go", "a.rs", "A.java", "a.dart"), "")
    names = ("pyproject.toml", "package.json", "go.mod", "Cargo.toml", "pom.xml", "pubspec.yaml")
    broken = dict.fromkeys((*names, "Makefile", ".github/workflows/ci.yml"), content)
    assert cards_of(repository, tree, code | broken) == []
