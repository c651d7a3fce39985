import pytest

from stillroom.mining.linters import Linters
from tests.mining.projects import repeat, titles

CHAINING = "Use raise ... from inside except"


@pytest.mark.parametrize(
    ("path", "settings", "rule", "is_enforced"),
    [
        ("ruff.toml", 'lint.select = ["B"]', "ruff B904", True),
        ("ruff.toml", 'lint.select = ["BLE"]', "ruff B904", False),
        ("ruff.toml", 'select = ["ALL"]\nignore = ["B9"]', "ruff B904", False),
        ("ruff.toml", 'select = ["B904"]\nignore = ["B"]', "ruff B904", True),
        ("pyproject.toml", '[tool.ruff.lint]\nextend-select = ["B"]', "ruff B904", True),
        ("pyproject.toml", '\ufeff[tool.ruff]\r\nselect = ["B"]\r\n', "ruff B904", True),
        ("pyproject.toml", '[tool.ruff\nselect = ["B"]', "ruff B904", False),
        ("eslint.config.js", "rules: {'no-console': 'error'}", "eslint no-console", True),
        ("eslint.config.js", "rules: {'no-console': ['off']}", "eslint no-console", False),
        ("eslint.config.js", "// 'no-console': 'error'", "eslint no-console", False),
        (".golangci.yml", "enable:\n  - goheader", "golangci goheader", True),
        (".golangci.yml", "disable:\n  - goheader", "golangci goheader", False),
        ("src/lib.rs", "#![deny(missing_docs)]", "clippy missing_docs", True),
        ("src/lib.rs", "#![allow(missing_docs)]", "clippy missing_docs", False),
    ],
)
def test_what_a_configuration_enforces(repository, tree, path, settings, rule, is_enforced):
    repository.write(path, settings)
    assert Linters(tree, [path]).enforces(rule) == is_enforced


def test_what_the_linter_enforces_makes_no_card(repository, tree):
    repeat(repository, "m{n}.py", "try: f()\nexcept A as error: raise B() from error")
    assert CHAINING in titles(tree)
    repository.write("ruff.toml", 'lint.select = ["B"]')
    assert CHAINING not in titles(tree)
