import pytest

from stillroom.delivery.clients import known_clients
from stillroom.delivery.switches import switched_off


def switches(repository, client):
    return list(switched_off(repository.root, known_clients()[client]))


@pytest.mark.parametrize(
    ("client", "path", "text", "named"),
    [
        (
            "cursor",
            ".cursor/mcp.json",
            '{"mcpServers": {"stillroom": {"disabled": true}}}',
            "disabled",
        ),
        (
            "claude",
            ".claude/settings.json",
            '{"disabledMcpjsonServers": ["stillroom"]}',
            "disabledMcpjsonServers",
        ),
        (
            "gemini",
            ".gemini/settings.json",
            '{"mcp": {"excluded": ["stillroom",]}}',
            "mcp.excluded",
        ),
        (
            "gemini",
            ".gemini/settings.json",
            '{"hooksConfig": {"enabled": false}}',
            "hooksConfig.enabled",
        ),
        ("codex", ".codex/config.toml", "[features]\r\nhooks = false", "features.hooks"),
    ],
)
def test_a_switch_is_named(repository, client, path, text, named):
    repository.write(path, f"\ufeff{text}")
    [fault] = switches(repository, client)
    assert fault.startswith(path)
    assert f"`{named}`" in fault

    repository.write(path, text[:-1])
    assert switches(repository, client) == []


def test_the_projects_setting_overrides_the_users(repository, private_home):
    (private_home / ".claude").mkdir()
    (private_home / ".claude/settings.json").write_text('{"disableAllHooks": true}')
    assert switches(repository, "claude")[0].startswith("~/.claude/settings.json")
    repository.write(".claude/settings.local.json", '{"disableAllHooks": false}')
    assert switches(repository, "claude") == []
