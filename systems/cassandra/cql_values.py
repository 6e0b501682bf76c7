"""Values on their way to and from the driver."""

from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any

from cassandra.util import Date, Duration, SortedSet, Time
from lineup_agent.cells import Pairs, Typed, interval

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)


def _milliseconds(cell: str) -> int:
    moment = datetime.fromisoformat(cell)
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - EPOCH) // MILLISECOND


TYPES: dict[str, tuple[str, Callable[[str], object]]] = {
    "bool": ("boolean", lambda cell: cell == "true"),
    "int16": ("smallint", int),
    "int32": ("int", int),
    "int64": ("bigint", int),
    "float32": ("float", float),
    "float64": ("double", float),
    "decimal": ("decimal", Decimal),
    "text": ("text", str),
    "bytes": ("blob", bytes.fromhex),
    "date": ("date", date.fromisoformat),
    "timestamp": ("timestamp", _milliseconds),
    "timestamptz": ("timestamp", _milliseconds),
}
FITS: dict[str, Callable[[str], bool]] = dict.fromkeys(
    ("timestamp", "timestamptz"), lambda cell: datetime.fromisoformat(cell).microsecond % 1000 == 0
)


def value_of(cell: Any) -> Any:
    if cell is None or type(cell) in (int, str):
        return cell
    if isinstance(cell, datetime):  # The driver may have taken its milliseconds through a float.
        return EPOCH + (cell.replace(tzinfo=UTC) - EPOCH + MILLISECOND / 2) // MILLISECOND * MILLISECOND
    if isinstance(cell, Date):
        return Typed("date", str(cell))
    if isinstance(cell, Time):
        return Typed("time", str(cell))
    if isinstance(cell, Duration):
        return interval(cell.months, cell.days, cell.nanoseconds)
    if isinstance(cell, Mapping):
        return Pairs((value_of(key), value_of(item)) for key, item in cell.items())
    if isinstance(cell, list | SortedSet):
        return list(map(value_of, cell))
    if isinstance(cell, tuple):
        values, fields = tuple(map(value_of, cell)), getattr(cell, "_fields", None)
        return dict(zip(fields, values, strict=True)) if fields else values
    return cell


def _flat(item: Any) -> Iterator[Any]:
    if isinstance(item, tuple):
        for part in item:
            yield from _flat(part)
    else:
        yield item


def _width(kind: Any) -> int:
    is_tuple = kind.typename in ("tuple", "frozen")
    return sum(map(_width, kind.subtypes)) if is_tuple else 1


def unfolded(collection: list[Any] | None, kind: Any) -> tuple[list[str], list[list[Any]]]:
    """A row for each item or entry, in their order, and a column for each of its parts."""
    names = [f"column{number + 1}" for number in range(sum(map(_width, kind.subtypes)))]
    return names, [list(_flat(item)) for item in collection or ()]
