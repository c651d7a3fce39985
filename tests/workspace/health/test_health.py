"""Health and its cards, in a real project with a clock that the test moves."""

import pytest

from stillroom.evolution.health import Vitals, standing_of
from stillroom.evolution.triggers import Trigger
from stillroom.workspace.sessions.conversing import Caller, Closing
from stillroom.workspace.workspace import Workspace
from tests.moving_clock import MovingClock
from tests.program import stillroom, stillroom_json
from tests.samples import PERSON, STACKLEVEL_RECIPE, edit_recipe

AGENT = Caller("connection", "an agent")
NOTE = "# Name releases after rivers\n"
TABS = "# Use tabs for indentation\n"
SPACES = "# Use spaces for indentation\n"


@pytest.fixture
def clock():
    return MovingClock()


@pytest.fixture
def workspace(sample, clock):
    with Workspace(sample.root, clock) as opened:
        yield opened


@pytest.fixture
def add(sample, workspace, clock):
    """Writes Recipes by hand, each a minute after the one before."""

    def write(**texts):
        for name, text in texts.items():
            clock.advance(minutes=1)
            sample.write(f".stillroom/recipes/{name}.md", text)
            workspace.knowledge.shelf()

    return write


def work(workspace, clock, days):
    """Days on which an agent is given something else."""
    for _ in range(days):
        clock.advance(days=1)
        workspace.usage.recalled(["another"], "an agent")


def cards(workspace):
    workspace.evolving.review()
    return [card.proposal for card in workspace.inbox.cards()]


def states(workspace):
    return {name: each.state for name, each in workspace.health.all().items()}


def cry_wolf(sample, workspace, false_paths, true_paths=()):
    """Each path gets one more violation, and those of `false_paths` are reported."""
    for path in {*false_paths, *true_paths}:
        calls = range([*false_paths, *true_paths].count(path))
        sample.write(path, "import warnings\n" + "".join(f"warnings.warn('{n}')\n" for n in calls))
    for index, path in enumerate(false_paths):
        line = 2 + false_paths[:index].count(path)
        workspace.excusing.report_false_alarm(PERSON, "stacklevel", path, line)


def test_a_new_recipe_is_healthy_and_stays_so_while_the_project_rests(workspace, add, clock):
    add(note=NOTE)
    assert workspace.health.all()["note"].band == "healthy"

    clock.advance(days=365)
    work(workspace, clock, 1)

    assert workspace.health.all()["note"].band == "healthy"
    assert cards(workspace) == []


def test_ninety_days_of_work_decay_all_but_what_is_used_or_obeyed(workspace, add, clock):
    add(note=NOTE, tabs=TABS, stacklevel=STACKLEVEL_RECIPE)
    work(workspace, clock, 89)
    workspace.conversing.note(AGENT, "read", "", ["tabs"])
    assert workspace.health.all()["note"].band == "watch"
    assert cards(workspace) == []

    work(workspace, clock, 1)

    [card] = cards(workspace)
    assert (card.kind, card.about, card.trigger) == ("recipe.retire", ("note",), "unused")
    assert states(workspace) == {"note": "decaying", "stacklevel": "active", "tabs": "active"}
    assert workspace.health.all()["stacklevel"].band == "healthy"

    workspace.inbox.reject(PERSON, [card.id])
    assert states(workspace)["note"] == "active"
    workspace.history.undo(PERSON)
    workspace.enquiries.search("rivers", "all", 5)
    assert cards(workspace) == []


def test_a_day_with_a_commit_is_a_day_of_work(sample, workspace, add, clock, monkeypatch):
    add(note=NOTE)
    work(workspace, clock, 30)
    for days in (10, 0, 10):
        clock.advance(days=days)
        monkeypatch.setenv("GIT_COMMITTER_DATE", clock().isoformat())
        sample.commit()

    assert "in 32 days of work" in workspace.health.all()["note"].reasons[0]


@pytest.mark.parametrize(
    ("false_alarms", "hits", "is_due"), [(10, 10, False), (5, 11, True), (6, 15, False)]
)
def test_false_alarms_count_above_two_fifths_of_more_than_ten_hits(false_alarms, hits, is_due):
    assert bool(list(Vitals(false_alarms=false_alarms, hits=hits).concerns())) == is_due


def test_without_a_trigger_nothing_decays(workspace, add):
    add(note=NOTE)
    worst = Vitals(idle_days=89, wrong=9, false_alarms=10, hits=10)

    assert standing_of(workspace.knowledge.shelf().recipe("note"), worst, []).band == "watch"


@pytest.mark.parametrize(
    ("paths", "written"),
    [
        (["tools/gen/a.py"] * 4 + ["tools/gen/b.py"] * 3, "!tools/gen/**"),
        (["shop/test_a.py"] * 4 + ["tests/test_b.py"] * 3, "tests: skip"),
    ],
)
def test_false_alarms_in_one_place_narrow_the_rule(sample, workspace, add, paths, written):
    add(stacklevel=STACKLEVEL_RECIPE)
    cry_wolf(sample, workspace, paths, ["shop/late.py"] * 4)

    [card] = [each for each in cards(workspace) if each.trigger == Trigger.FALSE_ALARMS]
    assert (card.kind, len(card.evidence)) == ("recipe.narrow", 7)
    assert "7 of 11 hits were false alarms." in workspace.health.all()["stacklevel"].reasons

    workspace.inbox.accept(PERSON, [card.id])
    assert written in sample.read(".stillroom/recipes/stacklevel.md")
    assert {each.path for each in workspace.checking.check_files().findings} == {"shop/late.py"}
    assert Trigger.FALSE_ALARMS not in workspace.health.all()["stacklevel"].triggers

    workspace.history.undo(PERSON)
    assert card.id in [each.id for each in cards(workspace)]


def test_scattered_false_alarms_retire_the_rule_until_its_check_is_mended(sample, workspace, add):
    add(stacklevel=STACKLEVEL_RECIPE)
    paths = [f"{folder}/late.py" for folder in "abcde"]
    cry_wolf(sample, workspace, paths, ["shop/late.py"] * 6)
    workspace.evolving.review()
    assert [card.kind for card in workspace.health.cards()] == ["recipe.retire"]

    edit_recipe(workspace, "stacklevel", "    require", "    unless: {function: x}\n    require")

    assert workspace.health.cards() == []


def test_the_older_of_two_opposites_decays_and_is_superseded(sample, workspace, add):
    add(tabs=TABS, spaces=SPACES)
    before = sample.snapshot()

    [card] = cards(workspace)
    assert (card.kind, card.trigger) == ("recipe.supersede", "contradicted")
    assert [each.code for each in card.evidence] == [TABS.strip(), SPACES.strip()]
    assert states(workspace) == {"spaces": "evolving", "tabs": "decaying"}

    workspace.inbox.accept(PERSON, [card.id])
    assert states(workspace) == {"spaces": "active", "tabs": "deprecated"}
    [link] = workspace.health.detail("tabs").relations
    assert (link.kind, link.id) == ("replaced_by", "spaces")
    assert cards(workspace) == []

    workspace.history.undo(PERSON)
    assert sample.snapshot() == before


def test_of_two_opposite_checks_the_one_that_the_code_follows_is_kept(workspace, add):
    opposite = STACKLEVEL_RECIPE.replace("Pass", "Omit").replace(
        "stacklevel}", "{not: stacklevel}}"
    )
    add(stacklevel=STACKLEVEL_RECIPE, opposite=opposite)

    [card] = [each for each in cards(workspace) if each.trigger == Trigger.CONTRADICTED]

    assert card.about == ("opposite", "stacklevel")


def test_a_decaying_recipe_ranks_lower_and_is_delivered_as_before(sample, workspace, add):
    add(first="---\npriority: 3\n---\n# Wrap errors\n", second="# Wrap errors with their cause\n")
    workspace.connections.connect(PERSON, ["agents"])

    def orders():
        found = workspace.searching.search("wrap errors", "recipes").hits
        return [[each.id for each in entries] for entries in (found, prime(""), prime("wrap"))]

    def prime(task):
        return workspace.priming.prime(task).entries

    assert orders() == [["first", "second"]] * 3
    add(second="---\nreplaces: first\n---\n# Wrap errors with their cause\n")
    delivered = sample.read("AGENTS.md")

    [card] = cards(workspace)

    assert (card.trigger, states(workspace)["first"]) == ("superseded", "decaying")
    assert orders() == [["second", "first"]] * 3
    stillroom(sample.root, "deliver")
    assert sample.read("AGENTS.md") == delivered


def test_searches_that_find_nothing_bring_a_recipe_that_answers_them(sample, workspace, clock):
    sample.write("shop/pay.py", "def retry_webhook(event):\n    return event\n")
    for query in ("how to retry webhooks", "webhook retry", "kafka topics", "kafka topic"):
        workspace.enquiries.search(query, "all", 5)
    assert cards(workspace) == []
    for query in ("retry a failed webhook", "the kafka topics"):
        workspace.enquiries.search(query, "recipes", 5)

    absent, present = cards(workspace)
    assert absent.title == "Ask before deciding on kafka topics"
    assert [(each.path, each.line) for each in present.evidence] == [("shop/pay.py", 1)]

    workspace.inbox.accept(PERSON, [present.id])
    [hit] = workspace.enquiries.search("webhook retry", "all", 5).hits
    assert "`shop/pay.py`" in hit.entry.do
    clock.advance(days=91)
    assert cards(workspace) == []


def test_a_purge_takes_a_gap_card_and_its_searches_too(workspace):
    text = "zanzibar quokka ledger"
    for _ in range(3):
        workspace.enquiries.search(text, "all", 5)
    assert len(cards(workspace)) == 1
    memory = workspace.memories.remember(PERSON, text, "fact").memory

    workspace.purging.purge(PERSON, [memory.id])

    assert cards(workspace) == []
    files = (file for file in workspace.project.state_folder.rglob("*") if file.is_file())
    assert [file.name for file in files if b"quokka" in file.read_bytes()] == []


def test_detail_has_the_use_of_each_week_and_the_history(sample, workspace, add, clock):
    add(note=NOTE)
    clock.advance(days=7)
    for _ in range(25):
        workspace.usage.recalled(["note"], "an agent")
    clock.advance(days=7)
    edit_recipe(workspace, "note", "rivers", "lakes")
    workspace.conversing.finish(PERSON, AGENT, Closing("Named a release.", wrong=["note"]))
    sample.commit("Share the note")

    detail = workspace.health.detail("note")

    assert [(week.recalls, week.wrong) for week in detail.use[-3:]] == [(0, 0), (25, 0), (0, 1)]
    assert [event.summary for event in detail.history if event.commit] == ["Share the note"]
    assert [event.by for event in detail.history if event.operation] == ["developer", "system"]
    assert detail.standing.reasons[0] == "Agents found it wrong in 1 conversation."


def test_the_commands_give_state_and_health(sample):
    sample.write(".stillroom/recipes/old.md", NOTE)
    sample.write(".stillroom/recipes/new.md", "---\ntitle: Number releases\nreplaces: old\n---\n")

    new, old = stillroom_json(sample.root, "recipes")
    shown = stillroom(sample.root, "show", "old")

    assert {"id", "title", "state", "path"} <= new.keys()
    assert (new["state"], new["health"]["band"], old["state"]) == ("active", "healthy", "decaying")
    assert shown.stdout == NOTE
    assert old["health"]["reasons"][0] in shown.stderr
    assert "replaced by: new" in shown.stderr


def test_a_recipe_whose_source_is_gone_decays_until_it_is_back(sample, workspace, add):
    add(note=f"---\nsources: [shop/orders.py]\n---\n{NOTE}")
    assert cards(workspace) == []
    code = sample.read("shop/orders.py")
    (sample.root / "shop/orders.py").unlink()

    [card] = cards(workspace)
    standing = workspace.health.all()["note"]
    assert (standing.state, standing.cards) == ("decaying", (card.id,))
    assert "shop/orders.py" in standing.reasons[0]

    sample.write("shop/orders.py", code)
    assert (cards(workspace), states(workspace)) == ([], {"note": "active"})


def test_a_recipe_that_is_brought_back_can_decay_again(workspace, add, clock):
    add(note=NOTE)
    work(workspace, clock, 90)
    workspace.inbox.accept(PERSON, [card.id for card in cards(workspace)])
    add(note="# Name releases after lakes\n")
    work(workspace, clock, 90)
    assert [card.trigger for card in cards(workspace)] == ["unused"]


def test_rejected_gaps_leave_room_for_the_next(workspace):
    for subject in ["kafka", "redis", "stripe", "sentry", "celery", "twilio"] * 3:
        workspace.enquiries.search(subject, "all", 5)
    workspace.inbox.reject(PERSON, [card.id for card in cards(workspace)])
    assert [card.title for card in cards(workspace)] == ["Ask before deciding on twilio"]


def test_with_rule_files_a_day_of_commits_shows_no_disuse(
    sample, workspace, add, clock, monkeypatch
):
    add(note=NOTE)
    workspace.connections.connect(PERSON, ["agents"])
    work(workspace, clock, 89)
    clock.advance(days=1)
    monkeypatch.setenv("GIT_COMMITTER_DATE", clock().isoformat())
    sample.commit()
    assert cards(workspace) == []


def test_twins_with_one_title_are_told_apart_by_file(workspace, add):
    add(first=TABS, second=TABS)
    assert cards(workspace)[0].title == 'Merge first.md into "Use tabs for indentation"'
