import pytest

from stillroom.core.change import FileEdit
from stillroom.skills.changes import cautions
from stillroom.skills.notes import with_notes
from stillroom.skills.validation import validate
from tests.skills.samples import BODY, FOLDER, PATH, TEXT


def changed(text):
    return cautions([FileEdit(PATH, TEXT.encode(), text.encode())])


def test_dropping_much_comes_first_and_new_text_does_not_hide_it():
    script = FileEdit(f"{FOLDER}/scripts/ship", b"a", b"b")
    padded = TEXT.replace(BODY, "Other words entirely. " * 50).encode()
    assert cautions([script, FileEdit(PATH, TEXT.encode(), padded)]) == [
        "Drops 100% of the skill's text.",
        "Changes the script scripts/ship. Stillroom never runs it, but an agent may.",
    ]


def test_small_changes_and_other_files_need_no_caution():
    assert changed(TEXT.replace("npm", "pnpm")) == []
    assert changed("\ufeff" + TEXT.replace("\n", "\r\n")) == []
    assert cautions([FileEdit(".stillroom/recipes/a.md", TEXT.encode(), None)]) == []


@pytest.mark.parametrize(("name", "content"), [("go.PY", b"x"), ("tools/go", b"#!/bin/sh")])
def test_a_script_is_known_anywhere_in_a_global_skill(name, content):
    [caution] = cautions([FileEdit(f"$STILLROOM_HOME/skills/a/{name}", None, content)])
    assert caution.startswith(f"Adds the script {name}.")


def test_what_makes_a_client_run_commands_is_marked():
    assert "allowed-tools" in changed(TEXT.replace("name:", "allowed-tools: Bash\nname:"))[0]
    for keys in ("{name: release, hooks: x}", " name: release\n hooks: x"):
        assert "`hooks`" in changed(f"---\n{keys}\n---\n{BODY}")[0]
    assert "`!` command" in changed(TEXT + "Status: !`git status`\n")[0]


def test_notes_gather_under_one_heading_wherever_it_has_been_moved():
    once = with_notes(TEXT, ["Use pnpm."])
    assert once.startswith(TEXT + "\n## Corrections\n")
    twice = with_notes(once + "\n## Links\n\nNone.\n", ["# Sign\nthe tag."])
    assert twice.endswith("- Use pnpm.\n- \\# Sign the tag.\n\n## Links\n\nNone.\n")


def test_notes_never_land_in_a_code_block():
    noted = with_notes(TEXT + "\n~~~~md\n## Corrections", ["Use pnpm."])
    assert "~~~~md\n## Corrections\n~~~~\n\n## Corrections\n" in noted


@pytest.mark.parametrize(
    ("old", "new", "line", "is_error", "words"),
    [
        ("name: release", "name: Release", 2, True, "cannot name"),
        ("name:", "Name:", 2, True, "spelled `name`"),
        ("---\nname", "\n---\nname", 1, True, "first line"),
        ("name:", "metadata: {a: [b]}\nname:", 2, True, "names to texts"),
        ("name:", "allowed-tools: [Read]\nname:", 2, True, "spaces between"),
        ("name:", "compatibility:\nname:", 2, True, "is empty"),
        ("name:", "model: big\nname:", 2, False, "not in the specification"),
        (BODY, "", 3, False, "no instructions"),
        (BODY, "a\n" * 500, 5, False, "500 lines"),
        (BODY, "a\n\n```sh\nb", 8, False, "never closed"),
        (BODY, "[a](references/gone.md#top)", 6, False, "references/gone.md, which it lacks"),
        (BODY, "![a](../other/a.png)", 6, False, "leads out"),
    ],
)
def test_validation_names_the_line(tmp_path, old, new, line, is_error, words):
    [finding] = validate(PATH, TEXT.replace(old, new), tmp_path)
    assert (finding.line, finding.is_error) == (line, is_error)
    assert words in finding.message


def test_a_skill_with_every_optional_key_is_valid(tmp_path):
    (tmp_path / "a b.md").touch()
    keys = "license: MIT\nmetadata: {version: 1.0}\nallowed-tools: Read\ncompatibility: git\n"
    links = "[a](a%20b.md) [b](https://example.org/b) [c](#c) `[d](gone.md)`\n"
    assert validate(PATH, TEXT.replace("name:", f"{keys}name:") + links, tmp_path) == []
