"""The real program, on a display of its own."""

import subprocess
import sys

import pytest

from stillroom.core.children import own_command
from tests.repository import Repository
from tests.ui.desktop import open_desktop, wait_until
from tests.ui.ide import open_ide

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and trayer")

TITLE = "^project .* Stillroom$"
# From the foot of the menu.
QUIT, PAUSE = -18, -76


@pytest.fixture
def desktop():
    with open_desktop() as opened:
        yield opened


def ends_cleanly(process):
    _, errors = process.communicate(timeout=60)
    return (process.returncode, errors) == (0, "")


def test_the_tray_is_clicked(desktop, project, propose, elsewhere):
    card = propose("Alpha")
    desktop.start_tray()
    app = desktop.launch(project.root, "--tray")
    menu = desktop.open_menu()
    assert not desktop.window(TITLE)

    desktop.click_in(menu, 40, PAUSE)
    with open_ide(project.root) as call:
        wait_until(lambda: call("search", query="alpha").get("isError"))
        desktop.click_in(desktop.open_menu(), 40, PAUSE)
        wait_until(lambda: not call("search", query="alpha").get("isError"))

    desktop.click_icon(1)
    desktop.press(wait_until(lambda: desktop.window(TITLE)), "ctrl+w")
    wait_until(lambda: not desktop.window(TITLE))

    accept = own_command("accept", card)
    subprocess.run(accept, cwd=project.root, stdin=subprocess.DEVNULL, check=True)
    desktop.click_in(wait_until(lambda: desktop.window("Accepted by a script")), -90, 30)
    wait_until(elsewhere.inbox.cards)

    desktop.click_in(desktop.open_menu(), 40, QUIT)
    assert ends_cleanly(app)


def test_of_launches_at_once_one_stays_and_with_no_tray_closing_quits(desktop, project, tmp_path):
    tray = desktop.start_tray()
    launches = [desktop.launch(project.root) for _ in range(3)]
    wait_until(lambda: sum(each.poll() is None for each in launches) == 1)
    [app] = [each for each in launches if each.poll() is None]
    assert all(ends_cleanly(each) for each in launches if each is not app)
    wait_until(lambda: desktop.window(TITLE))

    assert ends_cleanly(desktop.launch(Repository.create(tmp_path / "other").root))
    window = wait_until(lambda: desktop.window("^other .* Stillroom$"))
    tray.kill()
    tray.wait()
    desktop.press(window, "ctrl+w")
    assert app.wait(60) == 0


def test_with_no_tray_the_window_opens_and_a_late_tray_gets_the_icon(desktop, project):
    desktop.launch(project.root, "--tray")
    window = wait_until(lambda: desktop.window(TITLE))
    desktop.xdotool("windowmove", window, 100, 100)
    desktop.start_tray()
    assert desktop.open_menu()
