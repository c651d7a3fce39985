import shutil

import pytest

from stillroom.core.layout import stillroom_home
from tests.embedding import model_folder  # noqa: F401
from tests.ui.samples import write_recipe


@pytest.fixture
def app(project, start):
    write_recipe(project, "money", "Money is in cents", "priority: 2\n")
    write_recipe(project, "retry", "Retry with backoff")
    driver = start("Knowledge")
    driver.press("/")
    return driver


def test_a_result_says_why_and_a_search_says_what_it_lacks(app):
    assert "keyword only" not in app.text()
    app.type("cents")
    assert "Score 100% · keywords 100%: cents · priority +1.0%" in app.text()
    assert "keyword only" in app.text()
    app.press("Esc")
    assert "Score" not in app.text()


def test_one_click_adds_meaning(app, model_folder):  # noqa: F811
    # The hub finds the files in place, and so only checks them.
    shutil.copytree(model_folder, stillroom_home() / "models" / model_folder.name)
    app.type("how to represent currency")
    assert "Nothing matches" in app.text()
    app.click("Download the model")
    assert app.rows() == ["Money is in cents"]
    assert "meaning" in app.text()
    assert "keyword only" not in app.text()


def test_a_cancelled_download_is_offered_again(app):
    app.type("cents")
    app.click("Download the model", settle=False)
    app.click("Cancel")
    assert "Download the model" in app.text()
