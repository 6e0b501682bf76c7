"""Reads driver.bqn's reply.

A reply is a run of blocks, each a list of numbers, strings and nulls. A block has doubles for its length and for the
size of its text, a double for each cell (a number, or a string's length), each cell's •Type in a byte, and its strings
in UTF-8. A failure is one block, with the message. A result is ⟨seconds⟩, the names, and two blocks for each column:
⟨type, form, length⟩ and the cells.
"""

import re
import struct
from array import array
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from lineup_agent.adapter import EngineError, Result
from storage import EPOCH

_STRING, _NUMBER = 0, 1
_SURROGATE = re.compile("[\ud800-\udfff]")


def _whole(number: float) -> int:
    if not number.is_integer():
        raise ValueError
    return int(number)


_NUMBER_READERS: dict[str, Callable[[float], object]] = {
    "bool": lambda number: {0.0: False, 1.0: True}[number],
    "int": _whole,
    "decimal": lambda number: Decimal(repr(number)),
    "float": float,
    "float32": float,
    "date": lambda days: EPOCH.date() + timedelta(days=_whole(days)),
    "timestamp": lambda seconds: EPOCH + timedelta(seconds=seconds),
    "timestamptz": lambda seconds: EPOCH.replace(tzinfo=UTC) + timedelta(seconds=seconds),
}
# Decimals and times are strings where a double would round them.
_STRING_READERS: dict[str, Callable[[str], object]] = {
    "text": str,
    "bytes": lambda string: string.encode("latin-1"),
    "decimal": Decimal,
    "timestamp": datetime.fromisoformat,
    "timestamptz": datetime.fromisoformat,
}


def _read(cell: float | str, wanted: str) -> object:
    return _STRING_READERS[wanted](cell) if isinstance(cell, str) else _NUMBER_READERS[wanted](cell)


def _blocks(reply: bytes) -> Iterator[list[Any]]:
    at = 0
    while at < len(reply):
        count, size = map(int, struct.unpack_from("dd", reply, at))
        kinds_at = at + 16 + 8 * count
        cells: list[Any] = array("d", reply[at + 16 : kinds_at]).tolist()
        kinds = reply[kinds_at : kinds_at + count]
        at = kinds_at + count + size
        if kinds.count(_NUMBER) < count:
            text, used = reply[at - size : at].decode(errors="surrogatepass"), 0
            text = _SURROGATE.sub("\ufffd", text)  # a character in BQN, but none in UTF-8
            for index, kind in enumerate(kinds):
                if kind == _STRING:
                    start, used = used, used + int(cells[index])
                    cells[index] = text[start:used]
                elif kind != _NUMBER:
                    cells[index] = None
        yield cells


def _values(name: str, cells: list[Any], form: str, wanted: str) -> list[Any]:
    if form == "halves":
        halves = zip(cells[::2], cells[1::2], strict=True)
        return [None if high is None or low is None else int(high) * 2**32 + int(low) for high, low in halves]
    if not wanted:
        whole = all(cell.is_integer() and abs(cell) <= 2**53 for cell in set(cells) if isinstance(cell, float))
        return [int(cell) if isinstance(cell, float) else cell for cell in cells] if whole else cells
    try:
        values = {cell: None if cell is None else _read(cell, wanted) for cell in set(cells)}
        return list(map(values.__getitem__, cells))
    except (ArithmeticError, KeyError, ValueError):
        raise EngineError(f'The column {name} is marked as "{wanted}", but one of its values is not.') from None


def decode_reply(reply: bytes) -> Result:
    blocks = _blocks(reply)
    (outcome,) = next(blocks)
    if isinstance(outcome, str):
        raise EngineError(outcome)
    names = list(map(str, next(blocks)))
    heads, columns = [], []
    for name in names:
        wanted, form, length = next(blocks)
        heads.append((wanted, form, int(length)))
        columns.append(_values(name, next(blocks), form, wanted))
    lengths = {name: length for name, (_, form, length) in zip(names, heads, strict=True) if form != "cell"}
    if len(set(lengths.values())) > 1:
        listed = ", ".join(f"{name} has {length}" for name, length in lengths.items())
        raise EngineError(f"The result's columns must have the same length, but {listed}.")
    # A lone value beside lists fills its column, as it does in BQN's arithmetic.
    count = next((len(cells) for cells, head in zip(columns, heads, strict=True) if head[1] != "cell"), 1)
    columns = [cells * count if head[1] == "cell" else cells for cells, head in zip(columns, heads, strict=True)]
    return Result.of_values(names, list(zip(*columns, strict=True)), outcome, [head[0] or None for head in heads])
