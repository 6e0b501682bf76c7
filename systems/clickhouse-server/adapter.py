"""A ClickHouse server from its makers' container image, asked over HTTP."""

import copy
import re
import secrets
from collections.abc import Generator
from contextlib import AbstractContextManager, closing, nullcontext
from http.client import HTTPConnection, HTTPResponse, IncompleteRead
from typing import Self
from urllib.parse import urlencode

from lineup_agent.adapter import EngineError
from lineup_agent.clickhouse import FORMAT, OWN_FORMAT, ClickHouseAdapter, whole_output
from lineup_agent.container import Unpacked
from lineup_agent.process import Server

SESSION_SECONDS = 10**8  # a snapshot may be restored years later


class Engine(ClickHouseAdapter):
    session = "lineup"

    def serve(self, *settings: str) -> Server:
        # Without a configuration file, it has one user with no password.
        return Server(*Unpacked("clickhouse").program("clickhouse", "server", "--", *settings))

    def start(self) -> str:
        limits = f"--max_session_timeout={SESSION_SECONDS}"
        self.server = self.serve(f"--path={self.folder}/", "--user_files_path=/", "--listen_host=127.0.0.1", limits)
        self.server.wait_until(self.open_session)
        return self.version()

    def stop(self) -> None:
        self.server.stop()

    def another_client(self) -> AbstractContextManager[Self]:
        other = copy.copy(self)
        other.session = secrets.token_hex(8)
        other.open_session()
        return nullcontext(other)

    def post(self, connection: HTTPConnection, statement: str, **options: object) -> HTTPResponse:
        connection.request("POST", "/?" + urlencode({"default_format": FORMAT, **options}), statement.encode())
        response = connection.getresponse()
        if response.status != 200:
            raise EngineError(response.read().decode(errors="replace").strip())
        return response

    def execute(self, statement: str) -> Generator[tuple[int, bytes], None, None]:
        session = {"session_id": self.session, "session_timeout": SESSION_SECONDS, "query_id": self.session}
        with closing(HTTPConnection("127.0.0.1", 8123)) as connection:
            response = self.post(connection, statement, **session)
            rows = b""
            try:
                if OWN_FORMAT.fullmatch(statement):
                    yield 1, whole_output(response.read())
                elif header := response.readline() + response.readline():
                    yield 0, header
                    while part := response.read(1 << 20):
                        rows = part + (b"" if part.endswith(b"\n") else response.readline())
                        if b"\t" in header:  # An empty line is no row then, but comes before those of WITH TOTALS.
                            rows = re.sub(rb"(?m)^\n", b"", rows)
                        yield rows.count(b"\n"), header + rows
            except IncompleteRead as cut:  # how it tells of a failure after the first rows
                raise EngineError((rows + cut.partial).rpartition(b"Code: ")[2].decode(errors="replace")) from None
            except GeneratorExit:
                connection.close()
                self.cancel("SYNC")

    def cancel(self, how: str = "ASYNC") -> None:
        with closing(HTTPConnection("127.0.0.1", 8123)) as connection:
            self.post(connection, f"KILL QUERY WHERE query_id = '{self.session}' {how}").read()
