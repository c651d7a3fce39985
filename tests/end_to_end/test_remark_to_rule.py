"""One remark goes from three conversations to a rule file, and back."""

from tests.program import call_tools, stillroom, stillroom_json

WORDINGS = (
    "Always run the migrations before the integration tests",
    "always run the migrations before the integration tests.",
    "Always run migrations before the integration tests",
)
RULES = ".claude/rules/stillroom.md"


def test_a_remark_becomes_a_card_a_recipe_and_a_rule_and_is_undone(sample):
    def cards():
        return [(c["kind"], c["origin"]) for c in stillroom_json(sample.root, "proposals")]

    stillroom(sample.root, "connect", "claude")
    before = sample.snapshot()
    for number, wording in enumerate(WORDINGS):
        assert cards() == []
        call_tools(
            sample.root,
            ("remember", {"text": wording, "kind": "preference"}),
            ("finish", {"summary": f"Mended the failing test number {number} of the shop"}),
        )
    assert cards() == [("memory.promote", "memory")]
    assert sample.snapshot() == before

    stillroom(sample.root, "accept", "--all", "--origin", "memory")
    [recipe] = stillroom_json(sample.root, "recipes")
    assert "migrations before" in sample.read(recipe["path"])
    assert "migrations before" in sample.read(RULES)

    stillroom(sample.root, "undo")
    assert sample.snapshot() == before
    assert cards() == [("memory.promote", "memory")]
