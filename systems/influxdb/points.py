"""A table as points in the line protocol."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import count

from lineup_agent.columns import (
    FINITE,
    Cells,
    column_batches,
    convert,
    time_column,
    unique_names,
    with_floats,
    with_text_for,
)
from lineup_agent.dataset import Table

# Of two points with the same time and tags, the second replaces the first. This tag numbers those of one time.
TIE = "_tie"
# A point needs a field, and NULL is the lack of one. Every point has this.
ROW = "_row"
OWN_COLUMNS = ("time", TIE, ROW)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_WRITERS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("int16", "int32", "int64"), "{}i".format),
    **dict.fromkeys(("bool", "float32", "float64"), str),
}


def stored_name(name: str) -> str:
    """The protocol has no spelling for these characters, and a line that starts with # is a comment."""
    return re.sub(r'^#|[\\"=\s](?<! )', "_", name)


def field_names(table: Table) -> list[str]:
    return unique_names((stored_name(column.name) for column in table.columns), OWN_COLUMNS)


def _key(name: str) -> str:
    return re.sub("[, ]", r"\\\g<0>", name)


def _string(cell: str) -> str:
    return '"' + cell.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _microseconds(cell: str) -> int:
    return (datetime.fromisoformat(cell).replace(tzinfo=UTC) - _EPOCH) // timedelta(microseconds=1)


def _fields(name: str, kind: str, cells: Cells) -> list[str]:
    key, write = _key(name), _WRITERS.get(kind, _string)
    return convert(cells, lambda cell: f",{key}={write(cell)}", "")


def lines(table: Table) -> Iterator[str]:
    """Every column is a field. The time is that of `time_column`, or else the row's number, in microseconds."""
    clock, numbers, seen = time_column(table), count(), Counter[int]()
    table = with_text_for(with_floats(table), FINITE)
    measurement, names, types = _key(stored_name(table.name)), field_names(table), [c.type for c in table.columns]
    for batch in column_batches(table, 2048):
        times = numbers if clock is None else convert(batch[clock], _microseconds)
        points = []
        for row, time in zip(zip(*map(_fields, names, types, batch), strict=True), times, strict=False):
            if clock is not None:
                seen[time] += 1
            points.append(f"{measurement},{TIE}={seen[time]} {ROW}=t{''.join(row)} {time}\n")
        yield "".join(points)
