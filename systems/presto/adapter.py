from lineup_agent.adapter import Table
from lineup_agent.columns import with_text_for
from lineup_agent.milliseconds import WHOLE_MILLISECONDS
from lineup_agent.presto import PrestoAdapter


class Engine(PrestoAdapter):
    product = "Presto"
    main = ("com.facebook.presto.server.PrestoServer",)
    settings = {
        "discovery-server.enabled": "true",
        # Otherwise arrays, maps and rows arrive as texts.
        "nested-data-serialization-enabled": "false",
    }

    def load(self, table: Table) -> None:
        super().load(with_text_for(table, WHOLE_MILLISECONDS))
