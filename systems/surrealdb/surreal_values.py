"""SurrealDB's values in CBOR, to and from those of a table."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from cbor2 import CBORTag
from lineup_agent.cells import Typed, interval, spell

NONE, TABLE, RECORD, DECIMAL, DATETIME, DURATION, SET = 6, 7, 8, 10, 12, 14, 56
OTHERS = {49: "range", 50: "included", 51: "excluded", 55: "file"} | dict(
    enumerate(("point", "line", "polygon", "multipoint", "multiline", "multipolygon", "collection"), 88)
)
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def _moment(cell: str) -> CBORTag:
    given = datetime.fromisoformat(cell)
    seconds, rest = divmod(given.replace(tzinfo=given.tzinfo or UTC) - EPOCH, timedelta(seconds=1))
    return CBORTag(DATETIME, [seconds, rest.microseconds * 1000])


READERS: dict[str, Callable[[str], object]] = {
    "bool": lambda cell: cell == "true",
    **dict.fromkeys(("int16", "int32", "int64"), int),
    **dict.fromkeys(("float32", "float64"), float),
    "decimal": lambda cell: CBORTag(DECIMAL, cell),
    "text": str,
    "bytes": bytes.fromhex,
    **dict.fromkeys(("date", "timestamp", "timestamptz"), _moment),
}


def _instant(seconds: int = 0, nanoseconds: int = 0) -> object:
    whole = EPOCH + timedelta(seconds=seconds)
    if nanoseconds % 1000:
        return Typed("timestamptz", f"{whole.replace(tzinfo=None)}.{nanoseconds:09}+00:00")
    return whole.replace(microsecond=nanoseconds // 1000)


def _duration(seconds: int = 0, nanoseconds: int = 0) -> Typed:
    return interval(0, 0, seconds * 10**9 + nanoseconds)


_TAGGED: dict[int, Callable[[Any], Any]] = {
    NONE: lambda _: None,
    TABLE: str,
    RECORD: lambda parts: f"{parts[0]}:{spell(plain(parts[1]))}",
    DECIMAL: Decimal,
    DATETIME: lambda parts: _instant(*parts),
    DURATION: lambda parts: _duration(*parts),
    SET: lambda items: plain(items),
}
_PLAIN = frozenset((str, int, float, bool, type(None)))


def plain(value: Any) -> Any:
    if type(value) in _PLAIN:
        return value
    match value:
        case CBORTag() if value.tag in _TAGGED:
            return _TAGGED[value.tag](value.value)
        case CBORTag():
            return {OTHERS.get(value.tag, str(value.tag)): plain(value.value)}
        case Mapping():
            return {key: plain(item) for key, item in value.items()}
        case list() | tuple():
            return list(map(plain, value))
    return value
