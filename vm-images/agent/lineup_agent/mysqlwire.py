"""The family of engines with MySQL's protocol. A system that uses this installs python3-mysqldb."""

from abc import abstractmethod
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from typing import Any

import MySQLdb
from MySQLdb.constants import FIELD_TYPE
from MySQLdb.cursors import SSCursor

from .adapter import EngineError, Table
from .columns import FINITE, base_type, column_batches, convert, with_text_for
from .dbapi import Batch, DbApiAdapter
from .mysql_ddl import MySqlDdl
from .process import Server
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
_CONNECTION_LOST = (1053, 1927, 2006, 2013, 4031)
_UNKNOWN_DATABASE = 1049
_INSERTED_ROWS = 1000


def _string(text: str) -> str:
    return literal(text.replace("\\", "\\\\").replace("\0", "\\0"))


# The literal for a dataset's cell. Types that are not here are strings.
_LITERALS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("bool", "int16", "int32", "int64", "decimal"), str),
    "bytes": "X'{}'".format,
    "timestamptz": lambda cell: literal(cell.partition("+")[0]),
}


def _row_lists(table: Table) -> Iterator[str]:
    """The table's rows, in pieces that can follow VALUES."""
    writers = [_LITERALS.get(base_type(column.type), _string) for column in table.columns]
    for batch in column_batches(table, _INSERTED_ROWS):
        columns = (convert(cells, write, "NULL") for cells, write in zip(batch, writers, strict=True))
        yield ",".join(f"({','.join(row)})" for row in zip(*columns, strict=True))


class MySqlWireAdapter(DbApiAdapter):
    socket = "/tmp/mysql.sock"  # where root connects, without a password
    collation: str  # for the built-in tables: binary, and without padding
    ddl_class = MySqlDdl
    types = {
        **STANDARD_TYPES,
        "float32": "DOUBLE",  # a FLOAT is sent with only six digits
        "text": "LONGTEXT",
        "bytes": "LONGBLOB",
        "timestamp": "DATETIME(6)",
        "timestamptz": "DATETIME(6)",  # TIMESTAMP starts in 1970
    }
    version_query = "SELECT SUBSTRING_INDEX(version(), '-', 1)"
    schema_query = """
        SELECT CONCAT_WS('.', NULLIF(table_schema, DATABASE()), table_name), column_name, CAST(column_type AS CHAR)
        FROM information_schema.columns
        WHERE table_schema NOT IN ('information_schema', 'mysql', 'performance_schema', 'sys')
        ORDER BY 1, ordinal_position"""

    @abstractmethod
    def serve(self) -> Server:
        """Starts the server."""

    def start(self) -> str:
        self.server = self.serve()
        self.server.wait_until(lambda: self.open().close())
        with closing(self.open()) as connection:
            connection.query("CREATE DATABASE IF NOT EXISTS lineup")
        self.bytewise = f"COLLATE {self.collation}"
        return super().start()

    def open(self) -> Any:
        # Cells stay in the server's own spelling.
        options = {"charset": "utf8mb4", "conv": dict.fromkeys(_RESULT_TYPES, str)}
        return MySQLdb.connect(unix_socket=self.socket, user="root", autocommit=True, cursorclass=SSCursor, **options)

    @property
    def database(self) -> str:
        """Where sessions start. A dump may name its own."""
        chosen = self.folder / "chosen-database"
        return chosen.read_text() if chosen.exists() else "lineup"

    def use(self, database: str) -> None:
        (self.folder / "chosen-database").write_text(database)
        self.connection.select_db(database)

    def connect_aside(self) -> Any:
        """A session that `cancel` does not reach."""
        connection = self.open()
        connection.query("SET NAMES utf8mb4")  # with the server's collation for it, and not the client library's
        try:
            connection.select_db(self.database)
        except MySQLdb.Error as error:
            if error.args[0] != _UNKNOWN_DATABASE:
                raise
        return connection

    def connect(self) -> Any:
        connection = self.connect_aside()
        self.session = connection.thread_id()
        return connection

    def stop(self) -> None:
        super().stop()
        self.server.stop()

    def identifier(self, name: str) -> str:
        return "`" + name.replace("`", "``") + "`"

    def load(self, table: Table) -> None:
        table = with_text_for(table, FINITE)
        name = self.name_of(table)
        self.create(table)
        self.run("SET sql_mode = CONCAT(@@sql_mode, ',NO_AUTO_VALUE_ON_ZERO')")
        try:
            self.insert(table)
        finally:
            self.run("SET sql_mode = DEFAULT")
        self.run(f"ANALYZE TABLE {name}")

    def insert(self, table: Table) -> None:
        for rows in _row_lists(table):
            self.run(f"INSERT INTO {self.name_of(table)} VALUES {rows}")

    def joined(self, names: Sequence[str], separator: str, null: str) -> str:
        return f"CONCAT_WS({separator}, {', '.join(f'IFNULL({name}, {null})' for name in names)})"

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
