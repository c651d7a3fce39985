"""An installed wheel does the job away from the checkout, and a git URL installs the same."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.program import call_tools, stillroom, stillroom_json
from tests.repository import Repository
from tests.samples import VIOLATING_CODE, VIOLATION_LINE

CHECKOUT = Path(__file__).parents[2]


def uv(*arguments):
    result = subprocess.run([find_uv_bin(), *map(str, arguments)], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.fixture
def source(tmp_path):
    """The checkout as it stands, uncommitted work included, committed to a repository."""
    copy = Repository.create(tmp_path / "source")
    listing = Repository(CHECKOUT).git("ls-files", "-z", "-co", "--exclude-standard")
    for path in listing.split("\0"):
        if (CHECKOUT / path).is_file():
            (copy.root / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / path, copy.root / path)
    copy.commit()
    return copy.root


def wheel_of(source):
    # By way of the sdist, so that both are shown to be whole.
    uv("build", source, "--out-dir", source.parent / "dist")
    [wheel] = (source.parent / "dist").glob("*.whl")
    return wheel


def files_of(folder):
    files = (file for file in folder.glob("stillroom*/**/*") if file.is_file())
    return {
        file.relative_to(folder): file.read_bytes()
        for file in files
        if not file.relative_to(folder).parts[0].endswith(".dist-info")
    }


def test_an_install_does_the_job(source, sample, tmp_path, monkeypatch):
    monkeypatch.setenv("UV_CACHE_DIR", str(Path(sys.prefix, "uv-cache")))
    environment, from_git = tmp_path / "an environment", tmp_path / "from git"
    python = environment / "bin/python"
    uv("venv", "--python", sys.executable, environment)
    install = ("pip", "install", "--python", python)
    uv(*install, wheel_of(source))
    uv(*install, "--no-deps", "--target", from_git, f"git+{source.as_uri()}")
    shutil.rmtree(source)
    [packages] = environment.glob("lib/*/site-packages")
    assert files_of(from_git) == files_of(packages) != {}
    # Or else each command below would compile all that it imports.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    installed = {"program": [environment / "bin/stillroom"]}
    start = sample.snapshot()

    command = [*installed["program"], "app", sample.root, "--scan"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE) as window:
        while window.poll() is None and not stillroom_json(sample.root, "proposals", **installed):
            time.sleep(0.5)
        window.terminate()
        assert (window.communicate()[1], window.returncode) == (b"", 0)

    stillroom(sample.root, "accept", "--all", **installed)
    stillroom(sample.root, "connect", "claude", **installed)
    command = sample.mcp_command(".mcp.json")
    assert command[0] == str(python)
    search, guard = call_tools(
        sample.root,
        ("search", {"query": "stacklevel"}),
        ("guard", {"code": VIOLATING_CODE, "path": "shop/new.py"}),
        command=command,
    )
    [recipe] = search.structured_content["results"]
    [finding] = guard.structured_content["findings"]
    assert (finding["rule"], finding["line"]) == (recipe["id"], VIOLATION_LINE)

    stillroom_json(sample.root, "undo", "--to", 0, **installed)
    assert sample.snapshot() == start
