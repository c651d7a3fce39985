"""SIGKILL at each step of a command, at random moments, and during the recovery from one."""

import os
import random
import signal
import time
from collections import Counter
from itertools import count, cycle

from tests.resilience.children import Child, before_each_step
from tests.resilience.scenarios import Rehearsal

JOURNAL_COMMIT = "state.db COMMIT"

_OPENERS = ("recipes", "history")
_LONGEST_DELAY_SECONDS = 0.01


def steps_of(stage, command):
    """Runs the command to its end."""

    def work():
        steps = []
        before_each_step(lambda *step: steps.append(step))
        stage.attempt(*command)
        return steps

    return Child(work).result()


def killed_at(stage, command, number):
    """False if the command has no such step."""

    def work():
        steps = count()
        before_each_step(lambda *_: next(steps) == number and os.kill(os.getpid(), signal.SIGKILL))
        return stage.attempt(*command)

    return Child(work).result() is None


def killed_before(stage, command, kind, ending):
    def work():
        def watch(its_kind, subject):
            if its_kind == kind and subject.endswith(ending):
                os.kill(os.getpid(), signal.SIGKILL)

        before_each_step(watch)
        return stage.attempt(*command)

    assert Child(work).result() is None, f"No {kind} of {ending}."


def kill_at_steps(folder, scenario, every=1):
    """Counts how often the operation was whole, and how often absent."""
    rehearsal, ends = Rehearsal(folder, scenario), Counter()
    stage, command = rehearsal.stage, rehearsal.command
    steps = list(enumerate(steps_of(stage, command)))
    for (number, step), opener in zip(steps[::every], cycle(_OPENERS)):
        stage.reset()
        # Upkeep that goes by the clock can make one run a few steps shorter than another.
        if not killed_at(stage, command, number):
            break
        ends[_end_of(rehearsal, opener, f"Killed before {step}.")] += 1
    return ends


def kill_during_recovery(folder, scenario, every=1):
    """After a first kill that leaves the most to do: before the journal's commit."""
    rehearsal, ends = Rehearsal(folder, scenario), Counter()
    stage, command = rehearsal.stage, rehearsal.command
    for number in count(0, every):
        stage.reset()
        killed_before(stage, command, "commit", JOURNAL_COMMIT)
        if not killed_at(stage, ["recipes"], number):
            break
        ends[_end_of(rehearsal, "history", f"Killed at step {number} of the recovery.")] += 1
    return ends


def kill_at_random(folder, scenario, kills, seed):
    """The kill comes from outside, a random time after a random step, so it lands anywhere."""
    rehearsal, ends = Rehearsal(folder, scenario), Counter()
    stage, command = rehearsal.stage, rehearsal.command
    step_count, chance = len(steps_of(stage, command)), random.Random(seed)
    while ends.total() < kills:
        stage.reset()
        number, delay = chance.randrange(step_count), chance.uniform(0, _LONGEST_DELAY_SECONDS)
        if _killed_after(stage, command, number, delay):
            note = f"Killed {delay:.4f} s after step {number}, with seed {seed}."
            ends[_end_of(rehearsal, chance.choice(_OPENERS), note)] += 1
    return ends


def _killed_after(stage, command, number, delay):
    reading, writing = os.pipe()

    def work():
        steps = count()
        before_each_step(lambda *_: next(steps) == number and os.write(writing, b"!"))
        return stage.attempt(*command)

    child = Child(work)
    os.close(writing)
    os.read(reading, 1)
    time.sleep(delay)
    os.kill(child.pid, signal.SIGKILL)
    os.close(reading)
    return child.result() is None


def _end_of(rehearsal, opener, note):
    try:
        return rehearsal.require_whole_or_absent(opener)
    except AssertionError as error:
        error.add_note(note)
        raise
