from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from lineup_agent.adapter import Table
from lineup_agent.dataframe import DataFrameAdapter
from pyarrow import acero


class Engine(DataFrameAdapter):
    """A table's filter, group_by and join each run a plan in Acero. A Declaration is a whole plan."""

    package = "pyarrow"
    prelude = "import pyarrow as pa, pyarrow.compute as pc, pyarrow.acero as acero; field = pc.field"
    frame_types = (pa.Table,)

    def read(self, table: Table) -> Any:
        return pq.read_table(table.parquet)

    def force(self, value: Any) -> Any:
        return value.to_table() if isinstance(value, acero.Declaration) else value

    def to_arrow(self, value: Any) -> Any:
        if isinstance(value, pa.Array | pa.ChunkedArray):
            return pa.table({"value": value})
        return pa.table(value) if isinstance(value, pa.Table | pa.RecordBatch) else None
