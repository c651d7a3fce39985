import pytest

from stillroom.core.errors import RefusedError
from stillroom.memory.intake import cited_paths, worth_keeping

TRACEBACK = """Traceback (most recent call last):
  File "app.py", line 3, in <module>
    main()
ValueError: no"""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no words"),
        ("???", "no words"),
        ("word " * 1000, "at most 4,000"),
        ("ghp_" + "a1B2" * 9, "only a secret"),
        (TRACEBACK, "tool's output"),
        ('{"ok": true}', "tool's output"),
        ("npm ERR! code E404\nnpm ERR! 404 Not Found", "tool's output"),
        ("diff --git a/x b/x\n--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b", "tool's output"),
    ],
)
def test_junk_is_refused_with_its_cause(text, cause):
    with pytest.raises(RefusedError, match=cause):
        worth_keeping(text)


@pytest.mark.parametrize(
    "text",
    [
        "不要用 npm",
        f"This means that the cache is cold:\n{TRACEBACK}",
        "[api] Use pnpm",
        "KeyError: 'id' in the importer means that the header row is missing",
    ],
)
def test_a_sentence_is_kept_as_it_is(text):
    assert worth_keeping(text) == text


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("My password is hunter2.", "My password is REDACTED."),
        (
            "The password for the staging box is Tr0ub4dor&3",
            "The password for the staging box is REDACTED",
        ),
        ("数据库密码是 S3cretPass。", "数据库密码是 REDACTED。"),
        ("The password is required, and hashed", "The password is required, and hashed"),
        ("密码是必填项", "密码是必填项"),
    ],
)
def test_a_password_in_a_sentence_is_redacted(text, stored):
    assert worth_keeping(text) == stored


def test_only_files_that_exist_are_cited(tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/app.py").touch()
    text = f"See `./src/app.py:12`, and/or 见src/app.py. Not ../x.py or {'a' * 300}.py"
    assert cited_paths(text, tmp_path) == ("src/app.py",)
