import json

from stillroom.cli.main import run


def test_review_scan_and_proposals_all_catch_up(repository, capsys):
    def answer(*arguments):
        code = run(["-C", str(repository.root), *arguments, "--json"])
        return code, json.loads(capsys.readouterr().out)

    file = repository.write("setup.sh", "make install\n")
    repository.write(".stillroom/recipes/note.md", "---\ntitle: Note\nsources: [setup.sh]\n---\n")
    assert answer("review")[0] == 0
    moved = file.rename(file.with_name("install.sh"))
    assert [card["kind"] for card in answer("proposals")[1]] == ["recipe.update"]
    assert answer("review")[0] == 1
    moved.rename(file)
    summary = answer("scan")[1]
    assert (summary["withdrawn"], summary["evolving"]) == (1, 0)
