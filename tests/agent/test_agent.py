"""The agent against a real SQLite, as the host sees it."""

import json
import os
import random
import socket
import struct
import subprocess
import sys
from pathlib import Path

import pytest
from agent.caller import CANCEL, CREDIT, DATA, EVENT, REPLY, REQUEST, Caller, frame
from lineup_agent.cells import encode_rows
from lineup_agent.checksum import table_checksums

SOURCE = Path(__file__).parents[2]
WINDOW = 1 << 20
NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"
ENDLESS = f"{NUMBERS} SELECT count(*) FROM n"
COLUMNS = {
    "UserID": "int64",
    'A "name" with spaces': "text",
    "Ratio": "float64",
    "Price": "decimal(30,2)",
    "Blob": "bytes",
    "Flag": "bool",
    "At": "timestamptz",
}
ROWS = [
    ["9007199254740993", "a\t\r\n\\N Я", "0.1", "12345678901234567890.12", "00ff", "true", "2013-07-01 00:00:00+00"],
    ["-1", "", "-inf", "0.10", "", "false", "1969-12-31 23:59:59.5+00"],
    [None] * 7,
]


@pytest.fixture
def agent(tmp_path):
    for name in ("data", "dataset", "files"):
        (tmp_path / name).mkdir()
    checksums = table_checksums(list(COLUMNS.values()), ROWS)
    columns = [{"name": n, "type": t, "checksum": c} for (n, t), c in zip(COLUMNS.items(), checksums, strict=True)]
    description = {"format": 1, "tables": [{"name": "things", "rows": len(ROWS), "columns": columns}]}
    (tmp_path / "dataset/dataset.json").write_text(json.dumps(description))
    (tmp_path / "dataset/0.tsv").write_bytes(b"".join(encode_rows(ROWS, ["text"] * len(COLUMNS))))

    ours, theirs = socket.socketpair()
    ours.settimeout(120)
    with theirs:
        process = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("native.py"), tmp_path, str(theirs.fileno())],
            pass_fds=[theirs.fileno()],
            env={**os.environ, "PYTHONPATH": f"{SOURCE}/vm-images/agent:{SOURCE}/systems/sqlite"},
        )
    with ours, process:
        caller = Caller(ours)
        caller.process = process
        try:
            assert caller.call("start").reply["version"].startswith("3.")
            yield caller
        finally:
            process.kill()


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.settimeout(120)
        yield listening


def send_within_window(agent, stream, data):
    credit = WINDOW
    for start in range(0, len(data), 1 << 18):
        piece = data[start : start + (1 << 18)]
        while credit < len(piece):
            kind, payload = agent.next(stream)
            assert kind == CREDIT
            credit += struct.unpack("<I", payload)[0]
        agent.send(stream, DATA, piece)
        credit -= len(piece)
    agent.send(stream, DATA)


def test_loads_verifies_and_describes_a_dataset(agent):
    loaded = agent.call("load")
    assert loaded.events == [{"table": "things"}]
    assert loaded.reply["data_bytes"] > 0
    assert agent.call("verify").reply == {}
    (table,) = agent.call("schema").reply["tables"]
    assert (table["name"], [column["name"] for column in table["columns"]]) == ("things", list(COLUMNS))
    assert agent.query('SELECT UserID, "A ""name"" with spaces" FROM things').rows == [row[:2] for row in ROWS]


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ("DELETE FROM things WHERE UserID = -1", "2 rows"),
        ("UPDATE things SET UserID = 9007199254740992 WHERE UserID > 0", "UserID"),
        ('UPDATE things SET "A ""name"" with spaces" = NULL WHERE UserID = -1', "with spaces"),
    ],
)
def test_verify_names_what_differs(agent, damage, named):
    agent.call("load")
    assert agent.query(damage).columns == []
    assert named in agent.call("verify").error["message"]


def test_data_outlives_a_restart(agent):
    agent.call("load")
    assert agent.call("stop").reply == {}
    assert agent.call("health").reply == {"ready": False}
    assert agent.query("SELECT 1").error["kind"] == "failed"
    agent.call("start")
    assert agent.call("health").reply == {"ready": True}
    assert agent.call("verify").reply == {}


def test_cells_keep_their_types(agent):
    answer = agent.query(
        "SELECT 1 AS a, 'x' AS b, NULL AS c UNION ALL SELECT 2, 1.5, NULL UNION ALL SELECT 3, x'0a', NULL"
    )
    assert answer.columns == [("a", "int"), ("b", "mixed"), ("c", "untyped")]
    assert answer.data == b"1\ttext:x\t\\N\n2\tfloat:1.5\t\\N\n3\tbytes:0a\t\\N\n"
    assert answer.reply["seconds"] > 0


def test_a_statement_may_hold_semicolons(agent):
    for statement in (
        "CREATE TABLE t (a)",
        "CREATE TABLE log (a)",
        "CREATE TRIGGER note AFTER INSERT ON t BEGIN INSERT INTO log VALUES (new.a); END",
        "INSERT INTO t VALUES (';')",
    ):
        assert agent.query(statement).columns == []
    assert agent.query("SELECT a FROM log").rows == [[";"]]


def test_an_error_is_the_engines_own(agent):
    assert agent.query("SELECT nope").error == {"kind": "engine", "message": "no such column: nope"}


def test_a_nul_is_refused_and_does_not_cut_the_text_short(agent):
    assert "NUL" in agent.query("SELECT 1\0 WHERE false").error["message"]


@pytest.mark.parametrize(("rows", "max_rows"), [(5, 5), (6, 5), (1, 0), (4096, 4096), (4097, 4096), (-1, 10000)])
def test_max_rows_bounds_even_endless_output(agent, rows, max_rows):
    answer = agent.query(f"{NUMBERS} SELECT i FROM n LIMIT {rows}", max_rows)
    assert answer.rows == [[str(number)] for number in range(1, max_rows + 1)]
    assert (answer.reply["rows"], answer.reply["truncated"]) == (max_rows, rows != max_rows)


def fill_window(agent):
    stream = agent.open("query", text="SELECT hex(zeroblob(1500000))", max_rows=1)
    assert agent.next(stream)[0] == EVENT
    received = 0
    while received < WINDOW:
        kind, payload = agent.next(stream)
        assert kind == DATA and len(payload) <= 256 << 10
        received += len(payload)
    assert received == WINDOW
    return stream


def test_rows_wait_for_credit(agent):
    stream = fill_window(agent)
    agent.send(stream, CREDIT, struct.pack("<I", 10))
    assert agent.next(stream) == (DATA, b"0" * 10)
    assert agent.call("hello").reply == {"protocol": 1}
    assert not agent.unread[stream]
    agent.send(stream, CREDIT, struct.pack("<I", WINDOW - 10))
    assert len(agent.finish(stream).data) == 3000001 - WINDOW - 10


def test_cancel_ends_a_wait_for_credit(agent):
    stream = fill_window(agent)
    agent.send(stream, CANCEL)
    assert agent.finish(stream).error["kind"] == "cancelled"


def test_cancel_stops_the_engine_and_spares_the_next_query(agent):
    for _ in range(10):
        stream = agent.open("query", text=f"CREATE TABLE never AS {ENDLESS}", max_rows=1)
        following = agent.open(
            "query", text=f"{NUMBERS} SELECT count(*) FROM (SELECT i FROM n LIMIT 50000)", max_rows=1
        )
        agent.send(stream, CANCEL)
        assert agent.finish(stream).error["kind"] == "cancelled"
        assert agent.finish(following).rows == [["50000"]]
    assert agent.call("schema").reply == {"tables": []}


def test_a_busy_agent_answers_hello_and_cancels_what_waits(agent):
    running = agent.open("query", text=ENDLESS, max_rows=1)
    waiting = agent.open("query", text="CREATE TABLE never (a)", max_rows=1)
    assert agent.call("hello").reply == {"protocol": 1}
    agent.send(waiting, CANCEL)
    assert agent.finish(waiting).error["kind"] == "cancelled"
    agent.send(running, CANCEL)
    assert agent.call("schema").reply == {"tables": []}
    assert not agent.unread[waiting]


def test_a_restore_sets_the_clock_and_drops_the_snapshots_streams(agent, tmp_path):
    old = agent.open("query", text=ENDLESS, max_rows=1)
    assert agent.call("wake", time=1234.5, seed="00ff").reply == {}
    assert ((tmp_path / "clock").read_text(), (tmp_path / "seed").read_bytes()) == ("1234.5", b"\0\xff")
    assert not agent.unread[old]


def test_frames_may_arrive_in_pieces_and_for_closed_streams(agent):
    for byte in frame(99, DATA, b"late") + frame(99, CANCEL) + frame(7, REQUEST, b'{"op": "hello"}'):
        agent.connection.sendall(bytes([byte]))
    assert agent.next(7) == (REPLY, b'{"protocol":1}')


@pytest.mark.parametrize(("op", "request_"), [("dance", {}), ("query", {}), ("connect", {"connection": 5})])
def test_a_bad_request_fails_alone(agent, op, request_):
    assert agent.call(op, **request_).error["kind"] == "failed"
    assert agent.query("SELECT 1").rows == [["1"]]


@pytest.mark.parametrize(
    "bad", [frame(5, 9), frame(5, REQUEST, b"{"), frame(5, REQUEST, b"[]"), struct.pack("<IIB", (8 << 20) + 1, 5, 1)]
)
def test_a_malformed_frame_ends_the_agent(agent, bad):
    agent.connection.sendall(bad)
    assert agent.process.wait(120) == 1


def test_put_writes_a_file_larger_than_the_window(agent):
    content = random.Random(1).randbytes(3 * WINDOW + 1)
    stream = agent.open("put", name="a b,é.bin")
    send_within_window(agent, stream, content)
    assert Path(agent.finish(stream).reply["path"]).read_bytes() == content


def test_a_cancelled_put_keeps_the_earlier_file(agent, tmp_path):
    (tmp_path / "files/a").write_text("earlier")
    stream = agent.open("put", name="a")
    agent.send(stream, DATA, b"part")
    agent.send(stream, CANCEL)
    assert agent.finish(stream).error["kind"] == "cancelled"
    assert {path.name: path.read_text() for path in (tmp_path / "files").iterdir()} == {"a": "earlier"}


@pytest.mark.parametrize("name", ["", "..", "../a", "b/c"])
def test_put_takes_only_a_file_name(agent, name):
    assert "not a file name" in agent.call("put", name=name).error["message"]


def test_connect_carries_both_directions_during_a_query(agent, server):
    agent.open("query", text=ENDLESS, max_rows=1)
    stream = agent.open("connect", port=server.getsockname()[1])
    with server.accept()[0] as connection, connection.makefile("rb") as reader:
        send_within_window(agent, stream, b"question")
        assert reader.read() == b"question"
        connection.sendall(b"answer")
    answer = agent.finish(stream)
    assert (answer.data, answer.reply) == (b"answer", {})


def test_cancel_closes_a_connection(agent, server):
    stream = agent.open("connect", port=server.getsockname()[1])
    with server.accept()[0] as connection:
        agent.send(stream, CANCEL)
        assert connection.recv(1) == b""
    assert agent.finish(stream).error["kind"] == "cancelled"


def test_connect_says_when_nothing_listens(agent):
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        assert "Nothing listens" in agent.call("connect", port=bound.getsockname()[1]).error["message"]


def test_listen_hands_connections_to_the_caller(agent, server, tmp_path):
    address = server.getsockname()
    server.close()
    streams = []
    for _ in range(2):
        streams.append(agent.open("listen", hosts=["lake.test"], ports=[address[1]]))
        assert json.loads(agent.next(streams[-1])[1]) == {"listening": True}
    assert agent.finish(streams[0]).error["kind"] == "cancelled"
    assert (tmp_path / "hosts").read_text() == "lake.test"
    with socket.create_connection(address) as client:
        event = json.loads(agent.next(streams[1])[1])
        assert event["port"] == address[1]
        client.sendall(b"GET")
    assert agent.call("connect", connection=event["connection"]).data == b"GET"


def test_a_plan_is_a_tree_and_runs_nothing(agent):
    agent.call("load")
    assert "SCAN things" in agent.call("plan", text="DELETE FROM things WHERE Ratio").reply["text"]
    plan = agent.call("plan", text="SELECT (SELECT max(Ratio) FROM things) FROM things").reply
    assert "SCAN things\nSCALAR SUBQUERY 1\n  " in plan["text"]
    assert agent.query("SELECT count(*) FROM things").rows == [["3"]]


def test_cooling_restarts_the_engine_and_keeps_the_data(agent, tmp_path):
    agent.call("load")
    agent.query("CREATE TEMP TABLE fleeting (a)")
    assert agent.call("cool").reply == {"in_memory": False}
    assert (tmp_path / "dropped").exists()
    assert "no such table" in agent.query("SELECT * FROM fleeting").error["message"]
    assert agent.query("SELECT count(*) FROM things").rows == [["3"]]


def test_a_crowd_gives_each_latency_and_each_distinct_answer(agent):
    crowd = {"clients": 3, "rounds": 4, "max_rows": 10}
    reply = agent.call("crowd", statements=["SELECT 7 AS n"], **crowd).reply
    assert len(reply["latencies"]) == 12
    assert reply["answers"] == [{"columns": [{"name": "n", "type": "int"}], "rows": "Nwo="}]
    assert len(agent.call("crowd", statements=["SELECT random()"], **crowd).reply["answers"]) == 12
    assert "syntax error" in agent.call("crowd", statements=["SELEC"], **crowd).error["message"]
    assert "too large" in agent.call("crowd", statements=[f"{NUMBERS} SELECT i FROM n"], **crowd).error["message"]


def test_a_crowd_runs_statements_in_order_and_checks_the_last_result(agent):
    statements = ["SELECT 1", "CREATE TEMP TABLE t AS SELECT 7 AS n", "SELECT n FROM t", "DROP TABLE t"]
    reply = agent.call("crowd", statements=statements, clients=2, rounds=3, max_rows=10).reply
    assert len(reply["latencies"]) == 6
    assert reply["answers"] == [{"columns": [{"name": "n", "type": "int"}], "rows": "Nwo="}]


def test_a_crowd_can_be_cancelled(agent):
    stream = agent.open("crowd", statements=[ENDLESS], clients=2, rounds=1, max_rows=1)
    agent.call("hello")
    agent.send(stream, CANCEL)
    assert agent.finish(stream).error["kind"] == "cancelled"
    assert agent.query("SELECT 1").rows == [["1"]]
