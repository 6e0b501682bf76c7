"""A table as records. Groonga has no NULL, so each record lists in `nulls` the columns in which it has none."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from fractions import Fraction

from lineup_agent.columns import base_type, column_batches, convert, unique_names, with_floats, with_text_for
from lineup_agent.dataset import Table

NULLS = "nulls"
ALIASES = "lineup-aliases"

_EPOCH = datetime(1970, 1, 1)
_TIMES = ("date", "timestamp", "timestamptz")
_TYPES = {
    "bool": "Bool",
    "int16": "Int16",
    "int32": "Int32",
    "int64": "Int64",
    "float32": "Float32",
    "float64": "Float",
    **dict.fromkeys(_TIMES, "Time"),
}


def moment(seconds: float) -> datetime:
    return _EPOCH + timedelta(microseconds=round(Fraction(seconds) * 10**6))


def _seconds(cell: str) -> float:
    return datetime.fromisoformat(cell).replace(tzinfo=UTC).timestamp()


def _fits_a_double(cell: str) -> bool:
    """A time comes and goes as a double, which holds every microsecond only for some decades around 1970."""
    return "." not in cell or abs(_seconds(cell)) < 2**32


_READERS: dict[str, Callable[[str], object]] = {
    "bool": lambda cell: cell == "true",
    **dict.fromkeys(("int16", "int32", "int64"), int),
    **dict.fromkeys(("float32", "float64"), float),
    **dict.fromkeys(_TIMES, _seconds),
}


def _is_normal(cell: str) -> bool:
    """It refuses a subnormal number, and JSON has no NaN and no infinity."""
    return float(cell) == 0 or sys.float_info.min <= abs(float(cell)) <= sys.float_info.max


def fitted(table: Table) -> Table:
    tests = {"float32": _is_normal, "float64": _is_normal, **dict.fromkeys(_TIMES, _fits_a_double)}
    return with_text_for(with_floats(table), tests)


def word(name: str) -> str:
    return re.sub(r"\W", "_", name).lstrip("_") or "unnamed"


def stored(name: str) -> str:
    """Groonga takes only ASCII for a name, but anything for an alias."""
    return "".join(letter if letter.isascii() else f"#{ord(letter):x}#" for letter in name)


def shown(name: str) -> str:
    return re.sub(r"#([0-9a-f]{2,5})#", lambda match: chr(int(match[1], 16)), name)


def column_names(table: Table) -> list[str]:
    return unique_names((word(column.name) for column in table.columns), [NULLS])


def aliases(table: Table, name: str) -> Iterator[str]:
    """The commands that let queries use names beyond ASCII."""
    real = stored(name)
    names = {name: real} | {f"{real}.{column}": f"{real}.{stored(column)}" for column in column_names(table)}
    if pairs := [pair for pair in names.items() if not pair[0].isascii()]:
        yield f"load --table {ALIASES} --columns _key,name --values '{json.dumps(pairs, ensure_ascii=False)}'"


def definitions(table: Table, name: str) -> Iterator[str]:
    yield from aliases(table, name)
    name = stored(name)
    yield f"table_create {name} TABLE_NO_KEY"
    longest = [0] * len(table.columns)
    for batch in column_batches(table):
        for index, column in enumerate(table.columns):
            if column.type not in _TYPES:
                longest[index] = max(longest[index], *(len((cell or "").encode()) for cell in set(batch[index])))
    for column_name, column, size in zip(column_names(table), table.columns, longest, strict=True):
        text = "ShortText" if size < 2**12 else "Text" if size < 2**16 else "LongText"
        yield f"column_create {name} {stored(column_name)} COLUMN_SCALAR {_TYPES.get(column.type, text)}"
    yield f"column_create {name} {NULLS} COLUMN_VECTOR ShortText"


def value_batches(table: Table) -> Iterator[str]:
    """Each is the `--values` of a `load`."""
    names = column_names(table)
    readers = [_READERS.get(base_type(column.type), str) for column in table.columns]
    for batch in column_batches(table):
        records = []
        for row in zip(*map(convert, batch, readers), strict=True):
            record = dict(zip(names, row, strict=True))
            if None in row:
                nulls = [name for name in names if record[name] is None]
                record = {name: value for name, value in record.items() if value is not None} | {NULLS: nulls}
            records.append(record)
        yield json.dumps(records, ensure_ascii=False, separators=(",", ":"))
