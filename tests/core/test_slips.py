import pytest

from stillroom.bridge.hooks import payload
from stillroom.core.errors import FormatError
from stillroom.delivery.formats import JSON_SERVER, TOML_SERVER, part_formats
from stillroom.memory.lines import read_lines


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (JSON_SERVER, '{\n\xa0"a": 1}', "no-break"),
        (JSON_SERVER, "{\n“a”: 1}", "curly quotes"),
        (JSON_SERVER, '{\n"a": "“\xa0”" 1}', "not valid JSON"),
        (JSON_SERVER, '{\n<<<<<<< HEAD\r\n"a": 1\n=======\n>>>>>>> x\n}', "merge conflict"),
        (TOML_SERVER, "\na＝1", "full-width punctuation"),
        (TOML_SERVER, "\n```toml\n", "code fence"),
        (TOML_SERVER, "\nb = {" + "a." * 100 + "a = 1}", "100 parts"),
    ],
)
def test_a_clients_configuration_is_refused_with_the_real_cause(kind, text, cause):
    with pytest.raises(FormatError, match=cause) as refusal:
        part_formats()[kind].read(text.encode())
    assert refusal.value.line == 2


def test_a_line_of_memory_may_have_capitals_and_one_path():
    [line] = read_lines(b'{"ID": "a", "Text": "Hi", "At": "2023-05-08", "paths": "a.py"}', "file")
    assert (line.memory.at[:10], line.memory.paths) == ("2023-05-08", ("a.py",))


def test_a_huge_payload_is_refused_unread(monkeypatch):
    monkeypatch.setattr(payload, "MAX_BYTES", 1)
    with pytest.raises(FormatError, match="larger than"):
        payload.Payload.read(b"{}")
