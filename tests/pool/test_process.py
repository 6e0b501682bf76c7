"""The backend `process`, on which the tests of logic rest."""

import os
import shutil
import signal
import socket
import subprocess

import pytest

pytestmark = pytest.mark.process

COUNT = "SELECT count(*) FROM hits"
VM = {"LINEUP_BACKEND": "vm"}


def pid_of(lineup, word):
    return lineup.until(lambda: next((pid for pid, line in lineup.processes().items() if word in line), None))


def test_it_never_passes_for_a_vm(private, connect, tmp_path):
    answer = private.ok("query", "sqlite", COUNT)
    assert answer["version"].endswith(" (no VM)") and answer["emulated"]
    assert connect().ok("machine")["accelerator"] == "process"
    assert "only VMs" in private("bundle", "create", tmp_path / "b", "--systems", "sqlite").stderr


def test_a_vm_takes_neither_its_snapshots_nor_its_saves(private):
    snapshots = private.home / "cache/snapshots"
    snapshots.unlink()
    private.ok("query", "sqlite", "DELETE FROM hits", "--workspace", "w")
    states = [{each["id"]: each["state"] for each in private.ok("systems", env=env)}["sqlite"] for env in ({}, VM)]
    assert states == ["prepared", "built"]
    assert 'saved by the backend "process"' in private("query", "sqlite", COUNT, "--workspace", "w", env=VM).stderr
    assert private.ok("query", "sqlite", COUNT, "--workspace", "w")["rows"] == [["0"]]


def test_an_installation_refuses_it(private, tmp_path):
    (tmp_path / "bin").mkdir()
    private.program = shutil.copy(private.program, tmp_path / "bin")
    assert "only for Lineup's own tests" in private("status").stderr


@pytest.mark.parametrize("system", ["sqlite", "duckdb", "postgresql"])
def test_an_instance_is_saved_forked_and_reset(connect, system):
    session = connect()
    for statement in ("DELETE FROM regions", "DROP TABLE hits", "CREATE TABLE t AS SELECT 1 AS a"):
        session.ask(statement, system)
    session.ok("save-checkpoint", system, name="one")
    session.ask("UPDATE t SET a = 2", system)
    session.ok("load-checkpoint", system, name="one", slot="fork")
    session.ok("stop", system)
    assert [session.value("SELECT a FROM t", system, slot=slot) for slot in ("", "fork")] == ["2", "1"]
    tables = {table["name"] for table in session.ok("schema", system)["tables"]}
    assert "t" in tables and "hits" not in tables
    session.ok("reset", system)
    assert session.value(COUNT, system) == "10000"
    session.ok("release", system, slot="fork")
    assert list(session.instances()) == [""]


def test_what_an_engine_keeps_in_memory_cannot_be_saved(private, connect):
    session = connect(workspace="w")
    session.ask("kept = 7", "polars")
    assert "keeps its data in memory" in session.call("save-checkpoint", system="polars", name="a").error["message"]
    assert session.value("kept", "polars") == "7"
    message = session.call("close").error["message"]
    assert "keeps its data in memory" in message and "any changes are gone" in message
    session.close()
    private.until(lambda: not private.processes(), 60)


def test_a_query_is_stopped_in_the_engine(connect):
    session = connect()
    session.ask("CREATE TEMP TABLE t AS SELECT 1", "postgresql")
    assert "stopped after" in session.ask("SELECT pg_sleep(1000)", "postgresql", timeout_ms=200).error["message"]
    assert session.value("TABLE t", "postgresql") == "1"


def test_files_and_connections_get_in(private, tmp_path):
    (tmp_path / "note").write_text("hello")
    private.ok("copy", "postgresql", tmp_path / "note", "--workspace", "w")
    port = private.start("forward", "postgresql", "--workspace", "w").stdout.readline().strip().split(":")[1]
    psql = ["psql", "-XAtq", "-h", "127.0.0.1", "-p", port, "-U", "postgres", "lineup"]
    assert subprocess.check_output([*psql, "-c", "SELECT pg_read_file('/files/note')"]) == b"hello\n"


def test_a_guest_has_files_and_a_network_of_its_own(connect, tmp_path):
    session = connect()
    with socket.create_server(("127.0.0.1", 0)) as server:
        text = f"import socket; socket.socket().connect_ex({server.getsockname()}) != 0"
        assert session.value(text, "polars") == "true"
    assert session.value(f"import os; os.path.exists({str(tmp_path)!r})", "polars") == "false"
    assert session.value("os.readlink('/proc/self/ns/user')", "polars") != os.readlink("/proc/self/ns/user")


@pytest.mark.parametrize("victim", ["lineup query", "lineup serve", "unshare", "python3 -u"])
def test_no_process_outlives_a_kill(private, victim):
    private.ok("prepare", "postgresql")
    client = private.start("query", "postgresql", "SELECT pg_sleep(1000)")
    private.until(lambda: [each for each in private.ok("status")["instances"] if each["state"] == "busy"])
    # PostgreSQL writes over its environment, so its processes are known by their namespace.
    namespace = os.open(f"/proc/{pid_of(private, 'sandboxed.py')}/ns/pid", os.O_RDONLY)

    def inside():
        listed = subprocess.check_output(["ps", "-e", "-o", "pidns=,stat="], text=True).splitlines()
        return [line for line in listed if line.split()[0] == str(os.fstat(namespace).st_ino) and "Z" not in line]

    assert len(inside()) > 4
    os.kill(max(pid for pid, line in private.processes().items() if victim in line), signal.SIGKILL)
    assert client.wait() != 0
    private.until(lambda: not private.processes() and not inside(), 60)
    os.close(namespace)
