"""The conformance suite, on real engines."""

import contextlib
import json
import os
import pty
import re
import shutil
from pathlib import Path

import duckdb
import pytest

from .shipped import EVERY_SYSTEM, on, touched

BEHAVIOURS = ["load", "oddities", "error", "place", "cancel", "script", "restore"]


def pytest_generate_tests(metafunc):
    every = metafunc.config.getoption("--all")
    if "system" in metafunc.fixturenames:
        in_vms = EVERY_SYSTEM if every else ["sqlite", "duckdb", "postgresql"]
        others = [system for system in touched() if system not in in_vms]
        metafunc.parametrize("system", on("vm", in_vms) + on("process", others))
    if "engine" in metafunc.fixturenames:
        # These two compute their checksums themselves.
        metafunc.parametrize("engine", on("process", EVERY_SYSTEM if every else ["duckdb", "clickhouse"]))


def test_a_system_conforms(lineup, pytestconfig, system):
    # A snapshot takes 600 MB or more. The baseline's is needed again at once.
    forget = ["--forget"] if pytestconfig.getoption("--all") and system != "duckdb" else []
    outcome = lineup("check", system, "--dataset", "hits:10k", "--json", *forget)
    assert outcome.returncode in (0, 1), outcome.stderr
    (report,) = outcome.json["systems"]
    checks = report["checks"]
    assert {check["name"]: check["detail"] for check in checks if check["outcome"] == "failed"} == {}
    assert outcome.returncode == 0
    assert [check["name"] for check in checks if check["kind"] == "behaviour"] == BEHAVIOURS
    # The manifest says why, where an error has no place or a script cannot write.
    assert [check["detail"] for check in checks if check["kind"] == "behaviour" and check["outcome"] == "missing"] == []
    samples = [check["outcome"] for check in checks if check["kind"] == "sample"]
    assert samples.count("passed") >= 10
    assert report["language"] not in ("sql", "dataframe") or "missing" not in samples


@pytest.mark.process
def test_a_terminal_shows_which_check_is_running(lineup):
    ours, theirs = pty.openpty()
    process = lineup.start("check", "sqlite", "--dataset", "hits:10k", "--json", stderr=theirs, env={"TERM": "xterm"})
    os.close(theirs)
    shown = b""
    with contextlib.suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            shown += chunk
    (report,) = json.loads(process.communicate()[0])["systems"]
    names = [check["name"] for check in report["checks"]]
    lines = dict.fromkeys(re.findall(r"sqlite check (\d+ of \d+: [\w-]+)", shown.decode()))
    assert list(lines) == [f"{number} of {len(names)}: {name}" for number, name in enumerate(names, 1)][1:]


@pytest.mark.process
def test_faults_are_found(private):
    folder = Path(private.ok("new-system", "faulty", "--family", "dbapi")["folder"])
    faults = {
        "downloads": "SELECT count(*) FROM hits",
        "mobile-users": "SELECT 0",
        "daily-users": "SELEKT",
        "traffic-sources": "SELECT TraficSourceID, count(*), sum(IsRefresh) FROM hits GROUP BY 1 ORDER BY 1 DESC",
        "check-oddities": "SELECT OddityID, trim(Phrase), Whole, Fraction, Amount, Flag, OnDate, AtTime FROM oddities",
        "check-error": "SELECT 1",
        "check-endless": "SELECT 1",
        "check-change": "SELECT 1",
        "check-script": "INSERT INTO oddities (OddityID, Phrase) VALUES (99, 'old'); SELECT count(*) FROM oddities",
    }
    for name, text in faults.items():
        (folder / "samples" / f"{name}.sql").write_text(text)
    with (folder / "system.toml").open("a") as manifest:
        manifest.write('[samples.deviations]\nmobile-users = "Planted."\ndownloads = "Not this one."\n')
        manifest.write('[samples.missing]\ncountries = "Left out."\n[types]\ntime = "SELECT 1, 2, 3"\n')

    (folder / "samples/expected").mkdir()
    for name, cell in (("mobile-users", "0"), ("downloads", "7")):
        stated = {"format": 1, "columns": [{"name": "n", "type": "int"}], "rows": [[cell]]}
        (folder / f"samples/expected/{name}@hits-10k.json").write_text(json.dumps(stated))

    outcome = private("check", "faulty", "--dataset", "hits:10k", "--json", "--forget")
    assert outcome.returncode == 1, outcome.stderr
    checks = {check["name"]: check for check in outcome.json["systems"][0]["checks"]}
    assert {name: c["outcome"] for name, c in checks.items() if c["outcome"] != "passed" and c["kind"] != "tour"} == {
        **dict.fromkeys(["downloads", "daily-users", "traffic-sources", "type-time", *BEHAVIOURS[1:]], "failed"),
        "mobile-users": "expected",
        "countries": "missing",
        "place": "missing",
    }
    assert '"10000"' in checks["downloads"]["detail"]
    assert (checks["mobile-users"]["verdict"], checks["mobile-users"]["detail"]) == ("different", "Planted.")
    assert checks["tour-division"]["outcome"] == "expected"
    assert {system["id"]: system["state"] for system in private.ok("systems")}["faulty"] == "built"


@pytest.mark.process
def test_an_engine_may_declare_that_it_cannot_cancel(private):
    folder = Path(private.ok("new-system", "stubborn", "--family", "dbapi")["folder"])
    with (folder / "adapter.py").open("a") as adapter:
        adapter.write("\n\nEngine.cancel = lambda self: None\n")

    def cancel_check():
        (report,) = private("check", "stubborn", "--dataset", "hits:10k", "--json").json["systems"]
        return next((check["outcome"], check["detail"]) for check in report["checks"] if check["name"] == "cancel")

    assert cancel_check() == ("failed", "The engine did not stop its query, so its instance was replaced.")
    with (folder / "system.toml").open("a") as manifest:
        manifest.write('[samples.deviations]\ncheck-endless = "It does not listen."\n')
    assert cancel_check() == ("expected", "It does not listen.")


def test_every_type_is_loaded_whole(private, tmp_path, engine):
    """A bake succeeds only if the checksums equal the dataset's. The names are those of the checksums' own query."""
    duckdb.sql("""
        FROM (VALUES (true, -32767::SMALLINT, -9223372036854775807, 'nan'::FLOAT, -0.1::DOUBLE, -0.05::DECIMAL(38, 2),
                      'я', '\\xFF\\x00'::BLOB, DATE '1901-02-03', TIMESTAMP '1969-12-31 23:59:59.5',
                      TIMESTAMPTZ '2024-01-01 00:00:00+03'),
                     (false, 1, 9223372036854775807, -1.5, '-0'::DOUBLE, 123456789012345678901234567890.10, '', '',
                      NULL, NULL, NULL),
                     (NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)
        ) AS rows(t, v, n, "a b", e, f, g, h, i, j, k)
    """).write_parquet(str(tmp_path / "t.parquet"))
    private.ok("dataset", "add", "every-type", tmp_path / "t.parquet")
    outcome = private("prepare", engine, "--dataset", "every-type")
    assert outcome.returncode == 0, outcome.stderr
    private.ok("dataset", "remove", "every-type")


@pytest.mark.process
def test_a_users_system_of_the_first_format_runs_scripts(private):
    """The folder is what `lineup new-system --family dbapi` copied in Lineup 0.1."""
    shutil.copytree(Path(__file__).with_name("format-1"), private.home / "config/systems/older")
    script = "CREATE TABLE t (a); CREATE TABLE log (a);"
    script += "CREATE TRIGGER note AFTER INSERT ON t BEGIN INSERT INTO log VALUES (';'); END; INSERT INTO t VALUES (1)"
    document = private.ok("compare", "--systems", "sqlite,older", "--no-data", script)
    assert [statement["verdict"] for statement in document["statements"]] == ["identical"] * 4
    assert {table["name"] for table in document["statements"][3]["outcomes"]["older"]["tables"]} == {"t", "log"}
