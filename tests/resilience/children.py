"""Real processes, forked from a warm one, and watched from outside the product."""

import builtins
import io
import os
import pickle
import sys
import threading
import traceback
from pathlib import Path

import apsw

_STARTS_OF_WRITES = ("INSERT", "REPLACE", "UPDATE", "DELETE", "VACUUM")
# Only random kills land in these, which hold nothing of the person's.
_DISPOSABLE = ("/cache/", ".lock", "__pycache__", os.devnull)


class Child:
    def __init__(self, work):
        reading, writing = os.pipe()
        self.pid = os.fork()
        if self.pid == 0:
            try:
                with os.fdopen(writing, "wb") as answer:
                    pickle.dump(work(), answer)
                os._exit(0)
            except BaseException:
                traceback.print_exc(file=sys.__stderr__)
            finally:
                os._exit(1)
        os.close(writing)
        self._reading = reading

    def result(self):
        """What the work returned, or None if the process was killed."""
        with os.fdopen(self._reading, "rb") as stream:
            answer = stream.read()
        _, status = os.waitpid(self.pid, 0)
        if os.WIFSIGNALED(status):
            return None
        assert status == 0, "The child failed."
        return pickle.loads(answer)


def before_each_step(watch):
    """Calls `watch(kind, subject)` before all that this process does to a disk, for good."""

    def step(kind, subject):
        # A backup's thread would put the steps in another order at each run.
        is_main = threading.current_thread() is threading.main_thread()
        if is_main and not any(part in subject for part in _DISPOSABLE):
            watch(kind, subject)

    _watch_names(step)
    _watch_contents(step)
    _watch_databases(step)


def in_environment(environment, work, *arguments):
    os.environ.clear()
    os.environ.update(environment)
    return work(*arguments)


def _watch_names(step):
    def on_audit(event, arguments):
        if event == "os.rename":
            step("rename", str(arguments[1]))
        elif event in ("os.remove", "os.rmdir", "os.mkdir"):
            # Most calls that would make or remove something find it done already.
            if os.path.lexists(arguments[0]) != (event == "os.mkdir"):
                step(event.removeprefix("os."), str(arguments[0]))
        elif event == "open" and not isinstance(arguments[0], int) and arguments[2] & os.O_CREAT:
            step("create", str(arguments[0]))

    sys.addaudithook(on_audit)


def _watch_contents(step):
    real_open, real_fsync = io.open, os.fsync

    def open_file(path, mode="r", *options, **named):
        stream = real_open(path, mode, *options, **named)
        if mode[0] in "wxa" and not isinstance(path, int):
            step("write", str(path))
        return stream

    def fsync(descriptor):
        step("fsync", str(Path(f"/proc/self/fd/{descriptor}").readlink()))
        real_fsync(descriptor)

    # `Path.open` calls the first.
    io.open = builtins.open = open_file
    os.fsync = fsync


def _watch_databases(step):
    def on_sql(cursor, sql, bindings):
        is_alone = not cursor.connection.in_transaction and sql.startswith(_STARTS_OF_WRITES)
        if is_alone or sql == "COMMIT":
            step("commit", f"{cursor.connection.filename} {sql[:24]}")
        return True

    apsw.connection_hooks.append(lambda connection: connection.set_exec_trace(on_sql))
