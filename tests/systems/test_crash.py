"""A workspace boots from its disk when its saved memory no longer fits, as after an upgrade of QEMU."""

import pytest

from .shipped import EVERY_SYSTEM, manifest_of, on, sample_file, touched


def pytest_generate_tests(metafunc):
    every = metafunc.config.getoption("--all")
    systems = EVERY_SYSTEM if every else sorted({"sqlite", *touched()})
    metafunc.parametrize("system", on("process", systems))


def test_a_write_is_on_the_disk_or_the_engine_says_that_it_keeps_it_in_memory(private, system):
    if "check-script" in manifest_of(system).get("samples", {}).get("missing", {}):
        pytest.skip("it cannot write")
    (private.home / "cache/snapshots").unlink()

    def ask(sample):
        options = ("--dataset", "hits:101", "--workspace", "w", "--json")
        return private("query", system, "--file", sample_file(system, sample), *options, env={"LINEUP_TEST_CRASH": "1"})

    written = ask("check-script")
    if "keeps its data in memory" in written.stderr:
        assert written.returncode == 2
        return
    assert written.returncode == 0, written.stderr
    kept = ask("check-oddities")
    assert kept.returncode == 0, kept.stderr
    assert [row for row in kept.json["rows"] if "new" in row] != []
