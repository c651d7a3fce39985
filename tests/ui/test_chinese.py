"""The main job in the real window, with the language set to Chinese."""

from PySide6.QtWidgets import QPushButton

from stillroom.core.settings.file import USER_FILE
from tests.ui.driver import open_window


def test_the_main_job_in_chinese_leaves_what_is_stored_in_english(qtbot, sample, open_workspace):
    USER_FILE.path.parent.mkdir(parents=True, exist_ok=True)
    USER_FILE.path.write_text('language = "zh_CN"')
    with open_window(qtbot, sample.root, scan=True) as app:
        app.window.resize(1024, 700)
        app.settle()
        title = app.rows()[0]
        assert "处调用符合，分布在" in app.text()
        buttons = app.visible(QPushButton)
        assert [b.text() for b in buttons if b.width() < b.minimumSizeHint().width()] == []

        app.press("A")
        assert f"已接受：“{title}”" in app.toast()
        app.click("知识")
        assert "还可以写得更好。" in app.text()
        app.press("Ctrl+Z")
        assert f"撤销：接受“{title}”" in app.toast()
        app.click("历史")
        assert app.rows() == [f"撤销：接受“{title}”", f"接受“{title}”"]
        app.press("Ctrl+Z")
        assert "没有可撤销的操作了。" in app.toast()

    operations = open_workspace(sample.root).history.timeline().operations
    assert [each.summary for each in operations] == [f'Undo: Accept "{title}"', f'Accept "{title}"']
