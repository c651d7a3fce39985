from stillroom.core.actors import Door
from stillroom.workspace.cards.suggestion import Suggestion
from tests.samples import PERSON
from tests.skills.samples import BODY, TEXT


def test_a_whole_file_a_bare_name_and_a_do_are_all_taken(repository, workspace):
    repository.write("ship.py", "print('ship')\n")

    def accepted(**given):
        suggestion = Suggestion("release", ("ship.py:1",), kind="skill", **given)
        workspace.inbox.accept(
            PERSON, [workspace.suggesting.suggest(Door.MCP, suggestion).proposal.id]
        )
        skill = workspace.knowledge.shelf().skill("release")
        return skill.description, skill.body

    assert accepted(body=TEXT) == ("Publish a version of the package.", BODY)
    assert accepted(target="release", body=TEXT, when="Ship.") == ("Ship.", BODY)
    assert accepted(target="release", do="Sign it.") == ("Ship.", f"{BODY}\n\nSign it.")
