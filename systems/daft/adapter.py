import os
from typing import Any

from lineup_agent.adapter import Table
from lineup_agent.dataframe import DataFrameAdapter

os.environ.update(DAFT_ANALYTICS_ENABLED="0", DAFT_PROGRESS_BAR="0", DO_NOT_TRACK="1")

import daft  # noqa: E402 (it reads its settings now)


class Engine(DataFrameAdapter):
    package = "daft"
    prelude = "import daft; from daft import Window, col, functions as fn, lit"
    frame_types = (daft.DataFrame,)

    def read(self, table: Table) -> Any:
        return daft.read_parquet(str(table.parquet)).collect()

    def force(self, value: Any) -> Any:
        return value.collect(num_preview_rows=0) if isinstance(value, daft.DataFrame) else value

    def to_arrow(self, value: Any) -> Any:
        return value.to_arrow() if isinstance(value, daft.DataFrame) else None

    def columns(self, frame: Any) -> list[tuple[object, object]]:
        return [(field.name, field.dtype) for field in frame.schema()]
