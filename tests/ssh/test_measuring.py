"""Benchmarks at a host, and engineers who take turns there."""

import json
import signal
import subprocess

import pytest

pytestmark = pytest.mark.vm


@pytest.fixture(scope="module", autouse=True)
def images(lineup):
    """The server's namespace has no ids to build them with."""
    lineup.ok("prepare", "sqlite", "postgresql")


@pytest.fixture
def bench(tmp_path):
    def arguments(system="sqlite", **queries):
        suite = tmp_path / f"{'-'.join(queries)}'s suite.sql"
        suite.write_text("".join(f"-- name: {name}\n{text}\n" for name, text in queries.items()))
        return ("bench", "--systems", system, "--suite", suite, "--rounds", 2, "--json")

    return arguments


def await_line(process, words):
    assert any(words in line for line in process.stderr), f"it never said {words}"


def is_driving(private):
    return any("serve --bench" in line for line in private.processes().values())


def test_the_host_measures_what_this_machine_would(laptop, private, box):
    command = ("bench", "--systems", "sqlite,postgresql", "--sample", "top-sites", "--rounds", 2, "--clients", 2)
    there, here = laptop.ok(*command, *box.options), private.ok(*command)

    def essence(report):
        keys = ("system", "label", "query", "dataset", "mode", "clients", "verdict")
        return [
            ([each[key] for key in keys], len(each["runs"]), each["facts"].keys()) for each in report["measurements"]
        ]

    assert essence(there) == essence(here) and len(there["measurements"]) == 4
    assert there["machines"][0]["host"] == "box"
    assert [run["run"] for run in laptop.ok("bench", "list")] == [there["run"]]


def test_a_benchmark_goes_on_without_its_link(laptop, private, box, bench):
    suite = bench(setup="DELETE FROM hits WHERE rowid > 3", a="SELECT 1", b="SELECT 2", c="SELECT WatchID FROM hits")
    running = laptop.start(*suite, *box.options)
    await_line(running, "[1/3]")
    box.cable.cut()
    await_line(running, "is lost")
    private.until(lambda: not is_driving(private))
    assert running.poll() is None
    box.cable.mend()
    measurements = json.load(running.stdout)["measurements"]
    assert [(each["query"], len(each["runs"])) for each in measurements] == [("a", 2), ("b", 2), ("c", 2)]
    assert measurements[-1]["facts"]["rows"] == 3 and running.wait() == 0


def test_accounts_take_turns_and_a_stopped_benchmark_resumes(laptop, lineup, private, box, bench):
    """`lineup` has a service of its own, as another account would."""
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"
    long = (*bench(quick="SELECT 1", endless=endless), *box.options)
    first = laptop.start(*long)
    await_line(first, "[2/2]")
    private.until(lambda: [each["state"] for each in private.ok("status")["instances"]] == ["busy"])
    second = lineup.start(*bench(other="SELECT 2"))
    await_line(second, "[1/1]")
    with pytest.raises(subprocess.TimeoutExpired):
        second.wait(5)
    first.send_signal(signal.SIGINT)
    assert first.wait() == 2 and not is_driving(private)
    assert len(json.load(second.stdout)["measurements"][0]["runs"]) == 2

    again = laptop.start(*long)
    await_line(again, "Carrying on with run 1")
    await_line(again, "[2/2]")
