import json
import os
import pickle
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from stillroom.agent.providers.settings import provider_settings
from stillroom.core.errors import StillroomError
from stillroom.core.layout import SETTINGS_FILE, stillroom_home
from stillroom.core.settings import catalogue as listed
from stillroom.core.settings.edits import settings_edit
from stillroom.core.settings.faults import SettingsError
from stillroom.core.settings.file import USER_FILE
from stillroom.core.settings.in_force import settings_in_force
from stillroom.core.settings.of_project import read_settings
from stillroom.workspace.editors import open_in_editor
from stillroom.workspace.settings.faults import settings_faults

SECRET = "sk-ant-" + "a1b2c3d4" * 4
CLEAN = """\
appearance = "dark"
language = "zh_CN"
notifications = false
[budgets]
prime_tokens = 2000
[providers.desk]
kind = "openai"
url = "http://localhost:8080/v1"
[jobs]
default = "desk/small"
embeddings = "desk/vectors"
[embeddings]
automatic = true
"""


@pytest.fixture
def root(tmp_path):
    (tmp_path / ".stillroom").mkdir()
    stillroom_home().mkdir()
    return tmp_path


def write(text, root=None):
    file = root / SETTINGS_FILE if root else USER_FILE.path
    file.write_bytes(text if isinstance(text, bytes) else text.encode())


def everything(root):
    in_force = settings_in_force(root)
    return {key: in_force[setting] for key, setting in listed.SETTINGS.items()}


def test_the_docs_list_every_setting_as_it_is_declared():
    page = (Path(__file__).parents[2] / "docs/settings.md").read_text()
    rows = re.findall(r"^\| `(\S+)` \| (.+?) \| `(.+?)` \| (.+?) \|", page, re.MULTILINE)
    assert rows == [
        (key, each.kind.expected, json.dumps(each.default), ", ".join(each.set_by))
        for key, each in listed.SETTINGS.items()
    ]


def test_the_projects_value_wins_over_the_users_and_that_over_the_default(root):
    seen = [settings_in_force(root)]
    write("[budgets]\nprime_tokens = 2000")
    seen.append(settings_in_force(root))
    write("budgets.prime_tokens = 300", root)
    seen.append(settings_in_force(root))
    prime = listed.PRIME_TOKENS
    assert [(each[prime], each.sources_of(prime)[-1]) for each in seen] == [
        (1200, "default"),
        (2000, "user"),
        (300, "project"),
    ]


def test_neither_file_sets_what_is_the_others_to_set(root):
    defaults = everything(root)
    write('targets = ["cursor"]\nrules_off = "*"\n[budgets]\nalways_rules = 1')
    write('editor = "sh run.sh"\n[caps]\ntokens_per_day = 9\n[providers.ollama]\n', root)
    assert everything(root) == defaults
    assert provider_settings().providers == {}
    faults = settings_faults(root)
    assert [(fault.key, fault.line) for fault in faults] == [
        ("targets", 1),
        ("rules_off", 2),
        ("budgets.always_rules", 4),
        ("editor", 1),
        ("caps.tokens_per_day", 3),
        ("providers", 4),
    ]
    assert all("can be set only in" in fault.problem for fault in faults)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff\r\n" + CLEAN.replace("\n", "\r\n"),
        re.sub(r"(?m)^\[?\w+", lambda key: key[0].upper(), CLEAN),
        CLEAN.replace('"dark"', '" Dark"').replace("zh_CN", "ZH-cn").replace("prime_", "prime-"),
        re.sub(r"= (\w+)", lambda value: f'= "{value[1].title()}"', CLEAN),
        CLEAN.replace("2000", "2e3").replace('"desk/small"', '"Desk/small"'),
    ],
    ids=["bom-crlf", "capital-keys", "capital-values", "strings", "float"],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(root, saved):
    write(saved)
    read = everything(root), provider_settings(), settings_faults(root)
    write(CLEAN)
    assert read == (everything(root), provider_settings(), [])


@pytest.mark.parametrize(
    ("good", "bad", "line", "named"),
    [
        ('"dark"', '"purple"', 1, '`appearance` must be "system", "light" or "dark", not "purple"'),
        ('"zh_CN"', "zh_CN", 2, "`language` is not valid TOML: Invalid value. If it is a text"),
        ('"dark"', "“dark”", 1, "curly quotes"),
        ("2000", "99", 5, "`budgets.prime_tokens` must be a whole number from 100"),
        ("2000", "true", 5, "not true"),
        ("2000", "nan", 5, "not NaN"),
        ("2000", "9" * 400, 5, "9…"),
        ("2000", f'"{SECRET}"', 5, "REDACTED"),
        ("appearance", "apperance", 1, "Did you mean `appearance`?"),
        ("[budgets]", "[budget]", 5, "Did you mean `prime_tokens`, under [budgets]?"),
        ("[budgets]\nprime_tokens", "budgets", 4, "must be a table"),
        ("notifications = false\n[budgets]", "[budgets]\nnotifications = 1", 4, "above the first"),
        ("[budgets]", 'APPEARANCE = "light"\n[budgets]', 1, "set twice"),
        ("[budgets]", "<<<<<<< HEAD\n[budgets]", 4, "merge conflict"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_and_the_last_good_value_kept(root, good, bad, line, named):
    write(CLEAN)
    before = everything(root)
    write(CLEAN.replace(good, bad))
    for _ in range(2):
        [fault] = settings_faults(root)
        assert str(fault).startswith(f"{USER_FILE.path}:{line}: ")
        assert named in str(fault)
        assert everything(root) == before


def test_the_other_settings_go_on_working_and_a_removed_value_is_not_kept(root):
    write(CLEAN)
    everything(root)
    write('appearance = 3\nlanguage = "en"\ncolour = "red"')
    now = everything(root)
    assert (now["appearance"], now["language"], now["notifications"]) == ("dark", "en", True)
    assert [fault.meanwhile for fault in settings_faults(root)] == [
        'The last good value, "dark", is kept.',
        "It is ignored.",
    ]
    write("notifications = 7")
    assert everything(root)["notifications"] is True


@pytest.mark.parametrize(("good", "bad", "line"), [("url", "uri", 8), ("= true", "= flase", 13)])
def test_the_last_good_models_are_kept_but_send_nothing_unasked(root, good, bad, line):
    write(CLEAN)
    before = provider_settings()
    write(CLEAN.replace(good, bad))
    now = provider_settings()
    assert (now.providers, now.jobs) == (before.providers, before.jobs)
    assert (before.embeds_automatically, now.embeds_automatically) == (True, False)
    assert [fault.line for fault in settings_faults(root)] == [line]

    write("")
    settings_faults(root)
    write("[")
    assert provider_settings().providers == {}


def test_rule_files_are_never_rendered_from_a_last_good_value(root):
    write('targets = "cursor"\nrules_off = "python/*"', root)
    everything(root)
    write('targets = "cursor"\nrules_off = 3', root)
    assert read_settings(root).targets == {"cursor"}
    assert everything(root)["rules_off"] == ("python/*",)
    write('tragets = "cursor"', root)
    with pytest.raises(SettingsError, match="Did you mean `targets`") as raised:
        read_settings(root)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_a_damaged_cache_and_a_file_that_is_none_are_survived(root):
    write(CLEAN)
    settings_faults(root)
    for cache in (stillroom_home() / "last_good_settings").iterdir():
        cache.write_text('{"appearance": 3, "providers": 1}')
    USER_FILE.path.unlink()
    os.mkfifo(USER_FILE.path)
    assert everything(root)["appearance"] == "system"
    assert provider_settings().providers == {}
    assert [fault.problem for fault in settings_faults(root)] == ["This is not a file."]


KEYS = st.sampled_from(
    [*listed.SETTINGS, *listed.MODEL_TABLES, "Caps", "providers.a", "providers.a.url", '""']
)
VALUES = st.sampled_from(["1", "-1", "inf", "true", '"x"', "[1]", '["a"]', "{a = 1}", "1979-05-27"])
LINES = st.one_of(
    st.builds("{} = {}".format, KEYS, VALUES),
    st.builds(str.format, st.sampled_from(["[{}]", "[[{}]]", "# {}"]), KEYS),
    st.text("a.=[]\"' #\u3000", max_size=8),
)


@settings(
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.lists(LINES, min_size=1, max_size=4), st.integers(0, 10))
def test_any_text_is_read_and_what_is_set_in_it_is_read_back(root, lines, retries):
    for place in (root, None):
        write("\n".join(lines), place)
    assert all(1 <= fault.line <= len(lines) for fault in settings_faults(root))
    for key, value in everything(root).items():
        assert listed.SETTINGS[key].kind.read(value) == value
    try:
        write(settings_edit(USER_FILE, {listed.RETRIES.keys: retries}).after)
    except StillroomError as refusal:
        assert refusal.next_step  # noqa: PT017 (only some texts are refused)
    else:
        assert everything(root)["caps.retries"] == retries


def test_the_editor_that_is_set_is_the_one_looked_for(root, monkeypatch):
    monkeypatch.delenv("STILLROOM_EDITOR", raising=False)
    (root / "a.py").touch()
    write('editor = "no-such-editor {file}"')
    with pytest.raises(StillroomError, match="`editor` names no-such-editor"):
        open_in_editor(root, "a.py", 1)
