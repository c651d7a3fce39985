import json

import pytest

from stillroom.cli.main import run


@pytest.fixture
def cli(sample, monkeypatch, capsys):
    """Runs a command in this process, and returns what it printed."""
    monkeypatch.chdir(sample.root)

    def call(*arguments, expect=0):
        code = run([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert code == expect, printed
        assert "Traceback" not in printed.err
        return json.loads(printed.out) if "--json" in arguments else printed

    return call
