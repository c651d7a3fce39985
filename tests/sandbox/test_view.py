"""The view under qasync, in a process that loads WebEngine late and must exit cleanly."""

from tests.sandbox.children import in_child, leave_early, runaways, slow_call, themed


def test_a_widget_is_painted_in_the_theme_over_its_parent_and_keeps_it_after_a_reload():
    red, blue = ["#ff0000", "#222222"], ["#0000ff", "#222222"]

    assert in_child(themed) == [red, blue, blue, 2]


def test_a_slow_call_holds_up_neither_the_event_loop_nor_shutting_down():
    assert in_child(slow_call) == ["widget_0"]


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
