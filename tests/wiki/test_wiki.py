import re
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from stillroom.core.errors import RefusedError
from tests.program import stillroom
from tests.repository import Repository
from tests.samples import PERSON, STACKLEVEL_RECIPE

WIKI = ".stillroom/wiki"
PAGES = ["README.md", "architecture.md", "conventions.md", "getting-started.md", "modules.md"]


def pages_of(repository):
    return {file.name: file.read_bytes() for file in (repository.root / WIKI).iterdir()}


@pytest.fixture
def project(repository):
    repository.write("pyproject.toml", '[project]\nname = "shop"\ndescription = "Sells things."\n')
    repository.write("shop/__init__.py", "")
    repository.write(
        "shop/db/__init__.py", '"""Keeps every order in the database."""\ndef load(): ...\n'
    )
    repository.write("shop/orders/__init__.py", "from shop.db import load\ndef place(): load()\n")
    repository.write("shop/web/__init__.py", "import shop.db\nimport shop.orders\n")
    repository.write("tests/test_web.py", "import shop.web\n")
    repository.write(".stillroom/recipes/stacklevel.md", STACKLEVEL_RECIPE)
    repository.commit()
    return repository


def test_the_pages_describe_the_project_and_their_links_lead_somewhere(project, workspace):
    workspace.wiki.write(PERSON)
    pages = {name: content.decode() for name, content in pages_of(project).items()}
    assert sorted(pages) == PAGES
    assert "# shop\n\nSells things." in pages["README.md"]
    assert "Keeps every order in the database." in pages["modules.md"]
    assert "Pass stacklevel" in pages["conventions.md"]

    labels = dict(re.findall(r'(m\d+)\["(?:.*\W)?(\w+)"\]', pages["architecture.md"]))
    arrows = re.findall(r"(m\d+) --> (m\d+)", pages["architecture.md"])
    assert {(labels[a], labels[b]) for a, b in arrows} == {("web", "orders"), ("orders", "db")}

    targets = re.findall(r"\]\(([^)]+)\)", "".join(pages.values()))
    assert len(targets) > len(PAGES)
    assert [t for t in targets if not (project.root / WIKI / unquote(t)).exists()] == []


def test_it_is_the_same_in_every_clone(project, tmp_path, monkeypatch):
    project.git("clone", ".", str(tmp_path / "another name"))
    clone = Repository(tmp_path / "another name")
    for seed, repository in enumerate((project, clone)):
        monkeypatch.setenv("PYTHONHASHSEED", str(seed))
        stillroom(repository.root, "wiki")
    assert pages_of(clone) == pages_of(project)

    stillroom(project.root, "wiki", "--check")
    project.write(".stillroom/recipes/new.md", "# New")
    assert "conventions.md" in stillroom(project.root, "wiki", "--check", expect=1).stdout


def test_writing_is_one_operation_that_keeps_the_persons_pages(project, workspace):
    project.write(f"{WIKI}/mine.md", "# Mine")
    before = project.snapshot()
    workspace.wiki.write(PERSON)
    assert workspace.wiki.write(PERSON).operation is None
    workspace.history.undo(PERSON)
    assert project.snapshot() == before

    project.write(f"{WIKI}/README.md", "# Mine too")
    with pytest.raises(RefusedError, match="not written by Stillroom"):
        workspace.wiki.write(PERSON)


def test_a_projects_text_stays_text(project, workspace):
    hostile = "<img src=x> ![a](http://example.org/a) | `<b>` ``` # `"
    project.write(".stillroom/recipes/odd name (1).md", f"---\ntitle: '{hostile}'\n---\n")
    project.write("shop/db/__init__.py", f'"""{hostile}"""\ndef load(): ...\n')
    project.write('shop/a"]; click/__init__.py', "import shop.db\n")
    workspace.wiki.write(PERSON)
    for content in pages_of(project).values():
        html = MarkdownIt("commonmark").enable("table").render(content.decode())
        assert "<img" not in html
        assert "<b>" not in html
    assert '"]; click' not in project.read(f"{WIKI}/architecture.md").split("```")[1]


def test_a_project_without_code_gets_a_wiki_that_says_so(repository, workspace):
    workspace.wiki.write(PERSON)
    assert "no code yet" in repository.read(f"{WIKI}/README.md")


def test_getting_started_gives_the_commands_and_the_place_of_the_tests(project, workspace):
    project.write("uv.lock", "")
    project.write("pytest.ini", "")
    project.write("tests/test_web.py", "import shop.web\n" * 100)
    project.write("examples/blog/pyproject.toml", '[project]\nname = "blog"\n')
    project.write("examples/blog/tests/test_blog.py", "import blog\n" * 100)
    workspace.wiki.write(PERSON)
    page = project.read(f"{WIKI}/getting-started.md")
    assert "- Install: `uv sync`\n- Test: `uv run pytest`\n" in page
    assert "The tests are in [`tests`](../../tests).\n" in page
    assert "blog" not in project.read(f"{WIKI}/README.md")


def test_tests_beside_the_code_are_not_counted_as_code(repository, workspace):
    repository.write("go.mod", "module example.org/shop/v2\n")
    repository.write("shop.go", "package shop\n" + "\n" * 19)
    repository.write("shop_test.go", "package shop\n" + "\n" * 500)
    workspace.wiki.write(PERSON)
    assert "# shop\n\nAbout 20 lines of Go" in repository.read(f"{WIKI}/README.md")
    assert "with the code that they test" in repository.read(f"{WIKI}/getting-started.md")


def test_only_the_arrow_against_the_grain_is_dotted(project, workspace):
    project.write("shop/orders/cart.py", "import shop.db\n" * 5)
    project.write("shop/db/hooks.py", "import shop.orders\n")
    workspace.wiki.write(PERSON)
    page = project.read(f"{WIKI}/architecture.md")
    labels = dict(re.findall(r'(m\d+)\["(?:.*\W)?(\w+)"\]', page))
    dotted = [(labels[a], labels[b]) for a, b in re.findall(r"(m\d+) -\.-> (m\d+)", page)]
    assert dotted == [("db", "orders")]
    assert "though none of their files do" in page


def test_getting_started_points_to_the_projects_own_guides(project, workspace):
    for path in ("README.md", ".github/CONTRIBUTING.md", "shop/README.md"):
        project.write(path, "# Hello")
    workspace.wiki.write(PERSON)
    introduction = project.read(f"{WIKI}/getting-started.md").split("##")[0]
    assert re.findall(r"`(\S+)`\]", introduction) == ["README.md", ".github/CONTRIBUTING.md"]


def test_rusts_inline_tests_are_found_and_not_counted_as_code(repository, workspace):
    repository.write("Cargo.toml", '[package]\nname = "shop"')
    tests = "mod tests {\nfn check() {\n" + "\n" * 500 + "}}\n"
    repository.write("src/lib.rs", "pub fn sell() {}\n" + "\n" * 18 + tests)
    workspace.wiki.write(PERSON)
    assert "about 20 lines" in repository.read(f"{WIKI}/modules.md")
    assert "with the code that they test" in repository.read(f"{WIKI}/getting-started.md")


def test_a_lazy_import_is_not_listed_against_the_layers(project, workspace):
    project.write("shop/db/late.py", "def late():\n    import shop.web\n")
    workspace.wiki.write(PERSON)
    db = project.read(f"{WIKI}/modules.md").split("## shop/db")[1].split("##")[0]
    assert "- Uses:" not in db
    assert "lazily or indirectly: `shop/web`" in db


def test_a_list_in_a_recipe_stays_a_list(project, workspace):
    front_matter = "do: |\n  - Build: `make`\n  - Test: <b>\n"
    project.write(".stillroom/recipes/commands.md", f"---\n{front_matter}---\n")
    workspace.wiki.write(PERSON)
    page = project.read(f"{WIKI}/conventions.md")
    assert "- Do:\n  - Build: `make`\n  - Test: \\<b\\>\n" in page
