import pytest

from stillroom.core.errors import CancelledError, NotFoundError
from stillroom.core.progress import no_progress
from stillroom.ui.long_work import scan
from stillroom.workspace.apart import run_apart
from stillroom.workspace.workspace import Workspace


def test_it_reports_progress_and_writes_in_a_relative_home(sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STILLROOM_HOME", "home")
    stages = set()
    report = run_apart(scan, sample.root, lambda stage, done, total: stages.add(stage))
    with Workspace(sample.root) as workspace:
        assert len(workspace.inbox.cards()) == report.new > 0
    assert len(stages) > 1


def test_cancelling_stops_it_quietly_before_it_files_anything(sample, workspace, capfd):
    def cancel(stage, done, total):
        raise CancelledError

    with pytest.raises(CancelledError):
        run_apart(scan, sample.root, cancel)
    assert workspace.inbox.cards() == []
    assert capfd.readouterr().err == ""


def test_an_expected_failure_keeps_its_kind(tmp_path):
    with pytest.raises(NotFoundError, match="missing is not a folder"):
        run_apart(scan, tmp_path / "missing", no_progress)
