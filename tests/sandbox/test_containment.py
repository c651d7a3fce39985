"""In the real engine, with no scan."""

import pytest

from tests.sandbox import ways_out
from tests.sandbox.children import bare, guarded, in_child, neighbours, without_flag


def test_no_way_out_reaches_the_listener_whatever_the_environment_held():
    outcome = in_child(guarded, QTWEBENGINE_CHROMIUM_FLAGS="--disable-web-security")

    assert len(ways_out.ALL) >= 28
    assert outcome == {"heard": [], "began": [True] * len(ways_out.PAGES)}


def test_with_the_guards_off_the_listener_hears_every_way_out():
    assert in_child(bare, "none") == sorted(ways_out.ALL)


def test_the_flags_alone_close_every_way_out():
    assert in_child(bare, "flags") == []


@pytest.mark.parametrize("flag", ["host-resolver-rules", "webrtc-ip-handling-policy"])
def test_no_widget_runs_when_a_flag_is_not_in_force(flag):
    [event] = in_child(without_flag, flag)

    assert "isolation is not in force" in event


def test_a_widget_gets_nothing_of_another_widget_the_disk_or_the_desktop(tmp_path):
    secret = tmp_path / "secret.js"
    secret.write_text("window.secret = 1")

    got = in_child(neighbours, str(secret))

    assert len(got) == 18
    assert [name for name, succeeded in got.items() if succeeded] == ["its own file"]
