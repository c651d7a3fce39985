import pytest

from stillroom.memory.transcripts.corrections import REACH, SkillWatch
from stillroom.memory.transcripts.skill_uses import skills_used
from stillroom.skills.skill import Skill
from tests.memory.transcripts.chats import claude_call, claude_line, codex_call, codex_context
from tests.skills.samples import SKILL

FILE = "/p/.agents/skills/release/SKILL.md"
DEPLOY = Skill("deploy", "部署服务", "先构建镜像，然后推送到仓库。")


def heard(*messages, used=("release",)):
    watch = SkillWatch([SKILL, DEPLOY])
    watch.used(used, 1)
    return [(name, text) for message in messages for name, text, _ in watch.heard(message)]


@pytest.mark.parametrize(
    "line",
    [
        claude_call("Skill", skill="release"),
        claude_call("Read", file_path=FILE),
        claude_call("mcp__stillroom__read", id="skill:release"),
        claude_line("/p", "<command-name>/release</command-name>"),
        claude_line("/p", "Base directory for this skill: /p/.claude/skills/release\n\n# R"),
        codex_context(f"<skill>\n<name>release</name>\n<path>{FILE}</path>\n</skill>"),
        codex_call("exec_command", cmd=f"sed -n '1,200p' {FILE}"),
        codex_call("shell", command=["bash", "-lc", f"cat {FILE}"]),
    ],
)
def test_a_use(line):
    assert skills_used(line) == ["release"]


@pytest.mark.parametrize(
    "line",
    [
        claude_call("Edit", file_path=FILE),
        claude_call("Bash", command=f"cat > {FILE}"),
        claude_call("Skill", skill="release") | {"isSidechain": True},
        claude_line("/p", [{"type": "tool_result", "content": FILE}]),
        codex_context(f"## Skills\n- release: Publish. (file: {FILE})"),
        {"type": "response_item", "payload": [], "message": {"content": 3}},
    ],
)
def test_no_use(line):
    assert skills_used(line) == []


@pytest.mark.parametrize(
    ("message", "correction"),
    [
        ("No, publish with pnpm, not npm.", "Publish with pnpm, not npm."),
        ("That's wrong. Sign the tag. Also never use emojis.", "Sign the tag."),
        ("you forgot the changelog", "You forgot the changelog"),
        ("Always run the tests before tagging.", "Always run the tests before tagging."),
        ("The skill is wrong. Log in to Okta.", "The skill is wrong. Log in to Okta."),
        (
            "The release skill should ask for a review.",
            "The release skill should ask for a review.",
        ),
        ("不对，要用 pnpm publish", "要用 pnpm publish"),
    ],
)
def test_a_correction(message, correction):
    assert heard(message) == [("release", correction)]


@pytest.mark.parametrize(
    "message",
    [
        "Thanks! Now fix the login page.",
        "No, never use tabs in Python files.",
        "Always answer in French.",
        "Great, the version is published.",
        "Shouldn't the tag be signed?",
        "Don't push the tag yet.",
        "I forgot to tell you that the version is 2.",
        "You forgot to answer my question.",
        "The skill is wrong.",
        "The release skill is wrong.",
        "The log says:\nerror: you must publish with a token instead",
    ],
)
def test_no_correction(message):
    assert heard(message) == []


def test_a_correction_needs_a_recent_use_and_goes_to_the_skill_that_it_is_about():
    said = "No, publish with pnpm."
    assert heard(said, used=()) == []
    assert heard(*["Go on."] * REACH, said) == []
    both = heard(said, "不对，推送镜像之前要先登录", used=("release", "deploy", "unknown"))
    assert [name for name, _ in both] == ["release", "deploy"]
