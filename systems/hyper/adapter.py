import re
from collections.abc import Iterable, Sequence
from typing import Any

import psycopg
from hyper_values import OWN_SPELLINGS, value_of
from lineup_agent import cells
from lineup_agent.adapter import Column, Table, disk_bytes
from lineup_agent.ddl import DEFAULT, NOT_NULL, StandardDdl
from lineup_agent.pgwire import PgWireAdapter
from lineup_agent.sql import STANDARD_TYPES, folded, literal, quote
from tableauhyperapi import Connection, CreateMode, HyperException, HyperProcess, Telemetry

SETTINGS = {
    "listen_connection": "tab.tcp://127.0.0.1:7483",
    "log_config": "",
    # The default format of files has neither REAL nor decimals of more than 18 digits.
    "default_database_version": "4",
    # Floats would be sent with 15 digits.
    "extra_float_digits": "3",
    "query_result_cache_probe": "0",
}


class HyperDdl(StandardDdl):
    keeps = (NOT_NULL, DEFAULT)
    has_schemas = True


class Engine(PgWireAdapter):
    errors: tuple[Any, ...] = (psycopg.Error, HyperException)
    address = "host=127.0.0.1 port=7483 user=tableau_internal_user dbname=lineup sslmode=disable gssencmode=disable"
    types = {**STANDARD_TYPES, "bytes": "BYTEA"}
    ddl_class = HyperDdl
    changes_in_memory = True  # Only a DETACH writes the file, and after one a prepared statement crashes Hyper.
    schema_query = """
        SELECT CASE WHEN nspname IN ('public', 'pg_temp') THEN relname ELSE nspname || '.' || relname END, attname,
               format_type(atttypid, atttypmod)
        FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace JOIN pg_attribute ON attrelid = c.oid
        WHERE nspname <> 'pg_catalog' ORDER BY 1, attnum"""

    def start(self) -> str:
        self.server = HyperProcess(Telemetry.DO_NOT_SEND_USAGE_DATA_TO_TABLEAU, parameters=SETTINGS)
        Connection(self.server.endpoint, "lineup", CreateMode.CREATE_IF_NOT_EXISTS).close()
        self.connect()
        return self.version()

    def version(self) -> str:
        return re.sub(r".* version \D*([\d.]*\d).*", r"\1", super().version())

    def stop(self) -> None:
        self.connection.close()
        self.server.shutdown()

    def identifier(self, name: str) -> str:
        return quote(folded(name))

    def load(self, table: Table) -> None:
        self.create(table)
        self.run(f"INSERT INTO {self.name_of(table)} SELECT * FROM external({literal(table.parquet)})")
        # Hyper writes the file only when no session has it attached.
        self.run("DETACH DATABASE lineup")
        self.connection.close()
        self.connect()

    def convert(self, batches: Sequence[Any]) -> tuple[Sequence[Column], Iterable[bytes]]:
        columns, encoded = super().convert(batches)
        if all(column.type not in OWN_SPELLINGS for column in columns):
            return columns, encoded
        rows = [
            [value_of(batch.get_value(row, index), batch.ftype(index)) for index in range(batch.nfields)]
            for batch in batches
            for row in range(batch.ntuples)
        ]
        return columns, cells.encode_rows(rows, [column.type for column in columns])

    def data_size(self) -> int:
        return disk_bytes(self.folder / "lineup")
