"""`lineup shrink`, on real engines."""

import json
import re
import signal
import sqlite3
import subprocess

import pytest
from shrink.planted import PLANTED, hidden

pytestmark = pytest.mark.process

HITS = ("--dataset", "hits:10k")


def answers_differ(runner, scripts):
    results = [
        runner("query", system, "--no-data", "--json", "--file", "-", input=text) for system, text in scripts.items()
    ]
    assert min(each.returncode for each in results) == 0, results
    return len({json.dumps(each.json.get("rows")) for each in results}) > 1


def shrunk(runner, systems, *arguments, **options):
    outcome = runner("shrink", "--systems", systems, *arguments, "--json", **options)
    assert outcome.returncode == 1, outcome.stdout + outcome.stderr
    found = outcome.json
    assert set(found["scripts"]) == set(systems.split(",")) and found["stands_alone"]
    assert answers_differ(runner, found["scripts"]), found
    return found


def test_the_long_query_alone_agrees(lineup):
    outcome = lineup("shrink", "--systems", "sqlite,duckdb,postgresql", *HITS, hidden())
    assert outcome.returncode == 0 and "agree" in outcome.stdout, outcome.stdout


def only_with_all(names, but):
    return [pytest.param(each, marks=[] if each in but else [pytest.mark.exhaustive]) for each in names]


@pytest.mark.parametrize("name", only_with_all(PLANTED, but=["NULL order", "halves round to even", "a write"]))
def test_a_planted_disagreement_is_all_that_is_left(lineup, name):
    systems, text, left = PLANTED[name]
    found = shrunk(lineup, systems, *HITS, text)
    script = found["scripts"][systems.split(",")[0]]
    assert found["rows"] <= 3 and 4 * len(found["query"]) <= len(text) and re.search(left, script), script
    assert script.endswith(found["query"] + ";\n") and found["minimal"]


def test_the_report_and_scripts_stand_without_lineup(lineup, tmp_path):
    folder = tmp_path / "a report"
    text = "SELECT RegionName, length(RegionName) / 4 AS quarter, Country FROM regions WHERE RegionID > 2"
    outcome = lineup("shrink", "--systems", "sqlite,duckdb", *HITS, text, "--output", folder)
    assert outcome.returncode == 1 and "values from your data" in outcome.stdout
    report = (folder / "report.md").read_text()
    for words in ("3.53.4", "NULLs sort first", "values from your data", "gives an integer", "### DuckDB", "0.25"):
        assert words in report
    *setup, query = (folder / "sqlite.sql").read_text().strip().split(";\n")
    connection = sqlite3.connect(":memory:")
    connection.executescript(";".join(setup))
    assert connection.execute(query).fetchall() == [(0,)]
    sizes = [int(each.replace(",", "")) for each in re.findall(r"rows: [\d,]+ → ([\d,]+)", outcome.stderr)]
    assert sizes == sorted(sizes, reverse=True) and sizes[-1] == 1

    again = lineup("shrink", "--systems", "sqlite,duckdb", *HITS, text, "--output", folder)
    assert again.returncode == 2 and "earlier report" in again.stderr and (folder / "report.md").read_text() == report


def test_trials_grow_with_the_logarithm_of_the_rows(lineup):
    middle = lineup.ok("query", "duckdb", *HITS, "SELECT WatchID FROM hits ORDER BY UserID, 1 LIMIT 1 OFFSET 6000")
    text = f"SELECT sum(CASE WHEN WatchID = {middle['rows'][0][0]} THEN ResolutionWidth / 7001 ELSE 0 END) FROM hits"
    found = shrunk(lineup, "sqlite,duckdb", *HITS, text)
    assert found["rows"] == 1 and found["trials"] < 100


def test_a_script_that_makes_its_own_tables(lineup):
    rows = ", ".join(f"({n}, 'pet {n}', {n % 7}, NULL)" for n in range(300))
    text = f"""CREATE TABLE pets (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, note TEXT);
        CREATE TABLE owners (id INTEGER); INSERT INTO owners VALUES (1); CREATE INDEX by_age ON pets (age);
        INSERT INTO pets VALUES {rows}, (900, 'Cat', 3, 'x');
        UPDATE pets SET age = age + 1 WHERE name LIKE 'c%' AND id > 0;
        SELECT count(*) FROM owners"""
    found = shrunk(lineup, "sqlite,postgresql", "--no-data", text)
    script = found["scripts"]["sqlite"]
    assert found["rows"] == 1 and "LIKE" in script and not re.search("owners|INDEX|note|KEY", script), script


def test_between_two_versions(lineup):
    text = "SELECT count(*), max(round(12.7 * 0.35, 2)) + 1 AS price FROM (SELECT 1 UNION ALL SELECT 2) WHERE 1 < 2"
    found = shrunk(lineup, "sqlite@3.42.0,sqlite@3.43.0", "--no-data", text)
    assert (found["query"], found["rows"]) == ("SELECT round(12.7 * 0.35, 2)", 0)


def test_an_error_does_not_become_another(lineup):
    text = "SELECT RegionID AS id, count(*) AS n FROM regions GROUP BY RegionID HAVING n > 0 AND id > 1 ORDER BY id"
    found = shrunk(lineup, "sqlite,postgresql", *HITS, text)
    assert 'column "n" does not exist' in found["summary"] and "id > 1" not in found["query"]


def test_ties_and_chance_are_no_disagreement(lineup):
    for text, status in [
        ("SELECT WatchID FROM hits ORDER BY IsRefresh LIMIT 3", 0),
        ("SELECT random() FROM regions", 3),
        ("SELECT nothing FROM regions", 2),
    ]:
        outcome = lineup("shrink", "--systems", "sqlite,duckdb", *HITS, text, "--json")
        assert outcome.returncode == status and not outcome.json.get("scripts"), outcome.stdout


def test_chance_beside_a_real_disagreement_is_cut(lineup):
    found = shrunk(lineup, "sqlite,duckdb", *HITS, "SELECT random() AS r, RegionID / 2 AS half FROM regions")
    assert found["query"] == "SELECT RegionID / 2 FROM regions"


def test_a_third_system_gets_the_script_too(lineup):
    found = shrunk(lineup, "postgresql,sqlite,duckdb", *HITS, "SELECT max(RegionID) / 1000, count(*) FROM regions")
    assert "DuckDB differs" in found["summary"]


LANGUAGES = {
    "pandas": 'hits.loc[hits.MobilePhone > 5, ["URL", "EventTime", "EventDate", "UserID"]]',
    "polars": 'hits.filter(pl.col("MobilePhone") > 5).select("URL", "EventTime", "EventDate", "UserID")',
    "dask": 'hits[hits.MobilePhone > 5][["URL", "EventTime", "EventDate", "UserID"]]',
    "acero": 'hits.filter(field("MobilePhone") > 5).select(["URL", "EventTime", "EventDate", "UserID"])',
    "daft": 'hits.where(col("MobilePhone") > 5).select("URL", "EventTime", "EventDate", "UserID")',
    "data.table": "hits[MobilePhone > 5, .(URL, EventTime, EventDate, UserID)]",
    "dplyr": "hits |> filter(MobilePhone > 5) |> select(URL, EventTime, EventDate, UserID)",
    "mongodb": "db.hits.find({MobilePhone: {$gt: 5}}, {_id: 0, URL: 1, EventTime: 1, EventDate: 1, UserID: 1})",
    "ladybug": "MATCH (h:hits) WHERE h.MobilePhone > 5 "
    "RETURN h.URL AS URL, h.EventTime AS EventTime, h.EventDate AS EventDate, h.UserID AS UserID",
    **dict.fromkeys(
        ["mariadb", "clickhouse", "datafusion", "h2", "hsqldb", "derby", "firebird", "turso"],
        "SELECT URL, EventTime, EventDate, UserID FROM hits WHERE MobilePhone > 5",
    ),
}


@pytest.mark.parametrize("system", only_with_all(LANGUAGES, but=["pandas"]))
def test_other_texts_shrink_their_data(lineup, tmp_path, system):
    own = tmp_path / "own.txt"
    own.write_text(LANGUAGES[system])
    text = "SELECT URL, EventTime, EventDate, UserID FROM hits WHERE MobilePhone > 5 OR ResolutionWidth = 1920"
    found = shrunk(lineup, f"duckdb,{system}", "--dataset", "hits:101", text, "--text-for", f"{system}={own}")
    assert found["rows"] == 1 and found["query"] == text and LANGUAGES[system] in found["scripts"][system]


def test_keys_and_awkward_values_of_a_users_database(private, tmp_path):
    path = tmp_path / "shop.db"
    with sqlite3.connect(path) as connection:
        connection.execute('CREATE TABLE "order lines" (code TEXT PRIMARY KEY, "the note" TEXT NOT NULL, data BLOB)')
        rows = [(f"k{n}", "plain", b"\0") for n in range(200)] + [("é", 'IT\'S \\ "x";\n--', b"\xff'")]
        connection.executemany('INSERT INTO "order lines" VALUES (?, ?, ?)', rows)
    private.ok("dataset", "add", "shop", path)
    text = """SELECT * FROM "order lines" WHERE "the note" LIKE 'it''s _ "x";_--'"""
    found = shrunk(private, "sqlite,duckdb", "--dataset", "shop", text)
    assert found["rows"] == 1 and "KEY" not in found["scripts"]["sqlite"]


def test_a_stop_gives_the_smallest_so_far(lineup):
    systems, text, _ = PLANTED["integer division"]
    process = lineup.start("shrink", "--systems", systems, *HITS, text, "--json", stderr=subprocess.PIPE)
    next(line for line in process.stderr if re.search(r"rows: [\d,]+ → \d\d\d?;", line))
    process.send_signal(signal.SIGINT)
    found = json.loads(process.communicate()[0])
    assert process.returncode == 1 and not found["minimal"] and answers_differ(lineup, found["scripts"])

    outcome = lineup("shrink", "--systems", systems, *HITS, text, "--json", "--timeout", "0.001")
    assert outcome.returncode == 1 and not outcome.json["minimal"]
    assert answers_differ(lineup, outcome.json["scripts"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--systems", "sqlite", "SELECT 1"], "two or more"),
        (["--systems", "sqlite,duckdb"], "no query"),
        (["--systems", "sqlite,duckdb", "--no-data", "SELEC 1"], 'No system answers.\nSQLite: near "SELEC"'),
        (["--systems", "sqlite,duckdb", "SELECT 1", "--text-for", "pandas=x"], "SYSTEM=FILE"),
        (["--systems", "sqlite,duckdb", "SELECT 1", "--workspace", "w"], "snapshot"),
    ],
)
def test_bad_input_is_refused(lineup, arguments, words):
    outcome = lineup("shrink", *arguments)
    assert outcome.returncode == 2 and words in outcome.stderr
