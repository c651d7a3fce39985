from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from stillroom.search.document import Document
from stillroom.search.query import read_query
from stillroom.search.ranker import alike, rank

TEXTS = [
    Document("notes", "warn", "Pass stacklevel to warnings.warn"),
    Document("notes", "log", "Log through getLogger", body="Never issue a warning with print."),
    Document("notes", "zh", "使用数据库事务"),
    Document("notes", "date", "Wrap parse_http_date", body="C++ near the café"),
]


def matches(index, query, **options):
    return rank(index, lambda: None, read_query(query, **options), ["notes"], 10).matches


def found(index, query, **options):
    return [match.id for match in matches(index, query, **options)]


def put(index, *texts, **fields):
    index.replace(
        "notes",
        [Document("notes", str(n), body=t, position=n, **fields) for n, t in enumerate(texts)],
    )


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("how do I warn", ["warn", "log"]),
        ("logger", ["log"]),
        ("get_logger", ["log"]),
        ("parseHttpDate", ["date"]),
        ("数据库", ["zh"]),
        ("怎样在数据库里保存", ["zh"]),
        ("事情很多", []),
        ("cafe", ["date"]),
        ('NEAR("C++" *', ["date"]),
        ("kubernetes", []),
        ('" * - ^ 🙂', []),
        ("\0\udce9", []),
        ("", []),
    ],
)
def test_a_query_is_only_text(index, query, ids):
    index.replace("notes", TEXTS)
    assert found(index, query) == ids


@settings(
    derandomize=True,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
    deadline=None,
    database=None,
)
@given(st.text(st.characters(exclude_categories=())), st.booleans())
def test_any_query_is_answered(index, query, while_typing):
    index.replace("notes", TEXTS)
    assert all(0 < match.score <= 1 for match in matches(index, query, while_typing=while_typing))


def test_every_prefix_of_a_word_finds_it_while_typing(index):
    index.replace("notes", TEXTS)
    for length in range(2, len("warnings") + 1):
        assert "warn" in found(index, "warnings"[:length], while_typing=True)
    assert found(index, "stackle") == []


def test_replaced_and_removed_texts_are_not_found(index):
    index.replace("notes", TEXTS)
    index.replace("notes", [Document("notes", "warn", "Something else")])
    assert found(index, "warning", while_typing=True) == []


def test_more_of_the_words_win_even_when_most_texts_hold_them(index):
    put(index, "retry upload", "retry upload twice", "retry twice")
    assert found(index, "twice upload retry")[0] == "1"


def test_words_side_by_side_win(index):
    put(index, "pool size, connection limit", "size limit, connection pool")
    assert found(index, "connection pool") == ["1", "0"]


def test_one_shared_word_is_a_coincidence_only_in_a_large_index(index):
    put(index, "Keep the bar high")
    assert found(index, "sourdough at high altitude") == ["0"]
    put(index, "Keep the bar high", *(f"Note {number}" for number in range(300)))
    assert found(index, "sourdough at high altitude") == []


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("in June 2023", ["june8"]),
        ("8 May", ["may8", "may20"]),
        ("May 20th, 2023", ["may20", "may8"]),
        ("2023-06-08", ["june8"]),
        ("6月8日", ["june8"]),
        ("june", ["june8"]),
        ("java 8", []),
        ("may I", []),
    ],
)
def test_a_date_is_searchable(index, query, ids):
    days = {"may8": (5, 8), "may20": (5, 20), "june8": (6, 8)}
    index.replace(
        "notes",
        [
            Document("notes", name, body="Released", at=datetime(2023, *day, tzinfo=UTC))
            for name, day in days.items()
        ],
    )
    hits = found(index, query)
    assert (hits[:1], sorted(hits)) == (ids[:1], sorted(ids))


def test_a_turn_is_found_by_the_question_before_it(index):
    turns = ("Which queue did you pick?", "RabbitMQ, in the end.", "Good.", "Lunch now.")
    put(index, *turns, conversation="monday")
    assert found(index, "queue") == ["0", "1", "2"]
    assert [match.words for match in matches(index, "queue")] == [("queue",), (), ()]
    assert alike(index, read_query("queue"), "notes", 10) == ["0"]
    put(index, *turns)
    assert found(index, "queue") == ["0"]


def test_notes_from_one_conversation_stand_alone(index):
    notes = {"a": "The queue is RabbitMQ", "b": "Tests need Docker"}
    index.replace("notes", [Document("notes", n, body=notes[n], conversation="c") for n in notes])
    assert found(index, "queue") == ["a"]


def test_what_a_named_speaker_said_comes_first(index):
    put(index, "Ada: Bob, I like tabs.", "Bob: Ada, I like tabs.", conversation="monday")
    assert found(index, "does Bob like tabs") == ["1", "0"]
    assert found(index, "does Ada like tabs") == ["0", "1"]


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("C++", "The core is written in C++"),
        ("c#", "The client is written in C#"),
        ("C", "The driver is plain C"),
        ("🚀", "Deploys are marked with 🚀"),
        ("миграция база", "Миграции базы данных"),
        ("елка", "Ёлка"),
        ("strasse", "Straße"),
        ("xml", "parse_xml2json"),
        ("nodejs", "Runs on Node.js"),
    ],
)
def test_a_word_is_found_as_people_spell_it_and_is_not_taken_for_another(index, query, text):
    put(index, text, *(other for other in ("C++", "c#", "C", "✅") if other != query))
    assert found(index, query) == ["0"]


def test_a_month_does_not_ask_for_the_rest_of_its_year(index):
    put(index, "We moved house", at=datetime(2023, 5, 8, tzinfo=UTC))
    assert (found(index, "in May 2023"), found(index, "in July 2023")) == (["0"], [])
