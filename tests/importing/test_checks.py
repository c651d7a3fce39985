from dataclasses import replace

import pytest

from stillroom.guard.guard import Guard

PYTHON, SCRIPT, GO, RUST = "src/a.py", "src/a.ts", "a.go", "src/a.rs"
PROJECT = {
    PYTHON: "import httpx\nimport shop.legacy\nimport yaml\n"
    "logger.info(old_total(1))\ncart.get()\n",
    SCRIPT: 'import dayjs from "dayjs";\nimport get from "lodash/get";\napi.get("/");\n',
    GO: 'package a\nimport "log"\nfunc a() { log.Print(1) }\n',
    RUST: "fn a() {}\n",
}


def in_go(statement, module="fmt"):
    return f'package a\nimport "{module}"\nfunc b() {{ {statement} }}\n'


@pytest.fixture
def flags(recipes, tree):
    def run(rule, path, *snippets):
        found = [replace(r, id="rule") for r in recipes({**PROJECT, "AGENTS.md": rule})]
        reports = [Guard(tree).check_code(found, snippet, path) for snippet in snippets]
        return [[finding.state for finding in report.findings] for report in reports]

    return run


@pytest.mark.parametrize(
    ("rule", "path", "breaks", "obeys"),
    [
        ("Use `httpx`, not `requests`.", PYTHON, "from requests.auth import A", "import httpx"),
        ("Prefer httpx over requests for HTTP calls", PYTHON, "import requests", "requests = 1"),
        ("- **Never** use `print()`; use `logger` instead.", PYTHON, "print(1)", "a.print(1)"),
        ("Use the `logging` module instead of `print`.", PYTHON, "print(1)", "'print(1)'"),
        ("Don’t import `shop.legacy`.", PYTHON, "from shop import legacy", "from shop import a"),
        ("Don't import `yaml` directly.", PYTHON, "from yaml import load", "import yamlish"),
        ("Do not call `old_total`, because it rounds.", PYTHON, "old_total(2)", "total(2)"),
        ("Use `pathlib` rather than `os.path`.", PYTHON, "os.path.join(a)", "os.getcwd()"),
        ("Never use `eval` or `exec`.", PYTHON, "exec(a)", "literal_eval(a)"),
        ("Never use `os.system()`", PYTHON, "from os import system\nsystem(a)", "system(a)"),
        ("Never use `datetime.utcnow()`", PYTHON, "datetime.datetime.utcnow()", "datetime.now()"),
        ("Never use bare `except:`.", PYTHON, "try: a()\nexcept: b()", "try: a()\nexcept A: b()"),
        ("Use `pytest`, not `unittest`.", PYTHON, "import unittest", "from unittest import mock"),
        ("## Never\n\n- Use `eval()`", PYTHON, "eval(a)", "a(eval)"),
        ("Logging: use `logger.info()`, not `print()`", PYTHON, "print(1)", "logger.info(1)"),
        ("No `console.log` in production code.", SCRIPT, "console.log(1)", "console.error(1)"),
        ("Never use `any`.", SCRIPT, "let a: any[];", "let any: unknown;"),
        ("Use `const` or `let`, never `var`.", SCRIPT, "export var a;", "declare global {var a}"),
        ("Use `dayjs` instead of `moment`.", SCRIPT, 'require("moment")', 'import "moments"'),
        ("Use `lodash/get`, not `lodash`.", SCRIPT, 'import "lodash"', 'import "lodash/set"'),
        ("Use `request()` instead of `fetch`", SCRIPT, "fetch(a)", "function request() {fetch(a)}"),
        ("Never use `process.env` directly.", SCRIPT, "a = process.env.A", "// process.env"),
        ("Don't use `fmt.Println`.", GO, in_go("fmt.Println(1)"), in_go("fmt.Sprint(1)")),
        ("Use `log/slog`, not `log`.", GO, in_go("", "log"), in_go("", "log/slog")),
        ("Avoid `.unwrap()`.", RUST, "fn a() { b().unwrap(); }", "fn a() { b().unwrap_or(1); }"),
        ("Never use `println!`.", RUST, 'fn a() { println!("a"); }', 'fn a() { info!("a"); }'),
        ("Use `yaml`, not `toml`.", PYTHON, "import os, toml", "import yaml"),
        ("Use `old_total`, not `sum_up`.", PYTHON, "sum_up(1)", "old_total(1)"),
        ("Use `get`, not `get_item`.", PYTHON, "cart.get_item()", "cart.get()"),
        ("For HTTP requests, use `httpx`, not `requests`.", PYTHON, "import requests", "a = 1"),
        ("Logging goes through `log`; never call `print`.", PYTHON, "print(1)", "log(1)"),
        ("Use `log()`, not `print()`, so that it is kept.", PYTHON, "print(1)", "log(1)"),
        ("Use `log()` instead of `print()` to keep it.", PYTHON, "print(1)", "log(1)"),
        ("Use `get` instead of calling `fetch` directly.", SCRIPT, "fetch(a)", "get(a)"),
        ("`pickle` must not be used.", PYTHON, "import pickle", "import json"),
        ("`log.warn()` is deprecated; use `log.warning()`.", PYTHON, "log.warn(1)", "log.info(1)"),
        ("Never commit `breakpoint()` calls.", PYTHON, "breakpoint()", "stop()"),
        ("No `it.only` in committed code.", SCRIPT, "it.only(a)", "it(a)"),
        ("Use `X | None`, not `Optional[X]`.", PYTHON, "a: Optional[int]", "# Optional[int]"),
        ("No default exports.", SCRIPT, "export default a", 'export { default as a } from "a"'),
        ("Never use `// @ts-ignore`.", SCRIPT, "// @ts-ignore", "// @ts-expect-error"),
        ("Use `any`, not `interface{}`.", GO, in_go("var a interface{}"), in_go("var a any")),
        ("Never use `unsafe`.", RUST, "fn a() { unsafe { b() } }", "#![forbid(unsafe_code)]"),
        ("禁止使用 `print`，请使用 `logger`。", PYTHON, "print(1)", "logger.info(1)"),
        ("使用 `httpx` 而不是 `requests`", PYTHON, "import requests", "import httpx"),
        ("`console.log` は使用しないでください。", SCRIPT, "console.log(1)", "log(1)"),
        ("`moment` ではなく `dayjs` を使用します。", SCRIPT, 'import "moment"', 'import "dayjs"'),
    ],
)
def test_a_plain_ban_is_enforced(flags, rule, path, breaks, obeys):
    assert flags(rule, path, breaks, obeys) == [["violation"], []]


@pytest.mark.parametrize(
    "rule",
    [
        "Use `uv`, not `pip`.",
        "Use `pnpm` instead of `npm`.",
        "Use `main`, not `master`.",
        "Use `pyproject.toml`, not `setup.py`.",
        "Use `snake_case`, not `camelCase`.",
        "Use `yaml`, not `json`, for configuration.",
        "Never use `print()` in request handlers.",
        "Never use `print()` (in handlers).",
        "Never use `print()` unless it is the command's output.",
        "Never use `print()`. The command line is the only exception.",
        "- Never use `print()`\n  - It is fine in scripts",
        "Never use `print()`.\n\nException: the command line.",
        "Never use `open()` without an encoding.",
        "Never use `open(path, 'w')`.",
        "Never use `get()`.",
        "Use `logger.exception()` instead of `logger.error()` when catching.",
        "Use `datetime.now(UTC)`, not `datetime.now()`.",
        "When writing a migration:\n\n- never use `print()`",
        "## In the worker\n\nNever use `print()`.",
        "## Bad advice\n\n- Use `print()`, not `logger.info()`",
        "Payments: never use `print()`.",
        "Do not use `Test` prefixed classes.",
        "Don't import `Session`.",
        "Prefer composition over inheritance.",
        "Avoid using magic.",
        "No tabs.",
        "Never commit `yaml`.",
        "Use `yaml`, not `float`.",
        "For scripts, use `httpx`, not `requests`.",
        "Views go through services; never import `httpx` directly.",
        "Never use `print()`: to report errors, that is.",
        "```\nNever use `print()`.\n```",
        "如果是脚本，不要使用 `print`。",
    ],
)
def test_a_rule_that_is_not_certain_gets_no_check(recipes, rule):
    assert [recipe.checks for recipe in recipes({**PROJECT, "AGENTS.md": rule})] == [()]


@pytest.mark.parametrize(
    ("rule", "bound", "free"),
    [
        ("Never use `print()` outside tests.", PYTHON, "tests/test_a.py"),
        ("## Testing\n\nNever use `print()`.", "tests/test_a.py", PYTHON),
        ("Never use `print()` in `src/`.", PYTHON, "tools/src/a.py"),
    ],
)
def test_a_ban_keeps_its_place(flags, rule, bound, free):
    assert flags(rule, bound, "print(1)") == [["violation"]]
    assert flags(rule, free, "print(1)") == [[]]


def test_a_card_with_a_check_says_so_and_ranks_first(imported):
    text = (
        "## Style\n\n- Always be brief.\n\n## HTTP\n\n- Set a timeout.\n- Never use `requests`.\n"
    )
    checked, plain = imported({**PROJECT, "AGENTS.md": text}).recipes

    assert checked.recipe.title == "HTTP: Never use `requests`"
    assert checked.reason == "Written in AGENTS.md. Guard will flag `requests`."
    assert [place.line for place in checked.evidence] == [5, 8]
    assert checked.score > 0.7 > 0.6 > plain.score


@pytest.mark.parametrize(("main", "checks"), [("b.py", 1), ("b.ts", 0)])
def test_syntax_that_languages_share_is_checked_only_for_the_main_one(recipes, main, checks):
    [recipe] = recipes({**PROJECT, main: "a = 1\n", "AGENTS.md": "No relative imports."})
    assert len(recipe.checks) == checks


def test_a_ban_in_a_folder_keeps_its_exemptions(flags):
    rule = "No default exports in `src/`."
    assert flags(rule, SCRIPT, "export default a") == [["violation"]]
    assert flags(rule, "src/vite.config.ts", "export default a") == [[]]


def test_alembics_guards_become_checks_or_are_named(imported, tree):
    guards = (
        '[{"type":"regex","pattern":"float\\\\(","message":"Use cents"},'
        '{"pattern":"(?<!a)b"},{"type":"ast"}]'
    )
    text = f'---\ntitle: Money\n_constraints: {{"guards":{guards}}}\n---\nFloats drift.\n'
    [draft] = imported({"Alembic/recipes/money.md": text}).recipes

    code = "# float(a)\nprice = float(a)\n"
    [finding] = Guard(tree).check_code([replace(draft.recipe, id="a")], code, PYTHON).findings
    assert (finding.line, finding.message) == (2, "Use cents")
    assert "Its guard 2 is left out." in draft.reason
    assert "Its guard 3 is left out. It is not a regular expression." in draft.reason
