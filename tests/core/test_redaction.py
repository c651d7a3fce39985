import pytest

from stillroom.core.redaction import redact, redact_all

# Joined here, so that no scanner takes this file for a leak.
RANDOM = "a1B2c3D4e5" * 4
KEY_BLOCK = "-----BEGIN RSA PRIV" + "ATE KEY-----\nMIIE\nabc\n-----END RSA PRIVATE KEY-----"


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("use {} for CI", "ghp_" + RANDOM),
        ("密钥是{}，别提交", "sk-" + "ant-api03-" + RANDOM),
        ("id {}.", "AKIA" + "IOSFODNN7EXAMPLE"),
        ("{}", "xoxb-" + "1234567890-abcdef"),
        ("jwt {}", "eyJhbGciOiJI.eyJzdWIiOiIx.SflKxwRJSMeK"),
        ("before\n{}\nafter", KEY_BLOCK),
        ("postgres://app:{}@db/shop", "hunter-two"),
        ("Authorization: Bearer {}", RANDOM),
        ("export STRIPE_API_KEY={}", RANDOM),
        ("aws_secret_access_key = {}", "wJalrXUtnFEMI/K7MDENG/bPxRfiCY"),
        ('connect(password="{}")', "correcthorse"),
        ('{{"client_secret": "{}"}}', RANDOM),
        ("DB_PASSWORD={}", "correcthorsebattery"),
        ("app.config['SECRET_KEY'] = '{}'", "192b9bdd22ab9ed4d12e236c78af"),
        ('os.environ["API_KEY"] = "{}"', "8fK2mQ7xLp0Zr4Tv8Wb1"),
        ('SECRET_KEY = "{}"', "abcd1234efgh5679"),
        ("数据库密码是{}", "Mima8899abc"),
        ("密码：{}，别提交", "Mima8899abd"),
        ("DB_PASS={}", "qW3rty99zz"),
        ("login with --password {} today", "Cl1Pw8877x"),
        ("mysql -u root -p{} app", "R00tPw55x"),
        ("curl -u admin:{} host", "Curl9Pw55x"),
        ("https://hooks.slack" + ".com/services/{}", "T0001/B0002/" + RANDOM),
        ("AccountName=a;AccountKey={};Suffix=b", RANDOM + "=="),
        ("my password is {}.", "hunter22"),
        ("the password is {} for now", "tr0ub4dor&3"),
    ],
)
def test_a_secret_goes_and_its_surroundings_stay(template, secret):
    assert redact(template.format(secret)) == template.format("REDACTED")


@pytest.mark.parametrize(
    "text",
    [
        "token = request.headers.get(name)",
        "password = settings.DB2_PASSWORD",
        "token = b64encode(raw)",
        "api_key: ${OPENAI_API_KEY2}",
        "The token is required in every call.",
        "The token is base64-encoded.",
        "token: OAuth2Token",
        "Pass --password $DB_PASSWORD or --token TOKEN, and mysql -u root -p app",
        "curl -u admin:$PASSWORD host",
        'TOKEN = "access_token"; SORT_KEY=name',
        "密码是必填的",
        "secret = settings_v2",
        "SECRET=os.environ[name]",
        "postgres://app:${PASSWORD}@db/shop",
        "commit 3f786850e387550fdab836ed7e6dc881de23001b",
        "a risk-assessment-for-every-single-change",
        "https://example.org:8080/a@b",
    ],
)
def test_code_and_prose_are_left_alone(text):
    assert redact(text) == text


def test_a_secret_that_the_file_holds_already_is_not_touched():
    old, new = "ghp_" + RANDOM, "ghp_" + RANDOM[::-1]
    assert redact(f"{old} {new}", already_in=old) == f"{old} REDACTED"


def test_nested_values_are_redacted():
    assert redact_all({"a": [{"b": "ghp_" + RANDOM}, 2]}) == {"a": [{"b": "REDACTED"}, 2]}
