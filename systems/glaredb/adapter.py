import struct
from collections.abc import Generator, Iterable, Sequence
from importlib import metadata
from typing import Any

import glaredb
import pyarrow as pa
from lineup_agent.adapter import Column, EngineError, Table
from lineup_agent.arrow import ArrowSqlAdapter
from lineup_agent.columns import FLOAT_DIGITS, with_text_for
from lineup_agent.sql import folded, literal, quote
from lineup_agent.statements import Dialect, first_word

CHANGES = ("ALTER", "COPY", "CREATE", "DELETE", "DROP", "INSERT", "RESET", "SET", "UPDATE")


def suits_statistics(cell: str) -> bool:
    """A table's log has a decimal's range as floats, and cannot be read if one is rounded or has an exponent."""
    return len(cell.lstrip("-0").replace(".", "")) <= FLOAT_DIGITS and not 0 < abs(float(cell)) < 1e-5


def mended(array: Any) -> Any:
    """GlareDB hands out an interval's months, days and nanoseconds in the reverse of Arrow's order."""
    if array.type != pa.month_day_nano_interval():
        return array
    valid, values = array.buffers()
    parts = b"".join(struct.pack("<iiq", *each[::-1]) for each in struct.iter_unpack("<qii", values))
    return pa.Array.from_buffers(array.type, len(array), [valid, pa.py_buffer(parts)], offset=array.offset)


class Engine(ArrowSqlAdapter):
    schema_query = """
        SELECT concat_ws('.', nullif(table_schema, 'public'), table_name) AS t, column_name, data_type
        FROM information_schema.columns WHERE table_schema NOT IN ('glare_catalog', 'information_schema', 'pg_catalog')
        ORDER BY t, ordinal_position"""

    def start(self) -> str:
        if tuple(map(int, metadata.version("glaredb").split(".")[:2])) >= (0, 10):
            raise EngineError("From 0.10 on, GlareDB's package prints tables and hands out no rows. Use 0.9.4.")
        self.connection = glaredb.connect(str(self.folder / "data"))
        return self.version()

    def version(self) -> str:
        return super().version().removeprefix("v")

    def stop(self) -> None:
        self.connection.close()

    def identifier(self, name: str) -> str:
        return quote(folded(name))

    def name_of(self, table: Table) -> str:
        """Functions share the tables' schema, and chance decides which of two with one name is found."""
        taken = f"SELECT 1 FROM glare_catalog.functions WHERE function_name = {literal(folded(table.name))}"
        return self.identifier(table.name + "_" * bool(self.run(taken)))

    def load(self, table: Table) -> None:
        stored = table if table.built_in else with_text_for(table, {"decimal": suits_statistics})
        columns = ", ".join(
            f"{quote(column.name)}{'::TEXT' * (column.type == 'text')} AS {self.identifier(column.name)}"
            for column in stored.columns
        )
        self.run(f"CREATE TABLE {self.name_of(table)} AS SELECT {columns} FROM read_parquet({literal(table.parquet)})")

    def execute(self, statement: str) -> Generator[tuple[int, Any], None, None]:
        try:
            # This has already run a write, and asking for its result would run it again.
            pending = self.connection.sql(statement)
            rows = None if first_word(statement, Dialect()) in CHANGES else pending.to_arrow()
        # The library's exceptions have no common class, and that of a panic is no Exception.
        except BaseException as error:
            raise EngineError(error) from error
        if rows is not None and rows.num_columns:
            yield from self.fetch(rows.schema, rows.to_batches())

    def convert(self, batches: Sequence[Any]) -> tuple[Sequence[Column], Iterable[bytes]]:
        return super().convert([pa.record_batch(list(map(mended, each.columns)), each.schema) for each in batches])

    def cancel(self) -> None:
        """The library has no way. Lineup then replaces the instance."""
