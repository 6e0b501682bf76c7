from lineup_agent.adapter import Table
from lineup_agent.columns import FINITE, csv_file, with_decimals_of, with_text_for
from lineup_agent.jdbc import JdbcAdapter
from lineup_agent.machine import memory_mib
from lineup_agent.sql import STANDARD_TYPES, literal

LONGEST = 32672
MOST_DIGITS = 31


class Engine(JdbcAdapter):
    url = "jdbc:derby:lineup;create=true"
    properties = (
        "derby.storage.pageSize=32768",
        f"derby.storage.pageCacheSize={memory_mib() // 8 * 32}",
        "derby.stream.error.file=/var/log/derby.log",
    )
    types = {
        **STANDARD_TYPES,
        "text": f"VARCHAR({LONGEST})",
        "bytes": f"VARCHAR({LONGEST}) FOR BIT DATA",
        "timestamptz": "TIMESTAMP",
    }
    name_probe = "SELECT {0} FROM (VALUES 1) AS t ({0})"
    explain = ""
    version_query = "VALUES syscs_util.syscs_get_database_property('DataDictionaryVersion')"
    schema_query = """
        SELECT CASE WHEN schemaname = 'APP' THEN tablename ELSE schemaname || '.' || tablename END, columnname,
               CAST(columndatatype AS VARCHAR(128))
        FROM sys.syscolumns JOIN sys.systables ON referenceid = tableid JOIN sys.sysschemas USING (schemaid)
        WHERE tabletype <> 'S' ORDER BY 1, columnnumber"""

    def load(self, table: Table) -> None:
        table = with_text_for(with_decimals_of(table, MOST_DIGITS), FINITE)
        name = self.identifier(table.name)
        self.create(table)
        stored = literal(name.upper() if name == table.name else table.name)
        with csv_file(table, {"timestamptz": lambda cell: cell.removesuffix("+00")}) as file:
            self.run(f"CALL syscs_util.syscs_import_table(NULL, {stored}, {literal(file)}, NULL, NULL, 'UTF-8', 0)")
        self.run("CALL syscs_util.syscs_checkpoint_database()")
