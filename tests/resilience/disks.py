"""Commands on a disk that is full or read-only."""

import ctypes
import os
import re
import resource
import stat
import subprocess
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

from tests.resilience.children import Child
from tests.resilience.scenarios import Rehearsal

_PAGE = 4096
_CAPABILITIES_VERSION = 0x20080522
_SET_NO_NEW_PRIVILEGES = 38


def can_mount(folder):
    with suppress(subprocess.CalledProcessError, FileNotFoundError), small_disk(folder / "probe"):
        return True
    return False


@contextmanager
def small_disk(folder):
    folder.mkdir(parents=True, exist_ok=True)
    _run("mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder)
    try:
        yield
    finally:
        _run("umount", "--lazy", folder)


def fill_disk(folder, scenario, place, pages=1):
    """Leaves no room at `place` (`work`, `home`, or `.` for both), then more, until it works."""
    with small_disk(folder / place):
        rehearsal, ends = Rehearsal(folder, scenario), Counter()
        stage, filler = rehearsal.stage, folder / place / "filler"
        for room in count(0, pages * _PAGE):
            stage.reset()
            disk = os.statvfs(filler.parent)
            filler.write_bytes(bytes(disk.f_bavail * disk.f_frsize - room))
            result = Child(lambda: stage.attempt(*rehearsal.command)).result()
            filler.unlink()
            if not _judge(rehearsal, result, ends, "Free some space"):
                break
    return ends


def limit_file_size(folder, scenario, pages=1):
    """As near to a full disk as anyone can come who may not mount one."""
    rehearsal, ends = Rehearsal(folder, scenario), Counter()

    def attempt(limit):
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
        return rehearsal.stage.attempt(*rehearsal.command)

    for limit in count(0, pages * _PAGE):
        rehearsal.stage.reset()
        result = Child(lambda limit=limit: attempt(limit)).result()
        if not _judge(rehearsal, result, ends, "Free some space"):
            break
    return ends


def close_folders(folder, scenario, places=None):
    """Makes each place read-only in turn. By default, every folder that there is."""
    rehearsal, ends = Rehearsal(folder, scenario), Counter()
    stage = rehearsal.stage

    def attempt():
        give_up_root()
        return stage.attempt(*rehearsal.command)

    everywhere = (*stage.project.root.glob("**/"), *stage.home.glob("**/"))
    for place in [folder / each for each in places] if places else everywhere:
        if ".git" not in place.parts:
            stage.reset()
            with read_only(place):
                result = Child(attempt).result()
            _judge(rehearsal, result, ends, "writable")
    return ends


@contextmanager
def read_only(folder):
    with ExitStack() as stack:
        for path in (folder, *(each for each in folder.iterdir() if each.is_file())):
            mode = path.stat().st_mode
            path.chmod(mode & ~stat.S_IWUSR)
            stack.callback(_restore_mode, path, mode)
        yield


def give_up_root():
    """Root ignores modes, so this process and all that it starts lose their capabilities."""
    system = ctypes.CDLL(None)
    header, none = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    assert system.capset(header, none) == 0
    assert system.prctl(_SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0) == 0


def _judge(rehearsal, result, ends, remedy):
    """Call it once the disk is mended. False if the command met no trouble."""
    stage, said = rehearsal.stage, result.err
    assert "Traceback" not in said, said
    is_troubled = result.code == 2 or remedy in said
    if is_troubled:
        assert re.search(rf"Cannot \w+ (to )?[\w./~]*[./].*{remedy}", said), said
    if result.code != 2 and is_troubled:
        # The operation stands, and the warning says how to bring the rule files up to it.
        if "stillroom deliver" in said:
            stage.run("deliver")
        assert rehearsal.require_whole_or_absent() == "whole", said
        ends["whole, with a warning"] += 1
        return True
    end = rehearsal.require_whole_or_absent()
    goes_on = "It goes on when" in said
    assert (end == "whole") == (result.code != 2 or goes_on), f"{end}, after: {said}"
    ends[end] += 1
    if end == "absent":
        stage.run(*rehearsal.command)
        assert rehearsal.require_whole_or_absent() == "whole"
    return is_troubled


def _restore_mode(path, mode):
    with suppress(FileNotFoundError):
        path.chmod(mode)


def _run(*command):
    subprocess.run(command, check=True, capture_output=True)
