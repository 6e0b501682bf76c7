"""What names an instance: a version, and a dataset or none."""

import pytest


@pytest.mark.parametrize(
    "arguments",
    [("status", "--no-data", "--dataset", "hits:10k"), ("--dataset", "hits:10k", "dataset", "list", "--no-data")],
)
def test_no_data_excludes_a_dataset(private, arguments):
    outcome = private(*arguments)
    assert outcome.returncode == 2 and "--no-data excludes --dataset" in outcome.stderr


def test_no_dataset_of_a_users_can_stand_for_no_data(private, tmp_path):
    (tmp_path / "t.csv").write_text("n\n1\n")
    outcome = private("dataset", "add", "(no data)", tmp_path / "t.csv")
    assert outcome.returncode == 2 and "built-in" in outcome.stderr


def test_the_manifests_version_is_the_default_and_no_other_can_be_had(connect, private):
    session = connect()
    [version] = [each["version"] for each in private.ok("systems") if each["id"] == "sqlite"]
    session.ok("log")
    session.ok("log", version=version)
    assert len(session.ok("status")["instances"]) == 1
    error = session.call("start", system="sqlite", version="0.1").error
    assert (error["kind"], error["reason"]) == ("failed", "unsupported")
    assert "0.1" in error["message"] and version in error["remedy"]


@pytest.mark.vm
def test_no_data_is_an_engine_without_tables_that_a_workspace_keeps(private):
    def rows(text, *options):
        return private.ok("query", "sqlite", text, "--no-data", *options)["rows"]

    tables = "SELECT name FROM sqlite_schema"
    rows("CREATE TABLE mine(a)", "--workspace", "w")
    assert rows(tables, "--workspace", "w") == [["mine"]]
    assert rows(tables) == []
    [saved] = private.ok("status", "--workspace", "w")["instances"]
    assert (saved["dataset"], saved["state"]) == ("(no data)", "saved")
    assert "(no data)" not in [each["name"] for each in private.ok("dataset", "list")]
