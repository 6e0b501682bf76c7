import copy
import uuid
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, Self

from bolt_values import plain_value
from lineup_agent.adapter import Column, EngineError, Row, Table, disk_bytes
from lineup_agent.cypher import LabelAdapter, Records
from lineup_agent.java import class_path, java_options
from lineup_agent.machine import memory_mib
from lineup_agent.process import Server
from neo4j import GraphDatabase, Query
from neo4j.exceptions import DriverError, Neo4jError

BATCH_ROWS = 4096
CANCEL = """
    SHOW TRANSACTIONS YIELD transactionId AS running, metaData WHERE metaData.client = $client
    TERMINATE TRANSACTIONS running YIELD message RETURN message"""


class Engine(LabelAdapter):
    errors = (DriverError,)
    flushes_commits = True
    slow_to_cancel = True
    version_query = "CALL dbms.components() YIELD name, versions WHERE name = 'Neo4j Kernel' RETURN versions[0]"

    def start(self) -> str:
        settings = self.folder / ".neo4j.conf"
        cache = f"server.memory.pagecache.size={memory_mib() // 5}m\n"
        settings.write_text(Path(__file__).with_name("neo4j.conf").read_text() + cache)
        access = [f"--add-opens=java.base/{name}=ALL-UNNAMED" for name in ("java.nio", "java.io", "sun.nio.ch")]
        jvm = [*java_options(0.4), *access, "--enable-native-access=ALL-UNNAMED"]
        self.server = Server("java", *jvm, "-cp", class_path(), "Serve", self.folder, settings)
        self.client = str(uuid.uuid4())
        self.driver = GraphDatabase.driver(
            "bolt://127.0.0.1:7687",
            telemetry_disabled=True,
            notifications_min_severity="OFF",
            connection_acquisition_timeout=600,
            max_connection_lifetime=-1,
            max_connection_pool_size=-1,
        )
        self.server.wait_until(self.ready, 1800)
        self.cancel()  # so that a real one finds its code loaded
        return self.version()

    def stop(self) -> None:
        self.driver.close()
        self.server.stop()

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = copy.copy(self)
        other.client = str(uuid.uuid4())
        yield other

    def stored_name(self, name: str) -> str:
        """Its parser takes \\u for an escape even in a name."""
        return super().stored_name(name).replace("\\u", "_u")

    def insert(self, label: str, columns: Sequence[Column], rows: Sequence[Sequence[Any]]) -> None:
        values = ", ".join(f"{self.identifier(column.name)}: row[{index}]" for index, column in enumerate(columns))
        self.own(f"UNWIND $rows AS row CREATE (:{self.identifier(label)} {{{values}}})", rows=rows)

    def scan(self, table: Table) -> Iterable[Row]:
        return self.rows(f"MATCH (n:{self.identifier(table.name)}) RETURN {self.property_list(table)}")

    def own(self, statement: str, **parameters: object) -> list[Any]:
        with self.driver.session(database="neo4j") as session:
            return list(session.run(statement, parameters).value())

    def execute(self, statement: str) -> Generator[tuple[int, Records], None, None]:
        size = min(self.wanted or BATCH_ROWS, BATCH_ROWS)
        try:
            with self.driver.session(database="neo4j", fetch_size=size) as session:
                result = session.run(Query(statement, metadata={"client": self.client}))
                names, records = result.keys(), iter(result)
                try:
                    while names:
                        rows = list(islice(records, size))
                        yield len(rows), Records(statement, names, rows)
                        if len(rows) < size:
                            break
                except GeneratorExit:
                    pass
                result.consume()  # A write commits here, and can still fail.
        except Neo4jError as error:
            raise EngineError(error.message or str(error)) from error

    def value(self, given: Any) -> Any:
        return plain_value(given)

    def plan(self, text: str) -> str | None:
        try:
            with self.driver.session(database="neo4j") as session:
                plan = session.run(f"EXPLAIN {text}").consume().plan
        except Neo4jError as error:
            raise EngineError(error.message or str(error)) from error
        return str(plan["args"]["string-representation"]) if plan else None

    def cancel(self) -> None:
        self.own(CANCEL, client=self.client)

    def data_size(self) -> int:
        """Once a checkpoint has brought the load from the page cache to the files."""

        def written(log: str) -> float:
            return max(file.stat().st_mtime for file in self.folder.glob(f"data/transactions/neo4j/{log}.*"))

        self.server.wait_until(lambda: written("checkpoint") >= written("neostore.transaction.db"))
        return disk_bytes(self.folder / "data/databases/neo4j")
