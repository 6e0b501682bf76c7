"""`lineup compare` on real engines."""

import pytest

SYSTEMS = ["sqlite", "duckdb", "postgresql"]


@pytest.fixture
def compare(lineup):
    return lambda *arguments: lineup("compare", "--dataset", "hits:10k", "--systems", ",".join(SYSTEMS), *arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--systems", "sqlite", "SELECT 1"], "two or more"),
        (["--systems", "sqlite,sqlite", "SELECT 1"], "each named once"),
        (["--systems", "sqlite,nosuch", "SELECT 1"], "nosuch"),
        (["--systems", "sqlite,duckdb"], "no query"),
        (["--systems", "sqlite,duckdb", "--sample", "nosuch"], "nosuch"),
        (["--systems", "sqlite,duckdb", "--baseline", "postgresql", "SELECT 1"], "not among the systems"),
        (["--systems", "sqlite,duckdb", "--file", "/dev/zero"], "longer than 1 MiB"),
    ],
)
def test_a_mistake_is_refused_before_any_guest_starts(lineup, arguments, cause):
    outcome = lineup("compare", *arguments, "--json")
    assert outcome.returncode == 2
    assert cause in outcome.json["error"]["message"]


@pytest.mark.process
def test_whole_tables_agree(compare, tmp_path):
    query = tmp_path / "query.sql"
    query.write_bytes(b"\xef\xbb\xbf-- all of it\r\nSELECT * FROM hits\r\n")
    outcome = compare("--file", query, "--json")
    document = outcome.json
    assert outcome.returncode == 0, document["pairs"]
    assert document["groups"] == [SYSTEMS]
    assert [len(document["results"][system]["rows"]) for system in SYSTEMS] == [10_000] * 3
    assert document["winner"] == min(SYSTEMS, key=lambda system: document["results"][system]["seconds"])


@pytest.mark.process
def test_the_odd_one_out_is_shown_and_never_wins(compare):
    outcome = compare("--one-at-a-time", "SELECT 7 / 2 AS half")
    assert outcome.returncode == 1
    assert "different: SQLite and PostgreSQL agree; DuckDB differs." in outcome.stdout
    assert "divide integers" in outcome.stdout
    (fastest,) = [line for line in outcome.stdout.splitlines() if "fastest" in line]
    assert not fastest.startswith("DuckDB")
    assert compare("--baseline", "duckdb", "--json", "SELECT 7 / 2").json["winner"] == "duckdb"


@pytest.mark.process
def test_order_is_read_from_the_query(compare):
    outcome = compare("--json", "WITH t(v) AS (VALUES (3), (NULL), (8)) SELECT v AS w FROM t ORDER BY w")
    assert outcome.json["baseline"] == ["duckdb", "postgresql"]
    assert outcome.json["pairs"][0]["hints"][0]["cause"] == "NULL order"


@pytest.mark.process
def test_an_error_leaves_the_others_compared(compare):
    outcome = compare("--json", "SELECT 1::int")
    assert (outcome.returncode, outcome.json["verdict"]) == (2, "identical")
    assert outcome.json["results"]["sqlite"]["error"]["kind"] == "engine"


@pytest.mark.process
def test_a_truncated_fetch_is_inconclusive(compare):
    outcome = compare("--json", "--max-rows", "5", "SELECT 1 FROM hits")
    assert (outcome.returncode, outcome.json["winner"]) == (3, None)


@pytest.mark.process
def test_settling(compare):
    ties = "SELECT URL, count(*) FROM hits GROUP BY URL HAVING count(*) = 1 ORDER BY 2 LIMIT 3"
    assert compare(ties).returncode == 3
    settled = compare("--settle", "--json", ties)
    assert (settled.returncode, settled.json["verdict"]) == (0, "equivalent")
    assert "tie choice" in settled.json["rules"]
    assert len(settled.json["results"]["sqlite"]["rows"]) == 3

    # The difference hides in the tie at the cut, which takes in all rows if the sort key is hidden.
    for query in (
        "SELECT 1 AS n, 7 / 2 ORDER BY n LIMIT 1",
        "SELECT 7 / 2, URL FROM hits ORDER BY WatchID LIMIT 5",
    ):
        outcome = compare("--settle", "--json", query)
        assert (outcome.returncode, outcome.json["pairs"][0]["settled"]) == (1, True)

    broken = compare("--settle", "--json", "SELECT URL FROM hits GROUP BY URL ORDER BY count(*) LIMIT 3")
    assert broken.json["verdict"] == "equivalent"
    assert "Settled by a second run, which shows the ties." in broken.json["notes"]
