from contextlib import closing

import pytest

from stillroom.core.database import open_cache
from stillroom.search.text_index import SCHEMA, Text, TextIndex

TEXTS = [
    Text("Pass stacklevel to warnings.warn", "", ""),
    Text("Log through getLogger", "", "Never issue a warning with print."),
    Text("使用数据库事务", "", ""),
    Text("Wrap parse_http_date", "", "C++ near the café"),
]


@pytest.fixture
def index(tmp_path):
    with closing(open_cache(tmp_path / "index.db", SCHEMA)) as database:
        index = TextIndex(database)
        for number, text in enumerate(TEXTS):
            index.put(number, text)
        yield index


def found(index, query, **options):
    return [number for number, _ in index.rank(query, **options)]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("how do I warn", [0, 1]),
        ("logger", [1]),
        ("get_logger", [1]),
        ("parseHttpDate", [3]),
        ("数据库", [2]),
        ("cafe", [3]),
        ('NEAR("C++" *', [3]),
        ("kubernetes", []),
        ('" * - ^ 🙂', []),
        ("", []),
    ],
)
def test_a_query_is_only_text(index, query, numbers):
    assert found(index, query) == numbers


def test_every_prefix_of_a_word_finds_it_while_typing(index):
    for length in range(2, len("warnings") + 1):
        assert 0 in found(index, "warnings"[:length], while_typing=True)
    assert found(index, "stackle") == []


def test_replaced_and_removed_texts_are_not_found(index):
    index.put(0, Text("Something else", "", ""))
    index.remove(1)
    assert found(index, "warning", while_typing=True) == []
