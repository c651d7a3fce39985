from dataclasses import replace
from typing import NamedTuple

import pytest

from stillroom.guard.guard import Guard
from stillroom.mining.project.layers import conventions
from stillroom.source.reading import EVERYTHING


class Layout(NamedTuple):
    """`{layer}` and `{n}` name a file. `use` imports the file `{n}` of `{to}`."""

    path: str
    head: str
    use: str
    manifests: tuple[tuple[str, str], ...] = ()


def swift_targets():
    names = [(layer, n) for layer in ("core", "web") for n in range(6)]
    targets = (f'.target(name: "{layer}{n}", path: "{layer}/{layer}{n}")' for layer, n in names)
    return (("Package.swift", ",\n".join(targets)),)


LAYOUTS = {
    "python": Layout(
        "src/shop/{layer}/m{n}.py",
        "import json",
        "import shop.{to}.m{n}",
        (("src/shop/__init__.py", ""),),
    ),
    "javascript": Layout("{layer}/m{n}.js", 'import "fs"', 'import "../{to}/m{n}.js"'),
    "typescript": Layout(
        "packages/{layer}/src/m{n}.ts",
        'import "fs"',
        'import "@shop/{to}/src/m{n}"',
        tuple((f"packages/{n}/package.json", f'{{"name": "@shop/{n}"}}') for n in ("core", "web")),
    ),
    "go": Layout(
        "internal/{layer}/m{n}/m.go",
        'package m{n}\nimport "fmt"',
        'import "example.org/shop/internal/{to}/m{n}"',
        (("go.mod", "module example.org/shop\n"),),
    ),
    "rust": Layout(
        "src/{layer}/m{n}.rs",
        "use std::fmt;",
        "use crate::{to}::m{n};",
        (("Cargo.toml", '[package]\nname = "shop"'), ("src/lib.rs", "")),
    ),
    "java": Layout(
        "src/main/java/shop/{layer}/M{n}.java",
        "package shop.{layer};\nimport java.util.List;",
        "import shop.{to}.M{n};",
        (("pom.xml", "<project/>"),),
    ),
    "kotlin": Layout(
        "src/shop/{layer}/M{n}.kt",
        "package shop.{layer}\nimport java.util.List",
        "import shop.{to}.M{n}Kt",
    ),
    "csharp": Layout(
        "Shop/{layer}/M{n}.cs",
        "using System;\nnamespace Shop.{layer};",
        "using Shop.{to};",
        (("Shop/Shop.csproj", "<Project/>"),),
    ),
    "swift": Layout(
        "{layer}/{layer}{n}/M.swift", "import Foundation", "import {to}{n}", swift_targets()
    ),
    "objc": Layout("App/{layer}/{layer}{n}.h", "#import <UIKit/UIKit.h>", '#import "{to}{n}.h"'),
    "dart": Layout(
        "lib/{layer}/m{n}.dart",
        "import 'dart:io';",
        "import 'package:shop/{to}/m{n}.dart';",
        (("pubspec.yaml", "name: shop\n"),),
    ),
}
PYTHON = LAYOUTS["python"]


def write(repository, layout, layer, n, *uses):
    lines = [layout.head.format(layer=layer, n=n), *(layout.use.format(to=t, n=m) for t, m in uses)]
    path = layout.path.format(layer=layer, n=n)
    repository.write(path, "\n".join(lines) + "\n")
    return path


def build(repository, layout, size=6):
    """Each file of `web` imports one of `core`, and its own neighbour."""
    for path, text in layout.manifests:
        repository.write(path, text)
    for n in range(size):
        write(repository, layout, "core", n)
        write(repository, layout, "web", n, ("core", n), *[("web", n + 1)] * (n + 1 < size))


def report(tree, card):
    return Guard(tree).check_files([replace(card.recipe, id="layer")])


def findings(tree, card):
    return [(each.path, each.state) for each in report(tree, card).findings]


@pytest.mark.parametrize("language", LAYOUTS)
def test_guard_catches_an_import_against_the_grain_and_no_other(repository, tree, language):
    layout = LAYOUTS[language]
    build(repository, layout)
    write(repository, layout, "core", 1, ("core", 2))
    [card] = conventions(tree)
    assert card.recipe.title == "Keep core/ free of imports from web/"
    assert card.language == language
    Guard(tree).verify_examples(card.recipe.checks[0])
    found = report(tree, card)
    assert found.findings == card.exceptions == ()
    assert found.rules[0].sites == card.sites == card.follows > 0

    planted = write(repository, layout, "core", 0, ("web", 3))
    assert findings(tree, card) == [(planted, "violation")]


def test_a_slip_is_an_exception_as_guard_reports_it(repository, tree):
    build(repository, PYTHON, size=30)
    [before] = conventions(tree)
    write(repository, PYTHON, "core", 0, ("web", 3), ("core", 1))
    repository.write("src/shop/core/test_m.py", "import shop.web.m1\n")
    [card] = conventions(tree)
    found = report(tree, card)
    assert card.key == before.key
    assert (card.follows, card.sites) == (1, found.rules[0].sites)
    assert [(each.path, each.line, each.code) for each in card.exceptions] == [
        (each.path, each.line, each.code) for each in found.findings
    ]
    assert len(card.exceptions) == 1


@pytest.mark.parametrize(
    "detour",
    [
        "def late():\n    import shop.web.m1\n",
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import shop.web.m1\n",
    ],
    ids=["function", "types"],
)
def test_a_detour_is_allowed_only_where_the_project_takes_it(repository, tree, detour):
    build(repository, PYTHON)
    [strict] = conventions(tree)
    repository.write("src/shop/core/late.py", detour)
    [lenient] = conventions(tree)
    assert findings(tree, strict) == [("src/shop/core/late.py", "violation")]
    assert findings(tree, lenient) == []


def test_one_card_lists_all_that_a_folder_stays_clear_of(repository, tree):
    build(repository, PYTHON)
    for n in range(4):
        write(repository, PYTHON, "jobs", n, ("core", n))
        write(repository, PYTHON, "unrelated", n)
        repository.write(f"tests/test_{n}.py", "import shop.core.m1\nimport shop.web.m1\n")
        repository.write(f"examples/e{n}.py", "import shop.core.m1\nimport shop.web.m1\n")
    [card] = conventions(tree)
    assert card.recipe.title == "Keep core/ free of imports from web/ and jobs/"
    readings = tree.read(dict.fromkeys(tree.select()[0], EVERYTHING))
    assert conventions(tree, readings) == [card]


def test_folders_that_import_each_other_are_no_layers(repository, tree):
    build(repository, PYTHON)
    write(repository, PYTHON, "core", 0, ("web", 3))
    assert conventions(tree) == []


def test_the_imports_of_rusts_inline_tests_do_not_count(repository, tree):
    build(repository, LAYOUTS["rust"])
    repository.write("src/core/m0.rs", "mod tests {\n    use crate::web::m1;\n}\n")
    [card] = conventions(tree)
    assert findings(tree, card) == []


@pytest.mark.parametrize(
    "layout",
    [
        Layout(
            "{layer}/m{n}.go",
            'package {layer}\nimport "fmt"',
            'import "shop/{to}"',
            (("go.mod", "module shop\n"),),
        ),
        Layout(
            "{layer}/src/m{n}.rs",
            "use std::fmt;",
            "use shop_{to}::m{n};",
            (
                ("core/Cargo.toml", '[package]\nname = "shop_core"'),
                ("core/src/lib.rs", ""),
                ("web/Cargo.toml", '[dependencies]\nshop_core = {path = "../core"}'),
            ),
        ),
        LAYOUTS["java"]._replace(
            path="{layer}/src/main/java/M{n}.java",
            manifests=(("core/pom.xml", ""), ("web/pom.xml", "")),
        ),
    ],
    ids=["go", "crates", "maven"],
)
def test_what_the_build_forbids_makes_no_card(repository, tree, layout):
    build(repository, layout)
    assert conventions(tree) == []
