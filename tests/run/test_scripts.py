"""Scripts and writes, judged statement by statement on real engines."""

import json
import random

import pytest

pytestmark = pytest.mark.process

THREE = "sqlite,duckdb,postgresql"


@pytest.fixture
def compare(lineup):
    def run(systems, text, *arguments, data=("--no-data",)):
        return lineup("compare", *data, "--systems", systems, "--json", "--file", "-", *arguments, input=text)

    return run


@pytest.fixture
def on_hits(compare):
    return lambda *arguments: compare(*arguments, data=("--dataset", "hits:10k"))


def verdicts(outcome):
    """A letter for each statement: agrees, differs, open, error or skipped."""
    letters = {"identical": "a", "equivalent": "a", "different": "d", "inconclusive": "o", "error": "e", "skipped": "s"}
    return "".join(letters[statement["verdict"]] for statement in outcome.json["statements"])


@pytest.mark.parametrize(
    ("systems", "text", "expected", "status"),
    [
        ("sqlite,duckdb", "BEGIN; SELECT 7 / 2; COMMIT", "ada", 1),
        ("sqlite,duckdb", "SELECT 7 / 2; SELECT 1", "da", 1),
        ("sqlite,postgresql", "DELETE FROM hits WHERE URL LIKE 'HTTP%'", "d", 1),
        ("sqlite,postgresql", "UPDATE hits SET IsLink = 1 WHERE Title LIKE 'football%'", "d", 1),
        ("sqlite,postgresql", "SELECT RegionName FROM regions ORDER BY AdRate, RegionID", "o", 3),
        ("pandas,polars", "print(len(hits))", "o", 3),
        ("sqlite,duckdb", "CREATE TABLE t (a int); INSERT INTO t VALUES (1), (2)", "aa", 0),
        (THREE, "DELETE FROM regions WHERE RegionID < 9 RETURNING RegionID; SELECT count(*) FROM regions", "aa", 0),
        ("pandas,polars", "7 / 2\nlen(hits)", "aa", 0),
        ("pandas,polars", "type(hits).__module__\nlen(hits)", "da", 1),
        ("pandas,polars", "regions = regions.head(3)", "a", 0),
        ("pandas,polars", "regions = regions.head(3 + hasattr(regions, 'lazy'))", "d", 1),
    ],
)
def test_each_statement_has_a_verdict(on_hits, systems, text, expected, status):
    outcome = on_hits(systems, text)
    assert (verdicts(outcome), outcome.returncode) == (expected, status)


@pytest.mark.parametrize(
    ("systems", "text", "verdict"),
    [
        ("sqlite,postgresql", "SELECT RegionName FROM regions ORDER BY AdRate, RegionID", "different"),
        ("sqlite,duckdb", "SELECT h.IsRefresh / 2 FROM hits h CROSS JOIN regions r LIMIT 1000", "different"),
        (THREE, "SELECT RegionName FROM regions ORDER BY RegionID % 2", "equivalent"),
        (THREE, "SELECT URL FROM hits GROUP BY URL ORDER BY count(*) LIMIT 3; DELETE FROM hits", "equivalent"),
        ("sqlite,derby", "SELECT RegionName FROM regions ORDER BY RegionID / 1000000 DESC", "agrees"),
    ],
)
def test_settling_decides_by_the_query_as_written(on_hits, systems, text, verdict):
    found = on_hits(systems, text, "--settle").json["verdict"]
    assert found in (("identical", "equivalent") if verdict == "agrees" else (verdict,))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("CREATE TABLE t (a float8); BEGIN; INSERT INTO t VALUES (7 / 2); ROLLBACK; SELECT count(*) FROM t", "aadaa"),
        ("BEGIN; CREATE TABLE t (a int); INSERT INTO t VALUES (1); DROP TABLE t; ROLLBACK; SELECT 1", "aaaaaa"),
        ("CREATE TEMP TABLE t AS SELECT 7 / 2 AS a; ALTER TABLE t RENAME TO u; DROP TABLE u", "dda"),
        ('CREATE TABLE "a b;" (a int); CREATE INDEX i ON "a b;" (a); INSERT INTO "a b;" VALUES (1)', "aaa"),
        ("CREATE TABLE t (a int); SELECT 7 / 2; SELECT 1::int; SELECT 2", "adea"),
    ],
)
def test_transactions_and_names(compare, text, expected):
    assert verdicts(compare(THREE, text)) == expected


def test_a_cascade_is_followed(compare):
    """SQLite enforces no foreign key unless it is asked to."""
    outcome = compare(
        "sqlite,postgresql",
        """CREATE TABLE parent (id int PRIMARY KEY);
        CREATE TABLE child (id int REFERENCES parent ON DELETE CASCADE);
        INSERT INTO parent VALUES (1);
        INSERT INTO child VALUES (1);
        DELETE FROM parent""",
    )
    assert verdicts(outcome) == "aaaad"
    assert outcome.json["statements"][4]["pairs"][0]["table"] == "child"


def test_only_the_tables_that_were_written_are_read(on_hits):
    outcome = on_hits(THREE, "SELECT count(*) FROM hits; UPDATE regions SET RegionName = 'x'; SELECT max(1) FROM hits")
    for system in THREE.split(","):
        tables = [statement["outcomes"][system].get("tables", []) for statement in outcome.json["statements"]]
        assert [[table["name"] for table in each] for each in tables] == [[], ["regions"], []]


def test_results_holds_the_last_result(compare):
    outcome = compare("sqlite,duckdb", "CREATE TABLE t (a int); SELECT 1; SELECT 2; INSERT INTO t VALUES (3)")
    assert [result["rows"] for result in outcome.json["results"].values()] == [[["2"]], [["2"]]]


def test_an_error_names_its_line(compare):
    outcome = compare(THREE, "SELECT 1;\r\n-- two;\r\n\r\nSELECT 1,\r\n  nope FROM (SELECT 1) t;\r\nSELECT 3")
    assert (verdicts(outcome), outcome.returncode) == ("aes", 2)
    assert [result["error"]["line"] for result in outcome.json["results"].values()] == [5, 5, 5]


def test_query_gives_the_last_result_or_every_one(lineup):
    arguments = ("query", "sqlite", "--no-data", "SELECT 'first';\nSELECT 'second'; CREATE TABLE t (a)")
    assert "first" not in lineup(*arguments).stdout
    assert "Line 1: SELECT 'first'" in lineup(*arguments, "--every-result").stdout
    document = lineup.ok(*arguments)
    assert document["rows"] == [["second"]]
    assert [(each["line"], each["outcome"]) for each in document["statements"]] == [
        (1, "rows"),
        (2, "rows"),
        (2, "changed"),
    ]


def random_script(rng):
    """Statements that agree, and the place of one whose `/` makes SQLite and DuckDB differ."""

    def number(planted):
        return f"({rng.randrange(1, 99, 2)} {'/' if planted else '*'} 2)"

    tables = ["t0", '"t;1"']
    forms = [
        lambda table, n: f"SELECT {n} AS n, ';--' AS text",
        lambda table, n: f"SELECT k, v + {n} FROM {table} ORDER BY k, 2",
        lambda table, n: f"/* a ; */ INSERT INTO {table} VALUES ({rng.randrange(1, 9)}, {n})",
        lambda table, n: f"UPDATE {table}\n  SET v = v + {n} WHERE k = 0",
        lambda table, n: f"WITH c AS (SELECT {n} AS n) INSERT INTO {table} SELECT 9, n FROM c",
        lambda table, n: f"CREATE TABLE made{rng.getrandbits(32)} AS SELECT {n} AS n",
        lambda table, n: f"DELETE FROM {table} WHERE k = -1 AND {n} % 1 > 0",
    ]
    statements = []
    for table in tables:
        statements += [f"CREATE TABLE {table} (k int, v double)", f"INSERT INTO {table} VALUES (0, 0), (-1, 0)"]
    count = rng.randrange(1, 25)
    planted = rng.randrange(count)
    in_transaction = False
    for index in range(count):
        if rng.random() < 0.2:
            statements.append(rng.choice(["COMMIT", "ROLLBACK"]) if in_transaction else "BEGIN")
            in_transaction = not in_transaction
        if index == planted:
            place = len(statements)
        statements.append(rng.choice(forms)(rng.choice(tables), number(index == planted)))
    return statements, place


@pytest.mark.parametrize("seed", range(20))
def test_a_planted_difference_is_found_at_its_statement(compare, seed):
    statements, place = random_script(random.Random(seed))
    outcome = compare("sqlite,duckdb", ";\n".join(statements))
    assert len(verdicts(outcome)) == len(statements)
    assert verdicts(outcome).startswith("a" * place + "d"), statements
    assert f"statement {place + 1} " in outcome.json["summary"]


@pytest.mark.parametrize(
    ("system", "language", "text"),
    [
        ("polars", "dataframe", "regions = regions.filter(pl.col('RegionID') >= {})"),
        ("data.table", "dataframe", "regions <- regions[RegionID >= {}]"),
        ("mongodb", "mongodb", "db.regions.deleteMany({{RegionID: {{$lt: {}}}}})"),
        ("ladybug", "cypher", "MATCH (r:regions) WHERE r.RegionID < {} DELETE r"),
    ],
)
def test_a_write_in_another_language_is_held_against_sql(lineup, tmp_path, system, language, text):
    def status(bound):
        panes = [
            {"system": "sqlite", "label": "A", "language": "sql", "text": "DELETE FROM regions WHERE RegionID < 100"},
            {"system": system, "label": "B", "language": language, "text": text.format(bound)},
        ]
        workbook = tmp_path / "writes.lineup"
        steps = [{"dataset": "hits:10k", "panes": panes}]
        workbook.write_text(json.dumps({"kind": "workbook", "format": 2, "steps": steps}))
        return lineup("compare", workbook).returncode

    assert (status(100), status(20)) == (0, 1)


def test_an_engine_that_cannot_show_its_changes_says_so(lineup, tmp_path):
    panes = [
        {"system": "sqlite", "label": "A", "language": "sql", "text": "DROP TABLE regions"},
        {"system": "victorialogs", "label": "B", "language": "logsql", "text": 'POST /insert/jsonline\n{"a": "b"}'},
    ]
    workbook = tmp_path / "writes.lineup"
    workbook.write_text(
        json.dumps({"kind": "workbook", "format": 2, "steps": [{"dataset": "hits:10k", "panes": panes}]})
    )
    outcome = lineup("compare", workbook)
    assert outcome.returncode == 3
    assert "B cannot show its changes" in outcome.stdout
