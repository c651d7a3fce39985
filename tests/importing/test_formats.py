import codecs
import os

import pytest

from stillroom.core.errors import CancelledError
from stillroom.core.globs import matches_any
from stillroom.delivery.clients import known_clients
from stillroom.delivery.readers import table
from stillroom.importing.finding import MAX_FILE_BYTES
from stillroom.importing.importer import import_written
from stillroom.recipes.recipe import Source

RULE = "Keep money in whole cents.\n"


@pytest.mark.parametrize(
    ("path", "scope", "readers"),
    [
        ("AGENTS.md", "", "agents antigravity cline codex copilot cursor qoder windsurf"),
        ("AGENTS.override.md", "", "codex"),
        ("api/AGENTS.md", "api/**", "agents codex cursor windsurf"),
        ("CLAUDE.md", "", "claude copilot"),
        (".claude/CLAUDE.md", "", "claude copilot"),
        ("api/v1/CLAUDE.md", "api/v1/**", "claude"),
        (".claude/rules/team/money.md", "", "claude copilot"),
        ("GEMINI.md", "", "gemini"),
        ("api/GEMINI.md", "api/**", "gemini"),
        (".cursorrules", "", "cursor"),
        (".cursor/rules/money.mdc", "", "cursor"),
        (".cursor/rules/money.md", "", ""),
        ("api/.cursor/rules/money.mdc", "api/**", "cursor"),
        (".github/copilot-instructions.md", "", "copilot"),
        (".github/instructions/money.instructions.md", "", "copilot"),
        (".windsurfrules", "", "windsurf"),
        (".windsurf/rules/money.md", "", "windsurf"),
        (".devin/rules/money.md", "", "windsurf"),
        (".agents/rules/money.md", "", "antigravity"),
        (".trae/rules/project_rules.md", "", "trae"),
        (".qoder/rules/money.md", "", "qoder"),
        (".clinerules", "", "cline"),
        (".clinerules/money.md", "", "cline"),
    ],
)
def test_each_format_gives_its_scope_and_readers(recipes, path, scope, readers):
    [recipe] = recipes({path: RULE})

    assert recipe.body == RULE.strip()
    assert recipe.sources == (Source(path, 1),)
    assert (" ".join(recipe.applies_to), " ".join(recipe.read_by)) == (scope, readers)


def test_every_client_that_can_be_connected_has_a_row():
    assert known_clients().keys() <= table().keys()


def test_other_files_are_left_alone(recipes):
    paths = [
        "README.md",
        "docs/agents.md",
        "node_modules/a/AGENTS.md",
        "tests/fixtures/a/CLAUDE.md",
        ".claude/commands/review.md",
        ".clinerules/workflows/release.md",
        "Alembic/recipes/README.md",
    ]
    assert recipes(dict.fromkeys(paths, RULE)) == []


@pytest.mark.parametrize(
    ("header", "scope"),
    [
        ("globs: **/*.ts,**/*.tsx\nalwaysApply: false", ("**/*.ts", "**/*.tsx")),
        ("description: Money: cents\nglobs: *.py, src/**", ("*.py", "src/**")),
        ('globs: ["*.py", "*.pyi"]', ("*.py", "*.pyi")),
        ("globs: [*.py, *.pyi]", ("*.py", "*.pyi")),
        ('globs: "*.py", "*.pyi"', ("*.py", "*.pyi")),
        ("paths:\n  - src/**/*.{ts,tsx}\n  - *.go", ("src/**/*.{ts,tsx}", "*.go")),
        ("applyTo: '**/*.cs, tools\\**'", ("**/*.cs", "tools/**")),
        ("trigger: glob\nglob: *.go", ("*.go",)),
        ("trigger: always_on\nglobs: *.go", ()),
        ("Globs: *.py\nAlwaysApply: True", ()),
        ("globs: **/*", ()),
        ("description:\nglobs:\nalwaysApply: false", ()),
    ],
)
def test_globs_as_people_write_them(recipes, header, scope):
    [recipe] = recipes({".cursor/rules/money.mdc": f"---\n{header}\n---\n{RULE}"})
    assert (recipe.applies_to, recipe.body) == (scope, RULE.strip())


def test_a_description_says_when_a_rule_without_paths_applies(recipes):
    [recipe] = recipes({".cursor/rules/a.mdc": f"---\ndescription: Adding a price\n---\n{RULE}"})
    assert recipe.when == "Adding a price"


def test_a_nested_rule_stays_in_its_folder_whatever_that_is_called(recipes):
    [recipe] = recipes({"app/[id]/.cursor/rules/a.mdc": f"---\nglobs: *.ts\n---\n{RULE}"})

    paths = ["app/[id]/a/b.ts", "app/[id]/a.py", "app/i/a.ts", "lib/app/[id]/a.ts"]
    assert [path for path in paths if matches_any(path, recipe.applies_to)] == paths[:1]


def test_a_file_as_windows_saves_it_reads_the_same(recipes):
    text = f"---\nglobs: *.py\n---\n## Money\n\n{RULE}"
    clean = recipes({".cursor/rules/a.mdc": text})
    saved = codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()
    assert recipes({".cursor/rules/a.mdc": saved}) == clean


def test_imports_are_followed_inside_the_project(imported):
    result = imported(
        {
            "api/CLAUDE.md": "@../docs/money.md\n\n`@docs/code.md`\n\n@~/mine.md @gone.md @.env",
            "docs/money.md": f"{RULE}\n@../api/CLAUDE.md",
            "api/docs/code.md": "Quoted, and so not imported.",
            "api/.env": "Not a document.",
        }
    )

    [money] = [d.recipe for d in result.recipes if d.evidence[0].path == "docs/money.md"]
    assert (money.applies_to, money.read_by) == (("api/**",), ("claude",))
    assert result.files == ("api/CLAUDE.md", "docs/money.md")
    assert [(each.line, each.message) for each in result.unread] == [
        (5, "It imports ~/mine.md, which is outside the project."),
        (5, "It imports gone.md, which does not exist."),
    ]


def test_links_imports_and_copies_fold_into_one(recipes, repository):
    (repository.root / "GEMINI.md").symlink_to("AGENTS.md")
    [recipe] = recipes(
        {
            "AGENTS.md": f"## Money\n\n- {RULE}",
            "CLAUDE.md": "@AGENTS.md\n",
            ".trae/rules/money.md": "* Keep money in **whole** cents\n",
        }
    )

    assert recipe.sources == (Source("AGENTS.md", 1), Source(".trae/rules/money.md", 1))
    assert {"agents", "claude", "gemini", "trae"} <= set(recipe.read_by)


def test_a_client_that_reads_a_rule_for_one_folder_still_needs_it_for_another(recipes):
    [recipe] = recipes({"api/CLAUDE.md": RULE, "web/GEMINI.md": RULE})
    assert (recipe.applies_to, recipe.read_by) == (("api/**", "web/**"), ())


@pytest.mark.parametrize("path", ["CLAUDE.local.md", ".cursor/rules/mine.mdc", "CLAUDE.md"])
def test_a_personal_file_says_so_and_counts_as_read_by_no_one(imported, path):
    [draft] = imported({".gitignore": ".cursor/\nCLAUDE.md\n", path: RULE}).recipes

    assert draft.is_personal
    assert draft.reason.startswith(f"{path} is personal")
    assert draft.recipe.read_by == ()


def test_a_file_that_cannot_be_read_is_named_and_hides_no_other(imported, repository, tmp_path):
    (tmp_path / "outside.md").write_text(RULE)
    rules = repository.root / ".claude/rules"
    rules.mkdir(parents=True)
    (rules / "outside.md").symlink_to(tmp_path / "outside.md")
    (rules / "secret.md").symlink_to("../../.env")
    (rules / "dangling.md").symlink_to("nothing.md")
    (rules / "loop").symlink_to("..")
    if hasattr(os, "mkfifo"):
        os.mkfifo(rules / "pipe")
    result = imported(
        {
            ".env": "A=1",
            "AGENTS.md": RULE,
            ".claude/rules/wide.md": RULE.encode("utf-16"),
            ".claude/rules/large.md": "a" * (MAX_FILE_BYTES + 1),
            ".claude/rules/open.md": "---\npaths: a\n\nText",
            ".claude/rules/conflict.md": "<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n",
            ".claude/rules/marker.md": "<!-- stillroom:begin -->\nOurs.\n",
            ".claude/rules/empty.md": "",
        }
    )

    causes = {each.path.removeprefix(".claude/rules/"): each.message for each in result.unread}
    expected = {
        "outside.md": "out of the project",
        "secret.md": "not a rule file",
        "dangling.md": "leads nowhere",
        "wide.md": "not UTF-8",
        "large.md": "larger than 256 KB",
        "open.md": "never closed",
        "conflict.md": "merge conflict",
        "marker.md": "stillroom:end",
    }
    assert causes.keys() == expected.keys()
    assert all(words in causes[name] for name, words in expected.items())
    assert [draft.recipe.body for draft in result.recipes] == [RULE.strip()]


def test_secrets_stay_behind(imported):
    [draft] = imported({"AGENTS.md": f"Always log in with ghp_{'a1' * 18}."}).recipes
    assert "ghp_" not in repr(draft)


def test_an_import_can_be_cancelled(repository, tree):
    def cancel(stage, done, total):
        raise CancelledError

    repository.write("AGENTS.md", RULE)
    with pytest.raises(CancelledError):
        import_written(tree, cancel)


def test_a_current_alembic_recipe_keeps_its_clauses_and_sources(imported):
    text = """\
        ---
        id: 1234
        title: Money: whole cents
        language: python
        kind: pattern
        whenClause: When adding a price
        doClause: Store an integer
        dontClause: Do not store a float
        coreCode: "price = 100\\ntax = 20"
        _reasoning: {"sources":["shop/money.py:2","shop/gone.py:9"]}
        ---

        ## Money: whole cents

        Floats drift.
        """
    retired = "---\ntitle: Old\nlifecycle: deprecated\n---\nText.\n"
    files = {"Alembic/candidates/a/money.md": text, "Alembic/recipes/old.md": retired}
    [draft] = imported({**files, "shop/money.py": "a = 1\nb = 2\n"}).recipes

    recipe = draft.recipe
    assert (recipe.title, recipe.kind) == ("Money: whole cents", "pattern")
    assert (recipe.when, recipe.do) == ("When adding a price", "Store an integer")
    assert recipe.applies_to == ("*.py", "*.pyi")
    assert recipe.body == "Floats drift.\n\n````\nprice = 100\ntax = 20\n````"
    assert recipe.sources == (
        Source("Alembic/candidates/a/money.md", 3),
        Source("shop/money.py", 2),
    )
    assert draft.reason.endswith("it cites `shop/gone.py`, which is gone.")


def test_an_older_alembic_recipe_is_one_card(recipes):
    text = """\
        ---
        # Required
        title: Loading an image
        trigger: @image
        summary_en: Go through the cache.
        whenToUse: |
          - Showing a photo
        ---
        ## Snippet

        Call the loader.

        ## Guide

        It retries.
        """
    [recipe] = recipes({"Alembic/recipes/image.md": text})

    assert (recipe.title, recipe.when) == ("Loading an image", "- Showing a photo")
    assert recipe.body.startswith("Go through the cache.\n\n## Snippet")
    assert recipe.body.endswith("It retries.")


def test_spacing_does_not_make_an_alembic_recipe_say_things_twice(recipes):
    text = '---\ntitle: Money\ncoreCode: "a = 1\\nb = 2"\n---\n##\xa0Money\n\na = 1  \nb = 2\n'
    [recipe] = recipes({"Alembic/recipes/money.md": text})
    assert recipe.body == "a = 1  \nb = 2"


def test_a_rule_whose_paths_match_nothing_says_so_and_ranks_lower(imported):
    rule = "---\nglobs: *.{}\n---\nKeep each {} file short.\n"
    files = {f".cursor/rules/{end}.mdc": rule.format(end, end) for end in ("go", "py")}
    used, idle = imported({**files, "a.py": "a = 1\n"}).recipes

    assert used.reason == "Written in .cursor/rules/py.mdc."
    assert idle.reason == "Written in .cursor/rules/go.mdc. No file matches `*.go`."
