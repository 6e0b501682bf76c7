"""The rules of docs/languages.md, on real engines."""

import json
from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

pytestmark = pytest.mark.process


@pytest.fixture(autouse=True)
def workspace(connect):
    """Held open, so that one service answers all of a test's commands."""
    connect(workspace="w")


def asker(lineup, system, dataset="hits:10k"):
    def query(text, *options):
        return lineup("query", system, text, "--dataset", dataset, "--workspace", "w", "--json", *options).json

    return query


def table(result):
    assert "error" not in result, result
    return [f"{column['name']}:{column['type']}" for column in result["columns"]], result["rows"]


@pytest.mark.about("bqn")
def test_bqn(private):
    query = asker(private, "bqn")
    assert table(query('id ⇐ ≍Id "-9223372036854775808" ⋄ day ⇐ "date" As Days 2000‿2‿29 ⋄ x ⇐ ÷4')) == (
        ["id:int", "day:date", "x:float"],
        [["-9223372036854775808", "2000-02-29", "0.25"]],
    )
    assert table(query('⟨1, "a", @, 1‿2⟩'))[1] == [[["int", "1"]], [["text", "a"]], [None], [["text", "1‿2"]]]
    assert "a has 2, b has 3" in query("a ⇐ ↕2 ⋄ b ⇐ ↕3")["error"]["message"]
    # Neither a name of the query's own nor the interpreter's end costs a table.
    assert table(query("hits ← 1"))[1] == [["1"]]
    assert table(query("≠hits.url"))[1] == [["10000"]]
    assert "status 3" in query("•Exit 3")["error"]["message"]
    assert table(query("≠hits.url"))[1] == [["10000"]]


@pytest.mark.about("victorialogs")
def test_logsql(private):
    query = asker(private, "victorialogs")
    assert table(query('{table="regions"} RegionID:=10 | fields Country, AdRate')) == (
        ["Country:untyped", "AdRate:untyped"],
        [[None, None]],
    )
    assert table(query('{table="hits"} SearchPhrase:"" | fields SearchPhrase | limit 1'))[1] == [[""]]
    # Asked for as CSV, this would crash the server.
    assert table(query('{table="nothing"} | uniq by (a)')) == ([], [])
    names, _ = table(query('{table="regions"} RegionID:=1'))
    assert names[:3] == ["RegionID:untyped", "RegionName:untyped", "Country:untyped"]


@pytest.mark.about("mongodb")
def test_mongosh(private, connect):
    query = asker(private, "mongodb")
    documents = '[{_id: {a: 1}, n: Decimal128("1E-7")}, {_id: {a: "x"}, list: [Long("9007199254740993"), NaN]}]'
    assert table(query(documents)) == (
        ["a:mixed", "n:decimal", "list:array"],
        [[["int", "1"], "0.0000001", None], [["text", "x"], None, '[9007199254740993,{"$float":"NaN"}]']],
    )
    session = connect()  # Without a VM, a named workspace's save would restart the shell.
    assert session.value("const kept = db.serverBuildInfo().debug; kept", "mongodb") == "false"
    assert "stopped after 3 s" in session.ask("while (true) {}", "mongodb", timeout_ms=3000).error["message"]
    assert session.value("kept", "mongodb") == "false"


@pytest.mark.about("opensearch")
def test_query_dsl(private):
    query = asker(private, "opensearch")
    aggregations = {
        "flag": {
            "terms": {"field": "Flag", "order": {"_key": "asc"}},
            "aggs": {"_hidden": {"sum": {"field": "Amount"}}, "last": {"max": {"field": "OnDate"}}},
        }
    }
    result = query("GET /oddities/_search\n" + json.dumps({"size": 0, "aggs": aggregations}))
    assert table(result) == (["flag:bool", "last:date"], [["false", "2013-07-01"], ["true", "2199-12-31"]])
    assert "_hidden" in json.loads(result["raw"])["aggregations"]["flag"]["buckets"][0]
    assert table(query('{"size": 0, /* the first table */ "track_total_hits": true}'))[1] == [["10000"]]
    bulk = 'POST /_bulk\n{"index": {"_index": "hits"}}\n{"UserID": "x"}'
    assert "mapper_parsing_exception" in query(bulk)["error"]["message"]


AWKWARD = {
    "_id": pa.array([1, 1, None], pa.int16()),
    "a.b": [float("nan"), float("-inf"), 5e-324],
    "a": pa.array([0.1, 3e38, None], pa.float32()),
    "$wide": pa.array([Decimal("12345678901234567890123456789012.345678"), 0, None], pa.decimal128(38, 6)),
    "table": [b"\0\xff", b"", None],
    "_time": [datetime(9999, 12, 31, 23, 59, 59, 999999), datetime(1, 1, 1), None],
    'Größe "x" 100%': [datetime(2020, 1, 1, 0, 0, 0, 1, UTC), datetime(1999, 1, 1, tzinfo=UTC), None],
    "1st": [date(1, 1, 1), date(9999, 12, 31), None],
    "_msg": ["a\0b\r\u2028", "я" * 100_000, "\0"],
    "a b": [-(2**63), None, 1],
    "a_b": pa.array([None] * 3, pa.string()),
}
COUNTS = {
    "bqn": "≠oddTable.ab2",
    "victorialogs": '{table="odd_table"} | count()',
    "mongodb": "db.odd_table.countDocuments()",
    "opensearch": "GET /odd_table/_count",
}


@pytest.mark.parametrize("system", COUNTS)
@pytest.mark.about
def test_an_awkward_dataset_passes_the_load_checksums(private, tmp_path, system):
    tables = {
        "odd_table": pa.table(AWKWARD),
        "empty": pa.table({"x": pa.array([], pa.int32())}),
        "prices": pa.table({"price": [Decimal(n) / 100 for n in range(300)], "ratio": [n / 7 for n in range(300)]}),
    }
    for name, contents in tables.items():
        pq.write_table(contents, tmp_path / f"{name}.parquet")
    private.ok("dataset", "add", "awkward", *(tmp_path / f"{name}.parquet" for name in tables))
    assert table(asker(private, system, "awkward")(COUNTS[system]))[1] == [["3"]]
