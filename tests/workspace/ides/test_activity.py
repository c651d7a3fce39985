from stillroom.workspace.ides.activity import KEPT, MAX_CHARACTERS


def test_the_log_is_bounded_but_remembers_when_each_thing_last_happened(workspace):
    activity = workspace.activity
    activity.add("claude", "hook", "SessionStart", "", "")
    for number in range(KEPT + 10):
        activity.add("cursor", "mcp", "search", str(number), "x" * 2 * MAX_CHARACTERS)
    newest, *_, oldest = exchanges = activity.latest()
    assert len(exchanges) == KEPT + 1
    assert (newest.asked, len(newest.given)) == (str(KEPT + 9), MAX_CHARACTERS + 1)
    assert oldest.event == "SessionStart"
