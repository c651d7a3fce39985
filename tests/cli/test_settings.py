import subprocess

from stillroom.core.children import own_command
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.project import known_projects
from stillroom.core.settings.file import USER_FILE
from tests.program import stillroom
from tests.samples import STACKLEVEL_RECIPE

SECRET = "sk-ant-" + "a1b2c3d4" * 4


def shown(cli, key):
    [listed] = [each for each in cli("settings", "--json") if each["key"] == key]
    return listed["value"], listed["source"]


def test_a_setting_is_set_overridden_unset_and_undone(cli, sample):
    key = "budgets.prime_tokens"
    cli("settings", "set", key, 2000)
    assert shown(cli, key) == (2000, "user")
    cli("settings", "set", key, 300, "--project")
    assert shown(cli, key) == (300, "project")
    assert "sets its own" in cli("settings", "set", key, 2500).err
    cli("settings", "unset", key, "--project")
    assert cli("settings", "get", key).out == "2500\n"
    assert not sample.git("status", "--porcelain")
    for _ in range(4):
        cli("undo")
    assert shown(cli, key) == (1200, "default")
    assert not USER_FILE.path.exists()


def test_an_edit_keeps_the_file_as_it_was_saved_and_mends_a_bad_value(cli):
    written = "\ufeff# Mine\r\nAppearance = 3  # eyes\r\n\r\n[Caps]\r\nretries = true\r\n"
    USER_FILE.path.parent.mkdir()
    USER_FILE.path.write_bytes(written.encode())
    assert "settings.toml:5: `caps.retries`" in cli("settings", "set", "appearance", "Dark").err
    assert cli("settings", "set", "caps.retries", 1).err == ""
    mended = written.replace("3", '"dark"').replace("true", "1")
    assert USER_FILE.path.read_bytes().decode() == mended


def test_what_cannot_be_set_is_refused_with_the_next_step(cli, sample):
    for arguments, expected in {
        ("apperance", "dark"): "Did you mean `appearance`?",
        ("appearance", "purple"): '"light" or "dark"',
        ("editor", "vim", "--project"): "only in your own",
        ("editor", f"edit --token {SECRET}"): "seems to hold a key",
        ("caps.retries", "-1"): "from 0 to 10",
        ("targets", "cursor"): "stillroom connect",
        ("jobs.default", "a/b"): "stillroom provider",
    }.items():
        error = cli("settings", "set", *arguments, expect=2).err
        assert expected in error
        assert SECRET not in error + cli("audit").out
    assert not USER_FILE.path.exists()
    assert not sample.git("status", "--porcelain")


def test_the_users_settings_need_no_project(cli, private_home):
    cli("-C", private_home, "settings", "set", "language", "zh-cn")
    assert shown(cli, "language") == ("zh_CN", "user")
    refusal = cli("-C", private_home, "settings", "set", "rules_off", "*", expect=2)
    assert "no project here" in refusal.err


def test_another_process_names_the_fault_and_keeps_the_last_good_value(cli):
    cli("settings", "set", "appearance", "dark")
    USER_FILE.path.write_text('\nappearance = "purple"')
    command = own_command("settings", "get", "appearance")
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout == "dark\n"
    assert result.stderr.startswith(f"{USER_FILE.path}:2: `appearance` must be")
    doctor = cli("doctor", expect=1)
    assert ("settings.toml:2: `appearance`" in doctor.out, doctor.err) == (True, "")


def test_a_budget_renders_at_once_and_so_does_its_undo(cli, sample):
    sample.write(".stillroom/recipes/pnpm.md", "# Use pnpm\n\nSay pnpm.\n")
    cli("connect", "agents")
    before = sample.read("AGENTS.md")
    cli("settings", "set", "budgets.always_rules", 0)
    assert sample.read("AGENTS.md") != before
    cli("undo")
    assert sample.read("AGENTS.md") == before


def test_a_broken_project_file_leaves_the_rule_files_and_guard_working(cli, sample):
    sample.write(".stillroom/recipes/stacklevel.md", STACKLEVEL_RECIPE)
    sample.write("late.py", "try:\n    go()\nexcept Exception:\n    pass\n")
    cli("connect", "agents")
    cli("guard", "late.py", expect=1)
    cli("settings", "set", "rules_off", "python/*")
    before = sample.read("AGENTS.md")
    for broken in (
        "targets = [",
        'target = "agents"',
        'targets = "agents"\nbudgets.path_tokens = -1',
    ):
        sample.write(SETTINGS_FILE, f'rules_off = "python/*"\n{broken}')
        assert cli("deliver", expect=2).err.count(f"{SETTINGS_FILE}:") == 1
        assert "The rule files stay as they are" in cli("guard", "late.py").err
        assert sample.read("AGENTS.md") == before


def test_a_file_that_is_linked_to_dotfiles_outlives_its_last_setting(cli, tmp_path):
    (tmp_path / "dotfile.toml").write_text('appearance = "dark"\n')
    USER_FILE.path.parent.mkdir(exist_ok=True)
    USER_FILE.path.symlink_to(tmp_path / "dotfile.toml")
    cli("settings", "unset", "appearance")
    assert shown(cli, "appearance") == ("system", "default")
    assert USER_FILE.path.is_symlink()
    assert USER_FILE.path.exists()


def test_a_folder_does_not_become_a_project_by_a_setting_of_ones_own(tmp_path):
    stillroom(tmp_path, "settings", "set", "appearance", "dark")
    assert stillroom(tmp_path, "settings", "get", "appearance").stdout == "dark\n"
    assert known_projects() == []
