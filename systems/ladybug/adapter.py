import copy
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any, NamedTuple, Self

import ladybug
import pyarrow as pa
import pyarrow.parquet as pq
from lineup_agent.adapter import Column, EngineError, Row, Table
from lineup_agent.cypher import CypherAdapter, unless_in_doubt
from lineup_agent.graphs import Node, Relationship, path, tabulate
from lineup_agent.machine import memory_mib
from lineup_agent.sql import STANDARD_TYPES
from lineup_agent.tally import joined

KEY = "row_id"
RESERVED = (KEY, "_id", "_label", "_src", "_dst")
BATCH_ROWS = 1 << 18
RESULT_TYPES = {"FLOAT": "float32", "INT128": "int"}


def with_entities(value: Any) -> Any:
    """The client gives nodes, relationships and paths as dictionaries."""
    match value:
        case {"_NODES": nodes, "_RELS": relationships}:
            return path(with_entities(nodes), with_entities(relationships))
        case {"_ID": _, "_LABEL": label}:
            own = {k: unless_in_doubt(v) for k, v in value.items() if v is not None and k.lower() not in RESERVED}
            return Relationship(label, own) if "_SRC" in value else Node([label], own)
        case dict():
            return {key: with_entities(item) for key, item in value.items()}
        case list():
            return list(map(with_entities, value))
    return value


class Batch(NamedTuple):
    result: Any  # complete, in the engine's own memory
    rows: int
    with_key: bool  # the query names it, and does not just get it from n.*


class Engine(CypherAdapter[Batch]):
    """Each table is a table of nodes, which `row_id` numbers."""

    types = {
        **STANDARD_TYPES,
        **{name: name.upper() for name in ("int16", "int32", "int64")},
        "float32": "FLOAT",
        "float64": "DOUBLE",
        "text": "STRING",
        "timestamptz": "TIMESTAMP_TZ",
    }
    reserved = RESERVED
    version_query = "CALL db_version() RETURN *"

    def start(self) -> str:
        self.database = ladybug.Database(self.folder / "lineup.lbug", buffer_pool_size=memory_mib() // 2 << 20)
        self.connection = ladybug.Connection(self.database)
        return self.version()

    def stop(self) -> None:
        self.connection.close()
        self.database.close()

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = copy.copy(self)
        with closing(ladybug.Connection(self.database)) as other.connection:
            yield other

    def names(self, table: Table) -> list[str]:
        return list(map(self.identifier, self.properties(table)))

    def load(self, table: Table) -> None:
        name = self.identifier(table.name)
        columns = (f"{n} {self.sql_type(column)}" for n, column in zip(self.names(table), table.columns, strict=True))
        self.run(f"CREATE NODE TABLE {name} ({KEY} SERIAL PRIMARY KEY, {', '.join(columns)})")
        # Its own reader of Parquet lacks decimals.
        for batch in pq.ParquetFile(table.parquet).iter_batches(BATCH_ROWS):
            rows = pa.table(batch.columns, names=[f"c{index}" for index in range(batch.num_columns)])
            self.connection.execute(f"COPY {name} FROM $rows", {"rows": rows}).close()
        self.run("CHECKPOINT")

    def scan(self, table: Table) -> Iterable[Row]:
        return joined(self.parts(table))

    def parts(self, table: Table) -> Iterator[Iterator[Row]]:
        values = ", ".join(f"n.{name}" for name in self.names(table))
        for start in range(0, table.rows + 1, BATCH_ROWS):
            within = f"n.{KEY} >= {start} AND n.{KEY} < {start + BATCH_ROWS}"
            yield self.rows(f"MATCH (n:{self.identifier(table.name)}) WHERE {within} RETURN {values}")

    def execute(self, statement: str) -> Generator[tuple[int, Batch], None, None]:
        try:
            result = self.connection.execute(statement)
        except RuntimeError as error:
            raise EngineError(str(error)) from error
        count = min(result.get_num_tuples(), self.wanted or result.get_num_tuples())
        yield count, Batch(result, count, KEY in statement)

    def convert(self, batches: Sequence[Batch]) -> tuple[Sequence[Column], Iterable[bytes]]:
        """By rows, because its Arrow results lose the sign of a decimal."""
        ((result, count, with_key),) = batches
        with result:
            names, types, rows = result.get_column_names(), result.get_column_data_types(), result.get_n(count)
        kept = [index for index, name in enumerate(names) if with_key or not name.endswith(f".{KEY}")]
        known = [RESULT_TYPES.get(types[index]) for index in kept]
        if "INTERVAL" in types:
            rows = [list(map(unless_in_doubt, row)) for row in rows]
        if any("NODE" in kind or "REL" in kind for kind in types):
            rows = with_entities(rows)
        table = tabulate([names[i] for i in kept], [[row[i] for i in kept] for row in rows], self.layout, known)
        return table.columns, table.batches

    def columns(self, table: str) -> list[Column]:
        spelled = table.replace("\\", "\\\\").replace("'", "\\'")
        rows = self.rows(f"CALL table_info('{spelled}') RETURN name, type")
        return [Column(str(name), str(kind)) for name, kind in rows]

    def layout(self, label: str) -> list[str]:
        return [column.name for column in self.columns(label) if column.name != KEY]

    def schema(self) -> dict[str, list[Column]]:
        tables = [str(table) for (table,) in self.rows("CALL show_tables() RETURN name ORDER BY name")]
        return {table: self.columns(table) for table in tables}

    def cancel(self) -> None:
        self.connection.interrupt()
