"""A search's response as rows. docs/languages/solr.md gives the rules."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any
from urllib.parse import parse_qs

from lineup_agent.cells import Typed

Json = dict[str, Any]
Record = dict[str, Any]  # a row, by column name

_DEFAULT_LIMIT = 10
_LENIENCY = re.compile(
    r"""("(?:[^"\\]|\\.)*")|'((?:[^'\\]|\\.)*)'|(?://|#)[^\n]*|/\*.*?\*/|(?<![\w.])([^\W\d][\w.]*)""",
    re.DOTALL,
)
_SPARE_COMMA = re.compile(r'("(?:[^"\\]|\\.)*")|,(?=\s*[]}])', re.DOTALL)
_READERS: dict[str, Callable[[Any], object]] = {
    "float32": lambda value: Typed("float32", json.dumps(float(value))),
    "float64": float,
    "bytes": bytes.fromhex,
    "date": lambda text: datetime.strptime(text, "%Y-%m-%dT00:00:00Z").date(),
    "timestamp": lambda text: datetime.fromisoformat(text).replace(tzinfo=None),
    "timestamptz": datetime.fromisoformat,
}


def _strict(token: re.Match[str]) -> str:
    if token[2] is not None:
        return json.dumps(token[2])
    if token[3]:
        return token[3] if token[3] in ("true", "false", "null") else f'"{token[3]}"'
    return token[1] or " "


def _object(text: str) -> Json:
    """Solr also takes comments, single quotes, bare words and spare commas."""
    text = _SPARE_COMMA.sub(lambda token: token[1] or "", _LENIENCY.sub(_strict, text))
    with suppress(ValueError):
        if isinstance(found := json.loads(text, strict=False), dict):
            return found
    return {}


def _field_list(fields: Any) -> list[str]:
    text = ",".join(fields) if isinstance(fields, list) else str(fields)
    while (plain := re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "\0", text)) != text:
        text = plain
    return [entry.partition(":")[0] for entry in re.split(r"[,\s]+", text) if entry]


class Response:
    """The request gives the order of the columns, and tells whether a limit is the user's."""

    def __init__(self, path: str, body: str, types: Mapping[str, str]) -> None:
        self._request = _object(body)
        in_path = parse_qs(path.partition("?")[2])
        self._parameters = {**self._request.get("params", {}), **{name: last for name, (*_, last) in in_path.items()}}
        self._types = types  # of the core's fields, as the dataset has them
        # A field that is absent is NULL only if it was surely asked for.
        is_read = (self._request or not body.strip()) and not self._parameters.keys() & {"json", "json.fields"}
        self._fields = self._request.get("fields", self._parameters.get("fl", "*" if is_read else ""))
        self.truncated = False

    def records(self, reply: Json) -> list[Record] | None:
        """None for a reply that is not about documents."""
        if "facets" in reply:
            facets = self._request.get("facet") or _object(str(self._parameters.get("json.facet", "")))
            return self._bucket(reply["facets"], facets)
        if "facet_counts" in reply or "stats" in reply:
            return None
        limit = self._request.get("limit", self._parameters.get("rows"))
        if "grouped" in reply:
            return [row for name, grouped in reply["grouped"].items() for row in self._groups(name, grouped, limit)]
        if "response" not in reply:
            return None
        if str(limit) == "0":
            self.truncated = not reply["response"].get("numFoundExact", True)
            return [{"numFound": reply["response"]["numFound"]}]
        return self._documents(reply["response"], limit, self._fields)

    def typed(self, field: str, value: Any) -> Any:
        if value is not None and (read := _READERS.get(self._types.get(field, ""))):
            with suppress(TypeError, ValueError):  # an alias may have a field's name
                return read(value)
        return value

    def _documents(self, found: Json, limit: Any, fields: Any) -> list[Record]:
        self.truncated |= limit is None and found["numFound"] > found["start"] + len(found["docs"])
        names = [name for entry in _field_list(fields) for name in (self._types if entry == "*" else [entry])]
        blank = dict.fromkeys(name for name in names if re.fullmatch(r"\w+", name))
        return [row for document in found["docs"] for row in self._document(blank | document)]

    def _document(self, document: Json) -> list[Record]:
        """Each document of a subquery gives a row."""
        rows: list[Record] = [{}]
        for name, value in document.items():
            parts = [{name: self.typed(name, value)}]
            if isinstance(value, dict) and "docs" in value:
                inner = self._documents(
                    value, self._parameters.get(f"{name}.rows"), self._parameters.get(f"{name}.fl", "")
                )
                parts = [{f"{name}.{field}": cell for field, cell in each.items()} for each in inner] or [{}]
            rows = [row | part for row in rows for part in parts]
        return rows

    def _groups(self, name: str, grouped: Json, limit: Any) -> Iterator[Record]:
        groups = grouped.get("groups", [grouped])
        self.truncated |= limit is None and len(groups) == _DEFAULT_LIMIT
        for group in groups:
            key, found = {name: self.typed(name, group.get("groupValue"))}, group["doclist"]
            if str(inner := self._parameters.get("group.limit")) == "0":
                yield key | {"numFound": found["numFound"]}
            else:
                yield from (
                    key | row for row in self._documents(found, None if inner == "None" else inner, self._fields)
                )

    def _bucket(self, bucket: Json, facets: Json) -> list[Record]:
        """Statistics share a row. Facets side by side follow one another."""
        names = [name for name in dict.fromkeys([*facets, *bucket]) if name not in ("val", "count", "processEmpty")]
        figures: Record = {}
        lists = []
        for name in names:
            asked, value = facets.get(name, ""), bucket.get(name)
            if isinstance(asked, dict) and "func" in asked:
                asked = asked["func"]
            if isinstance(asked, dict) or isinstance(value, dict):
                lists.append(list(self._facet(name, value or {}, asked if isinstance(asked, dict) else {})))
            else:
                extreme = re.fullmatch(r"\s*(?:min|max)\((\w+)\)\s*", str(asked))
                figures[name] = self.typed(extreme[1] if extreme else "", value)
        if lists:
            return [figures | row for rows in lists for row in rows]
        return [figures or {"count": bucket.get("count", 0)}]

    def _facet(self, name: str, reply: Json, asked: Json) -> Iterator[Record]:
        if "type" not in asked and len(asked) == 1:  # the older form, {"terms": {...}}
            ((kind, inner),) = asked.items()
            asked = {"type": kind, **(inner if isinstance(inner, dict) else {"field": inner})}
        if "count" in reply:
            key, buckets = "facet", [{**reply, "val": name}]
        else:
            key, buckets = name, reply.get("buckets", [])
            self.truncated |= asked.get("type") != "range" and "limit" not in asked and len(buckets) == _DEFAULT_LIMIT
            buckets = [*buckets, *([reply["missing"]] if "missing" in reply else [])]
        for bucket in buckets:
            value = self.typed(asked.get("field", ""), bucket.get("val"))
            for row in self._bucket(bucket, asked.get("facet", {})):
                yield {key: value} | {f"{name}.{column}" if column == key else column: row[column] for column in row}
