import pytest

from stillroom.core.errors import FormatError
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.settings.file import MAX_BYTES
from stillroom.core.settings.of_project import parse_settings, read_settings_text, with_targets


@pytest.mark.parametrize(
    "text",
    [
        'targets = ["claude", "cursor"]\n',
        '\ufefftargets = [\r\n  "claude",\r\n  "cursor",\r\n]\r\n',
        'Targets = [" Claude ", "CURSOR", "claude"]',
        'targets = "claude, cursor"',
        'command = "make"\ntargets = ["cursor", "claude"]\n[provider]\nname = "x"\n',
    ],
)
def test_targets_are_read_as_people_write_them(text):
    assert parse_settings(text).targets == {"claude", "cursor"}


@pytest.mark.parametrize(
    ("text", "complaint", "line"),
    [
        ("# ours\ntargets = [claude]\n", "not valid TOML", 2),
        ("targets = 3", "must be a list of names", 1),
        ('targets = [["claude"]]', "must be a list of names", 1),
        ("targets = []\nTARGETS = []", "twice", 1),
        ("targets = " + "[" * 5000, "too deep", 1),
    ],
)
def test_bad_settings_name_the_file_and_the_cause(text, complaint, line):
    with pytest.raises(FormatError, match=f"settings.toml:{line}: .*{complaint}") as raised:
        parse_settings(text)
    assert raised.value.line == line


@pytest.mark.parametrize(
    ("text", "targets", "expected"),
    [
        (None, ["cursor", "claude"], 'targets = ["claude", "cursor"]\n'),
        ('targets = ["claude"]\n', [], None),
        ('targets = ["claude"] # mine\n', [], "targets = [] # mine\n"),
        ('# top\ntargets = ["claude"]\nx = 1\n', [], "# top\nx = 1\n"),
        ("x = 1", ["claude"], 'x = 1\ntargets = ["claude"]\n'),
        ("# note", ["claude"], '# note\ntargets = ["claude"]\n'),
        ("\ufeffx = 1\r\n", ["claude"], '\ufeffx = 1\r\ntargets = ["claude"]\r\n'),
        ("[guard]\nx = 1\n", ["claude"], 'targets = ["claude"]\n\n[guard]\nx = 1\n'),
        ('Targets = "Cursor" # a\n', ["cursor", "agents"], 'Targets = ["agents", "cursor"] # a\n'),
        (
            "targets = [\n  'Cursor', # the team's\n]\n",
            ["cursor", "claude"],
            "targets = [\n  'Cursor', # the team's\n  \"claude\",\n]\n",
        ),
    ],
)
def test_setting_targets_keeps_the_rest(text, targets, expected):
    assert with_targets(text, targets) == expected


def test_a_project_needs_no_settings(repository):
    assert parse_settings(read_settings_text(repository.root)).targets == set()


@pytest.mark.parametrize(
    ("content", "complaint"),
    [(b"#" * (MAX_BYTES + 1), "larger than"), ("targets = []".encode("utf-16"), "not UTF-8")],
    ids=["huge", "utf-16"],
)
def test_an_unreadable_file_is_refused(repository, content, complaint):
    repository.write(SETTINGS_FILE, content)
    with pytest.raises(FormatError, match=complaint):
        read_settings_text(repository.root)


def test_a_link_out_of_the_project_is_not_read(repository, tmp_path):
    (tmp_path / "private.toml").write_text("token = 'x'")
    (repository.root / ".stillroom").mkdir()
    (repository.root / SETTINGS_FILE).symlink_to(tmp_path / "private.toml")
    with pytest.raises(FormatError, match="inside the project"):
        read_settings_text(repository.root)
