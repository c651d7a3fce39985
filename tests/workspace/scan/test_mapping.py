import pytest

from stillroom.core.errors import NotFoundError, RefusedError

SHOP = {
    "pyproject.toml": '[project]\nname = "shop"\ndescription = "Sells things. And more."\n',
    "src/shop/__init__.py": "",
    "src/shop/web/__init__.py": '"""Serves pages. Quickly."""\n',
    "src/shop/web/views.py": "from shop.orders.cart import total\ntotal()\ntotal()\n",
    "src/shop/orders/README.md": "# Orders\n\n[![ci](a)](b)\n\nKeeps the **orders** [safe](x).",
    "src/shop/orders/cart.py": "import shop.billing.tax\nimport shop.db.rows\ndef total(): ...\n",
    "src/shop/billing/tax.py": "import shop.orders.cart\n",
    "src/shop/db/rows.py": "def late():\n    import shop.web.views\n",
    "src/shop/db/test_rows.py": "import shop.orders.cart\n",
    "tests/test_web.py": "import shop.web.views\n",
}
WEB, ORDERS, BILLING, DB = (f"src/shop/{name}" for name in ("web", "orders", "billing", "db"))

POM = "<project><parent><artifactId>all</artifactId></parent><artifactId>one</artifactId></project>"
PACKAGES = {
    "python": ("setup.py", "setup(name='one')", "x.py"),
    "npm": ("package.json", '\ufeff{"name": "one"}', "x.ts"),
    "go": ("go.mod", "module one\r\n", "x.go"),
    "cargo": ("Cargo.toml", '[package]\nname = "one"', "src/lib.rs"),
    "maven": ("pom.xml", POM, "src/main/java/X.java"),
    "gradle": ("settings.gradle", "rootProject.name = 'one'", "src/main/kotlin/X.kt"),
    "swiftpm": ("Package.swift", 'let package = Package(name: "one")', "X.swift"),
    "cocoapods": ("One.podspec", "s.name = 'one'", "X.swift"),
    "pub": ("pubspec.yaml", "name: one\n", "lib/x.dart"),
    "dotnet": ("one.csproj", "<Project/>", "X.cs"),
}


@pytest.fixture
def map_of(repository, workspace):
    def draw(files):
        for path, text in files.items():
            repository.write(path, text)
        return workspace.mapping.project_map()

    return draw


def by_id(drawn):
    return {module.id: module for module in drawn.modules}


def recipe(front_matter):
    return f"---\ntitle: A rule\n{front_matter}\n---\n"


def test_one_package_is_divided_into_layers_with_their_cycle(map_of):
    drawn = map_of(SHOP)
    layers = {module.id: module.layer for module in drawn.modules}
    assert layers == {"src/shop": 0, DB: 0, BILLING: 1, ORDERS: 1, WEB: 2, "tests": 3}
    assert drawn.cycles == ((BILLING, ORDERS),)
    assert drawn.folder_cycles == ()
    assert [
        (link.source, link.target, link.imports, link.calls, link.in_cycle, link.is_loose)
        for link in drawn.links
    ] == [
        (BILLING, ORDERS, 1, 0, True, False),
        (DB, WEB, 1, 0, False, True),
        (ORDERS, BILLING, 1, 0, True, False),
        (ORDERS, DB, 1, 0, False, False),
        (WEB, ORDERS, 1, 2, False, False),
        ("tests", WEB, 1, 0, False, False),
    ]
    assert [module.id for module in drawn.modules if module.is_test] == ["tests"]
    assert map_of({}) == drawn


def test_a_module_is_described_in_its_authors_words(map_of):
    modules = by_id(map_of(SHOP))
    assert modules["src/shop"].description == "Sells things."
    assert modules[WEB].description == "Serves pages."
    orders = modules[ORDERS]
    assert orders.description == "Keeps the orders safe."
    assert (orders.package, orders.manifest) == ("shop", "pyproject.toml")
    assert (orders.files, orders.lines) == (1, 3)
    assert [(each.name, each.line, each.uses) for each in orders.symbols] == [("total", 3, 2)]


def test_a_cycle_that_only_grouping_makes_is_told_apart(map_of):
    drawn = map_of({"a/x.py": "import b.y\n", "a/y.py": "", "b/x.py": "import a.y\n", "b/y.py": ""})
    assert drawn.cycles == drawn.folder_cycles == (("a", "b"),)


def test_each_ecosystems_manifest_makes_a_module(map_of):
    files = {}
    for ecosystem, (manifest, text, code) in PACKAGES.items():
        files |= {f"all/{ecosystem}/{manifest}": text, f"all/{ecosystem}/{code}": "\n"}
    drawn = map_of(files)
    assert {each.id: (each.package, each.ecosystem) for each in drawn.modules} == {
        f"all/{ecosystem}": ("one", ecosystem) for ecosystem in PACKAGES
    }
    assert len({module.name for module in drawn.modules}) == len(PACKAGES)


def test_members_that_only_the_root_manifest_declares_are_modules(map_of):
    drawn = map_of(
        {
            "settings.gradle.kts": 'include(":libs:net", ":../out")\n// include(":libs")',
            "libs/net/src/main/kotlin/A.kt": "class A\n",
            "Package.swift": '.target(name: "Kit"), .target(name: "App", path: "Main")',
            "Sources/Kit/A.swift": "class A {}\n",
            "Main/B.swift": "import Kit\n",
        }
    )
    product = {module.id: module.name for module in drawn.modules if module.is_product}
    assert product == {"libs/net": "net", "Sources/Kit": "Kit", "Main": "App"}
    assert [(link.source, link.target) for link in drawn.links] == [("Main", "Sources/Kit")]


@pytest.mark.parametrize("text", ["", "\0{[<", '{"name": 7, "description": []}', "<!--" * 50_000])
def test_a_broken_manifest_still_marks_its_folder(text, map_of):
    files = {}
    for ecosystem, (manifest, _, code) in PACKAGES.items():
        files |= {f"{ecosystem}/{manifest}": text, f"{ecosystem}/{code}": "\n"}
    assert set(by_id(map_of(files))) == set(PACKAGES)


def test_projects_that_share_a_namespace_are_linked_only_by_a_reference(map_of):
    code = "using Shop;\nnamespace Shop;\nclass {} {{ Store store; }}\n"
    drawn = map_of(
        {
            "Core/Core.csproj": "<Project/>",
            "Core/A.cs": code.format("Store"),
            "Old/Old.csproj": "<Project/>",
            "Old/A.cs": code.format("Store"),
            "App/App.csproj": '<ProjectReference Include="../Core/Core.csproj"/>',
            "App/A.cs": code.format("Main"),
        }
    )
    assert [(link.source, link.target) for link in drawn.links] == [("App", "Core")]


def test_a_flat_package_is_divided_into_files_that_calls_link(map_of):
    files = {"a.go": "package p\nfunc A() { B() }\n", "b.go": "package p\nfunc B() {}\n"}
    drawn = map_of({"go.mod": "module p\n", **files})
    assert {module.id: module.layer for module in drawn.modules} == {"a.go": 1, "b.go": 0}


def test_a_wide_project_keeps_its_largest_parts_and_every_file(map_of):
    drawn = map_of({f"app/part{n}/code.py": "x = 1\n" * (n + 1) for n in range(60)})
    assert len(drawn.modules) == 40
    assert "app/part59" in by_id(drawn)
    assert sum(module.files for module in drawn.modules) == 60


def test_recipes_are_particular_or_general_and_the_rest_are_gaps(map_of):
    large = {f"{folder}/large.py": "x = 1\n" * 600 for folder in (WEB, ORDERS, DB)}
    recipes = {
        "scoped": "applies_to: src/shop/web/**",
        "citing": f"sources: [{{path: {ORDERS}/cart.py}}]",
        "wide": "applies_to: src/**/*.py",
        "go": "checks: [{each: call, language: go, where: {name: panic}}]",
        "retired": "state: deprecated\napplies_to: src/shop/db",
    }
    files = {f".stillroom/recipes/{name}.md": recipe(text) for name, text in recipes.items()}
    modules = by_id(map_of({**SHOP, **large, **files}))
    assert {each.id: each.recipes for each in modules.values() if each.recipes} == {
        WEB: ("scoped",),
        ORDERS: ("citing",),
    }
    assert modules[DB].general_recipes == ("citing", "wide")
    assert modules["tests"].general_recipes == ("citing",)
    assert [each.id for each in modules.values() if each.is_gap] == [DB]


def test_a_module_is_found_by_id_name_or_a_path_in_it(map_of, workspace, repository):
    map_of(SHOP)
    absolute = str(repository.root / ORDERS / "cart.py")
    for wanted in (ORDERS, f"./{ORDERS}/", "Shop/Orders", "orders", f"{ORDERS}/cart.py", absolute):
        assert workspace.mapping.neighbourhood(wanted).module.id == ORDERS
    with pytest.raises(NotFoundError, match=ORDERS):
        workspace.mapping.neighbourhood("ord")
    assert workspace.mapping.neighbourhood("cart.py").module.id == ORDERS
    for wanted in ("src", ".", "__init__.py"):
        with pytest.raises(RefusedError, match="several modules"):
            workspace.mapping.neighbourhood(wanted)


def test_a_project_without_code_has_an_empty_map(map_of):
    assert map_of({"README.md": "Hello"}).modules == ()


@pytest.mark.parametrize(
    "opening",
    [
        "---\ntitle: The page of orders\n---\n",
        "Special thanks go to:\n\n",
        "See the manual for more.\n\n",
        "<p>Home | Manual | Chat</p>\n",
    ],
)
def test_a_signpost_is_no_description(map_of, opening):
    drawn = map_of(SHOP | {f"{ORDERS}/README.md": f"{opening}Keeps the orders."})
    assert by_id(drawn)[ORDERS].description == "Keeps the orders."


def test_rusts_inline_tests_make_no_link(map_of):
    drawn = map_of(
        {
            "Cargo.toml": '[package]\nname = "shop"',
            "src/lib.rs": "",
            "src/db/mod.rs": "mod tests {\n    use crate::web;\n}\n",
            "src/web/mod.rs": "use crate::db;\n",
        }
    )
    assert [(link.source, link.target) for link in drawn.links] == [("src/web", "src/db")]


def test_the_map_is_drawn_anew_only_after_a_change(map_of, workspace, monkeypatch):
    monkeypatch.setattr("stillroom.panorama.files._SETTLED_NS", 0)
    drawn = map_of(SHOP)
    stages = []
    assert workspace.mapping.project_map(lambda stage, *_: stages.append(stage)) == drawn
    assert stages == []
    assert map_of({f"{BILLING}/tax.py": ""}).cycles == ()


def go_package(name, *imported):
    return f"package {name}\n" + "".join(f'import "shop/{each}"\n' for each in imported)


def test_a_folder_is_split_off_where_grouping_alone_would_make_a_cycle(map_of):
    drawn = map_of(
        {
            "go.mod": "module shop\n",
            "api/api.go": go_package("api", "internal/text", "internal/money") + "\n" * 50,
            "internal/app/app.go": go_package("app", "api"),
            "internal/money/money.go": go_package("money"),
            "internal/text/text.go": go_package("text"),
        }
    )
    assert drawn.cycles == ()
    layers = {module.id: module.layer for module in drawn.modules}
    assert layers == {"internal": 0, "api": 1, "internal/app": 2}
    assert sum(module.files for module in drawn.modules) == 4


def test_tests_make_no_module_sizeable(map_of):
    files = {"a/x.py": "x = 1\n" * 900, "b/x.py": "x = 1\n", "b/test_x.py": "x = 1\n" * 900}
    assert [module.id for module in map_of(files).modules if module.is_gap] == ["a"]


@pytest.mark.parametrize("folder", ["build", "ci", "doc", "extras", "hack"])
def test_tools_at_the_top_are_not_the_product(map_of, folder):
    drawn = map_of({f"{folder}/run.py": "x = 1\n", f"shop/{folder}/run.py": "x = 1\n"})
    assert [module.id for module in drawn.modules if module.is_auxiliary] == [folder]


def test_a_rust_program_is_known_by_what_its_files_share_and_not_by_its_tests(map_of):
    tests = "mod tests {\n    pub fn fake() {}\n    fn check() { fake(); }\n}\n"
    drawn = map_of(
        {
            "Cargo.toml": '[package]\nname = "shop"',
            "src/main.rs": "mod db;\nfn main() { crate::db::load(); }\n",
            "src/db.rs": f"pub(crate) fn load() {{ own(); }}\nfn own() {{}}\n{tests}",
        }
    )
    assert [symbol.name for module in drawn.modules for symbol in module.symbols] == ["load"]
    assert sum(module.test_lines for module in drawn.modules) == 3


def test_a_recipe_about_tests_applies_only_where_there_are_some(map_of):
    check = "checks: [{each: call, language: python, tests: only, where: {name: sleep}}]"
    drawn = map_of({**SHOP, ".stillroom/recipes/sleep.md": recipe(check)})
    assert [module.id for module in drawn.modules if module.general_recipes] == [DB, "tests"]
