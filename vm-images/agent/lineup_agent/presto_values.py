"""The values in a reply of Presto or Trino, whose JSON tells their types only by a column's signature."""

import re
from base64 import b64decode
from collections.abc import Callable
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from .cells import Pairs, Typed, spell

Read = Callable[[Any], object]

_TYPES = {
    **dict.fromkeys(("tinyint", "smallint", "integer", "bigint"), "int"),
    **dict.fromkeys(("interval year to month", "interval day to second"), "interval"),
    **{name: name for name in ("decimal", "date", "time", "timestamp", "uuid", "json", "array", "map")},
    **{"boolean": "bool", "real": "float32", "double": "float", "varbinary": "bytes", "row": "struct"},
    **{"timestamp with time zone": "timestamptz", "unknown": "untyped"},
}
_NAMELESS = re.compile(r"\w+(\(.*\))?|time(stamp)?(\(\d+\))? with time zone|interval \w+ to \w+", re.DOTALL)
_FIELD = re.compile(r'(?:"((?:[^"]|"")*)"|(\S+)) (.*)', re.DOTALL)


def result_type(signature: str) -> str:
    return _TYPES.get(re.sub(r"(?s)\(.*\)", "", signature).lower(), "text")


def _arguments(signature: str) -> list[str]:
    parts, depth = [""], 0
    for token in re.findall(r'(?s)"[^"]*"|.', signature.partition("(")[2][:-1]):
        depth += (token == "(") - (token == ")")
        if token == "," and not depth:
            parts.append("")
        else:
            parts[-1] += token
    return [part.strip() for part in parts]


def _zoned(text: str) -> str:
    clock, _, zone = text.rpartition(" ")
    if zone[0] in "+-":
        return clock + zone
    moment = datetime.fromisoformat(clock[:19]).replace(tzinfo=ZoneInfo(zone))
    return clock + moment.isoformat()[19:]


def _interval(text: str) -> str:
    """From "-1-2" or "-3 04:05:06.000", whose sign is that of every part."""
    units = ("days", "hours", "minutes", "seconds") if ":" in text else ("years", "months")
    sign = "-" * text.startswith("-")
    return " ".join(f"{sign}{n} {unit}" for n, unit in zip(re.findall(r"[\d.]+", text), units, strict=True))


_SPELLINGS: dict[str, Read] = {"bytes": lambda t: b64decode(t).hex(), "timestamptz": _zoned, "interval": _interval}


def _row(fields: list[str]) -> Read:
    named = [None if _NAMELESS.fullmatch(field) else _FIELD.fullmatch(field) for field in fields]
    readers = [_item(match[3] if match else field) for match, field in zip(named, fields, strict=True)]
    names = [match[2] or match[1].replace('""', '"') for match in named if match]

    def read(row: Any) -> object:
        items = row.values() if isinstance(row, dict) else row
        values = tuple(each(item) for each, item in zip(readers, items, strict=True))
        return dict(zip(names, values, strict=True)) if len(set(names)) == len(values) else values

    return read


def reader(signature: str) -> Read | None:
    """What makes a cell of a value that is not NULL, unless it is one already."""
    kind = result_type(signature)
    if kind == "array":
        item = _item(_arguments(signature)[0])
        return lambda items: list(map(item, items))
    if kind == "map":
        key_type, value_type = _arguments(signature)
        # The keys of a JSON object are texts, and a nested one is in a notation of Java's.
        key = _item("varchar" if result_type(key_type) in ("array", "map", "struct") else key_type)
        item = _item(value_type)
        return lambda pairs: Pairs((key(name), item(value)) for name, value in pairs.items())
    return _row(_arguments(signature)) if kind == "struct" else _SPELLINGS.get(kind)


def _item(signature: str) -> Read:
    """Within another value, each carries its type."""
    kind, read = result_type(signature), reader(signature) or spell
    return lambda value: None if value is None else _typed(kind, read(value))


def _typed(kind: str, value: object) -> object:
    return Typed(kind, value) if isinstance(value, str) else value
