"""A sample of the full and read-only disks. tests/benchmarks/crashes.py tries them all."""

import resource

import psutil
import pytest

from tests.resilience import scenarios
from tests.resilience.children import Child
from tests.resilience.crowds import PROGRAM
from tests.resilience.disks import (
    can_mount,
    close_folders,
    fill_disk,
    give_up_root,
    limit_file_size,
    read_only,
)
from tests.resilience.doors import mcp_client
from tests.resilience.stage import Stage


@pytest.mark.parametrize(("place", "pages"), [("work", 1), ("home", 24)])
def test_a_full_disk_is_named_and_nothing_is_lost(apart, tmp_path, place, pages):
    if not can_mount(tmp_path):
        pytest.skip("This user may not mount a disk.")
    assert {"absent", "whole"} <= apart(fill_disk, scenarios.accept, place, pages).keys()


def test_a_write_that_is_cut_off_is_named_and_nothing_is_lost(apart):
    assert {"absent", "whole"} <= apart(limit_file_size, scenarios.retire, 8).keys()


def test_a_read_only_folder_is_named_and_nothing_is_lost(apart):
    places = ("work/project/.stillroom/skills/release", "home/stillroom")
    assert apart(close_folders, scenarios.move_skill, places) == {"absent": 2}


def remember_through_trouble(folder):
    stage = Stage(folder)
    stage.run("history")

    def converse():
        give_up_root()
        with mcp_client(PROGRAM, stage.project.root) as call:
            [server] = psutil.Process().children()

            def remember():
                return call("remember", text="The staging server restarts every night.")

            with read_only(stage.state_folder):
                closed = remember()
            call("search", query="staging")
            server.rlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
            full = remember()
            server.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
            return closed, full, remember()

    answers = Child(converse).result()
    return stage.state_folder, [answer["structuredContent"] for answer in answers]


def test_an_agent_is_told_the_place_and_the_remedy_and_can_then_go_on(apart):
    state_folder, (closed, full, mended) = apart(remember_through_trouble)
    for answer, remedy in ((closed, "writable"), (full, "Free some space")):
        assert str(state_folder) in answer["error"]
        assert remedy in answer["error"]
    assert mended["how"] == "new"
