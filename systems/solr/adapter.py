"""Apache Solr, standalone. Each table is a core, and a query is requests as an API console has them."""

import json
import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cores import core_name, field_names, fitted, schema_xml, update_bodies
from lineup_agent.adapter import Column, EngineError, Result, Row, Table
from lineup_agent.columns import unique_names
from lineup_agent.http import HttpAdapter, Request, parse_request
from lineup_agent.java import java_options
from lineup_agent.process import Server
from lineup_agent.tally import spelled
from responses import Response

HOME = Path("/usr/local/lib/solr")
RAW_BYTES = 1 << 20
BEFORE_REQUEST = re.compile(r"^(?=[ \t]*(?:GET|POST|PUT|DELETE)[ \t])", re.MULTILINE)
COMMENT_LINE = re.compile(r"^[ \t]*(?://|#).*", re.MULTILINE)
SEARCH = re.compile(r"/solr/(\w+)/(?:query|select)(?:\?|\Z)")


class Engine(HttpAdapter):
    port = 8983
    health_path = "/solr/admin/cores?indexInfo=false"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._index = folder / "tables.json"  # each core's fields in order, with their types in the dataset
        self._types: dict[str, dict[str, str]] = json.loads(self._index.read_bytes()) if self._index.exists() else {}
        self._cores: dict[str, str] = {}

    def serve(self) -> Server:
        properties = {
            "jetty.home": HOME / "server",
            "jetty.base": HOME / "server",
            "solr.install.dir": HOME,
            "solr.solr.home": self.folder,
            "solr.logs.dir": "/var/log",
            "solr.host.bind": "127.0.0.1",
            "solr.port.listen": self.port,
            "solr.jetty.http.idleTimeout": 0,
            "solr.jetty.request.header.size": 1 << 20,
            "log4j2.configurationFile": Path(__file__).with_name("log4j2.xml"),
            "user.timezone": "UTC",
        }
        options = [*java_options(), "-XX:+ExitOnOutOfMemoryError", "--enable-native-access=ALL-UNNAMED"]
        options += [f"-D{name}={value}" for name, value in properties.items()]
        return Server("java", *options, "-jar", HOME / "server/start.jar", "--module=http")

    def ready(self) -> bool:
        """It answers while its cores are still loading."""
        cores = (core for core in self._types if (self.folder / core / "core.properties").exists())
        return super().ready() and all(self.call("GET", f"/solr/{core}/select?q=*:*&rows=0") for core in cores)

    def version(self) -> str:
        return str(self.call_json("GET", "/solr/admin/info/system")["lucene"]["solr-spec-version"])

    def explain(self, reply: bytes) -> str:
        try:
            return str(json.loads(reply)["error"]["msg"])
        except (ValueError, KeyError):
            title = re.search(r"<title>(.*?)</title>", page := super().explain(reply))
            return title[1] if title else page

    def load(self, table: Table) -> None:
        (core,) = unique_names([core_name(table)], [*self._types, "admin"])
        table = fitted(table)
        (configuration := self.folder / core / "conf").mkdir(parents=True)
        shutil.copy(Path(__file__).with_name("solrconfig.xml"), configuration)
        (configuration / "managed-schema.xml").write_text(schema_xml(table), encoding="utf-8")
        self.call("GET", f"/solr/admin/cores?action=CREATE&name={core}")
        for body in update_bodies(table):
            self.call("POST", f"/solr/{core}/update", body)
        self.call("POST", f"/solr/{core}/update?optimize=true&maxSegments=1", "[]")
        self._cores[table.name] = core
        self._types[core] = dict(zip(field_names(table), (column.type for column in table.columns), strict=True))
        self._index.write_text(json.dumps(self._types))

    def scan(self, table: Table) -> Iterator[Row]:
        return spelled(self._rows(self._cores[table.name]))

    def _rows(self, core: str) -> Iterator[list[Any]]:
        response, offset = Response("", "", self._types[core]), 0
        page = f"/solr/{core}/select?q=*:*&sort=_docid_+asc&rows=20000&indent=false"
        while documents := self.call_json("GET", f"{page}&start={offset}")["response"]["docs"]:
            offset += len(documents)
            yield from ([response.typed(name, each.get(name)) for name in self._types[core]] for each in documents)

    def query(self, text: str, limit: int) -> Result:
        requests = list(filter(None, map(parse_request, BEFORE_REQUEST.split(COMMENT_LINE.sub("", text)))))
        if not requests or not parse_request(text):
            raise EngineError("A query starts with a request line, such as: POST /solr/hits/query")
        seconds = 0.0
        for request in requests:
            data, spent = self._send(request)
            seconds += spent
        raw = data[:RAW_BYTES].decode(errors="replace")
        if not (search := SEARCH.match(request.path)) or not data.startswith(b"{"):
            return Result([], [], seconds, raw)
        reply = json.loads(data)
        if reply.get("responseHeader", {}).get("partialResults"):
            raise EngineError("A limit of the request's own ended it, so the reply is partial.")
        response = Response(request.path, request.body, self._types.get(search[1], {}))
        records = (response.records(reply) or [])[:limit]
        names = list(dict.fromkeys(name for record in records for name in record))
        result = Result.of_values(names, [list(map(record.get, names)) for record in records], seconds, raw=raw)
        return replace(result, truncated=response.truncated)

    def _send(self, request: Request) -> tuple[bytes, float]:
        if self.cancelled.is_set():
            raise EngineError("Cancelled.")
        timed = self.timed(request)
        if update := re.match(r"/solr/\w+/update\b", request.path):
            self.call("POST", f"{update[0]}?commit=true", "[]")  # so that the next query sees what this one changed
        return timed

    def cancel(self) -> None:
        """Hanging up would leave Solr at work, unseen."""

    def schema(self) -> dict[str, list[Column]]:
        tables = {}
        cores = self.call_json("GET", self.health_path)["status"]
        for core in dict.fromkeys([*(core for core in self._types if core in cores), *cores]):
            fields = {f["name"]: f["type"] for f in self.call_json("GET", f"/solr/{core}/schema/fields")["fields"]}
            names = dict.fromkeys([*self._types.get(core, ()), *fields])
            tables[core] = [Column(name, fields[name]) for name in names if name in fields]
        return tables
