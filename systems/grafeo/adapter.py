from collections.abc import Generator, Sequence
from itertools import islice
from typing import Any

import grafeo
from lineup_agent.adapter import Column, Table
from lineup_agent.cells import interval
from lineup_agent.cypher import LabelAdapter, Records
from lineup_agent.graphs import Node, Relationship, path


class Engine(LabelAdapter):
    errors = (grafeo.GrafeoError,)
    reserved = ("_id", "_labels", "_source", "_target", "_type")

    def start(self) -> str:
        self.database = grafeo.GrafeoDB(str(self.folder / "lineup.grafeo"))
        return str(grafeo.__version__)

    def stop(self) -> None:
        self.database.close()

    def load(self, table: Table) -> None:
        super().load(table)
        self.database.wal_checkpoint()

    def insert(self, label: str, columns: Sequence[Column], rows: Sequence[Sequence[Any]]) -> None:
        nodes = [{c.name: value for c, value in zip(columns, row, strict=True) if value is not None} for row in rows]
        self.database.batch_create_nodes_with_props(label, nodes)

    def execute(self, statement: str) -> Generator[tuple[int, Records], None, None]:
        result = self.database.execute_cypher(statement)
        if names := result.columns:
            rows = ([row[name] for name in names] for row in islice(result, self.wanted))
            yield len(result), Records(statement, names, rows)

    def value(self, given: Any) -> Any:
        """The client gives nodes, relationships, paths and durations as dictionaries."""
        match given:
            case {"_id": _, "_labels": labels, **properties}:
                return Node(labels, self.value(properties))
            case {"_id": _, "_source": _, "_target": _, "_type": kind, **properties}:
                return Relationship(kind, self.value(properties))
            case {"nodes": list(nodes), "edges": list(edges)} if len(given) == 2:
                return path(self.value(nodes), self.value(edges))
            case {"months": int(months), "days": int(days), "nanos": int(nanoseconds)} if len(given) == 3:
                return interval(months, days, nanoseconds)
            case dict():
                return {key: self.value(item) for key, item in given.items()}
            case list():
                return list(map(self.value, given))
        return given

    def cancel(self) -> None:
        """It has no way to stop a query."""
