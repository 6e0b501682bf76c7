"""The family of engines with Prometheus's HTTP API."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection, RemoteDisconnected
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from .adapter import Column, EngineError, Result, Row, Table
from .columns import base_type, has_nulls, unique_names
from .http import HttpAdapter, Request, parse_request
from .promql_rows import Label, labelled_cells, tabulate
from .promql_series import EMPTY, INSTANT, NAME, ROW, label_names, series_of, word, write_requests

_QUERY = "/api/v1/query"
_FORM = "application/x-www-form-urlencoded"
_REMOTE_WRITE = {"Content-Type": "application/x-protobuf", "Content-Encoding": "snappy"}
_RESULT_TYPES = {"int16": "int", "int32": "int", "int64": "int", "float64": "float"}
_RAW_BYTES = 1 << 20
# Comments and blank lines, and then the lines up to a blank one.
_PARAGRAPH = re.compile(r"(?:[^\S\n]*(?:#.*)?\n)*(?:.*\S.*(?:\n|\Z))*")
_ONLY_COMMENTS = re.compile(r"(?:\s|#.*+)*+")


def steps(text: str) -> Iterator[tuple[Request, str]]:
    """Any requests, each ended by a blank line, and then an expression. Gives each with the PromQL that it holds."""
    at = 0
    while (paragraph := _PARAGRAPH.match(text, at)) and (request := parse_request(paragraph[0])):
        at = paragraph.end()
        if request.body and request.path.partition("?")[0] in (_QUERY, f"{_QUERY}_range"):
            yield _asking(request.path, request.body), request.body
        else:
            yield request, ""
    if not at or not _ONLY_COMMENTS.fullmatch(text, at):
        expression = "\n" * text.count("\n", 0, at) + text[at:]  # so that an error has its line
        yield _asking(_QUERY, expression), expression


def _asking(path: str, expression: str) -> Request:
    time = {} if re.search(r"[?&]time=", path) else {"time": INSTANT}
    return Request("POST", path, urlencode({"query": expression, **time}), _FORM)


class PromQlAdapter(HttpAdapter):
    errors = (RemoteDisconnected,)

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._index = folder / "tables.json"  # the engine keeps neither the order of columns nor their types
        self._tables: dict[str, dict[str, Label]] = {}
        self._metrics: dict[str, str] = {}
        if self._index.exists():
            self._tables, self._metrics = json.loads(self._index.read_bytes())

    def publish(self) -> None:
        """Makes what has been written visible to queries."""

    def explain(self, reply: bytes) -> str:
        try:
            return str(json.loads(reply)["error"])
        except (ValueError, KeyError, TypeError):
            return super().explain(reply)

    def load(self, table: Table) -> None:
        (metric,) = unique_names([word(table.name)], self._tables)
        sent: Counter[str] = Counter()
        for body in write_requests(series_of(table, metric, sent)):
            with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
                connection.request("POST", "/api/v1/write", body, _REMOTE_WRITE)
                if (response := connection.getresponse()).status >= 400:
                    raise EngineError(self.explain(response.read()))
        self.publish()
        self.flush()
        # The checksums see only the labels, and an engine may drop a series without a word.
        for name, count in sent.items():
            kept = sum(int(each["value"][1]) for each in self._evaluate(f'count({{{NAME}="{name}"}})'))
            if kept != count:
                raise EngineError(f"The engine kept {kept} of the {count} series of {name}. Is a row too long for it?")
        self._metrics[table.name] = metric
        self._tables[metric] = {
            name: Label(
                type=_RESULT_TYPES.get(column.type, base_type(column.type)),
                blank=column.type == "text" and not has_nulls(table, index),
            )
            for index, (name, column) in enumerate(zip(label_names(table), table.columns, strict=True))
        }
        self._index.write_text(json.dumps([self._tables, self._metrics]))

    def scan(self, table: Table) -> Iterator[Row]:
        names = label_names(table)
        for digit in range(10):  # a reply is built whole in memory
            for series in self._evaluate(f'{{{NAME}="{self._metrics[table.name]}", {ROW}=~".*{digit}"}}'):
                yield list(map(labelled_cells(series["metric"]).get, names))

    def query(self, text: str, limit: int) -> Result:
        seconds = 0.0
        for request, expression in steps(text):
            if self.cancelled.is_set():
                raise EngineError("Cancelled.")
            reply, spent = self.timed(request)
            seconds += spent
            if not expression:
                self.publish()
        raw = reply[:_RAW_BYTES].decode(errors="replace") or None
        if not request.path.partition("?")[0].endswith(("/query", "/query_range")):
            return Result([], [], seconds, raw)
        document = json.loads(reply.decode(errors="surrogateescape"))
        names, rows = tabulate(document["data"], expression, self._tables)
        result = Result.of_values(names, rows[:limit], seconds, raw=raw)
        return replace(result, truncated=any("truncated" in warning for warning in document.get("warnings", ())))

    def schema(self) -> dict[str, list[Column]]:
        tables = {}
        metrics = self._list(f"label/{NAME}/values")
        for metric in dict.fromkeys([*self._tables, *(m for m in metrics if m.partition(":")[0] not in self._tables)]):
            found = self._list("labels", **{"match[]": f"{{{NAME}={json.dumps(metric, ensure_ascii=False)}}}"})
            names = dict.fromkeys([*self._tables.get(metric, ()), *(n for n in found if n not in (NAME, ROW, EMPTY))])
            tables[metric] = [Column(n, "label, gauge" if f"{metric}:{n}" in metrics else "label") for n in names]
        return tables

    def _evaluate(self, expression: str) -> Any:
        return self.call_json("GET", f"{_QUERY}?{urlencode({'query': expression, 'time': INSTANT})}")["data"]["result"]

    def _list(self, what: str, **others: str) -> list[str]:
        span = {"start": INSTANT, "end": INSTANT}
        return list(self.call_json("GET", f"/api/v1/{what}?{urlencode({**span, **others})}")["data"])
