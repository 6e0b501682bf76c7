"""Bundles, made from real snapshots and opened in an empty home with only loopback."""

import io
import json
import os
import shutil
import struct
import subprocess
import tarfile
from pathlib import Path

import pytest

FIXTURE = Path(__file__).with_name("format-1.lineup-bundle")
MANIFEST = {"kind": "bundle", "format": 1, "name": "made up", "bytes": 1000}


@pytest.fixture
def empty(lineup, tmp_path):
    """A home with nothing in it, in a network namespace of its own."""
    runner = type(lineup)(tmp_path / "stage, far away")
    runner.program = tmp_path / "offline"
    runner.program.write_text(f'#!/bin/sh\nexec unshare --map-root-user --net "{lineup.program}" "$@"\n')
    runner.program.chmod(0o755)
    yield runner
    runner.end_started()
    runner.until(lambda: not runner.processes(), 60)
    shutil.rmtree(runner.home, ignore_errors=True)


def stored(runner):
    return sorted(path for path in (runner.home / "data").rglob("*") if path.name not in ("bundles", "service.lock"))


def archive(path, *members, manifest=MANIFEST):
    with tarfile.open(path, "w") as tar:
        for name, content in [("bundle.json", json.dumps(manifest).encode()), *members]:
            info = tarfile.TarInfo(name)
            if isinstance(content, tuple):
                (info.type, info.linkname), content = content, b""
            info.size = len(content)
            tar.addfile(info, io.BytesIO(content))
    return path


def refusal(runner, file):
    outcome = runner("bundle", "open", file, "--json")
    assert outcome.returncode == 2
    assert stored(runner) == []
    return outcome.json["error"]["message"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("../outside", b"x"),
        ("workbooks/../../outside.lineup", b"x"),
        ("/outside", b"x"),
        ("datasets/a/..", b"x"),
        ("systems/mine/install", b"echo"),
        ("systems/mine/files/a", b"x"),
        ("workbooks/a.lineup", (tarfile.SYMTYPE, "elsewhere")),
        ("workbooks/a.lineup", (tarfile.LNKTYPE, "bundle.json")),
        ("workbooks/a.lineup", (tarfile.FIFOTYPE, "")),
    ],
)
def test_what_has_no_place_in_a_bundle_is_refused(empty, tmp_path, name, content):
    assert "may not have" in refusal(empty, archive(tmp_path / "b", (name, content)))


def test_a_wrong_manifest_is_refused(empty, tmp_path):
    file = tmp_path / "b"
    assert "Cannot read" in refusal(empty, file)
    assert "not a Lineup bundle" in refusal(empty, __file__)
    assert "newer Lineup" in refusal(empty, archive(file, manifest=MANIFEST | {"format": 2}))
    assert "disk is full" in refusal(empty, archive(file, manifest=MANIFEST | {"bytes": 2**52}))
    assert "more than it declares" in refusal(empty, archive(file, ("workbooks/a.lineup", bytes(1001))))
    assert "checksum is wrong" in refusal(empty, archive(file, ("checksum", b"0" * 32)))
    assert "cut off" in refusal(empty, archive(file, ("workbooks/a.lineup", b"{}")))


def test_the_first_format_opens_and_a_changed_workbook_is_kept(empty):
    (workbook,) = map(Path, empty.ok("bundle", "open", FIXTURE)["workbooks"])
    assert json.loads(workbook.read_text())["kind"] == "workbook"
    workbook.write_text("mine")
    assert empty.ok("bundle", "open", FIXTURE)["workbooks"] == [str(workbook)]
    (opened,) = empty.ok("bundle", "list")
    empty.ok("bundle", "remove", opened["name"])
    assert (empty.ok("bundle", "list"), workbook.read_text()) == ([], "mine")


def test_no_cut_or_changed_byte_goes_unnoticed(empty, tmp_path):
    whole = FIXTURE.read_bytes()
    for at in [*range(20, len(whole), len(whole) // 8), len(whole) - 1]:
        for broken in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            (tmp_path / "b").write_bytes(broken)
            assert "damaged" in refusal(empty, tmp_path / "b")


@pytest.mark.vm
def test_a_talk_travels_to_a_machine_with_no_network(private, empty, tmp_path):
    (tmp_path / "pets.csv").write_text("name,legs\ncat,4\nhen,2\n")
    private.ok("dataset", "add", "zoo", tmp_path / "pets.csv")
    folder = Path(private.ok("new-system", "secret", "--extends", "sqlite")["folder"])
    manifest = folder / "system.toml"
    manifest.write_text(manifest.read_text() + "redistributable = false\n")
    talk, file = tmp_path / "my talk.lineup", tmp_path / "talk.lineup-bundle"
    private.ok(
        "compare", "--dataset", "hits:10k", "--systems", "sqlite,duckdb", "--sample", "top-sites", "--save", talk
    )
    order = ["bundle", "create", file, "--workbook", talk, "--systems", "secret", "--dataset", "zoo"]

    plan = private.ok(*order, "--dry-run")
    assert not file.exists()
    assert ["bars passing it on" in warning for warning in plan["warnings"]] == [True]
    assert private.ok(*order)["file_bytes"] == file.stat().st_size < plan["bytes"]

    opening = empty("bundle", "open", file, "--json")
    assert opening.returncode == 0, opening.stderr
    assert "boot" not in opening.stderr
    assert empty.ok("doctor", *opening.json["workbooks"])["ok"]
    legs = ["query", "secret", "--dataset", "zoo", "SELECT sum(legs) FROM pets"]
    assert empty.ok(*legs)["rows"] == [["6"]]
    assert not list(empty.home.rglob("install"))

    # As it is after Lineup's default has moved on.
    empty.until(lambda: not empty.processes())
    (image,) = empty.home.glob("data/bundles/*/images/amd64/sqlite@*")
    image.rename(image.with_name("sqlite@3.0"))
    assert empty.ok("query", "sqlite", "--dataset", "hits:10k", "SELECT count(*) FROM hits")["rows"] == [["10000"]]
    assert {system["id"]: system["state"] for system in empty.ok("systems")}["sqlite"] != "not built"

    # A guest of another size fits the frozen memory no better than another processor does.
    (empty.home / "config").mkdir(exist_ok=True)
    (empty.home / "config/settings.toml").write_text("[guest]\nmemory_mib = 1024\n")
    empty.until(lambda: not empty.processes())
    baking = empty(*legs, "--json")
    assert ("boot" in baking.stderr, baking.json["rows"]) == (True, [["6"]])
    private.ok("dataset", "remove", "zoo")


@pytest.mark.vm
def test_a_disk_that_names_another_file_is_refused(private, empty, tmp_path):
    (tmp_path / "one.csv").write_text("a\n1\n")
    private.ok("dataset", "add", "planted", tmp_path / "one.csv")
    header = b"QFI\xfb" + struct.pack(">IQ", 3, 512)
    (private.home / "data/datasets/planted/state.qcow2").write_bytes(header.ljust(1024, b"\0"))
    private.ok("bundle", "create", tmp_path / "b", "--systems", "sqlite", "--dataset", "planted")
    private.ok("dataset", "remove", "planted")
    assert "outside the bundle" in refusal(empty, tmp_path / "b")


@pytest.mark.process
def test_a_rehearsal_names_the_step_that_has_changed(lineup, tmp_path):
    talk = tmp_path / "talk.lineup"
    for query in ("SELECT 7 / 2", "SELECT CAST(random() AS text)"):
        lineup("compare", "--dataset", "hits:10k", "--systems", "sqlite,duckdb", query, "--save", talk)
    outcome = lineup("doctor", talk, "--json")
    assert outcome.returncode == 2
    assert [check["status"] for check in outcome.json["checks"]] == ["ok", "failed"]
    assert "no longer answers as recorded" in outcome.json["checks"][1]["message"]


@pytest.mark.process
def test_the_shipped_talk_is_ready(lineup):
    talk = Path(__file__).parents[2] / "resources/talks/tour.lineup"
    outcome = lineup("compare", talk, "--as-recorded", "--json")
    assert outcome.returncode == 0, outcome.stdout
    first = json.loads(talk.read_text())["steps"][0]
    assert len({pane["language"] for pane in first["panes"]}) == 6


def test_completion_offers_commands_options_and_systems(lineup):
    def complete(*words):
        script = """eval "$("$1" --bash-completion)"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                    _lineup "$1"; echo ${COMPREPLY[*]}"""
        environment = os.environ | {"LINEUP_HOME": str(lineup.home)}
        return subprocess.check_output(
            ["bash", "-c", script, "-", lineup.program, *words], text=True, env=environment
        ).split()

    assert complete("bun") == ["bundle"]
    assert complete("bundle", "create", "x", "--dr") == ["--dry-run"]
    assert complete("compare", "--systems", "sqlite,duck") == ["sqlite,duckdb", "sqlite,duckdb-parquet"]
