from pathlib import Path

from lineup_agent.adapter import Table
from lineup_agent.columns import with_text_for
from lineup_agent.ddl import DEFAULT, NOT_NULL
from lineup_agent.declarations import CHECK
from lineup_agent.mysql_ddl import MySqlDdl
from lineup_agent.mysqlwire import MySqlWireAdapter
from lineup_agent.process import Server

# It sends a year before 1000 without its zeros, as in 1-01-01.
FITS = dict.fromkeys(("date", "timestamp", "timestamptz"), lambda cell: not cell.startswith("0"))


class WithoutKeys(MySqlDdl):
    """Its memory tables have no true indexes, so a load with keys takes far longer than one without."""

    keeps = (NOT_NULL, DEFAULT, CHECK)


class Engine(MySqlWireAdapter):
    ddl_class = WithoutKeys
    in_memory = True
    collation = "utf8mb4_0900_bin"
    explain = "EXPLAIN PLAN"
    version_query = "SELECT substr(version(), instr(version(), '-') + 1)"

    def serve(self) -> Server:
        Path(self.socket).unlink(missing_ok=True)
        return Server("gms", "127.0.0.1:3306", self.socket)

    def load(self, table: Table) -> None:
        super().load(with_text_for(table, FITS))
