import pytest

from stillroom.core.formats.front_matter import read_document
from stillroom.skills.format import read_skill

SKILL = "---\nname: release\ndescription: Cut a release\nlicense: MIT\n---\nRun the script.\n"


@pytest.mark.parametrize(
    "home",
    ["agents", "claude", "cline", "codex", "cursor", "devin", "gemini", "github", "qoder", "trae"],
)
def test_a_valid_skill_keeps_its_bytes(imported, home):
    [skill] = imported({f".{home}/skills/release/SKILL.md": SKILL}).skills
    assert skill.files == {"SKILL.md": SKILL.encode()}


def test_side_files_come_along_and_the_rest_are_named(imported, repository):
    folder = ".claude/skills/release"
    kept = {"assets/logo.png": b"\x89\xff\0", "notes/AGENTS.md": b"Not a rule.", "run.sh": b"a\r\n"}
    files = {"SKILL.md": SKILL, ".env": "A=1", "debug.log": "a", **kept}
    repository.write(f"{folder}/SKILL.md", SKILL).with_name("key").symlink_to("../../../.gitignore")
    result = imported({".gitignore": "*.log", **{f"{folder}/{p}": c for p, c in files.items()}})

    [skill] = result.skills
    assert skill.files == {"SKILL.md": SKILL.encode(), **kept}
    assert all(name in skill.reason for name in (".env", "debug.log (ignored", "key (a link"))
    assert result.recipes == ()


def test_a_skill_that_breaks_the_specification_is_mended(imported):
    text = "---\nname: Cut Release\ndescription: Use when: shipping\nallowed-tools: Bash\n---\nGo."
    [skill] = imported({".claude/skills/cut/SKILL.md": text}).skills

    written = skill.files["SKILL.md"].decode()
    assert read_skill("cut-release/SKILL.md", written).description == "Use when: shipping"
    assert "allowed-tools: Bash" in written
    assert "mended" in skill.reason


def test_copies_and_linked_folders_fold_and_namesakes_do_not(imported, repository):
    repository.write(".agents/skills/release/SKILL.md", SKILL)
    (repository.root / ".claude").mkdir()
    (repository.root / ".claude/skills").symlink_to("../.agents/skills")
    other = SKILL.replace("the script", "another script")
    files = {".cursor/skills/release/SKILL.md": SKILL, ".trae/skills/release/SKILL.md": other}

    first, second = imported(files).skills
    assert (first.name, len(first.keys)) == ("release", 3)
    assert read_document(second.files["SKILL.md"].decode()).text("name") == "release-2"
