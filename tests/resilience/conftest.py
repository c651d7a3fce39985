"""Forking is safe only in a process with no threads and no Qt, which pytest's is not."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

import pytest

from tests.resilience.children import in_environment


@pytest.fixture(scope="session")
def warm_process():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        yield process


@pytest.fixture
def apart(warm_process, tmp_path):
    """Calls `trial(folder, *arguments)` in the warm process."""

    def call(trial, *arguments):
        environment = dict(os.environ)
        return warm_process.submit(
            in_environment, environment, trial, tmp_path, *arguments
        ).result()

    return call
