"""The reply rules of the RDF stores and the XQuery processors, and that their writes are noticed."""

import json

import pytest
from lineup_agent import rdf, xsd
from lineup_agent.adapter import EngineError
from lineup_agent.cells import Typed
from lineup_agent.sparql_text import requests
from lineup_agent.xquery_rows import item_rows

PREFIX = "PREFIX : <http://lineup.example/>\n"
TYPE = "<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>"
STORES = ["oxigraph", "virtuoso", "jena"]


@pytest.mark.parametrize(
    "text",
    [
        'SELECT (GROUP_CONCAT(?a; SEPARATOR=";") AS ?insert) { ?s <a#b> ?a ; :delete "}; DROP ALL" }',
        "# DROP ALL; it's a comment\nPREFIX add: <urn:x#> ASK { ?a ?b ?c FILTER (?c < 1 && ?b > 2) }",
        "SELECT * {}; DROP ALL",
        "nonsense",
    ],
)
def test_a_text_that_starts_with_no_update_goes_whole_as_a_query(text):
    assert requests(text) == ("", text, False)


def test_a_query_after_updates_keeps_their_prefixes_and_its_place():
    updates = PREFIX + "INSERT DATA { :a :b '''; ASK''' ; :c 1 } ;\nCLEAR ALL "
    update, query, gives_graph = requests(updates + "; DESCRIBE :a")
    assert (update, gives_graph) == (updates, True)
    assert query.split() == [*PREFIX.split(), "DESCRIBE", ":a"]
    assert query.index("DESCRIBE") == len(updates) + 2
    assert requests(updates + ";") == (updates + ";", "", False)


def test_a_graph_of_one_class_is_a_table_that_loses_no_triple():
    lines = [f"<r> {TYPE} <{rdf.NAMESPACE}t> ."]
    lines += [f'<r> <{rdf.NAMESPACE}b> "{text}" .' for text in (r"y\u00e9\\n", "x", "x")]
    lines += ['<r> <urn:other> "chat"@fr .']
    names, rows = rdf.graph_rows("\n".join(lines).encode(), {"t": {"a": "integer", "b": "string"}})
    assert (names, rows) == (["a", "b", "<urn:other>"], [[None, ["x", "yé\\n"], '"chat"@fr']])
    assert rdf.graph_rows(lines[-1].encode(), {})[1] == [["<r>", "<urn:other>", '"chat"@fr']]


def test_a_reply_that_breaks_off_is_an_error():
    with pytest.raises(EngineError, match="out of memory"):
        rdf.graph_rows(b"<a> <b> <c> .\nout of memory", {})
    with pytest.raises(EngineError, match="out of memory"):
        rdf.solution_rows(b'{"head": {"vars": []}, "results": {"bindings": [{}, out of memory')


def test_the_start_of_a_long_reply_is_enough_only_with_that_many_solutions():
    solutions = [{"a": {"type": "literal", "value": "]}"}}] * 3
    start = json.dumps({"head": {"vars": ["a"]}, "results": {"bindings": solutions}}).encode()[:-8]
    assert rdf.solution_rows(rdf.first_solutions(start, 2)) == (["a"], [["]}"]] * 2)
    assert rdf.first_solutions(start, 3) is None


@pytest.mark.parametrize(
    ("datatype", "lexical", "value"),
    [
        ("long", "-9223372036854775808", -(2**63)),
        ("integer", "1_0", None),
        ("date", "2024-01-31Z", None),
        ("dateTime", "2024-01-31T10:00:00Z", Typed("timestamptz", "2024-01-31 10:00:00+00:00")),
        ("duration", "-P1Y2M3DT0.5S", Typed("interval", "-14 months -3 days -00:00:00.5")),
    ],
)
def test_a_literal_gets_a_type_only_if_it_fits(datatype, lexical, value):
    assert xsd.value_of(datatype, lexical) == value


def test_a_row_element_has_its_tables_columns_and_types():
    items = [["element", ["n", "x", "x", "s"], ["7", "a", "b", ["00"]], "t"]]
    names, rows = item_rows(json.dumps(items), {"t": {"s": "string", "gone": "date", "n": "integer"}})
    assert (names, rows) == (["s", "gone", "n", "x"], [["\0", None, 7, ["a", "b"]]])


def test_a_maps_keys_come_in_the_order_of_the_text():
    pairs = [[[["string", key]], []] for key in "ab"]
    assert item_rows(json.dumps([["map", pairs]]), {}, 'map { "b": (), "a": () }') == (["b", "a"], [[None, None]])


@pytest.mark.process
@pytest.mark.about(*STORES)
@pytest.mark.parametrize(
    ("update", "verdict", "tables"),
    [
        ('INSERT DATA { [] a :pets ; :name "Cat" }', "identical", {"pets"}),
        ("INSERT { ?row a :cats } WHERE { BIND (:tom AS ?row) }", "identical", {"cats"}),
        ("INSERT DATA { :a :b :c }", "inconclusive", None),
        ("INSERT DATA { GRAPH :g { :a a :pets } }", "inconclusive", None),
    ],
)
def test_a_write_of_triples_is_read_back_or_inconclusive(private, update, verdict, tables):
    document = private("compare", "--systems", ",".join(STORES), "--no-data", "--json", PREFIX + update).json
    assert document["verdict"] == verdict
    for outcome in document["statements"][0]["outcomes"].values() if tables else ():
        assert {table["name"] for table in outcome["tables"]} == tables
