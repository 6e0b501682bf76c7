"""The family of engines with Spark's SQL and its Python session. A system that uses this installs pyarrow."""

import copy
import shutil
from abc import abstractmethod
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, nullcontext
from tempfile import TemporaryDirectory
from typing import Any, Self

import pyarrow.dataset
from pyspark.errors import PySparkException

from . import arrow
from .adapter import Column, EngineError, Row, Table
from .ddl import Ddl
from .tally import rows_of

SETTINGS = {"spark.sql.session.timeZone": "UTC", "spark.sql.parquet.outputTimestampType": "TIMESTAMP_MICROS"}
_ALL_ROWS = 10_000_000  # of a result, unless the user asks for fewer


class SparkDdl(Ddl):
    dialect = "spark"


class SparkAdapter(arrow.ArrowSqlAdapter):
    """Tables are Parquet files in `warehouse`, and only the session's catalogue knows them."""

    in_memory = True
    ddl_class = SparkDdl
    spark: Any

    @abstractmethod
    def open(self) -> Any:
        """A SparkSession."""

    def start(self) -> str:
        self.warehouse = self.folder / "warehouse"
        shutil.rmtree(self.warehouse, ignore_errors=True)
        self.spark = self.open()
        for name, value in SETTINGS.items():
            self.spark.conf.set(name, value)
        return self.version()

    def stop(self) -> None:
        self.spark.stop()

    def ready(self) -> bool:
        return bool(self.spark.conf.get("spark.sql.session.timeZone"))

    def another_client(self) -> AbstractContextManager[Self]:
        return nullcontext(copy.copy(self))

    def identifier(self, name: str) -> str:
        return "`" + name.replace("`", "``") + "`"

    def load(self, table: Table) -> None:
        rows = self.spark.read.parquet(str(table.parquet))
        place = str(self.warehouse / table.parquet.stem)
        rows.write.saveAsTable(self.name_of(table), format="parquet", path=place)

    def scan(self, table: Table) -> Iterator[Row]:
        return rows_of(arrow.encode_all(self._read_back(table)))

    def _read_back(self, table: Table) -> Iterator[Any]:
        """Through files, because a result has to fit into memory."""
        with TemporaryDirectory(dir=self.folder) as folder:
            self.spark.table(self.name_of(table)).write.parquet(f"{folder}/rows")
            yield from pyarrow.dataset.dataset(folder).to_batches()

    def execute(self, statement: str) -> Generator[tuple[int, Any], None, None]:
        try:
            frame = self.spark.sql(statement)
            if frame.schema.names:
                # A limit changes the plan, and with it the time and the choice among ties.
                rows = (frame.limit(self.wanted) if self.wanted and self.wanted <= _ALL_ROWS else frame).toArrow()
                yield from self.fetch(rows.schema, rows.to_batches())
        except PySparkException as error:
            raise EngineError(str(error).partition("\nJVM stacktrace:")[0].strip()) from error

    def schema(self) -> dict[str, list[Column]]:
        names = [str(row[1]) for row in self.rows("SHOW TABLES")]
        return {name: [Column(*pair) for pair in self.spark.table(self.identifier(name)).dtypes] for name in names}
