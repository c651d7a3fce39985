import json
import re
import shlex
import subprocess

import pytest

from tests.program import STILLROOM, call_tools, stillroom_json
from tests.samples import STACKLEVEL_RECIPE, VIOLATING_CODE

ODD_PATH = "shop/旧 code,1%.py"
UNCERTAIN_CODE = "import warnings\nwarnings.warn('x', **options)\n"


@pytest.fixture(autouse=True)
def project(sample):
    sample.write(".stillroom/recipes/stacklevel.md", STACKLEVEL_RECIPE)
    sample.write("shop/committed.py", VIOLATING_CODE)
    sample.commit()
    return sample


def flagged(cli, *arguments):
    report = cli("guard", "--json", *arguments, expect=1)
    return [finding["path"] for finding in report["findings"]]


def test_staged_checks_what_would_be_committed(cli, project):
    assert cli("guard", "--staged", "--json")["coverage"]["files"] == 0
    project.write(ODD_PATH, VIOLATING_CODE)
    project.write("shop/clean.py", "x = 1\n")
    project.write("README.md", "Text")
    project.git("rm", "shop/orders.py")
    project.git("add", "--all")
    (project.root / ODD_PATH).unlink()
    project.write("shop/clean.py", VIOLATING_CODE)
    assert flagged(cli, "--staged") == [ODD_PATH]
    cli("guard", "--staged", "shop/clean.py")


def test_changed_checks_this_branchs_work(cli, project):
    project.git("switch", "--create", "feature")
    project.write("shop/feature.py", VIOLATING_CODE)
    project.commit()
    project.git("switch", "main")
    project.write("shop/committed.py", "# Changed on main.\n" + VIOLATING_CODE)
    project.commit()
    project.git("switch", "feature")
    cli("guard", "--changed")
    project.write("shop/untracked.py", VIOLATING_CODE)
    project.write("shop/api_pb2.py", VIOLATING_CODE)
    assert flagged(cli, "--changed") == ["shop/untracked.py"]
    assert flagged(cli, "--changed", "main") == ["shop/feature.py", "shop/untracked.py"]
    for reference in ("nowhere", "main:README"):
        assert "no commit" in cli("guard", f"--changed={reference}", expect=2).err


def test_both_work_before_the_first_commit(cli, project):
    project.git("checkout", "--orphan", "fresh")
    assert flagged(cli, "--staged") == flagged(cli, "--changed") == ["shop/committed.py"]


def test_every_door_gives_the_same_findings(cli, project):
    code = VIOLATING_CODE + UNCERTAIN_CODE + "def f(a=[]):\n    a.append(1)\n"
    project.write(ODD_PATH, code)
    project.git("add", "--all")
    expected = cli("guard", ODD_PATH, "--json", expect=1)["findings"]
    assert [finding["state"] for finding in expected] == ["violation", "uncertain", "violation"]

    from_stdin = ["guard", "-", "--stdin-filename", ODD_PATH]
    answers = [
        cli("guard", "--staged", "--json", expect=1),
        cli("guard", "--changed", "--no-cache", "--json", expect=1),
        stillroom_json(project.root, *from_stdin, stdin=code, expect=1),
        *(
            result.structured_content
            for result in call_tools(
                project.root,
                ("guard", {"paths": [ODD_PATH]}),
                ("guard", {"code": code, "path": ODD_PATH}),
            )
        ),
    ]
    assert [answer["findings"] for answer in answers] == [expected] * 5


def test_the_baseline_and_strictness_set_the_exit_code(cli, project):
    project.write("shop/unsure.py", UNCERTAIN_CODE)
    assert "Baseline 1 violation" in cli("baseline").out
    assert "(1 uncertain, 1 in the baseline)" in cli("guard").out
    cli("guard", "--strict", expect=1)
    cli("guard", "--no-baseline", expect=1)


def test_sarif_places_each_finding(cli, project):
    project.write(ODD_PATH, UNCERTAIN_CODE)
    log = json.loads(cli("guard", "--format", "sarif", expect=1).out)
    [run] = log["runs"]
    violation, uncertain = run["results"]
    assert log["version"] == "2.1.0"
    assert run["tool"]["driver"]["rules"][violation["ruleIndex"]]["id"] == violation["ruleId"]
    assert (violation["level"], uncertain["kind"], "level" in uncertain) == ("error", "open", False)
    region = violation["locations"][0]["physicalLocation"]["region"]
    assert region == {"startLine": 5, "startColumn": 5, "endLine": 5, "endColumn": 31}
    place = uncertain["locations"][0]["physicalLocation"]["artifactLocation"]
    assert place["uri"] == "shop/%E6%97%A7%20code%2C1%25.py"


def test_a_recipe_cannot_write_its_own_github_command(cli, project):
    hostile = STACKLEVEL_RECIPE.replace("checks:", 'do: "100%\\n::add-mask::x"\nchecks:')
    project.write(".stillroom/recipes/stacklevel.md", hostile)
    project.write(ODD_PATH, VIOLATING_CODE)
    lines = cli("guard", ODD_PATH, "--format", "github", expect=1).out.splitlines()
    [annotation] = [line for line in lines if line.lstrip().startswith("::")]
    assert annotation.startswith("::error file=shop/旧 code%2C1%25.py,line=5,")
    assert "100%25" in annotation


def test_the_editor_task_runs_and_its_matchers_read_the_output(cli, project):
    project.write(ODD_PATH, UNCERTAIN_CODE)
    [task] = json.loads(cli("editor-task").out)["tasks"]
    command = [task["command"], *task["args"]]
    output = subprocess.run(command, cwd=project.root, capture_output=True, text=True).stdout
    problems = [
        (
            matcher["severity"],
            *(match[matcher["pattern"][part]] for part in ("file", "line", "code")),
        )
        for matcher in task["problemMatcher"]
        for match in re.finditer(matcher["pattern"]["regexp"], output, re.MULTILINE)
    ]
    assert problems == [
        ("error", "shop/committed.py", "5", "stacklevel"),
        ("warning", ODD_PATH, "2", "stacklevel"),
    ]


@pytest.mark.parametrize("how", [["--all"], ["shop/orders.py"]])
def test_a_pre_commit_hook_stops_a_new_violation(project, how):
    hook = f"#!/bin/sh\nexec {shlex.join(STILLROOM)} guard --staged\n"
    project.write(".git/hooks/pre-commit", hook).chmod(0o755)
    project.write("shop/orders.py", VIOLATING_CODE)
    with pytest.raises(AssertionError, match=r"shop/orders\.py:5:5: violation"):
        project.git("commit", "--message", "Break it", *how)
    project.write("shop/orders.py", "x = 1\n")
    project.git("commit", "--message", "Mend it", *how)


def test_fix_reports_what_is_left(cli, project):
    check = "{each: text, matches: gone soon, in: strings, fix: deprecated}"
    project.write(".stillroom/recipes/wording.md", f"---\nchecks: {check}\n---\n")
    assert "--fix" in cli("guard", expect=1).out
    assert flagged(cli, "--fix") == ["shop/committed.py"]
    assert '"deprecated"' in project.read("shop/committed.py")
    assert "Undo: Fix 1 violation" in cli("undo").out


def test_built_in_rules_are_listed_and_switched(cli):
    rule = cli("rules", "--json")[0]["id"]
    cli("rules", "--off", rule)
    assert [each["id"] for each in cli("rules", "--json") if not each["on"]] == [rule]


@pytest.mark.parametrize(
    "arguments",
    [["-"], ["--staged", "--fix"], ["--stdin-filename", "a.py", "shop"], ["--format", "sarif"]],
)
def test_options_that_do_not_go_together_are_refused(cli, arguments):
    assert "Traceback" not in cli("guard", *arguments, "--json", expect=2)["error"]


def test_skipped_changes_are_counted_and_links_are_not_followed(cli, project, tmp_path):
    (tmp_path / "outside.py").write_text(VIOLATING_CODE)
    (project.root / "shop/link.py").symlink_to(tmp_path / "outside.py")
    project.write("vendor/a.py", VIOLATING_CODE)
    project.git("add", "--all")
    for option in ("--changed", "--staged"):
        report = cli("guard", option, "--json")
        assert report["findings"] == []
        assert report["coverage"]["skipped"] == {"symbolic link": 1, "vendored": 1}


def test_staged_follows_imports_through_the_index(cli, project):
    project.write(".stillroom/recipes/cycles.md", "---\nchecks: {each: cycle}\n---\n")
    project.write("a.py", "import b\n")
    project.write("b.py", "")
    project.commit()
    project.write("b.py", "import a\n")
    project.git("add", "b.py")
    project.write("a.py", "")
    assert flagged(cli, "--staged") == ["b.py"]


@pytest.mark.parametrize(
    ("header", "exit_code"),
    [
        ("# IDs are generated by the database, so do not modify them here.", 1),
        ("# Code generated by a tool. DO NOT EDIT.", 0),
        ("# Generated by a tool. Do not edit.", 0),
    ],
)
def test_only_a_file_that_says_so_of_itself_is_generated(cli, project, header, exit_code):
    project.write("shop/committed.py", f"{header}\n{VIOLATING_CODE}")
    cli("guard", expect=exit_code)
