import pytest

from stillroom.core.errors import RefusedError
from stillroom.forge.pipeline import run_pipeline
from stillroom.forge.tool import Tool

TABLES = {
    "map.modules": [
        {"id": "web", "layer": 1, "lines": 30, "uses": ["core", "db"]},
        {"id": "core", "layer": 0, "lines": 200, "uses": []},
        {"id": "db", "layer": 0, "lines": 4, "uses": ["core"]},
    ],
    "recipes.list": [{"id": "db", "title": "Use the pool"}],
}


def run(*steps):
    steps = [{"from": "map.modules"}, *steps]
    return run_pipeline(steps, {"least": 30}, lambda method, arguments: TABLES[method])


@pytest.mark.parametrize(
    ("step", "ids"),
    [
        ({"filter": "layer", "value": 0}, ["core", "db"]),
        ({"filter": "layer", "op": "!=", "value": 0}, ["web"]),
        ({"filter": "lines", "op": ">=", "value": "$least"}, ["web", "core"]),
        ({"filter": "uses", "op": "contains", "value": "db"}, ["web"]),
        ({"filter": "id", "op": "contains", "value": "B"}, ["web", "db"]),
        ({"sort": "lines"}, ["db", "web", "core"]),
        ({"sort": "uses", "descending": True}, ["web", "db", "core"]),
        ({"limit": 1}, ["web"]),
    ],
)
def test_a_step_picks_and_orders_rows(step, ids):
    assert [row["id"] for row in run(step)] == ids


def test_groups_count_and_sum():
    assert run({"group": "layer", "sum": "lines"})[1] == {"layer": 0, "count": 2, "sum": 204}


def test_a_join_keeps_the_rows_without_a_match():
    rows = run({"join": "recipes.list", "on": "id"}, {"sort": "title"}, {"select": ["title"]})
    assert rows == [{"title": "Use the pool"}, {"title": None}, {"title": None}]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"sort": "size"}, "They have: id, layer"),
        ({"map": "id"}, "one of these keys"),
        ({"limit": "$most"}, "no declared parameter"),
        ({"sort": "id", "reverse": True}, "reverse"),
        ({"filter": "lines", "op": "<", "value": "ten"}, "unlike"),
        ({"group": "layer", "sum": "id"}, "no sum"),
    ],
)
def test_a_bad_step_is_named(step, cause):
    with pytest.raises(RefusedError, match=f"Step 2: .*{cause}"):
        run(step)


@pytest.mark.parametrize("method", ["storage.set", "$method", ["recipes.list"]])
def test_a_pipeline_names_only_what_reads(method):
    with pytest.raises(RefusedError, match="no atomic tool"):
        Tool.from_spec({"name": "a", "description": "A", "steps": [{"from": method}]})
