from stillroom.memory.usage import Use


def test_feedback_counts_once_for_each_conversation(workspace):
    usage = workspace.usage
    for conversation in ("a", "a", "b"):
        usage.helped(["x"], conversation)
        usage.wrong(["y"], conversation)
    uses = usage.of(["x", "y", "z"])
    assert (uses["x"].importance, uses["y"].importance, uses["z"]) == (1.0, -2.0, Use())


def test_a_revision_lasts_until_another_conversation_edits(workspace):
    usage = workspace.usage
    usage.edited(["x"], "a")
    assert usage.of(["x"])["x"].needs_revision
    usage.revised(["x"])
    assert not usage.of(["x"])["x"].needs_revision
    usage.edited(["x"], "b")
    assert usage.of(["x"])["x"].needs_revision


def test_every_recall_is_counted_and_only_the_latest_are_kept(workspace):
    for number in range(25):
        workspace.usage.recalled(["x", "x"], f"client {number}")
    log = workspace.usage.log("x")
    assert (log.recalls, len(log.latest)) == (25, 20)
    assert workspace.history.timeline().operations == ()
