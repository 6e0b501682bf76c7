"""Arrow data to result rows, a column at a time. A system that uses this installs pyarrow."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from . import cells
from .adapter import Column, Result
from .sql import SqlAdapter

_TYPES = [
    (pa.types.is_null, "untyped"),
    (pa.types.is_boolean, "bool"),
    (pa.types.is_integer, "int"),
    (pa.types.is_decimal, "decimal"),
    (pa.types.is_float64, "float"),
    (pa.types.is_floating, "float32"),
    (pa.types.is_date, "date"),
    (pa.types.is_binary, "bytes"),
    (pa.types.is_large_binary, "bytes"),
    (pa.types.is_binary_view, "bytes"),
    (pa.types.is_fixed_size_binary, "bytes"),
    (pa.types.is_union, "mixed"),
    (pa.types.is_nested, "json"),
]
_EXTENSIONS = {"arrow.json": "json", "arrow.bool8": "bool"}
_STRINGS = (pa.string(), pa.large_string(), pa.string_view())
_TEXT = pa.large_string()


def type_name(arrow_type: Any) -> str:
    if pa.types.is_dictionary(arrow_type) or pa.types.is_run_end_encoded(arrow_type):
        return type_name(arrow_type.value_type)
    if pa.types.is_timestamp(arrow_type):
        return "timestamptz" if arrow_type.tz else "timestamp"
    if isinstance(arrow_type, pa.BaseExtensionType):
        return _EXTENSIONS.get(arrow_type.extension_name, "text")
    return next((name for matches, name in _TYPES if matches(arrow_type)), "text")


def columns_of(schema: Any) -> list[Column]:
    return [Column(field.name, type_name(field.type)) for field in schema]


def _python_values(array: Any) -> list[Any]:
    values: list[Any] = array.to_pylist()
    if pa.types.is_map(array.type):
        return [None if pairs is None else dict(pairs) for pairs in values]
    if pa.types.is_interval(array.type):
        return [None if v is None else f"{v.months} months {v.days} days {v.nanoseconds} ns" for v in values]
    return values


def _encode_column(array: Any) -> Any:
    if pa.types.is_dictionary(array.type):
        array = array.dictionary.cast(_TEXT).take(array.indices) if array.type.value_type in _STRINGS else array
    name = type_name(array.type)
    plain = not isinstance(array.type, pa.BaseExtensionType | pa.DictionaryType | pa.RunEndEncodedType)
    if array.type in _STRINGS:
        array = array.cast(_TEXT)
        content = bytes(array.buffers()[2] or b"")
        for special, escaped in cells.ESCAPES.items():
            if special.encode() in content:
                array = pc.replace_substring(array, special, escaped)
    elif plain and name == "timestamptz":
        utc = array.cast(pa.timestamp(array.type.unit)).cast(_TEXT)
        array = pc.binary_join_element_wise(utc, pa.scalar("+00:00", _TEXT), pa.scalar("", _TEXT))
    elif plain and name in ("float", "float32"):
        array = array.cast(_TEXT)
        for word, spelled in (("nan", "NaN"), ("inf", "Infinity")):
            array = pc.replace_substring(array, word, spelled)
    elif plain and (name in ("bool", "int", "date", "timestamp") or pa.types.is_time(array.type)):
        array = array.cast(_TEXT)
    else:
        array = pa.array(cells.encode_column(_python_values(array), name), _TEXT)
    return array.fill_null(cells.NULL)


def encode(batch: Any) -> Iterator[bytes]:
    """Takes a RecordBatch."""
    tab, line_feed, nothing = (pa.scalar(text, _TEXT) for text in ("\t", "\n", ""))
    for start in range(0, batch.num_rows if batch.num_columns else 0, 4 * cells.BATCH_ROWS):
        part = batch.slice(start, 4 * cells.BATCH_ROWS)
        rows = pc.binary_join_element_wise(*map(_encode_column, part.columns), tab)
        lines = pc.binary_join_element_wise(rows, line_feed, nothing)
        yield lines.buffers()[2][: pc.sum(pc.binary_length(lines)).as_py()].to_pybytes()


def result_of(schema: Any, batches: Iterable[Any], seconds: float) -> Result:
    """Takes a Schema and its RecordBatches, such as `table.schema, table.to_batches()`."""
    return Result(columns_of(schema), (rows for batch in batches for rows in encode(batch)), seconds)


class ArrowSqlAdapter(SqlAdapter[Any]):
    """The family of SQL engines whose `execute` yields RecordBatches."""

    def convert(self, batches: Sequence[Any]) -> tuple[Sequence[Column], Iterable[bytes]]:
        return columns_of(batches[0].schema), (rows for batch in batches for rows in encode(batch))

    @staticmethod
    def fetch(schema: Any, batches: Iterable[Any]) -> Iterator[tuple[int, Any]]:
        batch = None
        for batch in batches:
            yield batch.num_rows, batch
        if batch is None:
            yield 0, pa.RecordBatch.from_arrays([pa.nulls(0, field.type) for field in schema], schema=schema)
