import os
from typing import Any

import dask
import dask.dataframe as dd
import pandas as pd
from lineup_agent.adapter import Table
from lineup_agent.pandas_frames import PandasAdapter

PARTITION_ROWS = 1_000_000

# It would make text of dates and decimals.
dask.config.set({"dataframe.convert-string": False})


class Engine(PandasAdapter):
    package = "dask"
    prelude = "import dask; import dask.dataframe as dd; import numpy as np; import pandas as pd"
    frame_types = (dd.DataFrame, pd.DataFrame)

    def read(self, table: Table) -> Any:
        parts = max(os.cpu_count() or 1, table.rows // PARTITION_ROWS)
        return dd.from_pandas(super().read(table), npartitions=parts).persist()

    def force(self, value: Any) -> Any:
        return value.compute() if dask.is_dask_collection(value) else value
