"""A table as log entries: one stream, a field for each column, and every value a string."""

import json
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta

from lineup_agent.columns import base_type, column_batches, convert, unique_names
from lineup_agent.dataset import Table
from spelling import spell_decimal, spell_double

STREAM_FIELD = "table"
OWN_FIELDS = (STREAM_FIELD, "_time", "_stream", "_stream_id")

_MAX_NAME_BYTES = 120  # it drops an entry with a name of more than 128
_MAX_SPAN = timedelta(days=366)  # each day is a partition with its own files
_SPELLERS: dict[str, Callable[[str], str]] = {
    "decimal": spell_decimal,
    "float64": spell_double,
    "timestamptz": lambda cell: cell.replace("+00", "Z"),  # it reads an offset only with its minutes
}


def field_names(table: Table) -> list[str]:
    names = (column.name.encode()[:_MAX_NAME_BYTES].decode(errors="ignore") for column in table.columns)
    return unique_names(names, OWN_FIELDS)


def _moment(cell: str) -> datetime:
    return datetime.fromisoformat(cell).replace(tzinfo=UTC)


def _time_column(table: Table) -> int | None:
    """The first timestamp column, if VictoriaLogs can file every row under it."""
    index = next((i for i, column in enumerate(table.columns) if column.type.startswith("timestamp")), None)
    if index is None or not table.rows:
        return None
    ends: set[datetime] = set()
    for batch in column_batches(table):
        try:
            moments = [_moment(cell or "") for cell in set(batch[index])]
        except ValueError:
            return None
        ends |= {min(moments), max(moments)}
    fits = min(ends).timestamp() > 0 and max(ends) < datetime.now(UTC) and max(ends) - min(ends) <= _MAX_SPAN
    return index if fits else None


def json_lines(table: Table) -> Iterator[str]:
    """Bodies for /insert/jsonline."""
    names = field_names(table)
    spellers = [_SPELLERS.get(base_type(column.type)) for column in table.columns]
    time_column = _time_column(table)
    now = time.strftime("%FT%TZ", time.gmtime())
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    for batch in column_batches(table):
        columns = [convert(cells, spell) if spell else cells for cells, spell in zip(batch, spellers, strict=True)]
        count = len(columns[0])
        times = [now] * count if time_column is None else columns[time_column]
        rows = zip([table.name] * count, times, *columns, strict=True)
        yield "".join(encode(dict(zip((STREAM_FIELD, "_time", *names), row, strict=True))) + "\n" for row in rows)
