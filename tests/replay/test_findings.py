"""What a replay finds, and what it takes for noise."""

import pytest
from replay.conftest import NOTES

TWO = ("--max-schedules=2", "--no-shrink")
STORY = [
    "POST /notes hello",
    "POST /notes random",
    "GET /notes/{{1.body.id}}",
    "GET /shared/{{2.body.token}}",
    "PUT /notes/{{1.body.id}} overwritten",
    "GET /page",
]


def places(report):
    return {difference["place"] for finding in report["findings"] for difference in finding["differences"]}


def test_noise_and_other_ids_are_no_finding_and_every_mask_is_listed(replay):
    report = replay.report(replay.scenario(STORY, "skips-ids"), "--max-schedules=4", status=0)
    assert {(mask["place"], mask["kind"]) for mask in report["masks"]} == {
        ("table notes.id", "id"),
        ("table notes.token", "id"),
        ("table notes.expires", "clock"),
        ("table notes.source", "any"),
        ("POST /notes body.id", "id"),
        ("POST /notes body.token", "id"),
        ("GET /page body after Took", "any"),
    }


@pytest.mark.parametrize(
    ("fault", "request_number", "place"),
    [
        ("shouts", 1, "table notes.text"),  # although request 5 overwrites it
        ("encodes-twice", 1, "table notes.tags"),
        ("expires-early", 1, "table notes.expires"),
        ("one-token", 2, "table notes.token"),
        ("keeps-secrets", 1, "table notes.token"),  # a value of the request, in the place of a generated one
        ("wrong-source", 1, "table notes.source"),  # another row of that column is noise
        ("miscounts", 6, "GET /page body"),  # another number on that page is noise
        ("plain", 1, "POST /notes header.content-type"),
        ("tidies-up", 6, "table notes.*"),  # as it ends
    ],
)
def test_no_mask_hides_a_fault(replay, fault, request_number, place):
    first = replay.report(replay.scenario(STORY, fault), *TWO, status=1)["findings"][0]
    assert (first["request"], first["differences"][0]["place"]) == (request_number, place)


@pytest.mark.parametrize(("trait", "status"), [("lags", 0), ("wrong-zone", 1)])
def test_a_clock_may_lag_a_little_but_not_by_an_hour(replay, trait, status):
    report = replay.report(replay.scenario(["GET /time"], trait), *TWO, status=status)
    assert report["masks"] == [{"place": "GET /time body", "kind": "clock", "learned": True}]


def test_a_fault_that_does_not_repeat_is_still_a_finding(replay):
    report = replay.report(replay.scenario(["POST /notes hello"], "shouts-once"), *TWO, status=1)
    assert places(report) == {"table notes.text"}
    assert "intermittent" in report["notes"][0]


def test_the_order_of_rows_after_a_reset_is_no_finding(replay):
    report = replay.report(replay.scenario(["GET /notes", "PUT /notes/1 changed"]), *TWO, status=0)
    assert "ORDER BY" in report["notes"][0]


def test_masks_can_be_added_and_removed(replay):
    scenario = replay.scenario(["POST /notes hello"], "shouts", end='[masks]\nignore = ["notes.text"]')
    report = replay.report(scenario, *TWO, "--mask", "notes.txet", status=0)
    assert {"place": "notes.text", "kind": "ignore", "learned": False} in report["masks"]
    assert report["notes"] == ['The mask pattern "notes.txet" matches nothing that was compared.']
    report = replay.report(scenario, *TWO, "--unmask", "notes.expires", status=1)
    assert places(report) == {"table notes.expires"}


def test_v1_that_differs_from_itself_is_inconclusive(replay):
    report = replay.report(replay.scenario(["GET /restless"]), *TWO, status=3)
    assert (report["verdict"], report["findings"]) == ("inconclusive", [])
    assert any("Two runs of v1 differ at request 1" in note for note in report["notes"])
    assert any("No request changed the database" in note for note in report["notes"])


def test_shrinking_keeps_the_request_that_sets_the_fault_up(replay):
    requests = ["GET /notes/1", "POST /notes a", "POST /notes lock", "GET /notes/2", "POST /notes b"]
    [finding] = replay.report(replay.scenario(requests, "minds-locks"), "--max-schedules=2", status=1)["findings"]
    assert finding["shrunk_to"] == [3, 5]
    assert finding["command"].endswith(" --schedule 3:v2,5:v2")


def test_ddl_in_a_request_costs_a_copy(replay):
    report = replay.report(replay.scenario(["POST /index", "POST /notes a"]), "--max-schedules=3", status=0)
    assert report["notes"] == ["A reset copied the whole database, because of CREATE INDEX."]


def test_a_masked_backfill_does_not_hide_a_migrations_damage(replay):
    setup = NOTES + "INSERT INTO notes (text) SELECT 'n' FROM generate_series(3, 3000); CREATE TABLE versions (n int)"
    migrate = """UPDATE notes SET source = 'old'; UPDATE notes SET text = NULL WHERE id = 2999;
                 DELETE FROM notes WHERE id = 2998; INSERT INTO versions VALUES (2)"""
    scenario = replay.scenario(["POST /notes a"], setup=setup, migrate=migrate)
    report = replay.report(scenario, *TWO, "--mask", "notes.source", status=1)
    [finding] = report["findings"]
    assert (finding["kind"], finding["request"]) == ("state", 0)
    assert {d["where"] for d in finding["differences"]} == {"notes(id=2999).text", "notes(id=2998)"}
    assert report["notes"] == ["The migration adds rows, which are not compared, to versions."]


def test_a_migration_that_breaks_v1_fails_in_mixtures(replay):
    migrate = "ALTER TABLE notes ADD CHECK (text = upper(text)) NOT VALID"
    scenario = replay.scenario(
        ["POST /notes a", "POST /notes b"], "shouts", migrate=migrate, top="random_schedules = 0"
    )
    report = replay.report(scenario, "--no-shrink", "--mask", "notes.text", status=1)
    assert {finding["schedule"] for finding in report["findings"]} == {"mix-1", "mix-2", "v1-migrated"}
    assert {finding["served_by"] for finding in report["findings"]} == {"v1"}


def test_views_refuses_by_name(replay):
    outcome = replay(replay.scenario(["GET /notes"], setup=NOTES + "CREATE VIEW w AS TABLE notes"), "--branch=views")
    assert outcome.returncode == 2
    assert "The views branch cannot do the view w." in outcome.stderr
    outcome = replay(replay.scenario(["POST /clear"]), "--branch=views")
    assert outcome.returncode == 2
    assert "The views branch cannot do request 1, POST /clear" in outcome.stderr
