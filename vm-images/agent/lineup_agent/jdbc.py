"""The family of SQL engines with a JDBC driver. Its recipes use `install-jdbc`.

The driver, and an embedded engine with it, runs in recipe/jdbc/Bridge.java, which also keeps the engine's time.
"""

import copy
import socket
import struct
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import Self

from .adapter import Column, EngineError, Result, Table
from .columns import base_type
from .ddl import Ddl, StandardDdl
from .java import class_path, java_options
from .native import count_lines
from .process import Server
from .sql import SqlAdapter

Batch = tuple[Sequence[Column], bytes]

_PORT = 7001
_NUMBER = struct.Struct(">i")


class _Session:
    def __init__(self) -> None:
        with socket.create_connection(("127.0.0.1", _PORT)) as connection:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            self._stream = connection.makefile("rwb")

    def close(self) -> None:
        self._stream.close()

    def _number(self) -> int:
        if len(data := self._stream.read(_NUMBER.size)) < _NUMBER.size:
            raise EngineError("The engine's Java process has ended.")
        return int(_NUMBER.unpack(data)[0])

    def call(self, *request: str) -> list[bytes]:
        parts = [text.encode() for text in request]
        self._stream.write(_NUMBER.pack(len(parts)) + b"".join(_NUMBER.pack(len(part)) + part for part in parts))
        self._stream.flush()
        status, *reply = (self._stream.read(self._number()) for _ in range(self._number()))
        if status != b"ok":
            raise EngineError(reply[0].decode())
        return reply


class JdbcAdapter(SqlAdapter[Batch]):
    url: str  # a relative path in it starts at `folder`
    properties: Sequence[str] = ()  # Java's system properties, as name=value
    # A class that the recipe has compiled into /usr/local/lib/java. It gets the port, and calls Bridge.serve.
    main_class = "Bridge"
    opens: Sequence[str] = ()  # the packages whose private parts the engine uses; outside java.base, as module/package
    first_jar = ""  # the start of the name of the jar whose classes win over those of others
    heap_share = 0.5
    seconds = 0.0
    ddl_class: type[Ddl] = StandardDdl

    def start(self) -> str:
        options = java_options(self.heap_share)
        options += (f"-D{setting}" for setting in self.properties)
        options += (f"--add-opens={'java.base/' * ('/' not in name)}{name}=ALL-UNNAMED" for name in self.opens)
        self.server = Server("java", *options, "--class-path", class_path(self.first_jar), self.main_class, str(_PORT))
        self.server.wait_until(lambda: _Session().close())
        return self._connect().split()[0]

    def _connect(self) -> str:
        self.session = _Session()
        self._name, version = (part.decode() for part in self.session.call("open", self.url))
        return version

    def stop(self) -> None:
        self.session.close()
        self.server.stop()

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = copy.copy(self)
        other._connect()
        with closing(other.session):
            yield other

    def load(self, table: Table) -> None:
        """Inserts in batches, without a row passing through Python. An engine with a bulk loader overrides this."""
        self.create(table)
        self.insert(table, f"INSERT INTO {self.identifier(table.name)} VALUES ({', '.join('?' * len(table.columns))})")

    def insert(self, table: Table, statement: str) -> None:
        """Hands the table's text file to the `insert` of the bridge's session."""
        self.session.call("insert", statement, str(table.tsv), *(base_type(column.type) for column in table.columns))

    def execute(self, statement: str) -> Generator[tuple[int, Batch], None, None]:
        nanoseconds, more, rows, *header = self.session.call("execute", statement)
        columns = [Column(name.decode(), kind.decode()) for name, kind in zip(header[::2], header[1::2], strict=True)]
        while True:
            self.seconds += int(nanoseconds) / 1e9
            try:
                if columns:
                    yield count_lines(rows), (columns, rows)
            except GeneratorExit:
                self.session.call("finish")
                raise
            if more == b"end":
                return
            nanoseconds, more, rows = self.session.call("fetch")

    def convert(self, batches: Sequence[Batch]) -> tuple[Sequence[Column], Iterable[bytes]]:
        return batches[0][0], [rows for _, rows in batches if rows]

    def query(self, text: str, limit: int) -> Result:
        self.seconds = 0
        result = super().query(text, limit)
        return replace(result, seconds=self.seconds)

    def cancel(self) -> None:
        with closing(_Session()) as other:
            other.call("cancel", self._name)
