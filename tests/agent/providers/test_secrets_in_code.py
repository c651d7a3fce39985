import pytest

from stillroom.agent.providers.outgoing import without_secrets


@pytest.mark.parametrize(
    "line",
    [
        'db_pass = "opensesame"',
        '{"client_secret": "opensesame12345"}',
        "SECRET_KEY = b'opensesame\\x12'",
        'api_key: str = "opensesame"',
        'const ACCESS_TOKEN: &str = "opensesame";',
        'var dbPass string = "opensesame"',
        'signingKey := "opensesame"',
        'if token == "opensesame":',
        'os.environ.get("API_TOKEN", "opensesame")',
        'process.env.JWT_SECRET ?? "opensesame"',
        '{"Authorization": "Bearer opensesame0123"}',
        "12:   auth_token: opensesame1\nport: 80",
    ],
)
def test_a_value_with_a_secrets_name_stays_here_however_plain(line):
    sent = without_secrets(line)
    assert "opensesame" not in sent
    assert "REDACTED" in sent


@pytest.mark.parametrize(
    "line",
    [
        'token = os.environ["API_TOKEN"]',
        "token = self.next_token",
        'PASSWORD = "${DB_PASSWORD}"',
        'api_key = "OPENAI_API_KEY"',
        'password: "The one that you chose"',
        '{"passes": "warn(stacklevel=2)", "max_tokens": 123456}',
        "def login(password: str, token: Token | None = None):",
    ],
)
def test_code_about_secrets_is_sent_as_it_is(line):
    assert without_secrets(line) == line
