"""A table as BSON documents."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from bson import Decimal128, Int64, ObjectId

from .columns import base_type, column_batches, convert, unique_names
from .dataset import Table

_TYPE_NAMES = {
    type(None): "null",
    bool: "bool",
    int: "int",
    Int64: "long",
    float: "double",
    Decimal128: "decimal",
    str: "string",
    bytes: "binData",
    datetime: "date",
    ObjectId: "objectId",
    dict: "object",
    list: "array",
}

_READERS: dict[str, Callable[[str], object]] = {
    "bool": lambda cell: cell == "true",
    "int16": int,
    "int32": int,
    "int64": Int64,
    "float32": float,
    "float64": float,
    "decimal": Decimal128,
    "bytes": bytes.fromhex,
    "date": datetime.fromisoformat,
    "timestamp": datetime.fromisoformat,
    "timestamptz": datetime.fromisoformat,
}


def _whole_milliseconds(cell: str) -> bool:
    return datetime.fromisoformat(cell).microsecond % 1000 == 0


FITS: dict[str, Callable[[str], bool]] = {
    "decimal": lambda cell: len(cell.replace(".", "").lstrip("-0")) <= 34,
    "timestamp": _whole_milliseconds,
    "timestamptz": _whole_milliseconds,
}


def type_name(value: object) -> str:
    """As $type spells it."""
    return _TYPE_NAMES.get(type(value), type(value).__name__)


def field_names(table: Table) -> list[str]:
    """In a query, a dot would reach into a field and a dollar would start an operator."""
    return unique_names((column.name.replace(".", "_").replace("$", "_") for column in table.columns), ["_id"])


def document_batches(table: Table) -> Iterator[list[dict[str, Any]]]:
    names = field_names(table)
    readers = [_READERS.get(base_type(column.type)) for column in table.columns]
    for batch in column_batches(table):
        columns = [convert(cells, read) if read else cells for cells, read in zip(batch, readers, strict=True)]
        yield [dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True)]
