from typing import Any

import turso
from lineup_agent.sqlite import SqliteAdapter


class Engine(SqliteAdapter):
    errors = (turso.Error,)
    version_query = "SELECT turso_version()"
    schema_query = """
        SELECT t.name, c.name, c.type FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
        WHERE t.type IN ('table', 'view') AND t.name NOT GLOB 'sqlite_*' AND t.name NOT GLOB '__turso_*'
        ORDER BY 1, c.cid"""

    def connect(self) -> Any:
        connection = turso.connect(str(self.folder / "lineup.db"), isolation_level=None)
        connection.execute("PRAGMA cache_size = -262144")  # KiB
        return connection
