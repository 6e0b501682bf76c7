from lineup_agent.adapter import Table
from lineup_agent.columns import FINITE, with_text_for
from lineup_agent.jdbc import JdbcAdapter
from lineup_agent.machine import memory_mib
from lineup_agent.sql import STANDARD_TYPES

SETTINGS = {
    "hsqldb.default_table_type": "cached",
    "hsqldb.cache_rows": 4_000_000,
    "hsqldb.cache_size": min(memory_mib() // 8, 4000) * 1024,
    "hsqldb.lock_file": "false",
    "hsqldb.write_delay": "false",
}


class Engine(JdbcAdapter):
    url = "jdbc:hsqldb:file:lineup;" + ";".join(f"{name}={value}" for name, value in SETTINGS.items())
    types = {**STANDARD_TYPES, "text": "LONGVARCHAR", "bytes": "LONGVARBINARY"}
    name_probe = "SELECT {0} FROM (VALUES 1) AS t ({0})"
    explain = "EXPLAIN PLAN FOR"
    version_query = "VALUES database_version()"
    schema_query = """
        SELECT concat_ws('.', nullif(table_schema, 'PUBLIC'), table_name), column_name, dtd_identifier
        FROM information_schema.columns WHERE table_schema NOT IN ('INFORMATION_SCHEMA', 'SYSTEM_LOBS')
        ORDER BY 1, ordinal_position"""

    def load(self, table: Table) -> None:
        self.run("SET FILES LOG FALSE")
        super().load(with_text_for(table, FINITE))
        self.run("SET FILES LOG TRUE")
        self.run("CHECKPOINT")

    def reseed(self, seed: int) -> None:
        self.run(f"VALUES rand({seed % 2**31})")
