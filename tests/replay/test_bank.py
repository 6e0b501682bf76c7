"""The example that Lineup ships."""

import shlex
import xml.etree.ElementTree as ElementTree

import pytest
from replay.cluster import ROOT

BANK = ROOT / "examples/bank"


def test_a_damaged_field_behind_right_responses(replay, tmp_path):
    junit = tmp_path / "junit.xml"
    report = replay.report(BANK / "damaged-field.toml", "--max-schedules=4", "--junit", junit, status=1)
    assert {(finding["kind"], finding["request"]) for finding in report["findings"]} == {("state", 6)}
    first = report["findings"][0]
    assert first["schedule"] == "v2"
    assert [(d["place"], d["v1"], d["actual"]) for d in first["differences"]] == [
        ("table transfers.memo", "Café crème", "Caf? cr?me")
    ]
    assert first["shrunk_to"] == [1, 6]
    [table] = first["tables"]
    [row] = table["rows"]
    memo = table["columns"].index("memo")
    assert (row["base"], row["v1"][memo], row["actual"][memo]) == (None, "Café crème", "Caf? cr?me")

    suite = ElementTree.parse(junit).find("testsuite")
    failed = {case.get("name"): case.findtext("failure") for case in suite if len(case)}
    assert (suite.get("tests"), suite.get("failures")) == ("4", str(len(failed)))
    assert failed.keys() == {finding["schedule"] for finding in report["findings"]}
    assert "Caf? cr?me" in failed["v2"]


def test_ids_that_v1_cannot_read_fail_only_in_a_mixture(replay):
    report = replay.report(BANK / "new-ids.toml", "--max-schedules=4", status=1)
    assert all(finding["schedule"].startswith("mix-") for finding in report["findings"])
    assert report["findings"][0]["schedule"] == "mix-1"
    first = report["findings"][0]
    assert (first["kind"], first["served_by"], first["differences"][0]["actual"]) == ("response", "v1", "500")
    assert "ValueError" in first["output"]

    again = replay.lineup(*shlex.split(first["command"])[1:])
    assert again.returncode == 1, again.stderr
    assert f"The response differs at request {first['request']}," in again.stdout


@pytest.mark.parametrize("branch", ["undo", "views"])
def test_a_table_that_is_not_small(replay, branch):
    report = replay.report(BANK / "small-table.toml", "--max-schedules=2", "--branch", branch, status=1)
    [finding] = report["findings"]
    assert (finding["kind"], finding["schedule"], finding["shrunk_to"]) == ("response", "v2", [12])


@pytest.mark.parametrize("seed", range(20))
def test_a_correct_refactoring_gives_no_finding(replay, seed):
    report = replay.report(BANK / "refactored.toml", "--seed", seed, status=0)
    assert (report["verdict"], report["findings"]) == ("agree", [])
    assert len(report["schedules"]) == 11
    assert {mask["kind"] for mask in report["masks"]} == {"clock", "id"}
    assert report["notes"] == ["Not compared, because v1 lacks them: accounts.moves."]


@pytest.mark.process
def test_the_database_in_a_guest(private):
    options = ["--dataset", "hits:10k", "--max-schedules=3", "--no-shrink", "--json"]
    outcome = private("replay", BANK / "damaged-field.toml", *options)
    assert outcome.returncode == 1, outcome.stderr
    places = {d["place"] for finding in outcome.json["findings"] for d in finding["differences"]}
    assert places == {"table transfers.memo"}, outcome.stdout
