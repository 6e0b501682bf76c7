"""A search reply as rows. docs/languages/querydsl.md gives the rules."""

import json
import re
from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any

Json = dict[str, Any]
Record = dict[str, Any]  # a row, by column name
Types = Mapping[str, Mapping[str, str]]  # for each index, its columns in order and their types in the dataset

MOST_HITS = 2_000_000

_STRING_OR_COMMENT = re.compile(r'("(?:[^"\\]|\\.)*")|//[^\n]*|/\*.*?\*/', re.DOTALL)
_TIME = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d(?:\.\d{1,6}0*)?Z?)?")


def parse(text: str | bytes) -> Any:
    """A fraction stays a Decimal until its field's type is known."""
    return json.loads(text, parse_float=Decimal)


def parse_body(body: str) -> Json:
    """The servers allow comments. Only the order of names is taken from here, so any other dialect can do without."""
    with suppress(ValueError):
        if isinstance(request := json.loads(_STRING_OR_COMMENT.sub(lambda match: match[1] or " ", body)), dict):
            return request
    return {}


def _timestamp(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


_READERS: dict[str, Callable[[Any], object]] = {
    "float32": float,
    "float64": float,
    "decimal": Decimal,
    "bytes": b64decode,
    "date": date.fromisoformat,
    "timestamp": _timestamp,
    "timestamptz": lambda text: _timestamp(text).replace(tzinfo=UTC),
}


def typed(value: Any, column_type: str = "") -> Any:
    if value is not None and column_type in _READERS:
        with suppress(ArithmeticError, TypeError, ValueError):  # a user's own document can hold anything
            return _READERS[column_type](value)
    return float(value) if isinstance(value, Decimal) else value


def _computed(value: Any, formatted: Any = None) -> Any:
    """Times and booleans come as numbers, with the formatted value beside them."""
    if formatted is None:
        return typed(value)
    if formatted in ("true", "false"):
        return formatted == "true"
    if time := _TIME.fullmatch(formatted):
        return typed(formatted, "timestamp" if time[1] else "date")
    return formatted


def _hit(hit: Json, request: Json, types: Types) -> Record:
    columns = types.get(hit.get("_index", ""), {})
    source = hit.get("_source", {})
    wanted = request.get("_source")
    wanted = wanted.get("includes") if isinstance(wanted, dict) else wanted
    order = [name for name in wanted if name in source] if isinstance(wanted, list) else []
    record = {name: typed(source[name], columns.get(name, "")) for name in (*order, *source)}
    fields = hit.get("fields", {})
    asked = [*request.get("fields", ()), *request.get("docvalue_fields", ()), *request.get("script_fields", ())]
    for name in (*(field["field"] if isinstance(field, dict) else field for field in asked), *fields):
        if "*" not in name or name in fields:
            values = [typed(value, columns.get(name, "")) for value in fields.get(name, [None])]
            record[name] = values[0] if len(values) == 1 else values
    return record or {"_id": hit.get("_id")}


def _keys(name: str, bucket: Json, definition: Json) -> Record:
    key = bucket["key"]
    if isinstance(key, dict):  # composite
        return {
            source: _computed(value, value if _is_time(definition, source) else None) for source, value in key.items()
        }
    if isinstance(key, list):  # multi_terms
        terms = definition.get("multi_terms", {}).get("terms", [{}] * len(key))
        return {term.get("field", f"{name}.{i}"): typed(key[i]) for i, term in enumerate(terms)}
    return {name: _computed(key, bucket.get("key_as_string"))}


def _is_time(definition: Json, source: str) -> bool:
    sources = definition.get("composite", {}).get("sources", ())
    return any("format" in entry.get(source, {}).get("date_histogram", ()) for entry in sources)


def _metrics(name: str, reply: Json) -> Record:
    if "value" in reply:
        return {name: _computed(reply["value"], reply.get("value_as_string"))}
    values = reply["values"] if isinstance(reply.get("values"), dict) else reply
    parts = (part for part in values if part != "meta" and not part.endswith("_as_string"))
    return {f"{name}.{part}": _computed(values[part], values.get(f"{part}_as_string")) for part in parts}


def _aggregation(name: str, reply: Json, definition: Json, types: Types) -> Iterator[Record]:
    if "buckets" in reply:
        buckets = reply["buckets"]
        if isinstance(buckets, dict):
            buckets = [{**bucket, "key": key} for key, bucket in buckets.items()]
        for place, bucket in enumerate(buckets):
            keys = _keys(name, {"key": place, **bucket}, definition)
            yield from (keys | row for row in _bucket(bucket, definition, types, count_name="doc_count"))
    elif "doc_count" in reply:
        yield from _bucket(reply, definition, types, count_name=name)
    elif "hits" in reply:
        yield from (_hit(hit, definition.get("top_hits", {}), types) for hit in reply["hits"]["hits"])
    else:
        yield _metrics(name, reply)


def _bucket(bucket: Json, definition: Json, types: Types, count_name: str) -> list[Record]:
    """Metrics side by side share a row. Lists of buckets side by side follow one another."""
    children = definition.get("aggs") or definition.get("aggregations") or {}
    replied = [name for name, value in bucket.items() if isinstance(value, dict) and name not in ("key", "meta")]
    shown = [name for name in dict.fromkeys([*children, *replied]) if not name.startswith("_")]
    shown = [name for name in shown if name in replied or _is_metric(children[name])]
    if not shown:
        return [{count_name: bucket.get("doc_count")}]
    parts = {
        name: list(_aggregation(name, bucket[name], children.get(name, {}), types))
        if name in bucket
        else [{name: None}]
        for name in shown
    }
    lists = [name for name in shown if bucket.get(name, {}).keys() & {"buckets", "hits"} or len(parts[name]) != 1]
    if not lists:
        return [_joined({name: rows[0] for name, rows in parts.items()})]
    return [
        _joined(
            {name: row if name == listed else parts[name][0] for name in shown if name == listed or name not in lists}
        )
        for listed in lists
        for row in parts[listed]
    ]


def _joined(parts: Mapping[str, Record]) -> Record:
    row: Record = {}
    for name, part in parts.items():
        row |= {f"{name}.{column}" if column in row else column: value for column, value in part.items()}
    return row


def _is_metric(definition: Json) -> bool:
    """A pipeline's value is absent where it has none, as a derivative is from the first bucket."""
    return not definition.keys() & {"bucket_selector", "bucket_sort"}


def records(reply: Any, request: Json, types: Types) -> list[Record] | None:
    """None for a reply that is not about documents, such as an acknowledgement."""
    if isinstance(reply, list):  # _cat
        return [item if isinstance(item, dict) else {"value": item} for item in reply]
    if "aggregations" in reply:
        return _bucket(reply["aggregations"], request, types, count_name="doc_count")
    if "hits" in reply:
        hits = reply["hits"]
        if request.get("size") == 0 and hits.get("total", {}).get("relation") == "eq":
            return [{"total": hits["total"]["value"]}]
        return [_hit(hit, request, types) for hit in hits.get("hits", ())]
    if "_source" in reply:
        return [_hit(reply, request, types)]
    return [{"count": reply["count"]}] if "count" in reply else None


def _lacks_buckets(reply: Any, request: Json) -> bool:
    for name, asked in (request.get("aggs") or request.get("aggregations") or {}).items():
        found = reply.get(name, {})
        if found.get("sum_other_doc_count") and not any("size" in asked.get(k, ()) for k in ("terms", "multi_terms")):
            return True
        buckets = found.get("buckets", [found])
        if any(_lacks_buckets(each, asked) for each in (buckets.values() if isinstance(buckets, dict) else buckets)):
            return True
    return False


def is_cut_by_default(reply: Any, request: Json, sized: bool) -> bool:
    """Without a size, a search gives 10 hits and `terms` 10 buckets. No size can ask for more than MOST_HITS."""
    if not isinstance(reply, dict):
        return False
    if "aggregations" in reply:
        return _lacks_buckets(reply["aggregations"], request)
    hits = reply.get("hits", {})
    count = len(hits.get("hits", ()))
    unbounded = request.get("size") == MOST_HITS or (not sized and "size" not in request)
    return unbounded and hits.get("total", {"value": count + (count == 10)})["value"] > count
