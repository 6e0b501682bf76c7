from lineup_agent.adapter import Table
from lineup_agent.columns import base_type, csv_file
from lineup_agent.jdbc import JdbcAdapter
from lineup_agent.machine import memory_mib
from lineup_agent.sql import STANDARD_TYPES, literal

SETTINGS = {
    "CACHE_SIZE": memory_mib() // 4 * 1024,
    # A repeated query would get its last result again.
    "OPTIMIZE_REUSE_RESULTS": "FALSE",
}
SPELLINGS = dict.fromkeys(("float32", "float64"), lambda cell: cell.replace("nan", "NaN").replace("inf", "Infinity"))


class Engine(JdbcAdapter):
    url = "jdbc:h2:./lineup;" + ";".join(f"{name}={value}" for name, value in SETTINGS.items())
    types = {**STANDARD_TYPES, "text": "VARCHAR", "bytes": "VARBINARY"}
    name_probe = "SELECT {0} FROM (VALUES 1) AS t ({0})"
    version_query = "SELECT h2version()"
    schema_query = """
        SELECT concat_ws('.', nullif(table_schema, 'PUBLIC'), table_name), column_name, data_type
        FROM INFORMATION_SCHEMA.COLUMNS WHERE table_schema <> 'INFORMATION_SCHEMA' ORDER BY 1, ordinal_position"""

    def load(self, table: Table) -> None:
        # Its CSV reader has no spelling for bytes.
        if any(base_type(column.type) == "bytes" for column in table.columns):
            super().load(table)
        else:
            names = ",".join(f"c{index}" for index in range(len(table.columns)))
            with csv_file(table, SPELLINGS) as file:
                source = f"csvread({literal(file)}, '{names}', 'charset=UTF-8 preserveWhitespace=true')"
                self.run(
                    f"CREATE TABLE {self.identifier(table.name)} ({self.definition(table)}) AS SELECT * FROM {source}"
                )
        self.run(f"ANALYZE TABLE {self.identifier(table.name)}")
        self.run("CHECKPOINT SYNC")

    def flush(self) -> None:
        """H2 writes a commit up to half a second after it has answered."""
        self.run("CHECKPOINT")

    def reseed(self, seed: int) -> None:
        self.run(f"SELECT rand({seed % 2**31})")
