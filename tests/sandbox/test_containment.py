"""In the real engine, with no scan."""

import pytest

from tests.sandbox import ways_out
from tests.sandbox.children import bare, guarded, in_child, leave_early, runaways, without_flag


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


def test_runaway_widgets_are_stopped_while_the_app_and_their_neighbour_go_on():
    causes = {
        "for (;;);": "did not respond",
        "const kept = []; setInterval(() => kept.push(new Uint8Array(3e7).fill(1)), 10)": "MiB",
        "for (;;) console.log('again')": "flooded",
        "for (let i = 0; i < 150; i++) (async () => {"
        " for (;;) await stillroom.call('shout').catch(() => {}) })()": "flooded",
        "document.body.innerHTML = '<iframe srcdoc=x></iframe>'": "frame",
        "location.href = 'about:blank'": "leave its page",
    }

    outcome = in_child(runaways, *causes)

    for cause, reason in zip(causes.values(), outcome["reasons"], strict=True):
        assert cause in reason
    assert outcome["healthy"] == ["on"]
    assert outcome["listening"] == []


def test_the_process_exits_cleanly_whenever_a_widget_is_shut_down():
    assert in_child(leave_early) == ["ran"]
