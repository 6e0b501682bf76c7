"""The rules of docs/languages/cypher.md and surrealql.md, on real engines."""

import json
import re

import pytest

pytestmark = pytest.mark.process


@pytest.fixture
def compare(lineup, tmp_path):
    def run(*panes):
        steps = [
            {
                "panes": [
                    {"system": s, "label": x, "language": n, "text": t}
                    for x, (s, n, t) in zip("AB", panes, strict=True)
                ]
            }
        ]
        workbook = tmp_path / "graphs.lineup"
        steps[0]["dataset"] = "hits:10k"
        workbook.write_text(json.dumps({"kind": "workbook", "format": 2, "steps": steps}))
        return lineup("compare", workbook).returncode

    return run


@pytest.mark.parametrize("system", ["neo4j", "falkordb", "grafeo", "ladybug"])
@pytest.mark.about
def test_a_node_is_its_row(compare, system):
    nodes = "MATCH (r:regions {RegionID: 10}) RETURN r; MATCH (r:regions {RegionID: 0}) RETURN r.Country"
    rows = "SELECT * FROM regions WHERE RegionID = 10; SELECT Country FROM regions WHERE RegionID = 0"
    assert compare(("duckdb", "sql", rows), (system, "cypher", nodes)) == 0


@pytest.mark.parametrize(
    "write",
    [
        "MATCH (a:regions {{RegionID: 1}}), (b:regions {{RegionID: {}}}) CREATE (a)-[:near]->(b)",
        "MATCH (r:regions {{RegionID: {}}}) SET r:capital",
        "CREATE ({{a: {}}})",
    ],
)
@pytest.mark.about("falkordb", "grafeo")
def test_a_write_outside_the_tables_is_compared(compare, write):
    left = ("falkordb", "cypher", write.format(2))
    assert [compare(left, ("grafeo", "cypher", write.format(number))) for number in (2, 3)] == [0, 1]


@pytest.mark.about("surrealdb")
def test_a_write_in_surrealql_is_compared(compare):
    left = ("duckdb", "sql", "DELETE FROM regions WHERE RegionID < 100")
    text = "LET $bound = {}; -- it's last\nDELETE regions WHERE RegionID < $bound AND RegionName != '; RETURN 1';"
    assert [compare(left, ("surrealdb", "surrealql", text.format(bound))) for bound in (100, 20)] == [0, 1]


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("RETURN 1; # ;\nRETURN '2;'; { RETURN 3; }; -- RETURN 4", ["1", "2;", "3"]),
        ("RETURN 1; LET $f = |$a| $a + 1; LET $b = 1; RETURN $f($b);", ["1", "2"]),
        ("BEGIN; CREATE n SET a = 1; SELECT a FROM n; COMMIT TRANSACTION; RETURN 2", ["1", "2"]),
        ("BEGIN; LET $a = 5; CREATE n SET a = $a; COMMIT; SELECT a FROM n", ["5"]),
        ("BEGIN; CREATE n SET a = 1; COMMIT;\n\nBEGIN; RETURN 7; COMMIT;", ["7"]),
    ],
)
@pytest.mark.about("surrealdb")
def test_every_result_of_surrealql_is_seen(lineup, text, results):
    shown = lineup("query", "surrealdb", "--no-data", "--every-result", text)
    assert re.findall(r"─ *\n *(\S+)", shown.stdout) == results, shown.stderr


@pytest.mark.about("surrealdb")
def test_a_result_that_surrealql_would_hide_is_refused(lineup):
    outcome = lineup("query", "surrealdb", "--no-data", "LET $a = 1; RETURN $a; RETURN 2")
    assert outcome.returncode == 2 and "DEFINE PARAM" in outcome.stderr


@pytest.mark.parametrize(
    ("system", "write", "endless", "read"),
    [
        (
            "falkordb",
            "CREATE (:notes {a: 7})",
            "MATCH (a:hits), (b:hits), (c:hits) WHERE a.RegionID + b.RegionID <> c.RegionID RETURN count(*)",
            "MATCH (n:notes) RETURN n.a",
        ),
        ("surrealdb", "CREATE notes SET a = 7", "{ DELETE notes; SLEEP 1h }", "SELECT a FROM notes"),
    ],
)
@pytest.mark.about
def test_a_cancel_keeps_what_was_committed(connect, system, write, endless, read):
    session = connect()
    assert "error" not in session.ask(write, system).reply
    assert "stopped after" in session.ask(endless, system, timeout_ms=5000).error["message"]
    assert session.value(read, system) == "7"
