import copy
import math
import signal
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import islice
from typing import Any, Self

import redis
from compact_replies import decoded, moment, string
from falkordb_server import Daemon, Link
from lineup_agent.adapter import Column, Result, Row, Table
from lineup_agent.cypher import LabelAdapter, Records
from lineup_agent.tally import spelled

GRAPH = "lineup"
CONSTRUCTORS = {"date": "date", "timestamp": "localdatetime", "timestamptz": "localdatetime"}


def exactly(number: str) -> str:
    """A reply has only 15 digits of a double, so this gives m and h, of which it is m * 2^(2h - 56)."""
    half = f"floor(log(abs({number})) / log(4))"
    mantissa = f"toInteger({number} / 2 ^ {half} / 2 ^ {half} * 2 ^ 56)"
    return f"CASE WHEN {number} <> 0 THEN [{mantissa}, toInteger({half})] ELSE {number} END"


class Engine(LabelAdapter):
    errors = (redis.RedisError,)
    flushes_commits = True
    fits = {
        "bytes": lambda _: False,
        **dict.fromkeys(("float32", "float64"), lambda cell: math.isfinite(float(f"{float(cell):.15g}"))),
        **dict.fromkeys(("timestamp", "timestamptz"), lambda cell: not datetime.fromisoformat(cell).microsecond),
    }
    # Parameters are text too.
    readers = {
        **dict.fromkeys(("text", "date"), string),
        **dict.fromkeys(("float32", "float64"), lambda cell: repr(float(cell))),
        **dict.fromkeys(("timestamp", "timestamptz"), moment),
    }

    def start(self) -> str:
        self.daemon, self.link = Daemon(self.folder), Link()
        self.listed: dict[str, list[list[Any]]] = {}
        self.daemon.revive()
        number = next(module[3] for module in self.link.ask("MODULE", "LIST") if module[1] == b"graph")
        return f"{number // 10000}.{number // 100 % 100}.{number % 100}"

    def stop(self) -> None:
        self.link.close()
        self.daemon.end(signal.SIGTERM)

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = copy.copy(self)
        with closing(Link()) as other.link:
            yield other

    def ask(self, *command: str) -> Any:
        self.revive()
        return self.link.ask(*command)

    def revive(self) -> None:
        if not self.cancelled.is_set() and self.daemon.revive():
            self.link.close()

    def load(self, table: Table) -> None:
        super().load(table)
        self.daemon.compact()

    def insert(self, label: str, columns: Sequence[Column], rows: Sequence[Sequence[Any]]) -> None:
        lists = ",".join("[" + ",".join(cell or "null" for cell in row) + "]" for row in rows)
        values = (f"{self.identifier(c.name)}: {CONSTRUCTORS.get(c.type, '')}(row[{i}])" for i, c in enumerate(columns))
        node = f"(:{self.identifier(label)} {{{', '.join(values)}}})"
        self.ask("GRAPH.QUERY", GRAPH, f"CYPHER rows=[{lists}] UNWIND $rows AS row CREATE {node}")

    def scan(self, table: Table) -> Iterable[Row]:
        columns = [(f"n.{self.identifier(c.name)}", c.type) for c in self.layouts.columns(self.stored_name(table.name))]
        values = ", ".join(exactly(name) if kind.startswith("float") else name for name, kind in columns)
        rows = (row for page in self.pages(table) for row in self.values_of(f"{page} RETURN {values}"))
        return spelled([math.ldexp(v[0], 2 * v[1] - 56) if type(v) is list else v for v in row] for row in rows)

    def query(self, text: str, limit: int) -> Result:
        self.revive()  # off the clock
        return super().query(text, limit)

    def execute(self, statement: str) -> Generator[tuple[int, Records], None, None]:
        reply = self.ask("GRAPH.QUERY", GRAPH, statement, "--compact")
        if len(reply) == 3:
            names = [name.decode() for _, name in reply[0]]
            yield len(reply[1]), Records(statement, names, islice(reply[1], self.wanted))

    def values(self, records: Records) -> list[list[Any]]:
        self.listed = {}
        return super().values(records)

    def name(self, procedure: str, place: int) -> str:
        if procedure not in self.listed:
            self.listed[procedure] = self.ask("GRAPH.QUERY", GRAPH, f"CALL {procedure}()")[1]
        return str(self.listed[procedure][place][0].decode())

    def value(self, given: Any) -> Any:
        return decoded(given, self.name)

    def plan(self, text: str) -> str | None:
        return b"\n".join(self.ask("GRAPH.EXPLAIN", GRAPH, text)).decode()

    def cancel(self) -> None:
        self.daemon.end(signal.SIGKILL)
