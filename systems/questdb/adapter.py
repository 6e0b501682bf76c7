import re
from tempfile import NamedTemporaryFile
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from lineup_agent.adapter import Table
from lineup_agent.columns import time_column, unique_names
from lineup_agent.java import java_options
from lineup_agent.pgwire import PgWireAdapter
from lineup_agent.process import Server
from lineup_agent.sql import literal, quote

SETTINGS = {
    "QDB_CAIRO_SQL_COPY_ROOT": "/var/tmp",
    "QDB_PG_NET_BIND_TO": "127.0.0.1:8812",
    "QDB_HTTP_ENABLED": "false",
    "QDB_HTTP_MIN_ENABLED": "false",
    "QDB_LINE_TCP_ENABLED": "false",
    "QDB_TELEMETRY_ENABLED": "false",
    # The user has a timeout of their own, and a restored guest's clock has jumped.
    "QDB_QUERY_TIMEOUT": "1000h",
    "QDB_PG_NET_CONNECTION_TIMEOUT": "0",
    # A query would look for a cancel only every 2,000,000 rows.
    "QDB_CIRCUIT_BREAKER_THROTTLE": "100000",
    # Each column's file would grow by 16 MiB at a time.
    "QDB_CAIRO_WRITER_DATA_APPEND_PAGE_SIZE": "1M",
    "QDB_LOG_W_STDOUT_LEVEL": "ERROR",
}


def stored_name(name: str) -> str:
    return re.sub(r"""[.?,'"\\/:()+*%~\-\0-\x1f\x7f\ufeff]|^ | $""", "_", name)


def lossless_type(column: Any) -> Any:
    """BOOLEAN and SHORT have no NULL. In the other numbers, the least integer and what is not finite stand for it."""
    kind = column.type
    if kind in (pa.bool_(), pa.int16()) and column.null_count:
        return pa.int32()
    if kind in (pa.int32(), pa.int64()) and pc.min(column).as_py() == -(2 ** (kind.bit_width - 1)):
        return pa.int64() if kind == pa.int32() else pa.decimal128(19)
    if pa.types.is_floating(kind) and not pc.all(pc.is_finite(column), min_count=0).as_py():
        return pa.string()
    return pa.string() if kind == pa.binary() else kind


def cast(column: Any, kind: Any) -> Any:
    """Bytes become hex, because QuestDB sends a BINARY unescaped, and libpq ends it at the first zero."""
    if column.type == pa.binary():
        return pa.array([None if cell is None else cell.hex() for cell in column.to_pylist()], kind)
    return column.cast(kind)


class Engine(PgWireAdapter):
    address = "host=127.0.0.1 port=8812 user=admin password=quest dbname=qdb"
    slow_to_cancel = True
    version_query = "SELECT split_part(split_part(build(), 'QuestDB ', 2), ',', 1)"
    schema_query = """
        SELECT table_name, column_name, data_type FROM information_schema.questdb_columns()
        ORDER BY table_name, ordinal_position"""

    def start(self) -> str:
        main = ("--module-path", "/usr/local/lib/java", "--module", "io.questdb/io.questdb.ServerMain")
        self.server = Server("java", *java_options(0.25), *main, "-d", self.folder, "-n", env=SETTINGS)
        self.server.wait_until(self.connect)
        return self.version()

    def stop(self) -> None:
        self.connection.close()
        self.server.stop()

    def identifier(self, name: str) -> str:
        return quote(stored_name(name))

    def load(self, table: Table) -> None:
        source = pq.ParquetFile(table.parquet)
        names = unique_names((stored_name(column.name) for column in table.columns), key=str.lower)
        types = [lossless_type(source.read([name])[0]) for name in source.schema_arrow.names]
        schema = pa.schema(zip(names, types, strict=True))
        layout = ""
        # A designated timestamp cannot be before 1970.
        index = time_column(table) if table.rows else None
        if index is not None and pc.min(source.read([table.columns[index].name])[0]).value >= 0:
            layout = f"TIMESTAMP({quote(names[index])}) PARTITION BY YEAR BYPASS WAL"
        with NamedTemporaryFile(suffix=".parquet", dir="/var/tmp") as file:
            with pq.ParquetWriter(file.name, schema) as writer:
                for batch in source.iter_batches():
                    writer.write(pa.record_batch(list(map(cast, batch.columns, types)), schema))
            rows = f"SELECT * FROM read_parquet({literal(file.name)})"
            self.run(f"CREATE TABLE {self.identifier(table.name)} AS ({rows}) {layout}")

    def data_size(self) -> int:
        return int(self.run("SELECT sum(diskSize) FROM table_storage()"))
