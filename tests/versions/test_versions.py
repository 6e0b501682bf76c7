"""SYSTEM@VERSION, `lineup versions` and users' own builds, on real engines from their real sources."""

import json
import shutil
import socket
import subprocess
import sys

import pytest

ROUND = "SELECT round(12.7 * 0.35, 2)"


def names(listed):
    return [each["version"] for each in listed]


def cell(runner, system, text, *options):
    return runner.ok("query", system, text, "--no-data", *options)["rows"][0][0]


def library_of(runner, version, folder):
    """Takes SQLite's library out of an image, as if the user had built it."""
    runner.ok("prepare", f"sqlite@{version}", "--no-data")
    layer = max(
        runner.home.glob(f"cache/images/sqlite%40{version}@*/layer.sqfs"), key=lambda path: path.stat().st_mtime
    )
    with open(folder / "libsqlite3.so.0", "wb") as out:
        subprocess.run(["unsquashfs", "-cat", layer, "usr/local/lib/libsqlite3.so.0"], stdout=out, check=True)


@pytest.mark.process
def test_versions_are_listed_oldest_first_and_an_unknown_one_names_the_nearest(lineup):
    lineup.ok("prepare", "sqlite@3.42.0", "--no-data")
    listed = lineup.ok("versions", "sqlite", "--no-data")
    assert names(listed) == sorted(names(listed), key=lambda version: [int(part) for part in version.split(".")])
    assert len(listed) > 40 and {"version": "3.42.0", "state": "prepared"} in listed
    for arguments in (
        ["query", "sqlite@3.41", "SELECT 1"],
        ["new-system", "x", "--extends", "sqlite", "--pin", "3.41"],
    ):
        outcome = lineup(*arguments)
        assert outcome.returncode == 2 and "3.40.0 and 3.42.0" in outcome.stderr
    assert lineup("new-system", "x", "--extends", "sqlite", "--pin", "99.banana").returncode == 2
    assert not (lineup.home / "config/systems/x").exists()


@pytest.mark.process
def test_a_series_is_its_newest_and_a_workbook_records_which(lineup, tmp_path):
    book = tmp_path / "upgrade.lineup"
    outcome = lineup("compare", "--systems", "sqlite@3.42,sqlite@3.43", ROUND, "--no-data", "--save", book, "--json")
    assert (outcome.returncode, outcome.json["verdict"]) == (1, "different")
    panes = json.loads(book.read_text())["steps"][0]["panes"]
    assert [(pane["system"], pane["result"]["version"].split()[0]) for pane in panes] == [
        ("sqlite@3.42", "3.42.0"),
        ("sqlite@3.43", "3.43.2"),
    ]
    assert lineup("compare", book, "--as-recorded").returncode == 0


@pytest.mark.process
@pytest.mark.parametrize("system", ["sqlite", "sqlite@3.53.2"])
def test_no_sqlite_is_a_build_with_icu(lineup, system):
    """Of 3.53.2, the latest build has it."""
    assert lineup.ok("query", system, "SELECT upper('é'), 'É' LIKE 'é'", "--no-data")["rows"] == [["é", "0"]]


@pytest.mark.process
def test_two_names_of_one_version_are_two_instances(lineup):
    script = "CREATE TABLE t(a); INSERT INTO t VALUES (1); SELECT count(*) FROM t"
    assert lineup.ok("compare", "--systems", "sqlite@3.42,sqlite@3.42.0", script, "--no-data")["verdict"] == "identical"


@pytest.mark.process
def test_without_a_network_what_is_prepared_is_listed_and_runs(lineup, private):
    lineup.ok("prepare", "sqlite@3.42.0", "--no-data")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        offline = dict.fromkeys(("https_proxy", "http_proxy", "PIP_PROXY"), proxy) | {"no_proxy": "", "NO_PROXY": ""}
        outcome = private("versions", "sqlite", "--json", env=offline)
        assert outcome.returncode == 0 and "here already" in outcome.stderr
        assert "3.42.0" in names(outcome.json) and all(each["state"] != "not built" for each in outcome.json)
        assert private.ok("query", "sqlite@3.42", ROUND, "--no-data", env=offline)["rows"] == [["4.45"]]


@pytest.mark.process
def test_an_engine_of_another_version_than_was_asked_for_is_refused(private):
    folder = private.home / "config/systems/stale"
    folder.mkdir(parents=True)
    (folder / "system.toml").write_text('format = 1\nextends = "sqlite"\nversion = "3.42.0"\n')
    (folder / "install").write_text("rm /usr/local/lib/libsqlite3*; ldconfig\n")
    outcome = private("query", "stale", "SELECT 1", "--no-data")
    assert outcome.returncode == 2 and "3.42.0 was asked for" in outcome.stderr and '"3.46.1' in outcome.stderr


@pytest.mark.process
def test_a_folder_of_binaries_is_a_version_and_follows_its_changes(private, tmp_path):
    build = tmp_path / "my build; $(x)"
    (build / "lib").mkdir(parents=True)
    refused = private("versions", "sqlite", "--add", "patched", build)
    assert refused.returncode == 2 and "libsqlite3.so.0" in refused.stderr
    library_of(private, "3.42.0", build / "lib")
    assert "letter" in private("versions", "sqlite", "--add", "3.99", build).stderr

    private.ok("versions", "sqlite", "--add", "patched", build)
    assert cell(private, "sqlite@patched", ROUND) == "4.45"
    library_of(private, "3.43.0", build / "lib")
    assert cell(private, "sqlite@patched", ROUND) == "4.44"

    shutil.rmtree(build)
    assert "Cannot read the build" in private("query", "sqlite@patched", ROUND, "--no-data").stderr
    private.ok("versions", "sqlite", "--remove", "patched")
    assert private("versions", "sqlite", "--remove", "patched").returncode == 2


@pytest.mark.process
@pytest.mark.exhaustive
def test_a_wheel_is_a_version_if_it_is_the_engines(private, tmp_path):
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--python-version=3.13", "--dest", tmp_path]
    subprocess.run([sys.executable, "-m", "pip", "download", *options, "duckdb==1.4.4", "iniconfig==2.1.0"], check=True)
    private.ok("versions", "duckdb", "--add", "patched", *tmp_path.glob("duckdb*.whl"))
    assert cell(private, "duckdb@patched", "SELECT version()") == "v1.4.4"
    assert names(private.ok("versions", "duckdb"))[-1] == "patched"

    private.ok("versions", "duckdb", "--add", "wrong", *tmp_path.glob("iniconfig*.whl"))
    outcome = private("query", "duckdb@wrong", "SELECT 1", "--no-data")
    assert outcome.returncode == 2 and "the package duckdb" in outcome.stderr


@pytest.mark.process
@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "system",
    ["sqlite", "postgresql", "duckdb", "datafusion", "mysql", "mongodb", "polars", "pandas", "clickhouse"],
)
def test_the_oldest_version_loads_the_data_whole(lineup, system):
    oldest = names(lineup.ok("versions", system))[0]
    [prepared] = lineup.ok("prepare", f"{system}@{oldest}", "--dataset", "hits:10k")
    assert oldest in prepared["version"] and prepared["data_bytes"] > 0


@pytest.mark.vm
@pytest.mark.exhaustive
def test_a_bundle_brings_a_version_to_a_machine_without_images(lineup, tmp_path):
    bundle = tmp_path / "old.lineup-bundle"
    lineup.ok("bundle", "create", bundle, "--systems", "sqlite@3.42", "--no-data")
    other = type(lineup)(tmp_path / "other")
    other.ok("bundle", "open", bundle)
    assert cell(other, "sqlite@3.42.0", ROUND) == "4.45"
    assert not list(other.home.glob("cache/images/*@*"))
