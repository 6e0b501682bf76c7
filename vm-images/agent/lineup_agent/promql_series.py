"""A table as time series, in the requests of Prometheus's remote-write protocol.

A row is the series `TABLE{_row="1", COLUMN="cell", ...} 1`, whose labels are exact. PromQL cannot compute with a label,
so each cell that is a number or a time is also the value of a series `TABLE:COLUMN{_row="1"}`.
"""

import math
import re
import struct
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime

from .columns import base_type, unique_names
from .dataset import Table

INSTANT = 1_000_000_000  # of every sample and every evaluation, so that nothing goes stale
NAME = "__name__"
ROW = "_row"
EMPTY = "_empty"  # lists a row's columns with empty text, because an empty label is an absent one

_REQUEST_BYTES = 1 << 21


def _seconds(cell: str) -> float:
    return datetime.fromisoformat(cell).replace(tzinfo=UTC).timestamp()


_NUMBERS: dict[str, Callable[[str], float]] = {
    "bool": lambda cell: cell == "true",
    **dict.fromkeys(("int16", "int32", "int64", "float32", "float64", "decimal"), float),
    **dict.fromkeys(("date", "timestamp", "timestamptz"), _seconds),
}


def word(name: str) -> str:
    """A name that starts with two underscores is the engine's own."""
    return re.sub(r"^_+|^(?=\d)", "_", re.sub(r"\W", "_", name)) or "_"


def label_names(table: Table) -> list[str]:
    return unique_names((word(column.name) for column in table.columns), (ROW, EMPTY))


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _field(number: int, content: bytes) -> bytes:
    return bytes([number << 3 | 2]) + _varint(len(content)) + content


def _label(name: str, value: str) -> bytes:
    return _field(1, _field(1, name.encode()) + _field(2, value.encode()))


_TIMESTAMP = b"\x10" + _varint(INSTANT * 1000)
_SAMPLE_HEAD = bytes([2 << 3 | 2, 9 + len(_TIMESTAMP), 0x09])


def _series(labels: bytes, value: float) -> bytes:
    return _field(1, labels + _SAMPLE_HEAD + struct.pack("<d", value) + _TIMESTAMP)


def series_of(table: Table, metric: str, counts: Counter[str]) -> Iterator[bytes]:
    """Each series as a field of a WriteRequest. `counts` gets how many each metric has."""
    names = label_names(table)
    numeric = [
        (index, read, f"{metric}:{name}", _label(NAME, f"{metric}:{name}"))
        for index, (name, column) in enumerate(zip(names, table.columns, strict=True))
        if (read := _NUMBERS.get(base_type(column.type)))
    ]
    for number, row in enumerate(table.read_rows(), 1):
        labels = dict(zip(names, row, strict=True))
        empty = ",".join(name for name in names if labels[name] == "")
        labels |= {NAME: metric, ROW: str(number), EMPTY: empty}
        counts[metric] += 1
        yield _series(b"".join(_label(name, value) for name, value in sorted(labels.items()) if value), 1)
        row_label = _label(ROW, str(number))
        for index, read, name, name_label in numeric:
            # To VictoriaMetrics, NaN is the absence of a sample.
            if (cell := row[index]) is not None and not math.isnan(value := read(cell)):
                counts[name] += 1
                yield _series(name_label + row_label, value)


def write_requests(series: Iterable[bytes]) -> Iterator[bytes]:
    """The protocol demands Snappy's format, in which a block may be one literal."""

    def block(message: bytearray) -> bytes:
        return _varint(len(message)) + struct.pack("<BI", 63 << 2, len(message) - 1) + message

    message = bytearray()
    for each in series:
        message += each
        if len(message) >= _REQUEST_BYTES:
            yield block(message)
            message.clear()
    if message:
        yield block(message)
