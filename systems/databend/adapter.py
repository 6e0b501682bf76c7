import copy
import shutil
from collections.abc import Generator
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Self

import databend
from lineup_agent.adapter import EngineError, Table, disk_bytes
from lineup_agent.arrow import ArrowSqlAdapter
from lineup_agent.sql import folded, quote
from lineup_agent.statements import Dialect, first_word

# Their result is a count of rows.
CHANGES = ("COPY", "CREATE", "DELETE", "INSERT", "MERGE", "REPLACE", "UPDATE")


class Engine(ArrowSqlAdapter):
    in_memory = True  # its catalogue, without which the files are of no use
    dialect = Dialect(backslash_escapes=True, backticks=True, dollar_quotes=True)
    version_query = "SELECT regexp_substr(version(), '[0-9][0-9.]+')"
    schema_query = """
        SELECT concat_ws('.', nullif(database, 'default'), "table"), name, data_type
        FROM system.columns WHERE database NOT IN ('system', 'information_schema')"""

    def start(self) -> str:
        shutil.rmtree(self.folder / "data", ignore_errors=True)
        self.connect()
        return self.version()

    def connect(self) -> None:
        self.context = databend.SessionContext(data_path=str(self.folder))

    def stop(self) -> None:
        del self.context

    def another_client(self) -> AbstractContextManager[Self]:
        other = copy.copy(self)
        other.connect()
        return nullcontext(other)

    def identifier(self, name: str) -> str:
        return quote(folded(name))

    def load(self, table: Table) -> None:
        name = self.identifier(table.name)
        columns = ", ".join(f"{quote(column.name)} AS {self.identifier(column.name)}" for column in table.columns)
        self.run(f"CREATE TABLE {name} AS SELECT {columns} FROM 'fs://{table.parquet}' (CASE_SENSITIVE => true)")
        self.run(f"ANALYZE TABLE {name}")

    def data_size(self) -> int:
        return disk_bytes(self.folder / "data")

    def execute(self, statement: str) -> Generator[tuple[int, Any], None, None]:
        try:
            rows = self.context.sql(statement).to_arrow_table()
        except RuntimeError as error:
            message = str(error).removeprefix("DataFrame collect error: ")
            raise EngineError(message.partition("<Backtrace")[0].strip()) from error
        if rows.num_columns and first_word(statement, self.dialect) not in CHANGES:
            yield from self.fetch(rows.schema, rows.to_batches())

    def cancel(self) -> None:
        """KILL QUERY needs a cluster, and the library has no other way. Lineup then replaces the instance."""
