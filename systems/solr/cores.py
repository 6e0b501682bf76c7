"""A table as a core: its schema and its documents."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from xml.sax.saxutils import quoteattr

from lineup_agent.columns import column_batches, convert, misfits, unique_names, with_floats, with_text_for
from lineup_agent.dataset import Table

_TIMES = ("date", "timestamp", "timestamptz")
_CLASSES = {
    "boolean": "BoolField",
    "pint": "IntPointField",
    "plong": "LongPointField",
    "pfloat": "FloatPointField",
    "pdouble": "DoublePointField",
    "pdate": "DatePointField",
    "string": "StrField",
}
_TYPES = {
    "bool": "boolean",
    "int16": "pint",
    "int32": "pint",
    "int64": "plong",
    "float32": "pfloat",
    "float64": "pdouble",
    **dict.fromkeys(_TIMES, "pdate"),
}
_RESERVED = ("score", "_version_", "_root_", "_docid_", "_val_", "_query_", "_nest_path_", "_childDocuments_")
_TERM_BYTES = 32766


def _instant(cell: str) -> str:
    return datetime.fromisoformat(cell).replace(tzinfo=None).isoformat() + "Z"


def _whole_milliseconds(cell: str) -> bool:
    return datetime.fromisoformat(cell).replace(tzinfo=UTC).microsecond % 1000 == 0


# Solr parses any other field from the cell as it is.
_SPELLERS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("float32", "float64"), lambda cell: json.dumps(float(cell))),
    **dict.fromkeys(_TIMES, _instant),
}


def fitted(table: Table) -> Table:
    return with_text_for(with_floats(table), dict.fromkeys(_TIMES, _whole_milliseconds))


def core_name(table: Table) -> str:
    return re.sub(r"\W", "_", table.name, flags=re.ASCII)


def field_names(table: Table) -> list[str]:
    """Lists of fields and functions take only identifiers."""
    return unique_names((re.sub(r"\W|^(?=\d)|^$", "_", column.name) for column in table.columns), _RESERVED)


def schema_xml(table: Table) -> str:
    unsearchable = misfits(table, dict.fromkeys(("text", "bytes"), lambda cell: len(cell.encode()) <= _TERM_BYTES))
    lines = [f'<fieldType name="{name}" class="solr.{of}" sortMissingLast="true"/>' for name, of in _CLASSES.items()]
    for index, (name, column) in enumerate(zip(field_names(table), table.columns, strict=True)):
        searchable = str(index not in unsearchable).lower()
        kind = _TYPES.get(column.type, "string")
        lines.append(f'<field name={quoteattr(name)} type="{kind}" indexed="{searchable}" docValues="{searchable}"/>')
    return "\n".join(['<schema name="lineup" version="1.7">', *lines, "</schema>\n"])


def update_bodies(table: Table) -> Iterator[str]:
    names = field_names(table)
    spellers = [_SPELLERS.get(column.type, str) for column in table.columns]
    for batch in column_batches(table, rows=4096):
        rows = zip(*map(convert, batch, spellers), strict=True)
        documents = [{name: cell for name, cell in zip(names, row, strict=True) if cell is not None} for row in rows]
        yield json.dumps(documents, ensure_ascii=False, separators=(",", ":"))
