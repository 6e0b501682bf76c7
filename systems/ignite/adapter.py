from contextlib import suppress

from lineup_agent.adapter import Column, EngineError, Table
from lineup_agent.columns import with_text_for
from lineup_agent.ddl import Ddl
from lineup_agent.jdbc import JdbcAdapter
from lineup_agent.machine import memory_mib
from lineup_agent.milliseconds import WHOLE_MILLISECONDS
from lineup_agent.renaming import without_characters
from lineup_agent.sql import STANDARD_TYPES, quote


class Engine(JdbcAdapter):
    in_memory = True
    main_class = "IgniteNode"
    url = "jdbc:ignite:thin://127.0.0.1:10800"
    properties = (
        f"lineup.region.mib={max(256, memory_mib() // 3)}",
        "IGNITE_UPDATE_NOTIFIER=false",
        "IGNITE_JVM_PAUSE_DETECTOR_DISABLED=true",
        "IGNITE_MBEANS_DISABLED=true",
        "IGNITE_CALCITE_PLANNER_TIMEOUT=600000",  # Its 15 seconds are soon spent under emulation.
        "java.net.preferIPv4Stack=true",
    )
    opens = (
        *("java.io", "java.lang", "java.lang.invoke", "java.math", "java.nio", "java.time", "java.util"),
        *("java.util.concurrent", "java.util.concurrent.atomic", "java.util.concurrent.locks"),
        *("jdk.internal.access", "jdk.internal.misc", "sun.nio.ch", "sun.util.calendar", "java.sql/java.sql"),
    )
    ddl_class = Ddl
    types = {**STANDARD_TYPES, "text": "VARCHAR", "bytes": "VARBINARY", "timestamptz": "TIMESTAMP"}
    name_probe = "SELECT {0} FROM (VALUES 1) AS t ({0})"
    explain = "EXPLAIN PLAN FOR"
    version_query = "SELECT version FROM sys.nodes"
    schema_query = """
        SELECT CASE WHEN schema_name = 'PUBLIC' THEN table_name ELSE schema_name || '.' || table_name END,
               column_name, type
        FROM sys.table_columns WHERE column_name NOT IN ('_KEY', '_VAL')"""

    def start(self) -> str:
        return super().start().partition("#")[0]

    def load(self, table: Table) -> None:
        # A dot would name a field within another, and the column would be all NULL.
        table = without_characters(with_text_for(table, WHOLE_MILLISECONDS), ".")
        cache = f"table{table.tsv.stem}"
        self.run(f'CREATE TABLE {self.name_of(table)} ({self.definition(table)}) WITH "cache_name={cache}"')
        self.insert(table, cache)
        if table.rows:
            self.run(f"ANALYZE {self.name_of(table)}")
            count = "SELECT count(*) FROM sys.statistics_{}".format
            self.server.wait_until(lambda: self.run(count("local_data")) == self.run(count("configuration")))

    def schema(self) -> dict[str, list[Column]]:
        """The catalogue has the columns in no order, and Java's classes for their types."""
        tables = {}
        for table, columns in super().schema().items():
            types = {c.name: c.type.rpartition(".")[2].replace("class [B", "byte[]") for c in columns}
            with suppress(EngineError):  # A table of another schema keeps that order.
                batches = [batch for _, batch in self.execute(f"SELECT * FROM {quote(table)} WHERE false")]
                types = {c.name: types.get(c.name, c.type) for c in self.convert(batches)[0]}
            tables[table] = list(map(Column, types, types.values()))
        return tables

    def data_size(self) -> int:
        return int(self.run("SELECT \"VALUE\" FROM sys.metrics WHERE name = 'io.dataregion.default.TotalUsedSize'"))
