"""How Redis commands are read, and their replies spelled. No server is needed."""

import random

import pytest
from lineup_agent.adapter import EngineError
from lineup_agent.redis_replies import grid_of
from lineup_agent.resp import commands_in


def test_quotes_are_those_of_redis_cli_and_may_span_lines():
    text = "SET a\"b c\" '\\n\\''\r\n\n  EVAL \"x\ny\\x00\\n\\\"\" ''\nGET #"
    assert commands_in(text) == [
        (1, [b"SET", b"ab c", b"\\n'"]),
        (3, [b"EVAL", b'x\ny\0\n"', b""]),
        (5, [b"GET", b"#"]),
    ]


@pytest.mark.parametrize("text", ['PING\nGET "a', 'PING\nGET "a"b', "PING\nGET 'a\\'"])
def test_a_bad_quote_is_refused_with_its_line(text):
    with pytest.raises(EngineError, match="At line 2"):
        commands_in(text)


def test_any_bytes_can_be_written():
    generator = random.Random(1)
    words = [generator.randbytes(generator.randrange(9)) for _ in range(200)]
    assert commands_in(" ".join('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"' for word in words)) == [
        (1, words)
    ]


@pytest.mark.parametrize(
    ("command", "reply", "names", "rows"),
    [
        ("GET k", None, ["value"], [[None]]),
        ("KEYS *", [], [], []),
        ("KEYS *", [b"a", b"b"], ["value"], [[b"a"], [b"b"]]),
        ("HGETALL k", {b"f": b"1"}, ["f"], [[b"1"]]),
        ("HMGET k f g", [b"1", None], ["f", "g"], [[b"1", None]]),
        ("SORT k BY get GET # get k:*->f", [1, 2, 3, 4], ["#", "f"], [[1, 2], [3, 4]]),
        ("EVAL s 0", [[1, 2], [3, 4]], ["column1", "column2"], [[1, 2], [3, 4]]),
        ("EVAL s 0", [[1, 2], [3]], ["value"], [[[1, 2]], [[3]]]),
        ("EVAL s 0", {b"columns": [b"n"], b"rows": []}, ["n"], []),
        ("EVAL s 0", {b"columns": [b"n"], b"rows": [[1, 2]]}, ["columns", "rows"], [[[b"n"], [[1, 2]]]]),
    ],
)
def test_a_reply_becomes_rows(command, reply, names, rows):
    assert grid_of(command.encode().split(), reply) == (names, rows)
