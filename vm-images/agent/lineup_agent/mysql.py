"""The family of servers that descend from MySQL. A system that uses this installs python3-mysqldb."""

from abc import abstractmethod
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import MySQLdb
from MySQLdb.constants import FIELD_TYPE
from MySQLdb.cursors import SSCursor

from . import process
from .adapter import EngineError, Table
from .columns import FINITE, with_text_for
from .dbapi import Batch, DbApiAdapter
from .machine import memory_mib
from .sql import STANDARD_TYPES, literal

_RESULT_TYPES = {
    getattr(FIELD_TYPE, name): result_type
    for result_type, names in {
        "int": "TINY SHORT INT24 LONG LONGLONG YEAR",
        "decimal": "DECIMAL NEWDECIMAL",
        "float32": "FLOAT",
        "float": "DOUBLE",
        "date": "DATE",
        "timestamp": "DATETIME TIMESTAMP",
        "time": "TIME",
        "json": "JSON",
    }.items()
    for name in names.split()
}
# How `load` reads the cells that the server spells differently.
_READERS = {"bool": "{} = 'true'", "bytes": "UNHEX({})", "timestamptz": "SUBSTRING_INDEX({}, '+', 1)"}
_SOCKET = "/tmp/mysql.sock"
_CONNECTION_LOST = (1053, 1927, 2006, 2013, 4031)
_UNKNOWN_DATABASE = 1049


class MySqlAdapter(DbApiAdapter):
    """The recipe leaves an empty data folder in /var/lib/empty-database, whose root user has no password."""

    collation: str  # for the built-in tables: binary, and without padding
    types = {
        **STANDARD_TYPES,
        "float32": "DOUBLE",  # a FLOAT is sent with only six digits
        "text": "LONGTEXT",
        "bytes": "LONGBLOB",
        "timestamp": "DATETIME(6)",
        "timestamptz": "DATETIME(6)",  # TIMESTAMP starts in 1970
    }
    explain = "EXPLAIN FORMAT=JSON"
    version_query = "SELECT SUBSTRING_INDEX(version(), '-', 1)"
    schema_query = """
        SELECT CONCAT_WS('.', NULLIF(table_schema, DATABASE()), table_name), column_name, CAST(column_type AS CHAR)
        FROM information_schema.columns
        WHERE table_schema NOT IN ('information_schema', 'mysql', 'performance_schema', 'sys')
        ORDER BY 1, ordinal_position"""

    @abstractmethod
    def command(self) -> Sequence[str]:
        """The server, and the options that only it has."""

    def start(self) -> str:
        data = self.folder / "database"
        if not data.exists():
            process.run("cp", "--archive", "/var/lib/empty-database", data)
        Path(f"{_SOCKET}.lock").unlink(missing_ok=True)
        program, *own = self.command()
        options = {
            "datadir": data,
            "socket": _SOCKET,
            "bind-address": "127.0.0.1",
            "character-set-server": "utf8mb4",
            "default-time-zone": "+00:00",
            "innodb-buffer-pool-size": f"{memory_mib() // 2}M",
            "innodb-buffer-pool-load-at-startup": "OFF",
            "max-allowed-packet": "1G",
            "sort-buffer-size": "16M",
            "secure-file-priv": "",
        }
        arguments = [f"--{name}={value}" for name, value in options.items()]
        self.server = process.Server(program, "--no-defaults", *arguments, *own, user="engine")
        self.server.wait_until(lambda: self.open().close())
        with closing(self.open()) as connection:
            connection.query("CREATE DATABASE IF NOT EXISTS lineup")
        self.bytewise = f"COLLATE {self.collation}"
        return super().start()

    def open(self) -> Any:
        # Cells stay in the server's own spelling.
        options = {"charset": "utf8mb4", "conv": dict.fromkeys(_RESULT_TYPES, str)}
        return MySQLdb.connect(unix_socket=_SOCKET, user="root", autocommit=True, cursorclass=SSCursor, **options)

    def connect(self) -> Any:
        connection = self.open()
        connection.query("SET NAMES utf8mb4")  # with the server's collation for it, and not the client library's
        try:
            connection.select_db("lineup")
        except MySQLdb.Error as error:
            if error.args[0] != _UNKNOWN_DATABASE:
                raise
        self.session = connection.thread_id()
        return connection

    def stop(self) -> None:
        super().stop()
        self.server.stop()

    def identifier(self, name: str) -> str:
        return "`" + name.replace("`", "``") + "`"

    def load(self, table: Table) -> None:
        table = with_text_for(table, FINITE)
        name = self.identifier(table.name)
        variables = [f"@c{index}" for index in range(len(table.columns))]
        assignments = (
            f"{self.identifier(column.name)} = {_READERS.get(column.type, '{}').format(variable)}"
            for column, variable in zip(table.columns, variables, strict=True)
        )
        self.create(table)
        self.run(
            f"LOAD DATA INFILE {literal(table.tsv)} INTO TABLE {name} CHARACTER SET utf8mb4"
            f" ({', '.join(variables)}) SET {', '.join(assignments)}"
        )
        self.run(f"ANALYZE TABLE {name}")

    def data_size(self) -> int:
        return sum(path.stat().st_blocks * 512 for path in (self.folder / "database/lineup").iterdir())

    def execute(self, statement: str) -> Generator[tuple[int, Batch], None, None]:
        try:
            with closing(self.connection.cursor()) as cursor:
                cursor.execute(statement)
                try:
                    yield from self.fetch(cursor)
                except GeneratorExit:
                    # The protocol has no way to skip the other rows. Killing would undo what RETURNING reports.
                    if "returning" not in statement.lower():
                        self.cancel()
                    with suppress(MySQLdb.Error):
                        cursor.close()
        except MySQLdb.Error as error:
            if error.args[0] in _CONNECTION_LOST:
                with suppress(MySQLdb.Error):
                    self.connection = self.connect()
            raise EngineError(error.args[-1]) from error

    def result_type(self, description: Sequence[Any]) -> str | None:
        return _RESULT_TYPES.get(description[1])

    def cancel(self) -> None:
        with closing(self.open()) as connection:
            connection.query(f"KILL QUERY {self.session}")

    def reseed(self, seed: int) -> None:
        self.run(f"SET rand_seed1 = {seed % 2**30}, rand_seed2 = {seed >> 33}")
