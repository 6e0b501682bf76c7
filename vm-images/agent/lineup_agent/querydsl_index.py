"""A table as an index. A document's source keeps every digit, also where the indexed value is rounded."""

import json
import math
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from typing import Any

from .columns import base_type, column_batches, convert, misfits, unique_names
from .dataset import Table
from .querydsl_rows import MOST_HITS

SETTINGS = {
    "number_of_shards": 1,  # which makes the counts of `terms` exact
    "number_of_replicas": 0,
    "requests.cache.enable": False,
    "queries.cache.enabled": False,
    "max_result_window": MOST_HITS,
    "mapping.total_fields.limit": 100_000,
}

_FIELDS: dict[str, dict[str, Any]] = {
    "bool": {"type": "boolean"},
    "int16": {"type": "short"},
    "int32": {"type": "integer"},
    "int64": {"type": "long"},
    # It cannot index NaN or an infinity.
    "float32": {"type": "float", "ignore_malformed": True},
    "float64": {"type": "double", "ignore_malformed": True},
    "decimal": {"type": "double"},
    # Lucene's limit on a term is 32,766 bytes, and a UTF-16 unit takes up to three.
    "text": {"type": "keyword", "ignore_above": 10922},
    "bytes": {"type": "binary"},
    "date": {"type": "date", "format": "strict_date||strict_date_optional_time||epoch_millis"},
    "timestamp": {"type": "date"},
    "timestamptz": {"type": "date"},
}
_RESERVED = "_id _index _source _routing _type _version _seq_no _primary_term _field_names _ignored _doc_count"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _float(cell: str) -> str:
    return cell if math.isfinite(float(cell)) else _quoted(json.dumps(float(cell)))


def _time(cell: str) -> str:
    return _quoted(cell.replace(" ", "T").replace("+00", "Z"))


_SPELLERS: dict[str, Callable[[str], str]] = {
    "float32": _float,
    "float64": _float,
    "decimal": _quoted,  # filtering a source passes its numbers through doubles
    "text": _quoted,
    "bytes": lambda cell: _quoted(b64encode(bytes.fromhex(cell)).decode()),
    "date": _quoted,
    "timestamp": _time,
    "timestamptz": _time,
}


def index_name(table: Table) -> str:
    return re.sub(r"[^\w-]", "_", table.name.lower()).lstrip("_-") or "table"


def field_names(table: Table) -> list[str]:
    """A dot would make an object of what is before it."""
    names = (column.name.replace(".", "_").strip() or "column" for column in table.columns)
    return unique_names(names, _RESERVED.split())


def mappings(table: Table) -> dict[str, Any]:
    """`_meta` keeps the order of the columns and their types."""
    names = field_names(table)
    types = [base_type(column.type) for column in table.columns]
    fields = [_FIELDS[kind] for kind in types]
    times = ("timestamp", "timestamptz")
    finer = misfits(table, dict.fromkeys(times, lambda cell: not re.search(r"\.\d{4}", cell)))
    if finer:
        finer -= misfits(table, dict.fromkeys(times, lambda cell: "1970" <= cell < "2262"))
    for index in finer:
        fields[index] = {"type": "date_nanos", "format": "strict_date_optional_time_nanos||epoch_millis"}
    return {
        "_meta": {"columns": list(zip(names, types, strict=True))},
        "properties": dict(zip(names, fields, strict=True)),
    }


def bulk_bodies(table: Table) -> Iterator[str]:
    keys = (_quoted(name).replace("%", "%%") + ":%s" for name in field_names(table))
    template = '{"index":{}}\n{' + ",".join(keys) + "}\n"
    spellers = [_SPELLERS.get(base_type(column.type), str) for column in table.columns]
    for batch in column_batches(table, rows=4096):
        columns = [convert(cells, spell, null="null") for cells, spell in zip(batch, spellers, strict=True)]
        yield "".join(template % row for row in zip(*columns, strict=True))
