import asyncio
import copy
import re
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any, Self

import cbor2
from lineup_agent.adapter import Adapter, Column, EngineError, Result, Row, Stopwatch, Table
from lineup_agent.columns import base_type, column_batches, convert, unique_names, with_decimals_of
from lineup_agent.layouts import DESCRIBED, Layouts
from lineup_agent.tally import spelled
from surreal_rows import asks, outlines, rows_of, selected
from surreal_values import READERS, plain
from surrealdb_embedded import AsyncEmbeddedDB

BATCH_ROWS = 2048
DECIMAL_DIGITS = 28


def stored_name(name: str) -> str:
    """Without what would need an escape between backticks."""
    return re.sub(r"[`\\]", "_", name)


class Engine(Adapter):
    """Drives the asynchronous client, because only its requests can be cancelled."""

    flushes_commits = True
    request: asyncio.Task[bytes] | None = None

    def start(self) -> str:
        self.layouts, self.loop = Layouts(self.folder), asyncio.new_event_loop()
        self.database = AsyncEmbeddedDB(f"surrealkv://{self.folder}/lineup")
        self.wait_for(self.database.connect)
        self.call("use", "lineup", "lineup")
        self.ask("DEFINE NAMESPACE IF NOT EXISTS lineup; DEFINE DATABASE IF NOT EXISTS lineup")
        return str(self.call("version")[0]).removeprefix("surrealdb-")

    def stop(self) -> None:
        self.wait_for(self.database.close)

    def ready(self) -> bool:
        return bool(self.ask("RETURN true"))

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = copy.copy(self)
        with closing(asyncio.new_event_loop()) as other.loop:
            yield other

    def wait_for(self, method: Any, *arguments: bytes) -> bytes:
        async def run() -> bytes:
            return await method(*arguments)  # type: ignore[no-any-return]

        self.request = self.loop.create_task(run())
        try:
            return self.loop.run_until_complete(self.request)
        except asyncio.CancelledError:
            raise EngineError("Cancelled.") from None
        except (RuntimeError, ValueError) as error:
            raise EngineError(str(error)) from error

    def call(self, method: str, *parameters: object) -> tuple[Any, float]:
        message = cbor2.dumps({"id": "", "method": method, "params": parameters})
        with Stopwatch() as watch:
            encoded = self.wait_for(self.database.execute, message)
        reply = cbor2.loads(encoded)
        if "error" in reply:
            raise EngineError(reply["error"]["message"].strip())
        return reply["result"], watch.seconds

    def statements(self, text: str, **variables: object) -> tuple[list[Any], float]:
        """The value of each. In a failed transaction, all but one only say that they were not run."""
        replies, seconds = self.call("query", text, variables)
        if failures := [str(reply["result"]) for reply in replies if reply["status"] != "OK"]:
            raise EngineError(next((words for words in failures if "was not executed" not in words), failures[0]))
        return [reply["result"] for reply in replies], seconds

    def ask(self, text: str, **variables: object) -> Any:
        return plain(self.statements(text, **variables)[0][-1])

    def load(self, table: Table) -> None:
        name = stored_name(table.name)
        fields = unique_names((stored_name(column.name) for column in table.columns), ["id"])
        columns = self.layouts.add(name, fields, with_decimals_of(table, DECIMAL_DIGITS).columns)
        readers = [READERS[base_type(column.type)] for column in columns]
        self.ask(f"DEFINE TABLE `{name}`")
        for number, batch in enumerate(column_batches(table, BATCH_ROWS)):
            rows = enumerate(zip(*map(convert, batch, readers), strict=True), number * BATCH_ROWS)
            records = [dict(zip(fields, row, strict=True), id=key) for key, row in rows]
            self.ask(f"INSERT INTO `{name}` $records RETURN NONE", records=records)

    def scan(self, table: Table) -> Iterable[Row]:
        name = stored_name(table.name)
        fields = self.layouts.names(name)
        starts = range(0, table.rows, BATCH_ROWS)
        ranges = [*(f"{start}..{start + BATCH_ROWS}" for start in starts), f"{len(starts) * BATCH_ROWS}.."]
        records = (record for keys in ranges for record in self.ask(f"SELECT * OMIT id FROM `{name}`:{keys}"))
        return spelled(list(map(record.get, fields)) for record in records)

    def query(self, text: str, limit: int) -> Result:
        statements = outlines(text) or [[]]
        commits = len(statements) > 1 and statements[-1][0].upper() == "COMMIT"
        *earlier, shown = statements[: len(statements) - commits]
        if any(map(asks, earlier)):
            raise ValueError(
                "A transaction, or the rest of a text from a LET on, is one request, and only its last statement may "
                "give a result. Run the others on their own, or use DEFINE PARAM in place of LET."
            )
        values, seconds = self.statements(text)
        last = values[-1 - commits] if values else []
        value = plain(last[:limit] if isinstance(last, list) else last)
        names, rows = rows_of(value, selected(shown, self.layouts.names))
        return Result.of_values(names, rows, seconds)

    def schema(self) -> dict[str, list[Column]]:
        first = f"SELECT * OMIT id FROM type::table($name) LIMIT {DESCRIBED}"
        tables = self.ask("INFO FOR DB")["tables"]
        return {name: self.layouts.columns(name, self.ask(first, name=name)) for name in tables}

    def cancel(self) -> None:
        if request := self.request:
            self.loop.call_soon_threadsafe(request.cancel)
