"""A Change that edits a file in Stillroom's home."""

import pytest

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit, PartEdit
from stillroom.core.errors import RefusedError
from stillroom.core.layout import IN_HOME, PERSONAL_SETTINGS, home_file
from stillroom.delivery.formats import JSON_SERVER
from tests.core.test_gateway import gateway, signals  # noqa: F401
from tests.repository import Repository


@pytest.fixture
def configure(gateway):  # noqa: F811
    return lambda edit, door=Door.TERMINAL: gateway.submit(
        door, Action.CONFIGURE, Change("Configure", (edit,))
    )


def test_only_the_person_edits_and_only_listed_files(configure):
    for door in (Door.MCP, Door.AGENT, Door.WIDGET, Door.INTERNAL):
        with pytest.raises(RefusedError, match="only the person publishes"):
            configure(FileEdit(PERSONAL_SETTINGS, None, b"a = 1\n"), door)
    for name in ("state.db", "SOUL.md", "../settings.toml", "settings.toml/a"):
        with pytest.raises(RefusedError):
            configure(FileEdit(IN_HOME + name, None, b"a = 1\n"))
    with pytest.raises(RefusedError):
        configure(PartEdit(PERSONAL_SETTINGS, JSON_SERVER, None, "{}"))
    assert not home_file(PERSONAL_SETTINGS).exists()


def test_a_link_to_dotfiles_stays_a_link(configure, tmp_path):
    kept, file = tmp_path / "stillroom.toml", home_file(PERSONAL_SETTINGS)
    kept.write_bytes(b"a = 1\n")
    file.symlink_to(kept)
    configure(FileEdit(PERSONAL_SETTINGS, b"a = 1\n", b"a = 2\n"))
    assert (file.is_symlink(), kept.read_bytes()) == (True, b"a = 2\n")

    file.unlink()
    file.symlink_to(tmp_path / "SOUL.md")
    with pytest.raises(RefusedError, match="is a link to"):
        configure(FileEdit(PERSONAL_SETTINGS, None, b"a = 1\n"))


def test_undo_keeps_what_another_project_has_changed(loopback, workspace, open_workspace, tmp_path):
    other = open_workspace(Repository.create(tmp_path / "other").root)
    workspace.providers.use(Door.TERMINAL, "default", "local/large")
    other.providers.set_caps(Door.TERMINAL, retries=5)

    workspace.history.undo(Door.TERMINAL)

    assert str(other.providers.model_for("ask")) == "local/small"
    assert other.providers.settings().caps.retries == 5
