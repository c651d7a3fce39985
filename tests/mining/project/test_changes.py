import pytest

from stillroom.core.globs import matches_any
from stillroom.mining.project.changes import conventions
from stillroom.source.tree import SourceTree

PAIR = ("api/schema.py", "client/types.ts")


def change(repository, paths, times=8, subject="Add a field"):
    for _ in range(times):
        for path in paths:
            before = repository.read(path) if (repository.root / path).exists() else ""
            repository.write(path, f"{before}x\n")
        repository.commit(subject)


def test_files_that_change_together_make_one_card(repository, tree):
    group = (*PAIR, "docs/[v1] größen.md")
    change(repository, group)
    change(repository, PAIR[:1], times=1)
    [card] = conventions(tree)
    assert card.recipe.title == "Change schema.py, types.ts and [v1] größen.md together"
    assert card.reason == "In 8 of the last 8 commits that changed client/types.ts"
    assert all(matches_any(path, card.recipe.applies_to) for path in group)
    assert card.recipe.checks == ()

    change(repository, group, times=2)
    assert [each.key for each in conventions(tree)] == [card.key]


def test_a_tie_that_holds_one_way_is_told_one_way(repository, tree):
    change(repository, PAIR)
    change(repository, PAIR[1:], times=5)
    [card] = conventions(tree)
    assert card.recipe.title == "When you change schema.py, update types.ts too"
    assert card.recipe.applies_to == PAIR[:1]


@pytest.mark.parametrize(
    ("paths", "subject"),
    [
        (("app/cart.py", "tests/test_cart.py"), "Work"),
        (("app/cart.py", "uv.lock", "CHANGELOG.md"), "Work"),
        (("package.json", "package-lock.json"), "Work"),
        (("App/Cart.h", "App/Cart.m"), "Work"),
        (PAIR, "chore: release 1.2.0"),
        ((*PAIR, *(f"more/{n}.py" for n in range(20))), "Reformat"),
    ],
    ids=["test", "bookkeeping", "lock", "header", "release", "bulk"],
)
def test_what_is_no_news_makes_no_card(repository, tree, paths, subject):
    change(repository, paths, times=7, subject=subject)
    assert conventions(tree) == []


def test_a_file_that_is_gone_makes_no_card(repository, tree):
    change(repository, PAIR)
    (repository.root / PAIR[0]).unlink()
    assert conventions(tree) == []


def test_without_history_there_is_nothing(repository, tree, tmp_path):
    assert conventions(tree) == []
    change(repository, PAIR, times=9)
    repository.git("clone", "--depth=8", repository.root.as_uri(), str(tmp_path / "shallow"))
    for root in (tmp_path / "shallow", repository.root / "api"):
        assert conventions(SourceTree(root, tmp_path / "cache")) == []
