"""A Recipe's state, health, use, relations and history on the Knowledge page."""

from stillroom.ui.widgets.trend import TrendChart
from tests.ui.ide import open_ide
from tests.ui.samples import write_recipe


def test_relations_are_browsed_both_ways_and_a_filter_gives_way(project, start):
    write_recipe(project, "cents", "Money is in cents", "depends_on: [ints, unwritten]\n")
    write_recipe(project, "ints", "Count with integers", "replaces: [floats]\n", "Exact.")
    write_recipe(project, "floats", "Round every float", body="Two places.")
    app = start("Knowledge")
    app.choose("State or health", "Decaying")
    assert app.rows() == ["Round every float"]
    assert "agents are still given both" in app.text()
    assert "Replaced by" in app.text()

    app.click("Count with integers")
    assert app.selected() == ["Count with integers"]
    assert "Needed by" in app.text()
    app.click("Money is in cents")
    assert "unwritten, which is not on this branch" in app.text()
    app.choose("State or health", "Healthy")
    assert app.rows() == ["Count with integers", "Money is in cents"]

    app.click("Inbox")
    assert "Replacement" in app.text()
    assert "state: deprecated" in app.text()


def test_use_and_history(project, start):
    write_recipe(project, "cents", "Money is in cents", "do: Store integers.\n")
    project.git("add", "--all")
    project.git("commit", "--message", "Write down <b>money</b>")
    app = start("Knowledge")
    assert "No agent has been given it." in app.text()
    assert "Write down <b>money</b>" in app.text()

    with open_ide(project.root) as call:
        call("prime", task="store money in cents")
    app.click("Retire")
    assert "Given to agents 1 time" in app.text()
    [chart] = app.visible(TrendChart)
    assert [bar.total for bar in chart.bars][-2:] == [0, 1]
    assert 'Retire "Money is in cents"' in app.text()


def test_a_merge_shows_both_files_and_a_gap_says_what_was_sought(project, elsewhere, start):
    for name in ("cents", "money"):
        write_recipe(project, name, "Keep money in cents", "do: Store money as integer cents.\n")
    for query in ("websocket retries", "websocket retries backoff", "retries for websocket"):
        elsewhere.enquiries.search(query, "recipes", 5)
    elsewhere.signal_log.flush()
    app = start()
    app.select("Merge")
    assert "Concerns 2 Recipes" in app.text()
    assert {".stillroom/recipes/cents.md", ".stillroom/recipes/money.md"} <= {*app.text().split()}
    app.select("websocket")
    assert "searches find nothing" in app.text()
    assert "3 searches for" in app.text()
