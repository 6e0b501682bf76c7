"""How graphs and SurrealDB's objects become rows. No engine runs."""

import runpy
from pathlib import Path

import pytest
from lineup_agent.cells import decode_rows
from lineup_agent.graphs import Node, Relationship, tabulate

SURREAL = runpy.run_path(str(Path(__file__).parents[2] / "systems/surrealdb/surreal_rows.py"))


def layout(table):
    return {"t": ["z", "unset", "a"]}.get(table, [])


def shown(names, rows):
    result = tabulate(names, rows, layout)
    return [column.name for column in result.columns], list(decode_rows(b"".join(result.batches)))


def test_a_node_has_its_tables_columns_and_then_others():
    rows = [[Node(["t"], {"a": 1, "z": 2, "c": 3, "b": 4})], [None]]
    assert shown(["n"], rows) == (["z", "unset", "a", "b", "c"], [["2", None, "1", "4", "3"], [None] * 5])


def test_labels_are_shown_where_they_tell_nodes_apart():
    rows = [[Node(["u"], {"a": 1}), 7], [Node(["v", "u"], {}), 8]]
    assert shown(["n", "x"], rows) == (["n.a", "n.labels", "x"], [["1", '["u"]', "7"], [None, '["u","v"]', "8"]])
    assert shown(["n"], [[Node(["u"], {})]]) == (["labels"], [['["u"]']])


def test_anything_else_is_a_struct():
    (cell,) = shown(["p"], [[[Node(["u"], {"b": 1, "a": None}), Relationship("R", {})]]])[1][0]
    assert cell == '[{"labels":["u"],"properties":{"b":1}},{"type":"R","properties":{}}]'


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("SELECT b, count(), math::sum(x) AS `a b` FROM t GROUP ALL;", ["b", "count", "a b"]),
        ("select *, 1 as y from only `t`", ["z", "unset", "a", "y"]),
        ("LET $x = SELECT q FROM t; SELECT (SELECT c, d FROM t) AS b, ',;' AS a -- FROM,\nFROM $x", ["b", "a"]),
        ("SELECT from, b FROM t", ["from", "b"]),
        ("RETURN {b: 1, a: 2}", []),
        ("", []),
    ],
)
def test_surrealql_columns_follow_the_query(text, names):
    assert list(SURREAL["selected"]([[], *SURREAL["outlines"](text)][-1], layout)) == names


def test_surrealql_loses_no_field():
    rows_of = SURREAL["rows_of"]
    assert rows_of([{"a": 1, "c": 2}, {"b": 3}], iter("cx")) == (["c", "a", "b"], [[2, 1, None], [None, None, 3]])
    assert rows_of([{"a": 1}, 2], iter("")) == (["value"], [[{"a": 1}], [2]])
    assert rows_of(None, iter("")) == (["value"], [[None]])
