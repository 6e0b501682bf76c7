import ctypes
import re
import sqlite3
from collections.abc import Sequence

from lineup_agent.adapter import Column, Row, Table
from lineup_agent.dbapi import DbApiAdapter

LIBRARY = ctypes.CDLL("libsqlite3.so.0")
BLANK = re.compile(r"(?:[\s;]|--[^\n]*|/\*.*?\*/)*+", re.DOTALL)


class Engine(DbApiAdapter):
    errors = (sqlite3.Error,)
    explain = "EXPLAIN QUERY PLAN"
    version_query = "SELECT sqlite_version()"
    schema_query = """
        SELECT iif(t.schema IN ('main', 'temp'), '', t.schema || '.') || t.name, c.name, c.type
        FROM pragma_table_list AS t, pragma_table_info(t.name, t.schema) AS c
        WHERE t.name NOT GLOB 'sqlite_*' AND t.ncol > 0 ORDER BY 1, c.cid"""

    def sql_type(self, column: Column) -> str:
        # SQLite has no exact decimals: a column declared as one keeps 15 digits. Text loses none.
        return "TEXT" if column.digits > 15 else super().sql_type(column)

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.folder / "lineup.db", isolation_level=None)
        connection.execute("PRAGMA cache_size = -262144")  # KiB
        return connection

    def split(self, text: str) -> Sequence[str]:
        statements = [""]
        for part in re.split("(?<=;)", text):
            statements[-1] += part
            if sqlite3.complete_statement(statements[-1]):
                statements.append("")
        return [statement for statement in statements if not BLANK.fullmatch(statement)]

    def load(self, table: Table) -> None:
        super().load(table)
        self.run(f"ANALYZE {self.identifier(table.name)}")

    def plan_text(self, rows: Sequence[Row]) -> str:
        depths: dict[str | None, int] = {}
        for step, parent, *_ in rows:
            depths[step] = depths.get(parent, -1) + 1
        return "\n".join(f"{'  ' * depths[step]}{detail}" for step, *_, detail in rows)

    def cancel(self) -> None:
        self.connection.interrupt()

    def reseed(self, seed: int) -> None:
        # With no buffer, this makes the generator seed itself from the kernel again.
        LIBRARY.sqlite3_randomness(0, None)
