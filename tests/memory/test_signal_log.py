import subprocess
import sys

import pytest

from stillroom.core.clock import system_clock
from stillroom.core.signals import SignalBus
from stillroom.memory import signal_log
from stillroom.memory.signal_log import BATCH_SIZE, MAX_FILE_BYTES, Signal, SignalLog
from tests.waiting import wait_until


@pytest.fixture
def bus():
    return SignalBus()


@pytest.fixture
def log(tmp_path, bus, monkeypatch):
    monkeypatch.setattr(signal_log, "BATCH_SECONDS", 600)
    log = SignalLog(tmp_path / "signals", bus, system_clock)
    yield log
    log.flush()


def test_a_signal_is_sent_at_once_and_written_with_its_batch(log, bus):
    heard = []
    bus.subscribe(Signal, heard.append)
    for number in range(BATCH_SIZE - 1):
        log.send("call", number=number)
    assert len(heard) == BATCH_SIZE - 1
    assert not log.folder.exists()
    log.send("finish")
    assert sorted(file.name for file in log.folder.iterdir()) == ["call.jsonl", "finish.jsonl"]
    assert log.read("call") == heard[:-1]


def test_a_small_batch_is_written_after_a_while(log, monkeypatch):
    monkeypatch.setattr(signal_log, "BATCH_SECONDS", 0.01)
    log.send("call")
    wait_until((log.folder / "call.jsonl").exists)


def test_what_waits_is_written_at_exit(log):
    program = (
        "import sys, pathlib; from stillroom.memory.signal_log import *\n"
        "from stillroom.core.clock import system_clock\n"
        "SignalLog(pathlib.Path(sys.argv[1]), SignalBus(), system_clock).send('call', tool='x')"
    )
    subprocess.run([sys.executable, "-c", program, log.folder], check=True)
    assert [signal.fields for signal in log.read("call")] == [{"tool": "x"}]


def test_the_files_are_bounded_and_keep_the_latest(log):
    for number in range(5000):
        log.send("call", number=number, asked="word " * 200)
    assert log.read("call")[-1].fields["number"] == 4999
    assert sum(file.stat().st_size for file in log.folder.iterdir()) < 2.2 * MAX_FILE_BYTES


def test_a_line_cut_short_costs_no_other(log):
    log.folder.mkdir()
    (log.folder / "call.jsonl").write_text('{"at": "2026-01-01", "to')
    log.send("call", asked="password = 'hunter2hunter2'")
    assert [signal.fields for signal in log.read("call")] == [{"asked": "password = 'REDACTED'"}]
