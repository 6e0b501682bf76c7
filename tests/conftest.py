"""Fixtures that run the built `lineup` as a user would."""

import json
import os
import subprocess
import time
from pathlib import Path

import pytest
from pool.session import connect  # noqa: F401 (a fixture)
from systems.shipped import touched

BUILD = Path(os.environ.get("LINEUP_BUILD", Path(__file__).parent.parent / "build/release"))


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="check every system in a VM, and run the exhaustive tests")
    parser.addoption("--compiled", action="store_true", help="leave out the tests that run none of Lineup's C++")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--compiled"):
        config.hook.pytest_deselected(items=[item for item in items if "lineup" not in item.fixturenames])
        items[:] = [item for item in items if "lineup" in item.fixturenames]


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """This comes before every fixture, so that those of a module get the test's backend too."""
    assert not (item.get_closest_marker("vm") and item.get_closest_marker("process")), "a test has one backend"
    if item.get_closest_marker("exhaustive") and not item.config.getoption("--all"):
        pytest.skip("it takes minutes under emulation; ./test --all runs it")
    if (about := item.get_closest_marker("about")) and not item.config.getoption("--all"):
        systems = about.args or [item.callspec.params["system"]]
        if set(systems).isdisjoint(touched()):
            pytest.skip("no change has touched its systems; ./test --all runs it")
    os.environ["LINEUP_BACKEND"] = "process" if item.get_closest_marker("process") else "vm"


class Outcome(subprocess.CompletedProcess):
    @property
    def json(self):
        return json.loads(self.stdout)


class Lineup:
    program = BUILD / "bin/lineup"

    def __init__(self, home):
        self.home = Path(home)
        self.started = []

    def start(self, *arguments, env=None, **options):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        environment = os.environ | {"LINEUP_HOME": str(self.home)} | (env or {})
        process = subprocess.Popen([self.program, *map(str, arguments)], env=environment, text=True, **pipes | options)
        self.started.append(process)
        return process

    def __call__(self, *arguments, input=None, timeout=3600, **options):
        process = self.start(*arguments, stdin=subprocess.PIPE, **options)
        stdout, stderr = process.communicate(input, timeout)
        return Outcome(process.args, process.returncode, stdout, stderr)

    def ok(self, *arguments, **options):
        """The JSON document of a command that must succeed."""
        outcome = self(*arguments, "--json", **options)
        assert outcome.returncode == 0, outcome.stderr
        return outcome.json

    def processes(self):
        """The command lines, by id, of all that runs for this home: clients, service, QEMU and recipes."""
        found = {}
        for entry in Path("/proc").glob("[0-9]*"):
            try:
                if f"LINEUP_HOME={self.home}".encode() in (entry / "environ").read_bytes().split(b"\0"):
                    found[int(entry.name)] = (entry / "cmdline").read_text().replace("\0", " ")
            except OSError:
                continue
        return found

    @staticmethod
    def until(condition, seconds=300):
        """Waits for a true value. The deadline only keeps a failing test from hanging."""
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(0.1)
        return value

    def end_started(self):
        for process in self.started:
            if process.poll() is None:
                process.terminate()
                process.wait(60)


@pytest.fixture(scope="session")
def lineup():
    """Runs in the home that keeps images and snapshots between runs."""
    assert "LINEUP_HOME" in os.environ, "run ./test, or set LINEUP_HOME to a folder for the tests"
    runner = Lineup(os.environ["LINEUP_HOME"])
    yield runner
    runner.end_started()


@pytest.fixture
def private(lineup, tmp_path):
    """Has a home, settings, datasets and service of its own, and shares only the images and snapshots."""
    runner = Lineup(tmp_path / "my home, private")
    for folder in ("cache", "config"):
        (runner.home / folder).mkdir(parents=True)
    for shared in ("cache/images", "cache/snapshots"):
        (lineup.home / shared).mkdir(parents=True, exist_ok=True)
        (runner.home / shared).symlink_to(lineup.home / shared)
    yield runner
    runner.end_started()
    runner.until(lambda: not runner.processes(), 60)
    subprocess.run(["rm", "-rf", runner.home], check=True)
