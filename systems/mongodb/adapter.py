"""MongoDB. mongosh evaluates queries, and PyMongo does the rest. Each table is a collection in the database lineup."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from documents import document_batches, field_names
from lineup_agent.adapter import Column, EngineError, Result, Row, Table
from lineup_agent.cells import spell
from lineup_agent.commandline import CommandLineAdapter
from lineup_agent.process import Server
from pymongo import MongoClient
from pymongo.errors import PyMongoError

# Polling is rare, so that monitoring does not wake either client during a timing.
URI = "mongodb://127.0.0.1:27017/lineup?directConnection=true&serverMonitoringMode=poll&heartbeatFrequencyMS=3600000"
MODULES = "/usr/local/lib/mongosh/node_modules"
SHELL_OPERATIONS = {"appName": "lineup-shell"}
READ = re.compile(r"(?s)(?!.*\$(?:out|merge)\b)((?:\s|//[^\n]*)*+db\.\w+\.(?:find|aggregate)\(.*\))[\s;]*")


def collection_name(table: Table) -> str:
    return re.sub(r"\$|(?<=^system)\.|^\.|\.$|\.(?=\.)", "_", table.name)


class Engine(CommandLineAdapter):
    errors = (PyMongoError,)
    _server: Server
    _client: MongoClient[dict[str, Any]]

    def command(self) -> list[str | Path]:
        return [
            "env",
            f"NODE_PATH={MODULES}",
            "node",
            Path(__file__).with_name("driver.js"),
            f"{URI}&appName=lineup-shell",
        ]

    def decode(self, reply: bytes) -> Result:
        line, _, rows = reply.partition(b"\n")
        head = json.loads(line)
        if "error" in head:
            raise EngineError(head["error"])
        return Result([Column(**column) for column in head["columns"]], [rows], head["seconds"])

    def start(self) -> str:
        # Diagnostic data capture would sample the server every second.
        options = "--bind_ip=127.0.0.1 --nounixsocket --quiet --setParameter=diagnosticDataCollectionEnabled=false"
        self._server = Server("mongod", f"--dbpath={self.folder}", *options.split())
        self._client = MongoClient(URI, serverSelectionTimeoutMS=5000)
        self._server.wait_until(self.ready)
        # The first command compiles mongosh's support code, and opens its connection.
        self.query("db.getCollectionNames().length", 1)
        return str(self._client.server_info()["version"])

    def stop(self) -> None:
        super().stop()
        self._client.close()
        self._server.stop()

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = type(self)(self.folder)
        other._client = self._client
        try:
            yield other
        finally:
            CommandLineAdapter.stop(other)

    def plan(self, text: str) -> str | None:
        read = READ.fullmatch(text)
        if not read:
            return None
        show = "(e => print(JSON.stringify(e.queryPlanner?.winningPlan ?? e.stages, null, 2)))"
        return self.query(f"{show}({read[1]}.explain('queryPlanner'))", 1).raw

    def ready(self) -> bool:
        return super().ready() and bool(self._client.admin.command("ping"))

    def load(self, table: Table) -> None:
        collection = self._client.lineup.create_collection(collection_name(table))
        for documents in document_batches(table):
            collection.insert_many(documents)
        self._client.admin.command("fsync")

    def scan(self, table: Table) -> Iterator[Row]:
        names = field_names(table)
        for document in self._client.lineup[collection_name(table)].find({}, {"_id": False}):
            yield [None if value is None else spell(value) for value in map(document.get, names)]

    def query(self, text: str, limit: int) -> Result:
        try:
            return super().query(text, limit)
        except EngineError:
            self._end_operations()
            raise

    def _end_operations(self) -> None:
        """The server carries on with the operation of a shell that was interrupted."""
        admin = self._client.admin
        while operations := list(admin.aggregate([{"$currentOp": {}}, {"$match": SHELL_OPERATIONS}])):
            for operation in operations:
                admin.command("killOp", op=operation["opid"])
            time.sleep(0.05)

    def schema(self) -> dict[str, list[Column]]:
        """A collection has no schema, so this describes its first documents."""
        pipeline: list[dict[str, Any]] = [
            {"$limit": 100},
            {"$project": {"field": {"$objectToArray": "$$ROOT"}}},
            {"$unwind": {"path": "$field", "includeArrayIndex": "place"}},
            {"$group": {"_id": "$field.k", "place": {"$min": "$place"}, "types": {"$addToSet": {"$type": "$field.v"}}}},
            {"$sort": {"place": 1, "_id": 1}},
        ]
        return {
            name: [
                Column(field["_id"], " or ".join(sorted(set(field["types"]) - {"null"})) or "null")
                for field in self._client.lineup[name].aggregate(pipeline)
            ]
            for name in sorted(self._client.lineup.list_collection_names())
        }

    def data_size(self) -> int:
        return int(self._client.lineup.command("dbStats")["totalSize"])
