from tests.program import call_tools, stillroom, stillroom_json
from tests.samples import STACKLEVEL_CHECK


def test_an_agent_learns_the_route_and_the_person_sees_every_card(sample):
    def propose(title, **more):
        return "propose", {"title": title, "do": title, "sources": ["shop/orders.py:5"], **more}

    plain, boastful, tried, unsure = call_tools(
        sample.root,
        propose("Name the replacement"),
        propose("Keep modules small", confidence=0.99),
        propose("Blame the caller", confidence=0.99, checks=[STACKLEVEL_CHECK]),
        propose("Guess", confidence=0.1),
    )
    assert "- Say `when` it applies." in plain.content[0].text
    assert "capped at 0.6: it cites one place" in boastful.content[0].text
    assert tried.structured_content["trial"]["hours"] == 24
    assert (
        tried.structured_content["quality"]["score"] > plain.structured_content["quality"]["score"]
    )
    assert unsure.is_error

    cards = stillroom_json(sample.root, "proposals")
    assert [card["state"] for card in cards] == ["pending", "pending", "staging"]
    rejected = stillroom(sample.root, "reject", "--never", cards[2]["id"])
    assert 'Reject for good "Blame the caller"' in rejected.stdout
