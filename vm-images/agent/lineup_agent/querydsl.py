"""The family of Elasticsearch and OpenSearch. A table is an index, and a query is a request as in their consoles."""

import json
import re
import shutil
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .adapter import Column, EngineError, Result, Row, Table
from .columns import base_type, unique_names
from .http import HttpAdapter, Request, parse_request
from .machine import memory_mib
from .querydsl_index import SETTINGS, bulk_bodies, field_names, index_name, mappings
from .querydsl_rows import Types, is_cut_by_default, parse, parse_body, records, typed
from .tally import spelled

AS_STORED = frozenset(("int16", "int32", "int64", "text"))
RAW_BYTES = 1 << 20
REQUEST_TASKS = "/_tasks?actions=indices:data/read/*,*byquery,*reindex&filter_path=nodes.*.tasks.*.id"


def causes(error: Any) -> Iterator[str]:
    """From the outermost to the innermost, leaving out the wrapper that only says that all shards failed."""
    if not isinstance(error, dict):
        yield str(error)
    elif failures := error.get("failed_shards"):
        yield from causes(failures[0]["reason"])
    else:
        yield "\n".join([f"{error.get('type')}: {error.get('reason')}", *error.get("script_stack", ())])
        if "caused_by" in error:
            yield from causes(error["caused_by"])


class QueryDslAdapter(HttpAdapter):
    port = 9200
    health_path = "/_cluster/health?wait_for_status=yellow&timeout=5s"
    slow_to_cancel = True

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._index = folder / "tables.json"  # each table's index, in the dataset's order
        self._tables: dict[str, str] = json.loads(self._index.read_bytes()) if self._index.exists() else {}

    @staticmethod
    def heap_options() -> list[str]:
        """Half of the memory is left to the page cache, and pointers stay compressed."""
        heap = min(memory_mib() // 2, 30 * 1024)
        return [f"-Xms{heap}m", f"-Xmx{heap}m"]

    def start(self) -> str:
        shutil.chown(self.folder, "engine")
        version = super().start()
        # The first use of the tasks' API loads its classes, which can take longer than Stop waits.
        self._end_tasks()
        return version

    def version(self) -> str:
        (node,) = self._json("GET", "/_nodes?filter_path=nodes.*.version")["nodes"].values()
        return str(node["version"])

    def explain(self, reply: bytes) -> str:
        try:
            return "\n".join(dict.fromkeys(causes(json.loads(reply)["error"])))
        except (ValueError, KeyError):
            return super().explain(reply)

    def load(self, table: Table) -> None:
        (self._tables[table.name],) = unique_names([index_name(table)], self._tables.values())
        self._index.write_text(json.dumps(self._tables))
        path = self._path(table.name)
        self._json("PUT", path, {"settings": {**SETTINGS, "refresh_interval": -1}, "mappings": mappings(table)})
        for body in bulk_bodies(table):
            self._check(parse(self.call("POST", f"{path}/_bulk?filter_path=items.*.error", body)))
        self.call("POST", f"{path}/_forcemerge?max_num_segments=1")
        self.call("POST", f"{path}/_refresh")

    def scan(self, table: Table) -> Iterator[Row]:
        return spelled(self._documents(table))

    def _documents(self, table: Table) -> Iterator[list[object]]:
        columns = list(zip(field_names(table), (base_type(column.type) for column in table.columns), strict=True))
        options = "scroll=1h&filter_path=_scroll_id,hits.hits._source"
        reply = self._json("POST", f"{self._path(table.name)}/_search?{options}", {"size": 5000, "sort": "_doc"})
        while "hits" in reply:
            for hit in reply["hits"]["hits"]:
                source = hit["_source"]
                yield [source[name] if kind in AS_STORED else typed(source[name], kind) for name, kind in columns]
            reply = self._json("POST", f"/_search/scroll?{options}", {"scroll_id": reply["_scroll_id"]})
        self.call("DELETE", "/_search/scroll/_all")

    def query(self, text: str, limit: int) -> Result:
        first = self._path(next(iter(self._tables))) if self._tables else ""
        request = parse_request(text) or Request("POST", f"{first}/_search", text)
        try:
            data, seconds = self.timed(request)
        except OSError:
            self._end_tasks()
            raise
        raw = data[:RAW_BYTES].decode(errors="replace")
        try:
            reply = parse(data)
        except ValueError:  # _cat and ?format=yaml
            return Result([], [], seconds, raw)
        self._check(reply)
        rows = records(reply, parse_body(request.body), self._types())
        if rows is None:
            self.call("POST", "/_refresh")  # so that the next query sees what this one changed
            return Result([], [], seconds, raw)
        names = list(dict.fromkeys(name for row in rows[:limit] for name in row))
        result = Result.of_values(names, [list(map(row.get, names)) for row in rows[:limit]], seconds, raw=raw)
        sized = re.search(r"[?&]size=", request.path) is not None
        return replace(result, truncated=is_cut_by_default(reply, parse_body(request.body), sized))

    def schema(self) -> dict[str, list[Column]]:
        tables = {}
        for index, entry in sorted(self._json("GET", "/_mapping").items()):
            fields = entry["mappings"].get("properties", {})
            loaded = (name for name, _ in entry["mappings"].get("_meta", {}).get("columns", ()))
            names = dict.fromkeys([*loaded, *fields])
            tables[index] = [Column(name, fields[name].get("type", "object")) for name in names if name in fields]
        return tables

    def data_size(self) -> int:
        return int(self._json("GET", "/_stats/store")["_all"]["primaries"]["store"]["size_in_bytes"])

    def _end_tasks(self) -> None:
        """A search notices a cancel only now and then."""
        while True:
            self.call("POST", REQUEST_TASKS.replace("?", "/_cancel?"))
            if not self._json("GET", REQUEST_TASKS):
                return
            time.sleep(0.1)

    def _check(self, reply: Any) -> None:
        """It reports some failures with the status of a success."""
        if isinstance(reply, dict):
            errors = [failure["reason"] for failure in reply.get("_shards", {}).get("failures", ())]
            errors += [done["error"] for item in reply.get("items", ()) for done in item.values() if "error" in done]
            if errors:
                raise EngineError("\n".join(causes(errors[0])))
            if reply.get("timed_out"):
                raise EngineError("The request's own timeout ended it, so the reply is partial.")

    def _types(self) -> Types:
        reply = self._json("GET", "/_mapping?filter_path=*.mappings._meta.columns")
        return {index: dict(entry["mappings"]["_meta"]["columns"]) for index, entry in reply.items()}

    def _path(self, table: str) -> str:
        return "/" + quote(self._tables[table])

    def _json(self, method: str, path: str, body: object = None) -> Any:
        return parse(self.call(method, path, "" if body is None else json.dumps(body)))
