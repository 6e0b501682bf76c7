"""The main job from the command line, and what it says when it cannot be done."""

import csv
import os
import pty
import subprocess

import pytest

THREE = "sqlite,duckdb,postgresql"
OUI = "/usr/share/ieee-data/oui.csv"


@pytest.mark.parametrize(
    ("arguments", "env", "cause", "remedy"),
    [
        (["query", "oracle", "SELECT 1"], {}, "oracle", "sqlite"),
        (["prepare", "sqlite", "oracle"], {}, "oracle", "sqlite"),
        (["query", "sqlite", "SELECT 1"], {"LINEUP_QEMU": "no-such-qemu"}, "QEMU is missing", "LINEUP_QEMU"),
        (["query", "sqlite", "SELECT 1"], {"LINEUP_QEMU": "false"}, "QEMU does not start", "LINEUP_QEMU"),
        (["query", "sqlite", "SELECT 1", "--dataset", "sales"], {}, 'no dataset named "sales"', "dataset add"),
        (["prepare", "sqlite", "--dataset", "hits:1g"], {}, "not a size", "hits:10k"),
        (["status"], {"LINEUP_ACCEL": "fast"}, "LINEUP_ACCEL", "auto, kvm or tcg"),
        (["status"], {"LINEUP_BACKEND": "jail"}, "LINEUP_BACKEND", "vm or process"),
        (["reset", "sqlite"], {}, "Without a workspace", "--workspace"),
        (["forward", "sqlite"], {}, "no port", "lineup query"),
        (["copy", "sqlite", "/no/file", "--workspace", "w"], {}, "Cannot read /no/file", "Name a file"),
        (["dataset", "add", "hits:5", OUI], {}, "built-in", "another"),
        (["clean", "--remove-workspace", ".."], {}, "no workspace", "lineup status"),
    ],
)
def test_an_error_names_cause_and_remedy(private, arguments, env, cause, remedy):
    outcome = private(*arguments, "--json", env=env)
    assert outcome.returncode == 2
    assert cause in outcome.json["error"]["message"] and remedy in outcome.json["error"]["remedy"]
    assert cause in outcome.stderr and remedy in outcome.stderr


def test_a_mistake_in_the_settings_reaches_the_user(private):
    (private.home / "config/settings.toml").write_text("[guest]\nram = 8\n")
    assert "settings.toml, line 2" in private("status").stderr


def test_doctor_fails_only_for_what_is_needed(private):
    checks = {each["name"]: each["status"] for each in private.ok("doctor", env={"LINEUP_ACCEL": "tcg"})["checks"]}
    assert checks["kvm"] == "warning"
    assert [checks[name] for name in ("qemu", "tools", "user namespaces", "subuid")] == ["ok"] * 4
    private.until(lambda: not private.processes())
    without = private("doctor", "--json", env={"LINEUP_QEMU": "no-such-qemu"})
    assert without.returncode == 2 and not without.json["ok"]


def test_a_dataset_is_replaced_only_when_asked(private, tmp_path):
    def add(text, *options):
        (tmp_path / "t.csv").write_text(text)
        return private("dataset", "add", "mine", "t.csv", *options, cwd=tmp_path)

    def rows():
        return [each["tables"][0]["rows"] for each in private.ok("dataset", "list") if each["name"] == "mine"]

    assert add("a,b\n1,x\n").returncode == add("a,b\n1,x\n").returncode == 0
    assert "--replace" in add("a,b\n1,x\n2,y\n").stderr and rows() == [1]
    assert add("a,b\n1,x\n2,y\n", "--replace").returncode == 0 and rows() == [2]
    private.ok("dataset", "remove", "mine")
    assert rows() == []


@pytest.mark.process
def test_a_workspace_says_that_its_dataset_was_replaced(private, tmp_path):
    def add(text):
        (tmp_path / "t.csv").write_text(text)
        private.ok("dataset", "add", "mine", "t.csv", "--replace", cwd=tmp_path)

    def ask():
        outcome = private("query", *place, "SELECT count(*) FROM t", "--json")
        return outcome.json["rows"][0][0], "has been replaced" in outcome.stderr

    place = ("sqlite", "--dataset", "mine", "--workspace", "kept")
    add("a\n1\n")
    assert [ask(), ask()] == [("1", False)] * 2
    add("a\n1\n2\n")
    assert [ask(), ask()] == [("1", True)] * 2
    private.ok("reset", *place)
    assert ask() == ("2", False)


def test_many_clients_can_start_the_service_at_once(private):
    clients = [private.start("status", "--json") for _ in range(8)]
    assert [client.wait() for client in clients] == [0] * 8


@pytest.mark.process
def test_three_systems_agree_on_a_real_file(private):
    with open(OUI, newline="", encoding="utf-8") as file:
        count = len(list(csv.reader(file))) - 1
    private.ok("dataset", "add", "ieee", OUI)
    try:
        report = private.ok("compare", "--systems", THREE, "--dataset", "ieee", "SELECT * FROM oui")
    finally:
        private.ok("dataset", "remove", "ieee")
    assert report["verdict"] == "identical" and count > 30000
    assert [len(result["rows"]) for result in report["results"].values()] == [count] * 3


@pytest.mark.process
def test_the_self_test_shows_progress_on_a_terminal(private):
    terminal, inside = pty.openpty()
    doctor = private.start("doctor", "--self-test", stderr=inside, env={"TERM": "xterm"})
    os.close(inside)
    shown = subprocess.run(["cat"], stdin=terminal, capture_output=True).stdout.decode()
    assert doctor.wait() == 0 and "baked, restored, queried" in doctor.stdout.read()
    assert all(word in shown for word in ("█", "boot", "load", "snapshot"))


@pytest.mark.vm
def test_clean_frees_only_what_nothing_uses(private, lineup, connect):
    lineup.ok("prepare", "sqlite")
    cache = private.home / "cache"
    for folder in ("images", "snapshots"):
        (cache / folder).unlink()
        (cache / folder).mkdir()
        wanted = [
            each for kind in ("base", "hits*", "sqlite") for each in lineup.home.glob(f"cache/{folder}/{kind}@*/")
        ]
        subprocess.run(["cp", "--archive", "--link", *wanted, cache / folder], check=True)
        (cache / folder / "sqlite@outdated").mkdir()

    def state():
        return {each["id"]: each["state"] for each in session.ok("systems")["systems"]}["sqlite"]

    session = connect()
    private.ok("clean")
    assert not list(cache.glob("*/sqlite@outdated")) and state() == "prepared"
    [snapshot] = [each for each in private.ok("status")["disk"]["items"] if each["name"].startswith("sqlite hits:10k")]
    assert 0 < snapshot["real_bytes"] < snapshot["apparent_bytes"] / 2
    session.ask("SELECT 1")
    private.ok("clean", "--all")
    assert state() == "prepared" and len(list(cache.glob("snapshots/*"))) == 1
    session.ok("release")
    private.until(lambda: private.ok("clean", "--all") and state() == "not built")
