"""Each fault ends with a clear message, a next query that works, unchanged snapshots, and no stray process or file."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.vm
COUNT = "SELECT count(*) FROM hits"
FOREVER = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "
ENDLESS = FOREVER + "SELECT count(*) FROM n"
BAKING = "memory-backend-ram"  # Only the QEMU of a bake has it here: a restored one maps a file.
SMALL_GUEST = "guest.memory_mib = 256\n"


def files_of(folder):
    return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in folder.glob("*/*")}


def pid_of(lineup, word):
    return lineup.until(lambda: next((pid for pid, line in lineup.processes().items() if word in line), None))


def text_of(answer):
    return " ".join(answer.error.values())


@pytest.fixture(scope="module")
def prepared(lineup):
    lineup.ok("prepare", "sqlite", "postgresql")


@pytest.fixture(autouse=True)
def unharmed(prepared, private):
    before = files_of(private.home / "cache/snapshots")
    yield
    private.until(lambda: not private.processes(), 120)
    (private.home / "config/settings.toml").write_text("")
    assert "10000" in private("query", "sqlite", COUNT).stdout
    private.until(lambda: not private.processes(), 120)
    assert before.items() <= files_of(private.home / "cache/snapshots").items()
    assert not [*(private.home / "cache").glob("run/*"), *(private.home / "cache").glob("work/*")]


@pytest.fixture
def own_snapshots(private):
    """An empty folder of snapshots, until the test ends."""
    folder = private.home / "cache/snapshots"
    shared = folder.readlink()
    folder.unlink()
    folder.mkdir()
    yield folder
    private.until(lambda: not private.processes(), 120)
    shutil.rmtree(folder)
    folder.symlink_to(shared)


def busy(session, private, text=ENDLESS, system="sqlite"):
    """Leaves a change in an instance, starts a query there, and gives its stream and QEMU's id."""
    session.ask("DELETE FROM hits", system)
    stream = session.begin(text, system)
    idle = session.instances()[""]["cpu_seconds"]
    private.until(lambda: session.instances()[""]["cpu_seconds"] > idle + 0.3)
    return stream, session.instances()[""]["pid"]


def test_a_typo_costs_nothing(connect):
    session = connect()
    session.ask("DELETE FROM hits")
    error = session.ask("SELEC 1").error
    assert error["kind"] == "engine" and "syntax error" in error["message"] and "Correct" in error["remedy"]
    assert session.value(COUNT).endswith("0") and not session.value(COUNT).endswith("10000")


def test_a_kiosk_restores_after_every_error(connect):
    session = connect("pool.restore_after_error = true")
    session.ask("DELETE FROM hits")
    assert "back at its snapshot" in session.ask("SELEC 1").error["remedy"]
    assert session.value(COUNT).endswith("10000")


def test_an_endless_query_is_stopped_in_the_engine(connect, private):
    session = connect()
    stream, pid = busy(session, private)
    session.send(stream, 6)
    assert session.finish(stream).error["kind"] == "cancelled"
    assert "stopped after 0.5 s" in session.ask(ENDLESS, timeout_ms=500).error["message"]
    assert session.instances()[""]["pid"] == pid


def test_a_guest_that_ignores_stop_is_restored(connect, private):
    session = connect()
    stream, pid = busy(session, private)
    os.kill(pid, signal.SIGSTOP)
    session.send(stream, 6)
    assert "did not stop within 2 s" in text_of(session.finish(stream))
    assert session.value(COUNT).endswith("10000")


def test_an_engine_that_is_slow_to_cancel_keeps_its_instance(connect, private):
    folder = Path(private.ok("new-system", "tardy", "--family", "dbapi")["folder"])
    with (folder / "adapter.py").open("a") as adapter:
        adapter.write("\nimport time\nEngine.slow_to_cancel = True\n")
        adapter.write("Engine.cancel = lambda self, cancel=Engine.cancel: (time.sleep(4), cancel(self))\n")
    session = connect()
    session.ask("CREATE TEMP TABLE t AS SELECT 'kept' AS a", "tardy")
    assert session.ask(ENDLESS, "tardy", timeout_ms=500).error["message"] == "The query was stopped after 0.5 s."
    assert session.value("SELECT a FROM t", "tardy") == "kept"


def test_qemu_killed_in_a_query(connect, private):
    session = connect()
    stream, pid = busy(session, private)
    os.kill(pid, signal.SIGKILL)
    message = text_of(session.finish(stream))
    assert "signal 9" in message and "back at its snapshot" in message
    assert session.value(COUNT).endswith("10000")


def test_qemu_killed_while_idle_goes_back_to_the_last_save_and_says_so(connect, private):
    session = connect()
    session.ask("DELETE FROM hits WHERE rowid > 777")
    session.ok("save-checkpoint", name="some")
    session.ask("DELETE FROM hits")
    os.kill(session.instances()[""]["pid"], signal.SIGKILL)
    private.until(lambda: session.instances()[""]["state"] == "saved")
    answer = session.ask(COUNT)
    assert answer.rows[0][0].endswith("777") and "last saved state" in answer.reply["notice"]


def test_the_engine_killed_in_a_query(connect):
    session = connect()
    answer = session.ask("COPY (SELECT 1) TO PROGRAM 'kill -9 $(head -1 postmaster.pid) $PPID'", "postgresql")
    assert "The engine has died" in text_of(answer) and answer.error["kind"] == "failed"
    assert session.value(COUNT, "postgresql") == "10000"


@pytest.mark.parametrize(
    ("victim", "number", "message"),
    [
        ("lineup serve", signal.SIGKILL, "service has ended"),
        ("lineup query", signal.SIGKILL, ""),
        ("lineup query", signal.SIGINT, "Stopped"),
    ],
)
def test_killed_in_a_query(private, victim, number, message):
    client = private.start("query", "sqlite", ENDLESS)
    private.until(lambda: [each for each in private.ok("status")["instances"] if each["state"] == "busy"])
    os.kill(pid_of(private, victim), number)
    assert message in client.communicate()[1]
    assert client.returncode == (2 if message else -number)


@pytest.mark.parametrize(
    ("victim", "number", "message"),
    [
        (BAKING, signal.SIGKILL, "QEMU was ended by signal 9"),
        ("lineup serve", signal.SIGKILL, "service has ended"),
        ("lineup prepare", signal.SIGKILL, ""),
        ("lineup prepare", signal.SIGINT, "again to carry on"),
    ],
)
def test_killed_in_a_bake(private, own_snapshots, victim, number, message):
    client = private.start("prepare", "sqlite")
    pid_of(private, BAKING)
    os.kill(pid_of(private, victim), number)
    assert message in client.communicate()[1]
    assert client.returncode == (2 if message else -number)
    private.until(lambda: not private.processes(), 120)
    assert not list(own_snapshots.glob("*/"))


def test_the_engine_killed_in_a_bake(private, own_snapshots):
    folder = private.home / "config/systems/doomed"
    private.ok("new-system", "doomed", "--family", "dbapi")
    with (folder / "adapter.py").open("a") as adapter:
        adapter.write("\n\nimport os\nEngine.load = lambda *_: os.kill(os.getpid(), 9)\n")
    outcome = private("prepare", "doomed")
    assert outcome.returncode == 2 and "Cannot prepare" in outcome.stderr and "has ended" in outcome.stderr
    assert not list(own_snapshots.glob("*/"))


def test_two_clients_share_the_bake_that_replaces_a_damaged_snapshot(private, lineup, own_snapshots):
    [good] = (lineup.home / "cache/snapshots").glob("sqlite@hits%3A10k@*x4096@*/")
    subprocess.run(["cp", "--archive", good, own_snapshots], check=True)
    with (own_snapshots / good.name / "memory").open("r+b") as memory:
        memory.write(bytes(32 << 20))
    clients = [private.start("query", "sqlite", COUNT) for _ in range(2)]
    bakes = set()
    while any(client.poll() is None for client in clients):
        bakes |= {pid for pid, line in private.until(private.processes).items() if BAKING in line}
        subprocess.run(["sleep", "0.3"], check=True)
    outputs = [client.communicate() for client in clients]
    assert len(bakes) == 1
    assert all("10000" in stdout for stdout, _ in outputs)
    assert any("damaged" in stderr for _, stderr in outputs)


@pytest.mark.parametrize("size", ["64k", "100m"])
def test_a_full_disk(private, size):
    """One is full from the start, and the other fills up in the bake."""
    script = """
        images=$(readlink "$LINEUP_HOME/cache/images")
        mount -t tmpfs -o "size=$1" small "$LINEUP_HOME/cache" && ln -s "$images" "$LINEUP_HOME/cache/images"
        "$2" prepare sqlite
        echo "status $?" $(find "$LINEUP_HOME/cache" -path '*/snapshots/*' -o -path '*/work/*')"""
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", size, private.program]
    outcome = subprocess.run(command, env=os.environ | {"LINEUP_HOME": private.home}, capture_output=True, text=True)
    assert outcome.stdout == "status 2\n", outcome.stderr
    assert "disk is full" in outcome.stderr and "Free some space" in outcome.stderr


def test_the_watchdog_ends_a_cpu_hog(connect):
    session = connect("watchdog.cpu_seconds = 3")
    assert "kept the CPU busy for more than 3 s" in text_of(session.ask(ENDLESS))
    assert session.value(COUNT).endswith("10000")


def test_the_watchdog_ends_a_disk_filler(connect):
    session = connect("watchdog.disk_mib = 16")
    session.ask("PRAGMA cache_size = 10")
    filler = "CREATE TABLE t AS " + FOREVER + "SELECT zeroblob(100000) FROM n"
    assert "filled its disk past 16 MiB" in text_of(session.ask(filler))
    assert session.value(COUNT).endswith("10000")


def test_the_watchdog_ends_a_silent_guest(connect, private):
    session = connect("watchdog.silence_seconds = 3")
    stream, pid = busy(session, private)
    os.kill(pid, signal.SIGSTOP)
    assert "stopped answering for 3 s" in text_of(session.finish(stream))
    assert session.value(COUNT).endswith("10000")


@pytest.mark.exhaustive
def test_data_larger_than_memory_swaps_and_a_memory_hog_is_ended(own_snapshots, connect):
    session = connect(SMALL_GUEST + "watchdog.disk_mib = 400")
    fill = "CREATE TABLE memory.{} AS " + FOREVER + "SELECT zeroblob(1000000) AS b FROM n"
    for statement in ("PRAGMA page_size = 65536", "ATTACH ':memory:' AS memory", "PRAGMA memory.page_size = 65536"):
        session.ask(statement)
    assert session.value(fill.format("a") + " LIMIT 280; SELECT count(*) FROM memory.a").endswith("280")
    assert session.instances()[""]["memory_bytes"] < 512 << 20
    assert "The watchdog ended" in text_of(session.ask(fill.format("b")))
    assert session.value(COUNT).endswith("10000")


def test_endless_output_stops_at_the_limit(private):
    result = private.ok("query", "sqlite", FOREVER + "SELECT i FROM n", "--max-rows", "5000")
    assert result["truncated"] and len(result["rows"]) == 5000
