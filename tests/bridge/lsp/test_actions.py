"""The use cases behind the code actions, on the many shapes that code takes."""

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.workspace.guard.buffers import Buffer, Span
from stillroom.workspace.guard.inspecting import inspect
from tests.samples import PERSON

NO_OLD = """\
---
checks:
  - each: call
    where: {name: old}
    fix: {name: "new("}
  - each: text
    paths: ["*.yaml", "*.json"]
    in: all
    matches: old
---
"""
LINE, FILE = "stillroom: ignore[no-old]", "stillroom: ignore-file[no-old]"


def offers(workspace, buffer):
    [mark] = inspect(workspace, buffer).marks
    fixes = workspace.fixing.quick_fixes(buffer, mark.finding, "No old")
    return {fix.title: buffer.replaced(fix.replacement) for fix in fixes}


def propose(workspace, path, text, selected):
    start = text.index(selected)
    selection = Span(start, start + len(selected))
    return workspace.suggesting.suggest_selection(Door.MCP, Buffer(path, text), selection).proposal


def test_an_ignore_comment_goes_where_it_is_a_comment(repository, workspace):
    repository.write(".stillroom/recipes/no-old.md", NO_OLD)
    for path, before, after in [
        ("a.py", "old()  # noqa\r\n", f"old()  # noqa  # {LINE}\r\n"),
        ("a.py", 'old("""a\nb""")', f'old("""a\nb""")  # {LINE}'),
        ("a.py", "if a:\r\n\told() + \\\r\n1", f"if a:\r\n\t# {LINE}\r\n\told() + \\\r\n1"),
        ("a.py", "# stillroom: ignore[x]\nold()", "# stillroom: ignore[x, no-old]\nold()"),
        ("a.go", "package a\nvar b = old()\n", f"package a\nvar b = old() // {LINE}\n"),
        ("a.tsx", "<p>\n  {old()}\n</p>", f"<p>\n  {{/* {LINE} */}}\n  {{old()}}\n</p>"),
        ("a.yaml", "a:\n  b: old\n", f"a:\n  # {LINE}\n  b: old\n"),
    ]:
        edits = offers(workspace, Buffer(path, before))
        [ignored] = (edits[title] for title in edits if title.startswith("Ignore no-old on line"))
        assert ignored.text == after
        assert inspect(workspace, ignored).marks == ()


def test_no_edit_is_offered_that_would_break_the_file(repository, workspace):
    repository.write(".stillroom/recipes/no-old.md", NO_OLD)
    assert offers(workspace, Buffer("a.json", '{"a": "old"}')) == {}
    script = offers(workspace, Buffer("a.py", "#!/bin/python\nold()\n"))
    assert list(script) == ["Ignore no-old on line 2", "Ignore no-old in this file"]
    assert script["Ignore no-old in this file"].text == f"#!/bin/python\n# {FILE}\nold()\n"


def test_a_card_quotes_clean_code_and_takes_its_title_from_a_comment(repository, workspace):
    token = "ghp_" + "a1B2" * 9
    selected = f'# Retry with backoff.\r\n    retry("{token}", "```")\r\n'
    card = propose(workspace, "a.py", f"\ufeffdef send():\r\n    {selected}", selected)
    workspace.inbox.accept(PERSON, [card.id])
    [recipe] = workspace.knowledge.shelf().recipes
    assert (recipe.title, recipe.kind) == ("Retry with backoff", "pattern")
    assert (recipe.sources[0].path, recipe.sources[0].line) == ("a.py", 2)
    assert recipe.body.startswith("````python\n# Retry with backoff.\nretry(")
    assert token not in repository.read(recipe.path)


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        (".env", "KEY=1", "ignored by git"),
        (".stillroom/recipes/a.md", "Text", "Stillroom's own file"),
        ("a.py", " \n ", "No code is selected"),
        ("a.py", "a = 1\n" * 2000, "Select less"),
    ],
    ids=["ignored", "ours", "blank", "long"],
)
def test_what_cannot_be_a_card_is_refused_with_its_cause(repository, workspace, path, text, cause):
    repository.write(".gitignore", ".env\n")
    with pytest.raises(RefusedError, match=cause):
        propose(workspace, path, text, text)
