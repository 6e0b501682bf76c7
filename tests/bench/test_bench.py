"""`lineup bench` on real engines."""

import json
import signal
import sqlite3
import statistics
import subprocess
from contextlib import closing

import pytest

SMALL = ("--dataset", "hits:10k")


@pytest.fixture
def suite(tmp_path):
    def write(file="suite.sql", **queries):
        (tmp_path / file).write_text("".join(f"-- name: {name}\n{text}\n" for name, text in queries.items()))
        return tmp_path / file

    return write


def by(document, *keys):
    return {tuple(each[key] for key in keys) if keys[1:] else each[keys[0]]: each for each in document["measurements"]}


def sleep(seconds):
    return f"SELECT 1 FROM pg_sleep({seconds})"


@pytest.mark.process
def test_planted_delays_give_their_ratio_and_a_regression(private, suite):
    """Load can only lengthen a run, so the fastest runs are the ones to hold to the ratio."""
    command = ("bench", *SMALL, "--systems", "postgresql", "--rounds", 9, "--suite")
    before = private.ok(*command, suite(short=sleep(0.2), long=sleep(0.4)), "--name", "before")
    short, long = (each["runs"] for each in before["measurements"])
    assert len(short) == len(long) == 9
    assert min(short) >= 0.2
    assert min(long) / min(short) == pytest.approx(2, rel=0.15)
    assert by(before, "query")["long"]["median"] == pytest.approx(statistics.median(long))

    after = private(*command, suite(short=sleep(0.8), long=sleep(0.01)), "--baseline", "before", "--json")
    assert after.returncode == 1, after.stderr
    assert [each["query"] for each in after.json["regressions"]] == ["short"]
    assert private("bench", "show", "before", "--baseline", before["run"]).returncode == 0


@pytest.mark.process
def test_a_changed_answer_is_a_regression_even_on_one_system(private, suite, tmp_path):
    many = "SELECT WatchID, URL || URL || URL AS long FROM hits"  # more than is kept of an answer
    total = "SELECT 0.1 + 0.2"
    command = ("bench", *SMALL, "--systems", "sqlite", "--rounds", 1, "--warm-up", 0, "--json", "--suite")
    before = suite(value="SELECT 1", write="DELETE FROM regions WHERE RegionID < 5", many=many, total=total)
    private(*command, before, "--output", tmp_path / "before.json")

    def against(**queries):
        outcome = private(*command, suite(**queries), "--baseline", tmp_path / "before.json")
        lists = ([each["query"] for each in outcome.json[key]] for key in ("regressions", "unconfirmed"))
        return outcome.returncode, *lists

    assert against(value="SELECT 2 - 1", many=f"SELECT * FROM ({many} ORDER BY 1)", total="SELECT 0.3") == (0, [], [])
    changed = against(value="SELECT 2", write="DELETE FROM regions WHERE RegionID > 5", many=many + " LIMIT 9999")
    assert changed == (1, ["value", "write", "many"], [])
    assert against(many=many.replace("WatchID", "WatchID + (rowid = 10000) AS WatchID")) == (1, ["many"], [])
    assert against(many=many.replace("WatchID", "WatchID + (rowid = 10000) AS other")) == (3, [], ["many"])


@pytest.mark.process
def test_the_warm_up_lasts_until_times_stop_falling_or_its_bound(private, suite):
    # Each run takes 0.8 times as long as the one before, until the twelfth.
    setup = """CREATE SEQUENCE runs; CREATE FUNCTION nap() RETURNS int STABLE LANGUAGE sql AS
        $$ SELECT 1 FROM nextval('runs') AS n, pg_sleep(0.02 + 0.4 * (n < 12)::int * 0.8 ^ n) $$"""
    command = ("bench", *SMALL, "--systems", "postgresql", "--rounds", 3, "--suite")
    (warm,) = private.ok(*command, suite(setup=setup, nap="SELECT nap()"))["measurements"]
    assert warm["facts"]["warm_up_runs"] >= 12
    (short,) = private.ok(*command, suite(setup=setup, nap="SELECT nap()"), "--warm-up", 0.6)["measurements"]
    assert (short["facts"]["steady"], short["warnings"][0]) == (False, "The warm-up ended before the times were steady")


@pytest.mark.vm
def test_a_cold_run_reads_from_disk_and_a_hot_one_does_not(private, suite):
    scan = suite(scan="SELECT count(*) FROM hits WHERE URL LIKE '%cat%'")
    modes = by(private.ok("bench", *SMALL, "--systems", "sqlite", "--suite", scan, "--cold", "--rounds", 2), "mode")
    hot, cold = modes["hot"]["facts"], modes["cold"]["facts"]
    assert hot["disk_read_bytes"] == 0
    assert not hot["file_memory"]
    assert hot["first_after_restore_seconds"] > 0
    assert hot["peak_memory_bytes"] > 1 << 20
    assert "SCAN hits" in hot["plan"]
    # These are the least over the runs: as QEMU counts the guest's reads, and as the host's kernel counts QEMU's.
    assert cold["disk_read_bytes"] > 0.8 * cold["data_bytes"]
    file_system = subprocess.check_output(["stat", "-fc%T", private.home / "cache/snapshots/"], text=True).strip()
    if file_system == "tmpfs":
        assert "read nothing" in modes["cold"]["warnings"][-1]
    else:
        assert cold["host_read_bytes"] > 0.8 * cold["data_bytes"]


@pytest.mark.process
def test_wrong_failed_and_endless_queries_are_not_ranked_and_stop_nothing(private, suite, tmp_path):
    (tmp_path / "suite").mkdir()
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"
    fine = "SELECT count(*) FROM few"
    suite("suite/sql.sql", setup="CREATE TABLE few AS SELECT 1 AS a", differs=fine, fails=fine, endless=fine, fine=fine)
    suite("suite/sqlite.sql", differs="SELECT 2", fails="SELEC", endless=endless, unsteady="SELECT random()")
    command = ("bench", *SMALL, "--systems", "sqlite,postgresql", "--suite", tmp_path / "suite", "--rounds", 1)
    outcome = private(*command, "--timeout", 10, "--json")
    assert outcome.returncode == 2
    found = by(outcome.json, "query", "system")
    assert {key: (each["verdict"], each["ranked"]) for key, each in found.items()} == {
        ("differs", "sqlite"): ("different", False),
        ("differs", "postgresql"): ("different", False),
        ("fails", "sqlite"): ("error", False),
        ("fails", "postgresql"): ("unchecked", True),
        ("endless", "sqlite"): ("error", False),
        ("endless", "postgresql"): ("unchecked", True),
        ("fine", "sqlite"): ("identical", True),
        ("fine", "postgresql"): ("identical", True),
        ("unsteady", "sqlite"): ("different", False),
        ("unsteady", "postgresql"): ("skipped", False),
    }
    assert "stopped after 10 s" in found["endless", "sqlite"]["message"]


@pytest.mark.process
def test_concurrent_clients_overlap_and_reports_are_written(private, suite, tmp_path):
    outputs = [f"--output={tmp_path}/report.{kind}" for kind in ("html", "png")]
    command = ("bench", *SMALL, "--systems", "postgresql", "--suite", suite(nap=sleep(0.3)), "--rounds", 3)
    crowd = by(private.ok(*command, "--clients", "1,4", *outputs), "mode", "clients")["concurrent", 4]
    assert len(crowd["runs"]) == 12
    assert 0.3 <= crowd["p50"] <= crowd["p95"] <= crowd["p99"]
    # Throughput times latency is the number of queries under way.
    assert 2 < crowd["facts"]["queries_per_second"] * statistics.mean(crowd["runs"]) <= 4
    assert "Queries a second over clients" in (tmp_path / "report.html").read_text()
    assert (tmp_path / "report.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.vm
def test_each_run_of_a_write_starts_from_the_same_state(private, suite):
    queries = suite(
        setup="CREATE TABLE log (n int)",
        grows="INSERT INTO log SELECT count(*) FROM log",
        differs="INSERT INTO log SELECT count(*) FROM regions WHERE RegionName LIKE 'n%'",
    )
    command = ("bench", *SMALL, "--systems", "sqlite,duckdb", "--suite", queries, "--rounds", 2, "--clients", 2)
    found = by(private(*command, "--json").json, "query", "system", "mode")
    assert (found["grows", "duckdb", "hot"]["verdict"], len(found["grows", "duckdb", "hot"]["runs"])) == (
        "identical",
        2,
    )
    assert found["grows", "duckdb", "concurrent"]["verdict"] == "skipped"
    assert found["differs", "sqlite", "hot"]["verdict"] == "different"


@pytest.mark.process
def test_the_rules_of_compare_apply(private, suite):
    queries = suite(near="SELECT 1.5e0 + (7 / 2) * 1e-6")
    command = ("bench", *SMALL, "--systems", "sqlite,duckdb", "--suite", queries, "--rounds", 1, "--json")
    assert private(*command).returncode == 1
    assert private(*command, "--rel-tolerance", "1e-3").returncode == 0
    held = by(private(*command, "--reference", "duckdb").json, "system")
    assert (held["duckdb"]["verdict"], held["sqlite"]["verdict"]) == ("identical", "different")


@pytest.mark.process
def test_a_killed_run_carries_on(private, suite):
    queries = suite(first="SELECT 1", second=sleep(0.3))
    command = ("bench", *SMALL, "--systems", "postgresql", "--suite", queries, "--rounds", 9)
    process = private.start(*command)
    next(line for line in process.stderr if line.startswith("[2/2]"))
    process.send_signal(signal.SIGKILL)
    process.wait()
    kept = private.ok("bench", "show", 1)
    assert (kept["finished"], list(by(kept, "query"))) == (False, ["first"])

    whole = private.ok(*command)
    assert (whole["run"], whole["finished"], list(by(whole, "query"))) == (1, True, ["first", "second"])
    assert whole["measurements"][0] == kept["measurements"][0]
    with closing(sqlite3.connect(private.home / "data/bench/results.sqlite")) as store:
        rows = store.execute("SELECT query, median > 0.29, substr(version, 1, 2) FROM measurements").fetchall()
    assert rows[1] == ("second", 1, "18")


@pytest.mark.process
def test_gnu_parallel_spreads_shards_that_merge(private, tmp_path):
    queries = ["overview", "downloads", "flag-totals"]
    command = ["bench", *SMALL, "--systems", "sqlite", "--queries", ",".join(queries), "--rounds", "2"]
    shards = ["--shard", "{}/2", "--output", "{}.json", ":::", "1", "2"]
    parallel = ["env", f"LINEUP_HOME={private.home}", f"PARALLEL_HOME={tmp_path}", "parallel", "--quote", "--jobs=2"]
    subprocess.run([*parallel, private.program, *command, *shards], cwd=tmp_path, check=True, capture_output=True)
    assert list(by(json.loads((tmp_path / "2.json").read_text()), "query")) == ["downloads"]
    assert list(by(private.ok("bench", "merge", tmp_path / "2.json", tmp_path / "1.json"), "query")) == queries
    assert "Shard 2 of 2 is missing" in private("bench", "merge", tmp_path / "1.json").stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "one or more systems"),
        (("--systems", "sqlite", "--shard", "3/2"), "not a shard"),
        (("--systems", "sqlite", "--guests", "4"), "not a guest's size"),
        (("--systems", "sqlite", "--warm-up", "-1"), "warm-up cannot take"),
        (("--systems", "sqlite", "--clients", "0"), "numbers of clients"),
        (("--systems", "sqlite", "--datasets", "hits:10k,nope"), 'no dataset named "nope"'),
        (("--systems", "sqlite", "--baseline", "nope"), 'no run "nope"'),
        (("--systems", "sqlite", "--output", "/nowhere/report.html"), "Cannot write"),
        (("--systems", "sqlite", "--output", "report.xls"), "cannot tell a format"),
        (("merge", __file__), "not JSON"),
    ],
)
def test_mistakes_are_refused_before_anything_runs(private, arguments, cause):
    outcome = private("bench", *arguments)
    assert (outcome.returncode, cause in outcome.stderr) == (2, True), outcome.stderr
    assert private.ok("bench", "list") == []
