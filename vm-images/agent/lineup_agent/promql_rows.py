"""The result of a PromQL query as rows. docs/languages/promql.md gives the rules."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypedDict

from .cells import Typed
from .promql_series import EMPTY, NAME, ROW


class Label(TypedDict):
    type: str  # of its cells in a result
    blank: bool  # its column is text without a NULL, so its absence stands for empty text


Tables = Mapping[str, Mapping[str, Label]]

_STRING_OR_COMMENT = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`)|#[^\n]*""")


class _Heading(NamedTuple):
    """A label and a metric may have one name."""

    kind: str
    name: str


_TIME = _Heading("time", "time")


def _moment(seconds: float) -> object:
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(seconds, UTC).replace(tzinfo=None)
    return seconds


def _value(metric: str, value: object) -> object:
    if not isinstance(value, str):  # a native histogram
        return value
    return _moment(float(value)) if metric.endswith("_timestamp_seconds") else float(value)


def _samples(data: Mapping[str, Any]) -> Iterator[tuple[dict[str, str], float | None, object]]:
    for series in data["result"]:
        if data["resultType"] == "vector":
            yield series["metric"], None, (series.get("value") or series["histogram"])[1]
        else:
            for time, value in (*series.get("values", ()), *series.get("histograms", ())):
                yield series["metric"], time, value


def labelled_cells(labels: Mapping[str, str]) -> dict[str, str]:
    cells = dict.fromkeys(filter(None, labels.get(EMPTY, "").split(",")), "")
    return cells | {name: value for name, value in labels.items() if name != EMPTY and not name.startswith("__")}


def _unanimous(tables: Tables) -> dict[str, Label]:
    """The labels that mean the same in every table that has them."""
    known = [pair for labels in tables.values() for pair in labels.items()]
    last = dict(known)
    mixed = {name for name, label in known if label != last[name]}
    return {name: label for name, label in last.items() if name not in mixed}


def _cells(labels: Mapping[str, str], columns: Mapping[str, Label]) -> dict[str, object]:
    cells = labelled_cells(labels)
    return {name: Typed(columns[name]["type"], cell) if name in columns else cell for name, cell in cells.items()}


def _records(data: Mapping[str, Any], tables: Tables) -> tuple[list[dict[_Heading, object]], bool]:
    """Also tells whether they are whole rows of tables."""
    records: dict[object, dict[float, dict[_Heading, object]]] = {}  # by labels, and then by time
    whole, known = False, _unanimous(tables)
    for labels, time, value in _samples(data):
        metric = labels.get(NAME, "")
        is_row = metric in tables and value == "1"
        line = records.setdefault(frozenset(pair for pair in labels.items() if is_row or pair[0] != NAME), {})
        if not (record := line.setdefault(time or 0, {})):
            cells = _cells(labels, tables[metric] if is_row else known)
            if is_row and cells.pop(ROW, None):
                whole = True
                cells = dict.fromkeys(tables[metric]) | cells
            record |= {} if time is None else {_TIME: _moment(time)}
            record |= {_Heading("label", name): cell for name, cell in cells.items()}
        if not is_row:
            record[_Heading("value", metric)] = _value(metric, value)
    # Series that share their rows may have gaps at different times.
    return [line[time] for line in records.values() for time in sorted(line)], whole


def _mentions(query: str) -> dict[str, int]:
    words = re.findall(r"[\w:]+", _STRING_OR_COMMENT.sub(lambda match: match[1] or " ", query))
    return {word: place for place, word in enumerate(dict.fromkeys(words))}


def tabulate(data: Mapping[str, Any], query: str, tables: Tables) -> tuple[list[str], list[list[object]]]:
    """The names of the columns, and the rows."""
    if data["resultType"] in ("scalar", "string"):
        value = data["result"][1]
        return ["value"], [[float(value) if data["resultType"] == "scalar" else value]]
    records, whole = _records(data, tables)
    headings = list(dict.fromkeys(heading for record in records for heading in record))
    if not whole:
        # A reply has its labels in alphabetical order.
        places = _mentions(query)
        headings.sort(key=lambda h: (h != _TIME, places.get(h.name, len(places)), h.kind == "value"))
    blank = {name for name, label in _unanimous(tables).items() if label["blank"]}
    absent = ["" if heading.kind == "label" and heading.name in blank else None for heading in headings]
    rows = [list(map(record.get, headings, absent)) for record in records]
    return [heading.name or "value" for heading in headings], rows
