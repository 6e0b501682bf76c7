"""Values and defaults that engines spell or choose in their own ways."""

import pytest

pytestmark = pytest.mark.process


def compare(lineup, systems, text, *data):
    return lineup("compare", *(data or ["--dataset", "hits:10k"]), "--systems", systems, "--json", text)


@pytest.mark.parametrize(
    ("systems", "text", "status"),
    [
        ("duckdb,postgresql", "SELECT INTERVAL '1 month'", 0),
        ("mariadb,postgresql", "SELECT CAST('10:00:00.5' AS time(3))", 0),
        ("clickhouse,duckdb", "SELECT ['a', 'b']", 0),
        ("duckdb,postgresql", "SELECT ARRAY[DATE '2024-01-31']", 0),
        ("duckdb,postgresql", "SELECT avg(UserID) FROM hits", 0),
        ("duckdb,postgresql", "SELECT age(TIMESTAMP '2024-03-01 10:00:00', TIMESTAMP '2023-01-15'), ROW(NULL, '')", 0),
        ("sqlite,duckdb", """SELECT json_extract('[1.5]', '$[0]'), json_extract('["a"]', '$[0]')""", 0),
        ("duckdb,postgresql", "SELECT ARRAY[7 / 2]", 1),
        ("mariadb,postgresql", "SELECT 'a' = 'A'", 1),
        ("mariadb,postgresql", 'SELECT "a" FROM (SELECT 1 AS a) AS t', 1),
        ("mariadb,duckdb", "SELECT round(1372636800.5e0)", 1),
    ],
)
def test_values_are_compared_and_not_their_spellings(lineup, systems, text, status):
    outcome = compare(lineup, systems, text)
    assert outcome.returncode == status, outcome.stdout


def test_users_tables_have_the_default_collation_and_the_built_in_ones_say_that_they_do_not(private, tmp_path):
    (tmp_path / "words.csv").write_text("id,word,at\n1,a,2024-01-01 09:00:00+09\n2,B,2024-01-01 00:00:00+00\n")
    private.ok("dataset", "add", "words", tmp_path / "words.csv")
    own = compare(private, "sqlite,postgresql,mariadb", "SELECT min(word) FROM words", "--dataset", "words").json
    assert [result["rows"] for result in own["results"].values()] == [[["B"]], [["a"]], [["a"]]]
    assert "PostgreSQL: collation en_US.UTF-8" in own["settings"][1]
    read = private.ok("query", "sqlite", "--dataset", "words", "SELECT DISTINCT datetime(at) FROM words")
    assert read["rows"] == [["2024-01-01 00:00:00"]]

    built_in = compare(
        private, "sqlite,postgresql,mariadb", "SELECT min(RegionName), max(RegionName) FROM regions"
    ).json
    assert built_in["verdict"] == "identical"
    assert "which is not the default in PostgreSQL and MariaDB" in built_in["notes"][0]


def test_an_unnamed_index_is_kept_only_where_it_holds_keys(lineup):
    def width(text):
        return len(lineup.ok("query", "pandas", "--dataset", "hits:10k", text)["columns"])

    assert width("hits.groupby(hits.IsRefresh + hits.IsLink).size()") == 2
    assert width("hits.URL[hits.IsRefresh == 1].sort_values()") == 1


@pytest.mark.about("opensearch")
def test_a_default_cut_is_not_hidden(lineup):
    def is_cut(body):
        return lineup.ok("query", "opensearch", "--dataset", "hits:10k", f"GET /regions/_search\n{body}")["truncated"]

    assert is_cut("{}")
    assert is_cut('{"size": 0, "aggs": {"a": {"terms": {"field": "RegionID"}}}}')
    assert not is_cut('{"size": 10}')
