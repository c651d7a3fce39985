from stillroom.importing.sections import MAX_SECTION_CHARACTERS


def test_a_file_is_cut_at_its_headings_and_keeps_code_and_lines(recipes):
    text = """\
        # Shop

        This file provides guidance to agents that work here.

        ## Contents

        - [Money](#money)

        ## Money

        - Prices are integers.
        - Never round before the total.

        ### Example

        ```python
        # Not a heading
        total = sum(prices)
        ```

        <!--
        ## Hidden
        -->

        ## Project layout and modules

        `shop` holds the domain. `web` holds the pages.
        """
    money, layout = recipes({"AGENTS.md": text})

    assert (money.title, money.kind) == ("Money: Never round before the total", "rule")
    assert money.body.endswith("```python\n# Not a heading\ntotal = sum(prices)\n```")
    assert (layout.title, layout.kind) == ("Project layout and modules", "fact")
    assert [recipe.sources[0].line for recipe in (money, layout)] == [9, 25]


def test_a_title_says_which_file_or_folder_it_is_about(recipes):
    found = recipes(
        {
            ".cursor/rules/db.mdc": "# Database Rules\n## Naming things\nPlural. Lower case.",
            "api/AGENTS.md": "## Testing\n\nMock the payment provider.",
        }
    )
    titles = ["Database · Naming things", "api/ · Testing: Mock the payment provider"]
    assert [recipe.title for recipe in found] == titles


def test_labels_stand_in_for_missing_headings(recipes):
    text = "Naming\n- Name tables in the plural\n\n**Errors**\n\nRaise our own errors.\n"
    titles = ["Naming: Name tables in the plural", "Errors: Raise our own errors"]
    assert [recipe.title for recipe in recipes({".cursorrules": text})] == titles


def test_a_long_section_is_cut_between_items_and_loses_nothing(recipes):
    items = [f"- Keep rule {n} in mind:\n  ```\n  {'x' * 200}\n  ```" for n in range(40)]
    found = recipes({"AGENTS.md": "## Rules\n" + "\n".join(items)})

    assert "\n".join(recipe.body for recipe in found) == "\n".join(items)
    assert all(len(recipe.body) < MAX_SECTION_CHARACTERS * 1.1 for recipe in found)
    assert len({recipe.title for recipe in found}) == len(found) == 4


def test_the_same_words_under_two_headings_are_two_rules(recipes):
    text = "## Python\n\nIndent by four.\n\n## Java\n\nIndent by four.\n"
    assert len(recipes({"AGENTS.md": text})) == 2


def test_only_the_conventions_of_a_guide_are_imported(recipes):
    text = """\
        # Contributing
        Welcome!
        ## Reporting bugs
        Always include the output of `shop --version`.
        ## Sign the CLA
        You must sign it.
        ## Code style
        Sort the imports.
        ## Pull requests
        Fork the project.
        ### Commit messages
        Write the subject as an order.
        """
    found = recipes({".github/CONTRIBUTING.md": text})

    assert [r.body for r in found] == ["Sort the imports.", "Write the subject as an order."]
    assert found[0].read_by == ()


def test_a_guide_may_be_restructured_text(recipes):
    text = "=====\nHello\n=====\n\nBugs\n~~~~\n\nTell us.\n\nStyle\n~~~~~\n\nRun ``black`` first.\n"
    [recipe] = recipes({"CONTRIBUTING.rst": text})
    assert (recipe.body, recipe.sources[0].line) == ("Run `black` first.", 10)


def test_the_links_and_roles_of_restructured_text_read_as_markdown(recipes):
    text = (
        "Style\n=====\n\nRun pytest_ on :file:`a.py` and ``id_``, as :ref:`the guide <g>` "
        "and `tox <https://example.org>`_ say of type_.\n\n.. _pytest: https://example.org\n\n"
        "Bugs\n====\n\nTell us.\n"
    )
    [recipe] = recipes({"CONTRIBUTING.rst": text})
    assert recipe.body == (
        "Run pytest on `a.py` and `id_`, as the guide and [tox](https://example.org) say of type_."
    )


def test_one_entry_of_a_list_does_not_title_the_whole(recipes):
    text = "## Stack\n\n- Server: Ktor on Netty\n- Storage: one SQLite file\n"
    assert [recipe.title for recipe in recipes({"AGENTS.md": text})] == ["Stack"]


def test_a_tag_stays_out_of_the_title(recipes):
    [recipe] = recipes({"AGENTS.md": "<guidelines>\nThe shop sells tea. It is small.\n"})
    assert recipe.title == "The shop sells tea"


def test_a_section_that_was_pasted_twice_is_one_card(recipes):
    [recipe] = recipes({"AGENTS.md": "## Money\n\nKeep whole cents.\n\n" * 2})
    assert [source.line for source in recipe.sources] == [1, 5]
