"""How a reply of Redis or Valkey is spelled as rows."""

from collections.abc import Sequence
from typing import Any

from .adapter import EngineError, Result
from .cells import column_types

Grid = tuple[list[str], Sequence[Sequence[Any]]]

# The options of SORT, each with its count of arguments.
_SORT_OPTIONS = {b"BY": 1, b"GET": 1, b"STORE": 1, b"LIMIT": 2}


def value_of(reply: Any) -> Any:
    """A string is text if it is UTF-8, and else bytes."""
    if isinstance(reply, bytes):
        try:
            return reply.decode()
        except UnicodeDecodeError:
            return reply
    if isinstance(reply, list):
        return list(map(value_of, reply))
    if isinstance(reply, dict):
        return {value_of(key): value_of(item) for key, item in reply.items()}
    if isinstance(reply, Exception):  # of one command in a transaction
        raise EngineError(str(reply))
    return reply


def _name(word: Any) -> str:
    return word.decode(errors="replace") if isinstance(word, bytes) else str(word)


def _fields_asked(words: Sequence[bytes]) -> list[str]:
    """For the commands whose flat reply is rows of these fields."""
    command, fields, at = words[0].upper(), [], 2
    if command == b"HMGET":
        return list(map(_name, words[2:]))
    while command in (b"SORT", b"SORT_RO") and at < len(words):
        if words[at].upper() == b"GET":
            fields.append(_name(words[at + 1].split(b"->", 1)[-1]))
        at += 1 + _SORT_OPTIONS.get(words[at].upper(), 0)
    return fields


def _width(rows: Any) -> int | None:
    """That of an array of arrays of one length."""
    if not isinstance(rows, list):
        return None
    widths = {len(row) if isinstance(row, list) else 0 for row in rows}
    return widths.pop() or None if len(widths) == 1 else None


def grid_of(words: Sequence[bytes], reply: Any) -> Grid:
    if isinstance(reply, dict) and reply:
        names, rows = reply.get(b"columns"), reply.get(b"rows")
        if len(reply) == 2 and isinstance(names, list) and (rows == [] or _width(rows) == len(names)):
            return list(map(_name, names)), rows or []
        return list(map(_name, reply)), [list(reply.values())]
    if not isinstance(reply, list | dict):
        return ["value"], [[reply]]
    if not reply:
        return _fields_asked(words), []
    assert isinstance(reply, list)
    if fields := _fields_asked(words):
        return fields, [reply[start : start + len(fields)] for start in range(0, len(reply), len(fields))]
    if width := _width(reply):
        return [f"column{number}" for number in range(1, width + 1)], reply
    return ["value"], [[item] for item in reply]


def result_of(words: Sequence[bytes], reply: Any, limit: int, seconds: float) -> Result:
    names, found = grid_of(words, reply)
    rows = [list(map(value_of, row)) for row in found[:limit]]
    types = ["untyped" if name == "text" else name for name in column_types(rows, [None] * len(names))]
    return Result.of_values(names, rows, seconds, types)
