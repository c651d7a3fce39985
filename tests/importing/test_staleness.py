import pytest

PROJECT = {
    ".gitignore": "src/build/\n",
    "src/shop/__init__.py": "",
    "src/shop/money.py": "def to_cents(): ...\n",
    "src/shop/web/page.py": "",
}


@pytest.fixture
def reason(imported):
    return lambda rule: imported({**PROJECT, "AGENTS.md": rule}).recipes[0].reason


@pytest.mark.parametrize(
    ("rule", "gone"),
    [
        ("Prices go through `src/shop/prices.py`.", "src/shop/prices.py"),
        ("Keep jobs in `src/jobs/`.", "src/jobs/"),
        ("Read [the design](docs/design.md#money) first.", "docs/design.md"),
        ("Use `as_cents()` from `src/shop/money.py`, not floats.", "as_cents"),
        ("See `src/shop/money.py#as_cents`.", "as_cents"),
        ("Call `shop.money.as_cents()` on input.", "shop.money.as_cents"),
    ],
)
def test_what_is_gone_is_named(reason, rule, gone):
    assert reason(rule).endswith(f"May be stale: it cites `{gone}`, which is gone.")


@pytest.mark.parametrize(
    "rule",
    [
        "See `src/shop/money.py:1`, `shop/money.py`, `money.py` and `src/web/`.",
        "Use `to_cents()` from `src/shop/money.py`.",
        "Covers `src/**/*.py`, `src/<app>/views.py` and `src/{a,b}.py`.",
        "One file for each page, e.g. `src/shop/web/cart.py`.",
        "Put it in `src/shop/my_feature.py` or `path/to/file.py`.",
        "Create `src/shop/local.py` for your settings.",
        "Never edit `src/shop/schema.py`.",
        "Bundles are in `src/build/app.js`.",
        "We use `next/image`, `Next.js`, `@scope/kit`, `net/http` and `application/json`.",
        "Wrap it in `useMemo()` or `functools.lru_cache`.",
        "See [the site](https://example.org/a.md) and [the list](../../issues/a.md).",
        "Like so:\n\n```\ncat `src/shop/prices.py`\n```",
    ],
)
def test_examples_globs_and_libraries_are_no_alarm(reason, rule):
    assert reason(rule) == "Written in AGENTS.md."


def test_history_tells_the_projects_own_names_from_a_librarys(imported, repository):
    rule = "Round with `round_price()` and `functools.lru_cache`. See `prices.py`."
    files = {**PROJECT, "AGENTS.md": rule, "src/shop/prices.py": "def round_price(): ...\n"}
    [before] = imported(files).recipes
    repository.commit()
    repository.git("rm", "src/shop/prices.py")
    repository.commit()

    [after] = imported().recipes
    assert after.reason.endswith("it cites `round_price` and `prices.py`, which are gone.")
    assert after.score < before.score
