"""ClickHouse as a library: chDB."""

import copy
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from typing import Self

import chdb
from chdb import _chdb
from lineup_agent.clickhouse import FORMAT, OWN_FORMAT, ClickHouseAdapter, whole_output


class Engine(ClickHouseAdapter):
    errors = (RuntimeError,)

    def start(self) -> str:
        self.connection, self.control = (_chdb.connect(str(self.folder / "clickhouse")) for _ in range(2))
        self.open_session()
        # The package takes only the first two numbers of its version from the engine.
        version = self.version()
        return version if version.startswith(f"{chdb.__version__}.") else f"{version} (chDB {chdb.__version__})"

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = copy.copy(self)
        with closing(_chdb.connect(str(self.folder / "clickhouse"))) as other.connection:
            other.open_session()
            yield other

    def stop(self) -> None:
        self.control.close()
        self.connection.close()

    def execute(self, statement: str) -> Generator[tuple[int, bytes], None, None]:
        if OWN_FORMAT.fullmatch(statement):
            yield 1, whole_output(self.connection.query(statement, FORMAT).bytes())
            return
        try:
            stream = self.connection.send_query(statement, FORMAT)
            first = self.connection.streaming_fetch_result(stream)
        except RuntimeError as error:
            if "Streaming query is not supported" not in str(error):
                raise
            if output := self.connection.query(statement, FORMAT).bytes():
                yield output.count(b"\n") - 2, output
            return
        try:
            yield first.rows_read(), first.bytes()
            while first.rows_read() and (part := self.connection.streaming_fetch_result(stream)).size():
                if not part.rows_read():
                    # The rows of WITH TOTALS come last, after an empty line and before the header.
                    *totals, names, types = filter(None, part.bytes().split(b"\n"))
                    yield len(totals), b"\n".join([names, types, *totals, b""])
                    break
                yield part.rows_read(), part.bytes()
        except GeneratorExit:
            self.connection.streaming_cancel_query(stream)

    def cancel(self) -> None:
        self.control.query("KILL QUERY WHERE 1 ASYNC", "Null")
