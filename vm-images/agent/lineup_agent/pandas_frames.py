"""The part of the DataFrame family whose results are pandas objects."""

import ast
import re
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from . import cells
from .adapter import Result, Table
from .dataframe import DataFrameAdapter

# An unnamed index of integers may hold keys or only number the rows, and only the query tells which.
_KEYS = re.compile(r"\.(groupby|value_counts|pivot_table|crosstab|set_index)\(")
_ROWS_AGAIN = re.compile(
    r"\.(reset_index|merge|transform|nth|filter|rank|shift|cum\w+)\(|\b(as_index=False|ignore_index=True)"
)
_ROWS_OF_GROUPS = re.compile(r"\.groupby\([^()]*\)(\[[^]]*\]|\.\w+)?\.(head|tail|sample)\(")


def _lineage(text: str) -> str:
    """The last expression, and the assignments to the variable that it starts from."""
    with suppress(SyntaxError, ValueError, RecursionError):
        *earlier, last = ast.parse(text).body
        own = ast.unparse(last)
        start = re.split(r"\W", own, maxsplit=1)[0] + " = "
        return "\n".join([*(line for line in map(ast.unparse, earlier) if line.startswith(start)), own])
    return ""


def _to_series(column: Any) -> Any:
    """pandas' default types where they lose nothing. They have no dates or decimals, and make floats of NULLs."""
    kind = column.type
    plain = pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_boolean(kind)
    lossless = not column.null_count and not (pa.types.is_floating(kind) and np.isnan(column.to_numpy()).any())
    if pa.types.is_string(kind) or pa.types.is_timestamp(kind) or (plain and lossless):
        return column.to_pandas()
    return pd.Series(pd.arrays.ArrowExtensionArray(column))


class PandasAdapter(DataFrameAdapter):
    _has_keys = False

    def query(self, text: str, limit: int) -> Result:
        code = _lineage(text)
        self._has_keys = bool(_KEYS.search(code) and not _ROWS_AGAIN.search(code) and not _ROWS_OF_GROUPS.search(code))
        try:
            return super().query(text, limit)
        finally:
            self._has_keys = False

    def read(self, table: Table) -> Any:
        columns = pq.read_table(table.parquet)
        return pd.DataFrame({name: _to_series(columns[name]) for name in columns.column_names})

    def _to_array(self, series: Any) -> Any:
        try:
            return pa.array(series, from_pandas=True)
        except (pa.ArrowException, OverflowError):  # objects of several types, or of one that Arrow lacks
            return pa.array([None if v is None else cells.spell(v) for v in map(self.scalar, series)], pa.string())

    def to_arrow(self, value: Any) -> Any:
        if isinstance(value, pd.Index | pd.api.extensions.ExtensionArray):
            value = value.to_frame(index=False) if isinstance(value, pd.Index) else pd.Series(value)
        if isinstance(value, pd.Series):
            value = value.to_frame("value" if value.name is None else value.name)
        if not isinstance(value, pd.DataFrame):
            return None
        # An index holds a result's keys, unless it only numbers the rows.
        if self._has_keys or value.index.names != [None] or not pd.api.types.is_integer_dtype(value.index):
            value = value.reset_index(allow_duplicates=True)
        names = [" ".join(map(str, name)).strip() if isinstance(name, tuple) else str(name) for name in value.columns]
        return pa.table([self._to_array(series) for _, series in value.items()], names=names)

    def scalar(self, value: Any) -> Any:
        missing = value is pd.NA or value is pd.NaT
        return None if missing else super().scalar(value)

    def columns(self, frame: Any) -> list[tuple[object, object]]:
        return list(frame.dtypes.items())

    def reseed(self, seed: int) -> None:
        np.random.seed(seed % 2**32)
