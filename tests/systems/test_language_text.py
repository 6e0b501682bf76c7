"""How the adapters of the non-SQL systems read text, without their engines."""

import importlib.util
import io
import random
from pathlib import Path

import pytest
from lineup_agent import querydsl_rows
from lineup_agent.columns import unique_names
from lineup_agent.http import Request, parse_request


def load(path):
    spec = importlib.util.spec_from_file_location("under_test", Path(__file__).parents[2] / "systems" / path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


replies = load("victorialogs/replies.py")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("DELETE /hits", Request("DELETE", "/hits")),
        ("# why\r\n// so\r\nGET hits/_search?q=a%20b \r\n{}\r\n", Request("GET", "/hits/_search?q=a%20b", "{}\n")),
        ("GET /я/_count", Request("GET", "/%D1%8F/_count")),
        ('{"size": 0}', None),
        ("GET error | count()", None),
    ],
)
def test_request_lines(text, expected):
    assert parse_request(text) == expected


def test_names_stay_apart():
    assert unique_names(["a", "A", "a2", "id"], ["ID"], key=str.lower) == ["a", "A2", "a22", "id2"]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("* | fields a, b", True),
        ('* | stats count(*) if (a:"|(") | sort by (a) | limit 1 # | uniq (a)', True),
        ("* | fields a*", False),
        ("* | fields a | uniq (a)", False),
        ("* | join by (a) (* | fields a)", False),
        ("* | join by (a) (* | stats count() if (a:range(1, 2]))", False),
        ('a:"| fields a"', False),
        ("fields a", False),
        ("* | stats :x", False),
    ],
)
def test_csv_is_asked_for_only_when_a_query_names_its_fields(query, expected):
    assert replies.names_its_fields(query) == expected


def test_csv_is_read_to_the_limit_however_it_is_cut():
    rng = random.Random(1)

    class Trickle(io.BytesIO):
        def read1(self, _):
            return self.read(rng.randint(1, 9))

    def field(text):
        return '"' + text.replace('"', '""') + '"' if set(text) & set('",\n') else text

    for _ in range(200):
        rows = [["".join(rng.choices('я",\n\r', k=rng.randrange(4))) for _ in range(2)] for _ in range(30)]
        reply = "".join(",".join(map(field, row)) + "\n" for row in rows).encode()
        read = replies.csv_rows(replies.read_lines(Trickle(reply), 10, quoted=True))
        assert 10 <= len(read) < 20 and read == rows[: len(read)]


def test_lists_of_buckets_follow_one_another_and_share_the_metrics():
    reply = {
        "aggregations": {
            "m": {"value": 7},
            "b": {"buckets": [{"key": "x", "doc_count": 3}]},
            "a": {"buckets": [{"key": 1, "doc_count": 1}, {"key": 2, "doc_count": 2}]},
        }
    }
    request = querydsl_rows.parse_body('{"aggs": {"a": {}, // first\n "b": {}, "m": {"note": "//"}}}')
    assert [list(row.items()) for row in querydsl_rows.records(reply, request, {})] == [
        [("a", 1), ("doc_count", 1), ("m", 7)],
        [("a", 2), ("doc_count", 2), ("m", 7)],
        [("b", "x"), ("doc_count", 3), ("m", 7)],
    ]
