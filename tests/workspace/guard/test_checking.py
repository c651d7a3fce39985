"""What a person writes first must neither pass in silence nor cry wolf."""

import pytest

from stillroom.guard.guard import Guard
from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import SourceTree

RECIPE = ".stillroom/recipes/rule.md"


@pytest.fixture
def states(repository, workspace):
    def of(check, path, code):
        repository.write(RECIPE, f"---\nchecks: {check}\n---\n")
        return [finding.state for finding in workspace.checking.check_code(code, path).findings]

    return of


@pytest.mark.parametrize(
    ("name", "path", "code"),
    [
        ("print", "a.py", "import builtins\nbuiltins.print(1)"),
        ("fetch", "a.ts", "window.fetch(url)"),
        ("println!", "a.rs", 'fn f() { std::println!("a"); }'),
        ("println", "a.rs", 'fn f() { println!("a"); }'),
        ("println", "a.kt", "fun f() { kotlin.io.println(1) }"),
        ("print", "a.swift", "Swift.print(1)"),
        ("Console.WriteLine", "a.cs", "System.Console.WriteLine(1);"),
        ("Console.WriteLine", "a.cs", "global::System.Console.WriteLine(1);"),
        (
            "System.out.println",
            "A.java",
            "import static java.lang.System.out;\nclass A { void f() { out.println(1); } }",
        ),
        ("NSLog", "a.m", 'void f(void) { NSLog(@"a"); }'),
        ("print", "a.py", f"TABLE = '{'x' * 3000}'\nprint(1)"),
    ],
)
def test_another_spelling_of_a_call_is_the_same_call(states, name, path, code):
    assert states(f"{{each: call, where: {{name: '{name}'}}}}", path, code + "\n") == ["violation"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("shell=True", ["violation"]),
        ("shell=flag", ["uncertain"]),
        ("*arguments", ["uncertain"]),
        ("shell=False, cwd=folder", []),
    ],
)
def test_a_value_that_is_known_only_later_is_uncertain(states, arguments, expected):
    check = "{each: call, where: {name: run, values: shell=True}}"
    assert states(check, "a.py", f"run({arguments})\n") == expected


@pytest.mark.parametrize(
    ("path", "expected"),
    [("a.rb", ["uncertain"]), ("bin/tool", ["uncertain"]), ("README.md", []), ("a.json", [])],
)
def test_code_in_an_unknown_language_is_never_a_pass(states, path, expected):
    assert states("{each: call, language: python, where: {name: print}}", path, "x") == expected


def test_a_hand_written_check_is_held_to_its_examples(states):
    check = "{each: call, language: python, where: {name: %s}, fails: print(1)}"
    assert states(check % "prnt", "a.py", "print(1)") == ["uncertain"]
    assert states(check % "print", "a.py", "print(1)") == ["violation"]


def test_a_slow_pattern_leaves_the_other_rules_their_answers(tmp_path):
    recipes = [
        Recipe("Slow", "slow", checks=({"each": "text", "matches": "a*b|a", "in": "all"},)),
        Recipe("Eval", "eval", checks=({"each": "call", "where": {"name": "eval"}},)),
    ]
    tree = SourceTree(tmp_path, tmp_path / "cache", deadline=2)
    report = Guard(tree).check_code(recipes, f"# {'a' * 900_000}\neval(x)\n", "a.py")
    tree.close()
    assert {f.rule: f.state for f in report.findings} == {"slow": "uncertain", "eval": "violation"}
