"""The rules of docs/languages/solr.md, groonga.md and promql.md, on real engines."""

import pytest

from .test_languages import asker, table, workspace  # noqa: F401 (a fixture)

pytestmark = pytest.mark.process


@pytest.mark.about("solr")
def test_solr(private):
    query = asker(private, "solr")
    assert query("GET /solr/hits/select?q=*:*")["truncated"]
    assert query("POST /solr/hits/query\n{query: '*:*', facet: {site: {type: terms, field: CounterID}}}")["truncated"]
    lenient = "POST /solr/oddities/query\n{query: 'OddityID:1', fields: 'OnDate,OddityID', /* as it allows */}"
    assert table(query(lenient)) == (["OnDate:untyped", "OddityID:int"], [[None, "1"]])
    nothing = 'POST /solr/hits/query\n{"query": "CounterID:0", "facet": {"most": "max(UserID)"}}'
    assert table(query(nothing))[1] == [[None]]
    assert "request line" in query('{"query": "*:*"}')["error"]["message"]


@pytest.mark.about("groonga")
def test_groonga(private):
    query = asker(private, "groonga")
    assert query("select hits")["truncated"]
    assert query("select hits --limit 0 --drilldown CounterID")["truncated"]
    assert query("select hits --limit 0 --drilldowns[sites].keys CounterID")["truncated"]
    assert not query("select hits --limit 10")["truncated"]
    exact = "select oddities --filter 'OddityID == 6' --output_columns Fraction,Flag,nulls"
    assert table(query(exact))[1] == [["0.30000000000000004", None]]
    assert "drilldown" in query("select hits --drilldown no_such_column")["error"]["message"]
    script = """table_create notes TABLE_NO_KEY
column_create notes text COLUMN_SCALAR ShortText
# A bracket in a string does not end the array.
load --table notes
[{"text": "it's ] \\\\ \\"so\\""}]
select notes \\
  --output_columns text"""
    assert table(query(script))[1] == [['it\'s ] \\ "so"']]


@pytest.mark.parametrize("system", ["prometheus", "victoriametrics"])
@pytest.mark.about
def test_promql(private, system):
    query = asker(private, system)
    assert table(query("7 / 2"))[1] == [["3.5"]]
    assert table(query('oddities:Amount{_row="10"}')) == (["oddities:Amount:float", "_row:text"], [["19.99", "10"]])
    # A value is hidden only where it says nothing.
    assert table(query('count by (__name__) (regions{Country="Germany"})'))[1] == [["3.0"]]
    phrases = 'sort_by_label(group by (__name__, OddityID, Phrase, _empty) (oddities{OddityID=~"[129]"}), "OddityID")'
    assert table(query(phrases))[1] == [["1", None], ["2", ""], ["9", "  padded  "]]
    assert table(query("POST /api/v1/admin/tsdb/delete_series?match[]=regions\n\ncount(regions)"))[1] == []
