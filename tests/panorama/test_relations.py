import subprocess
import sys
from contextlib import closing

import pytest

from stillroom.panorama.relations import relation_facts
from stillroom.source.languages import LANGUAGES
from stillroom.source.tree import SourceTree
from tests.panorama.projects import PROJECTS

KINDS = ("dependency", "cycle")
MANIFESTS = (
    "pyproject.toml", "package.json", "tsconfig.json", "go.mod", "Cargo.toml", "Package.swift",
    "pubspec.yaml",
)  # fmt: skip


@pytest.fixture
def tree(repository, tmp_path):
    with closing(SourceTree(repository.root, tmp_path / "cache")) as tree:
        yield tree


def write(repository, files):
    for path, text in files.items():
        repository.write(path, text)


def targets(facts):
    return {
        path: ["?" if "hidden" in fact else fact["to"] for fact in kinds["dependency"]]
        for path, kinds in facts.items()
        if kinds["dependency"]
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_imports_resolve_as_the_ecosystem_does(language, repository, tree):
    project = PROJECTS[language]
    write(repository, project.files)

    facts = relation_facts(tree, KINDS)

    assert targets(facts) == project.imports
    assert {
        path: [list(fact["through"]) for fact in kinds["cycle"]]
        for path, kinds in facts.items()
        if kinds["cycle"]
    } == {path: [through] for path, through in project.cycles.items()}


def test_a_dependency_says_where_and_how_it_is_made(repository, tree):
    write(repository, PROJECTS["python"].files)

    facts = relation_facts(tree, ["dependency"])

    views = {"to": "src/app/web/views.py", "module": "app.web.views"}
    assert facts["src/app/models.py"] == {
        "dependency": [
            {"line": 3, "to": "src/app/db.py", "module": "app.db"},
            {"line": 5, **views, "type_only": True, "inside": ("type_checking",)},
            {"line": 7, **views, "inside": ("function",), "function": "late"},
        ]
    }
    assert "app.gone" in facts["src/app/web/views.py"]["dependency"][-1]["hidden"]["to"]


def test_each_import_gets_its_own_shortest_cycle(repository, tree):
    write(repository, {"a.py": "import b\nimport c\n", "b.py": "import c\n", "c.py": "import a\n"})

    assert relation_facts(tree, ["cycle"])["a.py"]["cycle"] == [
        {"line": 1, "to": "b.py", "through": ("a.py", "b.py", "c.py")},
        {"line": 2, "to": "c.py", "through": ("a.py", "c.py")},
    ]


def test_contents_stand_in_for_code_and_manifests(repository, tree):
    write(repository, {"go.mod": "module old\n", "a/a.go": "package a\n"})
    contents = {
        "go.mod": b"module new\n",
        "a/a.go": b'package a\nimport "new/b"\n',
        "b/b.go": b"package b\n",
    }

    assert targets(relation_facts(tree, KINDS, contents=contents)) == {"a/a.go": ["b"]}
    assert targets(relation_facts(tree, KINDS)) == {}


@pytest.mark.parametrize(
    "text",
    [
        b"\xff\x00{[",
        b"[" * 100_000,
        b"a = " + b"[" * 100_000,
        b'{"name": 1, "extends": {}, "imports": [], "compilerOptions": {"paths": {"*": 1}}}',
        b"package = 1\nlib = [2]\ntool = 3\ndependencies = 4\nworkspace = 5\n",
    ],
    ids=["binary", "deep json", "deep toml", "odd json", "odd toml"],
)
def test_broken_manifests_do_not_stop_the_rest(text, repository, tree):
    write(repository, dict.fromkeys(MANIFESTS, text))
    write(repository, {"a.py": "import b\n", "b.py": "", "a.ts": "import 'x';\nimport './b';\n"})
    write(repository, {"b.ts": "", "src/lib.rs": "use x::y;\nmod b;\n", "src/b.rs": ""})
    write(repository, {"a.go": 'package a\nimport "x"\n', "a.swift": "import X\n"})
    write(repository, {"a.dart": "import 'package:x/x.dart';\n"})

    assert targets(relation_facts(tree, KINDS)) == {
        "a.py": ["b.py"],
        "a.ts": ["b.ts"],
        "src/lib.rs": ["src/b.rs"],
    }


@pytest.mark.parametrize("way", ["extends", "link"])
def test_nothing_outside_the_project_is_read(way, repository, tree, tmp_path):
    config = '{"compilerOptions": {"paths": {"db": ["${configDir}/store.ts"]}}}'
    (tmp_path / "outside.json").write_text(config)
    write(repository, {"a.ts": "import 'db';\n", "store.ts": ""})
    if way == "link":
        (repository.root / "tsconfig.json").symlink_to(tmp_path / "outside.json")
    else:
        repository.write("tsconfig.json", '{"extends": "../outside.json"}')

    assert targets(relation_facts(tree, KINDS)) == {}
    inside = {"tsconfig.json": config.encode()}
    assert targets(relation_facts(tree, KINDS, contents=inside)) == {"a.ts": ["store.ts"]}


def test_the_graph_library_is_loaded_only_for_cycles(repository, tmp_path):
    write(repository, {"a.py": "import b\n", "b.py": "import a\n"})
    script = """if True:
        import sys
        from pathlib import Path
        from stillroom.panorama.relations import relation_facts
        from stillroom.source.tree import SourceTree
        tree = SourceTree(*map(Path, sys.argv[1:]))
        for kind in ("dependency", "cycle"):
            relation_facts(tree, [kind])
            print("rustworkx" in sys.modules, "numpy" in sys.modules)
        tree.close()
    """
    command = [sys.executable, "-c", script, repository.root, tmp_path / "cache"]

    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout

    assert printed.splitlines() == ["False False", "True False"]
