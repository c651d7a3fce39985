"""`packaging/run`, in a miniature checkout whose `stillroom` prints its arguments."""

import json
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

import pytest

HERE = Path(__file__).parent
PYPROJECT = """\
[build-system]
requires = []
build-backend = "miniature_backend"
backend-path = ["."]
"""
STILLROOM = """\
import json, sys
print(json.dumps(sys.argv[1:]))
sys.exit(2 if sys.argv[-2].endswith("broken") else 0)
"""


class Machine:
    """Has Python and git on its PATH, and no apt-get."""

    def __init__(self, folder):
        self.folder = folder
        self.checkout = folder / "my checkout"
        self.programs = folder / "bin"
        shutil.copytree(HERE.parents[1] / "packaging", self.checkout / "packaging")
        shutil.copy(HERE / "miniature_backend.py", self.checkout)
        (self.checkout / "pyproject.toml").write_text(PYPROJECT)
        (self.checkout / "desktop").mkdir()
        (self.checkout / "desktop/stillroom.py").write_text(STILLROOM)
        self.programs.mkdir()
        (self.programs / "python3").symlink_to(Path(sys.executable).resolve())
        for name in ("dirname", "realpath", "git"):
            (self.programs / name).symlink_to(shutil.which(name))

    def run(self, *arguments, **variables):
        return subprocess.run(
            [self.checkout / "packaging/run", *arguments],
            cwd=self.folder,
            env={"PATH": self.programs, "HOME": self.folder, "PIP_NO_INDEX": "1", **variables},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )

    def commands(self, *arguments, **variables):
        result = self.run(*arguments, **variables)
        assert result.returncode == 0, result.stderr
        return [json.loads(line) for line in result.stdout.splitlines()]

    def installs(self):
        return (self.checkout / "installs.log").read_text().count("installed")


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.skipif(not find_spec("ensurepip"), reason="This Python gets pip from the network.")
def test_the_first_run_makes_an_environment(machine):
    assert len(machine.commands()) == 2
    assert (machine.checkout / ".venv/pyvenv.cfg").exists()


@pytest.mark.skipif(not find_spec("pip"), reason="The miniature borrows this environment's pip.")
def test_an_environment_is_adopted_and_installed_in_only_when_needed(machine, tmp_path):
    venv.create(machine.checkout / ".venv", symlinks=True)
    (machine.checkout / ".venv/mine").write_text("kept")
    (packages,) = machine.checkout.glob(".venv/lib/*/site-packages")
    (packages / "pip").symlink_to(Path(find_spec("pip").origin).parent)
    project = tmp_path / "my project"
    project.mkdir()
    (tmp_path / "json.py").write_text("raise SystemExit('imported from the project')")
    assert machine.commands("my project", PIP_USER="1", PYTHONDONTWRITEBYTECODE="1") == [
        ["-C", str(project), "scan"],
        ["-C", str(project), "proposals"],
    ]
    assert list((machine.checkout / "desktop").rglob("*.pyc"))
    installs = machine.installs()

    assert machine.commands(DISPLAY=":unused") == [["app", str(tmp_path), "--scan"]]
    (tmp_path / "broken").mkdir()
    failed = machine.run("broken")
    assert (failed.returncode, "proposals" in failed.stdout) == (2, False)
    assert machine.installs() == installs

    (machine.checkout / "pyproject.toml").write_text(PYPROJECT + "# changed\n")
    machine.commands()
    assert machine.installs() == 2 * installs
    assert (machine.checkout / ".venv/mine").read_text() == "kept"


def test_an_environment_that_does_not_work_is_named_and_kept(machine):
    python = machine.checkout / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.symlink_to("gone")
    result = machine.run()
    assert result.returncode == 2
    assert ".venv has no working Python" in result.stderr
    assert python.is_symlink()


@pytest.mark.parametrize(
    ("program", "message"), [("git", "needs git."), ("python3", "needs Python 3.11")]
)
def test_what_is_missing_is_named(machine, program, message):
    (machine.programs / program).unlink()
    result = machine.run()
    assert result.returncode == 2
    assert message in result.stderr


def test_a_wrong_folder_is_refused_before_any_set_up(machine):
    result = machine.run("nowhere")
    assert result.returncode == 2
    assert "nowhere is not a folder" in result.stderr
    assert not (machine.checkout / ".venv").exists()
