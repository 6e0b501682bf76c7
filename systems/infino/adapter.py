import copy
import re
from collections.abc import Generator
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Self

import infino
import pyarrow as pa
import pyarrow.parquet as pq
from lineup_agent.adapter import Column, EngineError, Result, Table
from lineup_agent.arrow import ArrowSqlAdapter
from lineup_agent.columns import unique_names
from lineup_agent.sql import folded, quote
from lineup_agent.statements import Dialect, first_word

COMMIT_ROWS = 1 << 18
LEADING_COMMENTS = re.compile(r"(?s)\A(\s|--[^\n]*|/\*.*?\*/)*")


class Engine(ArrowSqlAdapter):
    def start(self) -> str:
        self.db = infino.connect(str(self.folder / "data"))
        self.stored_names: dict[str, str] = {}
        return self.version()

    def version(self) -> str:
        return str(infino.__version__)  # version() gives that of DataFusion.

    def stop(self) -> None:
        del self.db

    def another_client(self) -> AbstractContextManager[Self]:
        return nullcontext(copy.copy(self))

    def load(self, table: Table) -> None:
        allowed = folded(re.sub(r"[^A-Za-z0-9_-]", "_", table.name).lstrip("_") or "t")
        (self.stored_names[table.name],) = unique_names([allowed], self.db.list_tables())
        source = pq.ParquetFile(table.parquet)
        names = unique_names((folded(column.name) for column in table.columns), reserved=["_id"])
        schema = pa.schema(zip(names, source.schema_arrow.types, strict=True))
        stored = self.db.create_table(self.stored_names[table.name], schema, infino.IndexSpec())
        for batch in source.iter_batches(COMMIT_ROWS):
            stored.append(pa.record_batch(batch.columns, schema))
        stored.optimize()
        stored.gc(0)

    def scan_query(self, table: Table) -> str:
        return f"SELECT * EXCLUDE (_id) FROM {quote(self.stored_names[table.name])}"

    def query_aside(self, text: str, limit: int) -> Result:
        """A table is read back after a write without the key that Infino adds to each row."""
        return self.query(re.sub(r"\ASELECT \* FROM ", "SELECT * EXCLUDE (_id) FROM ", text), limit)

    def schema(self) -> dict[str, list[Column]]:
        return {
            table: [Column(field["name"], str(field["type"])) for field in self.db.schema(table)["fields"]]
            for table in self.db.list_tables()
        }

    def call(self, statement: str) -> Any:
        """Infino's SQL only reads, so a write is a call of its Python connection."""
        reply = eval(
            LEADING_COMMENTS.sub("", statement).rstrip().rstrip(";"), {"db": self.db, "infino": infino, "pa": pa}
        )
        return reply if isinstance(reply, pa.Table) else None

    def execute(self, statement: str) -> Generator[tuple[int, Any], None, None]:
        try:
            rows = self.call(statement) if first_word(statement, Dialect()) == "DB" else self.db.query_sql(statement)
        # The library raises Python's own classes, and that of a panic is no Exception.
        except BaseException as error:
            raise EngineError(str(error).removeprefix("query_sql: ")) from error
        if rows is not None:
            yield from self.fetch(rows.schema, rows.to_batches())

    def cancel(self) -> None:
        """The library has no way. Lineup then replaces the instance."""
